//! The games screen: tonight's tables, and the button that pairs the players who are free.

use ladderbook::model::name;
use ladderbook::model::number::counted;
use ladderbook::pairing::PairingFormat;
use leptos::prelude::*;

use super::card::Card;
use super::context::EventContext;
use crate::ui::app::route::{PlayView, Tab};

#[component]
pub fn Games() -> impl IntoView {
    let event_cx = EventContext::current();
    // The position of the table whose "⋯" menu is open.
    let unfolded = RwSignal::new(None);
    let tables = move || event_cx.evening().tables.clone().into_iter().enumerate();
    let can_seat = move || {
        let evening = event_cx.evening();
        let tonight = event_cx.tonight();
        evening.free(&tonight).len() >= evening.table_shape(&tonight.league).iter().product()
    };
    let by_hand = move |_| {
        event_cx.change(|evening, tonight| unfolded.set(evening.add_table(tonight).map(|()| evening.tables.len() - 1)));
    };
    let has_begun = move || event_cx.is_under_way() || !event_cx.evening().tables.is_empty();
    let nobody = move || {
        let href = event_cx.editor_cx.league_cx.href(&Tab::Play(Some(PlayView::Here)));
        view! { <p class="empty">"Nobody is here yet. "<a href=href>"Tick who has come"</a>"."</p> }
    };
    view! {
        <Show when=has_begun fallback=nobody>
            <PairingBar unfolded />
            <div class="tables">
                <For each=tables key=Clone::clone let((position, table))><Card position table unfolded /></For>
            </div>
            <Show when=can_seat>
                <div class="actions"><button type="button" class="quiet" data-once on:click=by_hand>"+ Pair by hand"</button></div>
            </Show>
        </Show>
    }
}

/// Shows who is free, and the button that pairs them. Its height is fixed, so that the tables below do not move as the
/// user taps.
#[component]
fn PairingBar(unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let event_cx = EventContext::current();
    let state = Memo::new(move |_| {
        let evening = event_cx.evening();
        let tonight = event_cx.tonight();
        let free = evening.free(&tonight);
        let playing = evening.unfinished(&tonight).count();
        let names = free.iter().map(|name| name::isolated(name)).collect::<Vec<_>>().join(", ");
        let to_come =
            (evening.format == PairingFormat::AllPlayAll).then(|| evening.games_to_come(&evening.present, &tonight));
        let words = match (to_come, playing) {
            (Some(0), 0) if free.len() > 1 => "Everyone has played everyone.".to_owned(),
            (Some(games), 0) => format!("{} to come.", counted(games, "game")),
            _ if free.is_empty() => "Tap who won.".to_owned(),
            (_, 1..) if evening.free_tables(&tonight) == 0 => format!("Tap who won. Waiting for a table: {names}"),
            (_, 1..) if free == evening.resting => format!("Tap who won. Sitting out: {names}"),
            (_, 0) if evening.can_pair(&tonight) => format!("All {} are free.", free.len()),
            _ => format!("Free: {names}"),
        };
        let has_room = evening.free_tables(&tonight) * evening.table_shape(&tonight.league).iter().product::<usize>()
            >= free.len();
        let label = match (playing, has_room) {
            (0, _) => "Pair the next round".to_owned(),
            (_, true) => format!("Pair these {}", free.len()),
            (_, false) => "Seat the next".to_owned(),
        };
        (words, evening.can_pair(&tonight).then_some(label))
    });
    let pair = move |_| {
        event_cx.editor_cx.library_cx.clear_toast();
        unfolded.set(None);
        event_cx.change(|evening, tonight| evening.pair(tonight));
    };
    view! {
        <div class="free">
            <p>{move || state.get().0}</p>
            <Show when=move || state.read().1.is_some()>
                <button type="button" class="primary" on:click=pair>{move || state.get().1}</button>
            </Show>
        </div>
    }
}
