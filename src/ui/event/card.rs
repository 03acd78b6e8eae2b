//! One game's card, at a club night or in a tournament: its result buttons, or its result.

use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use ladderbook::pairing::GameTable;
use leptos::prelude::*;

use super::board::BoardResult;
use super::context::EventContext;
use super::details::{FullForm, TableForm};
use super::seats::Seats;
use super::sides::MatchResult;
use crate::ui::components::remount;

/// `position` tells the cards of a screen apart, and `unfolded` holds that of the card whose "⋯" menu is open.
#[component]
pub fn Card(position: usize, table: GameTable, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let event_cx = EventContext::current();
    let table = StoredValue::new(table);
    let result = Memo::new(move |_| {
        let tonight = event_cx.tonight();
        let game = table.read_value().result(&tonight)?;
        let href = event_cx.editor_cx.league_cx.entry_href(&tonight.league, tonight.league.position_of(game.id)?);
        Some((tonight.league.describe(game), href))
    });
    let draw = move |result: Option<(String, Option<String>)>| {
        if let Some((words, href)) = result {
            return view! { <p class="finished"><span>{words}</span><a class="button quiet" href=href>"Edit"</a></p> }
                .into_any();
        }
        let entered = TableForm::new(table);
        let draw = move |shows_full_form: bool| match shows_full_form {
            true => view! { <FullForm entered /> }.into_any(),
            false => view! { <Buttons entered position unfolded /> }.into_any(),
        };
        let shows_full_form = Memo::new(move |_| entered.shows_full_form.is_on());
        remount(move || shows_full_form.get(), draw).into_any()
    };
    let kind = move || event_cx.game_kind().map(|kind| format!(" · {}", name::isolated(kind.text())));
    let label = untrack(|| event_cx.table_name(&table.read_value()));
    let first = move || {
        let [role, _] = event_cx.first_move().roles().filter(|_| result.read().is_none())?;
        let names = Vec::from_iter(table.read_value().sides[0].iter().map(|name| name::isolated(name)));
        Some(format!(" · {} {} {role}", names.join(" + "), if names.len() == 1 { "has" } else { "have" }))
    };
    view! {
        <div class="pairing" id=format!("pairing-{position}") role="group" aria-label=label.clone()>
            <p class="table-name" aria-hidden="true">{label.clone()}{kind}{first}</p>
            {remount(move || result.get(), draw)}
        </div>
    }
}

#[component]
fn Buttons(entered: TableForm, position: usize, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let event_cx = EventContext::current();
    let is_unfolded = move || unfolded.get() == Some(position);
    let what = entered
        .table
        .with_value(|table| table.number.map_or(table.words(), |_| event_cx.table_name(table).to_lowercase()));
    let toggle = move |_| unfolded.set((!is_unfolded()).then_some(position));
    let buttons = match untrack(|| event_cx.game()) {
        EntryKind::Diplomacy(board) => view! { <BoardResult entered powers=board.powers.clone() /> }.into_any(),
        _ => view! { <MatchResult entered /> }.into_any(),
    };
    view! {
        <div class="table-results">
            {buttons}
            <button type="button" class="quiet further" aria-expanded=move || is_unfolded().to_string() on:click=toggle
                aria-label=format!("Change {what}")>"⋯"</button>
        </div>
        <Show when=is_unfolded><Seats entered position unfolded /></Show>
    }
}
