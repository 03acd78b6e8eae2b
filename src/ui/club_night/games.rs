//! The games screen: tonight's tables, and the button that pairs the players who are free.

use ladderbook::model::game::EntryKind;
use ladderbook::model::name;
use ladderbook::model::number::counted;
use ladderbook::pairing::{GameTable, PairingFormat};
use leptos::prelude::*;

use super::board::BoardResult;
use super::context::ClubNightContext;
use super::details::{FullForm, TableForm};
use super::seats::Seats;
use super::sides::MatchResult;
use crate::ui::app::route::{PlayView, Tab};
use crate::ui::components::remount;

#[component]
pub fn Games() -> impl IntoView {
    let night = ClubNightContext::current();
    // The position of the table whose "⋯" menu is open.
    let unfolded = RwSignal::new(None);
    let tables = move || night.evening().tables.clone().into_iter().enumerate();
    let can_seat = move || {
        let evening = night.evening();
        let tonight = night.tonight();
        evening.free(&tonight).len() >= evening.table_shape(&tonight.league).iter().product()
    };
    let by_hand = move |_| {
        night.change(|evening, tonight| unfolded.set(evening.add_table(tonight).map(|()| evening.tables.len() - 1)));
    };
    let has_begun = move || night.is_under_way() || !night.evening().tables.is_empty();
    let nobody = move || {
        let href = night.editor_cx.league_cx.href(&Tab::Play(Some(PlayView::Here)));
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
    let night = ClubNightContext::current();
    let state = Memo::new(move |_| {
        let evening = night.evening();
        let tonight = night.tonight();
        let free = evening.free(&tonight);
        let playing = evening.unfinished(&tonight).count();
        let names = free.iter().map(|name| name::isolated(name)).collect::<Vec<_>>().join(", ");
        let to_come =
            (evening.format == PairingFormat::AllPlayAll).then(|| evening.games_to_come(&evening.present, &tonight));
        let words = match (to_come, playing) {
            (Some(0), 0) if free.len() > 1 => "Everyone has played everyone.".to_owned(),
            (Some(games), 0) => format!("{} to come.", counted(games, "game")),
            _ if free.is_empty() => "Tap who won.".to_owned(),
            (_, 1..) if free == evening.resting => format!("Tap who won. Sitting out: {names}"),
            (_, 0) if evening.can_pair(&tonight) => format!("All {} are free.", free.len()),
            _ => format!("Free: {names}"),
        };
        let label = if playing == 0 { "Pair the next round".to_owned() } else { format!("Pair these {}", free.len()) };
        (words, evening.can_pair(&tonight).then_some(label))
    });
    let pair = move |_| {
        night.editor_cx.library_cx.clear_toast();
        unfolded.set(None);
        night.change(|evening, tonight| evening.pair(tonight));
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

#[component]
fn Card(position: usize, table: GameTable, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let night = ClubNightContext::current();
    let table = StoredValue::new(table);
    let result = Memo::new(move |_| {
        let tonight = night.tonight();
        let game = table.read_value().result(&tonight)?;
        let href = night.editor_cx.league_cx.entry_href(&tonight.league, tonight.league.position_of(game.id)?);
        Some((tonight.league.describe(game), href))
    });
    let draw = move |result: Option<(String, Option<String>)>| {
        if let Some((words, href)) = result {
            return view! { <p class="finished"><span>{words}</span><a class="button quiet" href=href>"Edit"</a></p> }
                .into_any();
        }
        let entered = TableForm::new(table);
        let draw = move |shows_full_form: bool| match shows_full_form {
            true => view! { <FullForm entered position /> }.into_any(),
            false => view! { <Buttons entered position unfolded /> }.into_any(),
        };
        let shows_full_form = Memo::new(move |_| entered.shows_full_form.is_on());
        remount(move || shows_full_form.get(), draw).into_any()
    };
    let kind = move || night.game_kind().map(|kind| format!(" · {}", name::isolated(kind.text())));
    let label = night.table_name(position);
    view! {
        <div class="pairing" role="group" aria-label=label.clone()>
            <p class="table-name" aria-hidden="true">{label.clone()}{kind}</p>
            {remount(move || result.get(), draw)}
        </div>
    }
}

#[component]
fn Buttons(entered: TableForm, position: usize, unfolded: RwSignal<Option<usize>>) -> impl IntoView {
    let night = ClubNightContext::current();
    let is_unfolded = move || unfolded.get() == Some(position);
    let toggle = move |_| unfolded.set((!is_unfolded()).then_some(position));
    let buttons = match night.editor_cx.league_cx.league().usual_game() {
        EntryKind::Diplomacy(board) => view! { <BoardResult entered powers=board.powers.clone() /> }.into_any(),
        _ => view! { <MatchResult entered /> }.into_any(),
    };
    view! {
        <div class="table-results">
            {buttons}
            <button type="button" class="quiet further" aria-expanded=move || is_unfolded().to_string() on:click=toggle
                aria-label=format!("Change {}", night.table_name(position).to_lowercase())>"⋯"</button>
        </div>
        <Show when=is_unfolded><Seats entered position unfolded /></Show>
    }
}
