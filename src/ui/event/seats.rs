//! A game's "⋯" menu: changing who plays it, entering a detailed result or a forfeit, and breaking it up.

use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use ladderbook::model::result::Verdict;
use ladderbook::pairing::GameTable;
use leptos::prelude::*;

use super::context::EventContext;
use super::details::TableForm;
use crate::browser::dom;
use crate::ui::context::editor::SaveOptions;

#[component]
pub fn Seats(entered: TableForm, position: usize, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let table = entered.table;
    let event_cx = EventContext::current();
    let powers = if let EntryKind::Diplomacy(board) = event_cx.game() { board.powers.clone() } else { Vec::new() };
    let is_tournament = event_cx.tournament.is_some();
    // A tournament's teams are fixed, so there a whole side changes places.
    let movable = |names: Vec<String>| if is_tournament { vec![names.join(" + ")] } else { names };
    let sides = table.get_value().sides.into_iter().map(movable).enumerate();
    let seats = sides.flat_map(|(side, names)| names.into_iter().map(move |name| (side, name))).enumerate();
    let seat = |(seat, (side, name)): (usize, (usize, String))| {
        let label = powers.get(side).cloned().unwrap_or_else(|| format!("Side {}", side + 1));
        view! { <Seat id=format!("seat-{seat}") label name table position unfolded /> }
    };
    let break_up = move |_| {
        unfolded.set(None);
        entered.clear();
        event_cx.change(|evening, _| evening.tables.retain(|known| *known != *table.read_value()));
    };
    let show_full_form = move |_| {
        unfolded.set(None);
        entered.shows_full_form.turn(true);
        dom::later(0, move || drop(dom::select(&format!("#pairing-{position} h2")).map(|heading| heading.focus())));
    };
    let details = if powers.is_empty() { "Enter a score or a note" } else { "Enter the centres" };
    view! {
        <div class="stack seating">
            <div class="row">{seats.map(seat).collect_view()}</div>
            <div class="actions spread">
                <p class="hint">"Choose someone, and the two change places."</p>
                {(!is_tournament).then(|| view! { <button type="button" class="quiet" on:click=break_up>"Break up"</button> })}
            </div>
            <button type="button" on:click=show_full_form>{details}</button>
            {(is_tournament && powers.is_empty()).then(|| view! { <Forfeits entered unfolded /> })}
        </div>
    }
}

#[component]
fn Forfeits(entered: TableForm, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let event_cx = EventContext::current();
    let button = move |label: String, verdict: Verdict| {
        let forfeit = move |_| {
            let Some(mut draft) = event_cx.draft(&entered.table.get_value(), &verdict.places(), false) else { return };
            draft.entry.unrated = Some("forfeit".to_owned());
            unfolded.set(None);
            entered.save(draft);
        };
        view! { <button type="button" on:click=forfeit>{label}</button> }
    };
    let win = |side: usize, verdict: Verdict| {
        button(
            format!("Forfeit win for {}", name::isolated(&entered.table.read_value().sides[side].join(" + "))),
            verdict,
        )
    };
    let needs_winner = event_cx.tournament.is_some_and(|shown| shown.get().format().is_knockout());
    let can_tie = event_cx.editor_cx.league_cx.league().system_info().games.ties && !needs_winner;
    view! {
        <div class="actions">
            {win(0, Verdict::MarginalVictory)}{win(1, Verdict::MarginalLoss)}
            {can_tie.then(|| button("Both forfeit".to_owned(), Verdict::Draw))}
        </div>
        <p class="hint">"A forfeit counts in the tournament, and changes no rating."</p>
    }
}

#[component]
fn Seat(
    id: String,
    label: String,
    name: String,
    table: StoredValue<GameTable>,
    position: usize,
    unfolded: RwSignal<Option<usize>>,
) -> impl IntoView {
    let event_cx = EventContext::current();
    let selector = format!("#{id}");
    let mut people = people(event_cx, &table.read_value());
    people.extend(people.iter().all(|(other, _)| *other != name).then(|| (name.clone(), false)));
    people.sort();
    let option = |(other, is_free): (String, bool)| {
        let label = if is_free { format!("{other} (free)") } else { other.clone() };
        view! { <option prop:selected={other == name} value=other.clone()>{label}</option> }
    };
    let options = people.into_iter().map(option).collect_view();
    let on_change = move |event| {
        if exchange(event_cx, &table.get_value(), position, [&name, &event_target_value(&event)]).is_none() {
            unfolded.set(None);
        }
        // The exchange redraws the table, so focus the new select element afterwards.
        let selector = selector.clone();
        dom::later(0, move || drop(dom::select(&selector).map(|seat| seat.focus())));
    };
    view! { <div class="field"><label for=id.clone()>{label}</label><select id=id.clone() on:change=on_change>{options}</select></div> }
}

/// Everyone who could take a seat at this table, and whether each has no game.
fn people(event_cx: EventContext, table: &GameTable) -> Vec<(String, bool)> {
    let Some((shown, round)) = event_cx.tournament.zip(table.round) else {
        let free = event_cx.evening().free(&event_cx.tonight());
        return event_cx.evening().present.iter().map(|name| (name.clone(), free.contains(name))).collect();
    };
    let view = shown.get();
    view.movable(round.number).into_iter().map(|(entrant, is_free)| (view.plain_name_of(entrant), is_free)).collect()
}

/// Returns `None` if the exchange is refused.
fn exchange(event_cx: EventContext, table: &GameTable, position: usize, [one, other]: [&str; 2]) -> Option<()> {
    let Some((shown, round)) = event_cx.tournament.zip(table.round) else {
        event_cx.change(|evening, tonight| evening.exchange(position, one, other, tonight));
        return Some(());
    };
    let view = shown.get();
    let key =
        |wanted: &str| view.names.iter().position(|names| names.join(" + ") == wanted).map(|seed| view.keys[seed]);
    let pair = [key(one)?, key(other)?];
    let save = SaveOptions::new("changing a pairing", "The pairing is changed.");
    event_cx.editor_cx.save(save, &|league| league.exchange_entrants(round, pair))
}
