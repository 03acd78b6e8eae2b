//! A table's "⋯" menu: changing who sits at it, entering a detailed result, and breaking it up.

use ladderbook::model::game::EntryKind;
use leptos::prelude::*;

use super::context::ClubNightContext;
use super::details::TableForm;
use crate::browser::dom;

#[component]
pub fn Seats(entered: TableForm, position: usize, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let table = entered.table;
    let night = ClubNightContext::current();
    let league = night.editor_cx.league_cx.league();
    let powers = if let EntryKind::Diplomacy(board) = league.usual_game() { board.powers.clone() } else { Vec::new() };
    let sides = table.get_value().sides.into_iter().enumerate();
    let seats = sides.flat_map(|(side, names)| names.into_iter().map(move |name| (side, name))).enumerate();
    let seat = |(seat, (side, name)): (usize, (usize, String))| {
        let label = powers.get(side).cloned().unwrap_or_else(|| format!("Side {}", side + 1));
        view! { <Seat id=format!("seat-{seat}") label name position /> }
    };
    let break_up = move |_| {
        unfolded.set(None);
        entered.clear();
        night.change(|evening, _| evening.tables.retain(|known| *known != *table.read_value()));
    };
    let show_full_form = move |_| {
        unfolded.set(None);
        entered.shows_full_form.turn(true);
        let heading = format!(".pairing:nth-child({}) h2", position + 1);
        dom::later(0, move || drop(dom::select(&heading).map(|heading| heading.focus())));
    };
    let details = if powers.is_empty() { "Enter a score or a note" } else { "Enter the centres" };
    view! {
        <div class="stack seating">
            <div class="row">{seats.map(seat).collect_view()}</div>
            <div class="actions spread">
                <p class="hint">"Choose someone, and the two change places."</p>
                <button type="button" class="quiet" on:click=break_up>"Break up"</button>
            </div>
            <button type="button" on:click=show_full_form>{details}</button>
        </div>
    }
}

#[component]
fn Seat(id: String, label: String, name: String, position: usize) -> impl IntoView {
    let night = ClubNightContext::current();
    let evening = night.evening();
    let selector = format!("#{id}");
    let mut people = evening.present.clone();
    people.extend((!evening.is_here(&name)).then(|| name.clone()));
    people.sort();
    let free = evening.free(&night.tonight());
    let option = |other: String| {
        let label = if free.contains(&other) { format!("{other} (free)") } else { other.clone() };
        view! { <option prop:selected={other == name} value=other.clone()>{label}</option> }
    };
    let options = people.into_iter().map(option).collect_view();
    let exchange = move |event| {
        night.change(|evening, tonight| evening.exchange(position, &name, &event_target_value(&event), tonight));
        // The exchange redraws the table, so focus the new select element afterwards.
        let selector = selector.clone();
        dom::later(0, move || drop(dom::select(&selector).map(|seat| seat.focus())));
    };
    view! { <div class="field"><label for=id.clone()>{label}</label><select id=id.clone() on:change=exchange>{options}</select></div> }
}
