//! A table's further choices: who sits at it, a result with all its details, and breaking it up.

use leptos::prelude::*;

use super::board;
use super::night::Night;
use crate::browser::dom;
use crate::league::Draft;
use crate::league::night::Table;
use crate::model::game::Kind;
use crate::ui::components::Fold;
use crate::ui::keeper::entry::Amend;

/// `winners` are the powers that have been ticked, if the table is a board.
#[component]
pub fn Seats(
    table: StoredValue<Table>,
    winners: RwSignal<Vec<usize>>,
    unfolded: RwSignal<Option<usize>>,
) -> impl IntoView {
    let night = Night::here();
    let league = night.editing.opened.league();
    let powers = if let Kind::Diplomacy(board) = league.usual_game() { board.powers.clone() } else { Vec::new() };
    let sides = table.get_value().sides.into_iter().enumerate();
    let seats = sides.flat_map(|(side, names)| names.into_iter().map(move |name| (side, name))).enumerate();
    let seat = |(seat, (side, name)): (usize, (usize, String))| {
        let label = powers.get(side).cloned().unwrap_or_else(|| format!("Side {}", side + 1));
        view! { <Seat id=format!("seat-{seat}") label name /> }
    };
    let break_up = move |own: Table| {
        unfolded.set(None);
        night
            .change(|evening, tonight| evening.tables.retain(|table| *table != own || table.result(tonight).is_some()));
    };
    let form = move || {
        let own = table.get_value();
        let first = night.draft(&own, &board::places(&own, &winners.get()), false)?;
        let name =
            format!("play/{}/{}/{}", night.editing.opened.league().id, night.day(), own.sides.concat().join("/"));
        // A game with other names in it is no longer this table's, which would otherwise stay open.
        let on_done = Callback::new(move |draft: Draft| night.record(draft).map(|()| break_up(own.clone())));
        Some(view! { <Amend name first label="Save game" is_undecided=true on_done /> })
    };
    view! {
        <div class="stack seating">
            <div class="row">{seats.map(seat).collect_view()}</div>
            <div class="actions spread">
                <p class="hint">"Choose someone, and the two change places."</p>
                <button type="button" class="quiet" on:click=move |_| break_up(table.get_value())>"Break up"</button>
            </div>
            <Fold summary=if powers.is_empty() { "A score, and all the rest" } else { "Centres, and all the rest" }>{untrack(form)}</Fold>
        </div>
    }
}

#[component]
fn Seat(id: String, label: String, name: String) -> impl IntoView {
    let night = Night::here();
    let (evening, selector) = (night.evening(), format!("#{id}"));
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
        night.change(|evening, tonight| evening.exchange(&name, &event_target_value(&event), tonight));
        // The table is drawn anew.
        let selector = selector.clone();
        dom::later(0, move || drop(dom::select(&selector).map(|seat| seat.focus())));
    };
    view! { <div class="field"><label for=id.clone()>{label}</label><select id=id.clone() on:change=exchange>{options}</select></div> }
}
