//! The result buttons of a table with two sides. The buttons for a win show the rating change at stake.

use ladderbook::model::result::Verdict;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use super::context::EventContext;
use super::details::TableForm;
use crate::ui::components::Face;

#[component]
pub fn MatchResult(entered: TableForm) -> impl IntoView {
    let table = entered.table;
    let event_cx = EventContext::current();
    let games = event_cx.editor_cx.league_cx.league().system_info().games;
    let draft = move |verdict: Verdict| event_cx.draft(&table.read_value(), &verdict.places(), verdict.is_decisive());
    let rating_change_text =
        move |verdict: Verdict, side: usize| event_cx.rating_change_text(draft(verdict), side).unwrap_or_default();
    let record = move |verdict: Verdict| _ = draft(verdict).and_then(|draft| entered.save(draft));
    let team = move |side: usize| {
        table
            .read_value()
            .sides
            .get(side)
            .into_iter()
            .flatten()
            .map(|name| name::isolated(name))
            .collect::<Vec<_>>()
            .join(" + ")
    };
    let winner = move |side: usize, verdict: Verdict| {
        let rating = move || {
            let tonight = event_cx.tonight();
            let table = table.read_value();
            let team = table.sides.get(side)?;
            let sum: f64 = team.iter().map(|name| tonight.record_of(name).rating).sum();
            Some(number::fixed(sum / team.len() as f64, 0))
        };
        let faces =
            table.read_value().sides.get(side).into_iter().flatten().map(|name| view! { <Face name /> }).collect_view();
        view! {
            <button type="button" class="winner" on:click=move |_| record(verdict)>
                <span class="team">{faces}{team(side)}<span class="unseen">{if games.margins { " won marginally" } else { " won" }}</span></span>
                <span class="small">
                    {rating}" "
                    <span class="at-stake" hidden=move || rating_change_text(verdict, side).is_empty()><b>{move || rating_change_text(verdict, side)}</b>" / "{move || rating_change_text(verdict.opposite(), side)}</span>
                </span>
            </button>
        }
    };
    let decisive = move |side: usize, verdict: Verdict| {
        view! {
            <button type="button" class=["margin first", "margin second"][side] on:click=move |_| record(verdict)>
                <span><span class="unseen">{team(side)}" won "</span>"decisively "<b>{move || rating_change_text(verdict, side)}</b></span>
            </button>
        }
    };
    let tie = match games.ties {
        true => {
            let label = if games.margins { "Draw" } else { "Tie" };
            view! { <button type="button" class="tie" on:click=move |_| record(Verdict::Draw)>{label}</button> }
                .into_any()
        }
        false => view! { <span class="versus">"v"</span> }.into_any(),
    };
    view! {
        {winner(0, Verdict::MarginalVictory)}
        {tie}
        {winner(1, Verdict::MarginalLoss)}
        {games.margins.then(|| [decisive(0, Verdict::DecisiveVictory), decisive(1, Verdict::DecisiveLoss)])}
    }
}
