//! A player's games, each with its arithmetic a tap away.

use std::sync::Arc;

use ladderbook::analysis::career::SeatPosition;
use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use leptos::prelude::*;

use super::career::Career;
use crate::ui::components::{Change, Workings};
use crate::ui::league::paging::{More, Paging};

const PAGE: usize = 15;

#[component]
pub fn Games(career: Arc<Career>) -> impl IntoView {
    if career.seats.is_empty() {
        let why =
            if career.league_cx.has_log() { "No games yet." } else { "This link holds the table only, not the games." };
        return view! { <p class="empty">{why}</p> }.into_any();
    }
    let paging = Paging::new(PAGE);
    let seats = career.seats.iter().rev().copied().collect::<Vec<_>>();
    let total = seats.len();
    let shows_kind = career.league.has_several_kinds();
    view! {
        <section class="card">
            <h2>"Games"</h2>
            <p class="hint">"Open a game to check its arithmetic."</p>
            <div class="games">
                <For each=move || paging.of(&seats).to_vec() key=|&seat| seat let:seat><Game career=career.clone() seat shows_kind /></For>
            </div>
            <More paging total />
        </section>
    }
    .into_any()
}

#[component]
fn Game(career: Arc<Career>, seat: SeatPosition, shows_kind: bool) -> impl IntoView {
    let SeatPosition { entry: index, seat } = seat;
    let league = career.league.clone();
    let is_opened = RwSignal::new(false);
    let entry = &league.log[index];
    let step = career.history.step(index, seat);
    let when = match &entry.kind {
        EntryKind::Diplomacy(board) if let Some(power) = board.name_of_power(entry.seats[seat].side.into()) => {
            format!("{}, as {power}", entry.date.long_format())
        }
        _ => entry.date.long_format(),
    };
    let kind =
        entry.game_kind.as_ref().filter(|_| shows_kind).map(|kind| format!(" · {}", name::isolated(kind.text())));
    let working = move || {
        let league = &career.league;
        let note = career.league.log[index].note.clone();
        let edit = career.league_cx.entry_href(league, index);
        view! {
            {(!note.is_empty()).then(|| view! { <p class="note" dir="auto">{note}</p> })}
            <Workings steps=career.history.working(league, index, seat) />
            {edit.map(|href| view! { <div class="actions"><a class="button" href=href>"Edit"</a></div> })}
        }
    };
    let words = league.describe(entry);
    let after = league.show(step.after);
    let decimals = league.system().decimals();
    view! {
        <details on:toggle=move |_| _ = is_opened.try_set(true)>
            <summary>
                <span class="what">{words}</span>
                <Change points=step.change() decimals />
                <span class="small">{when}{kind}</span>
                <span class="small after">{after}</span>
            </summary>
            <Show when=move || is_opened.get()>{working()}</Show>
        </details>
    }
}
