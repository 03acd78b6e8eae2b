//! Choosing a game's kind: a button for each of the latest kinds, and a field for any other.

use std::sync::Arc;

use ladderbook::league::search::Search;
use ladderbook::model::game_kind::GameKind;
use leptos::prelude::*;

use crate::ui::components::{Field, Input, Suggestion};
use crate::ui::context::league::LeagueContext;

const BUTTONS: usize = 3;
const SUGGESTIONS: usize = 6;

#[component]
pub fn KindInput(
    field: Field<Option<GameKind>>,
    #[prop(optional, into)] on_change: Option<Callback<()>>,
) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let kinds =
        Memo::new(move |_| league_cx.league().named_kinds().into_iter().map(|(kind, _)| kind).collect::<Vec<_>>());
    // The buttons keep their order while they still offer the latest kind, so that none moves after a game.
    let latest = Memo::new(move |old: Option<&Vec<GameKind>>| {
        let new: Vec<_> = kinds.get().into_iter().take(BUTTONS).collect();
        let still_serves = |old: &&Vec<GameKind>| old.len() == new.len() && new.iter().all(|kind| old.contains(kind));
        old.filter(still_serves).cloned().unwrap_or(new)
    });
    let is_chosen = move |kind: &GameKind| field.get().flatten().is_some_and(|chosen| chosen.is(kind));
    let wants_field = RwSignal::new(false);
    Effect::watch(move || latest.track(), move |(), _, _| wants_field.set(false), false);
    let shows_field = Memo::new(move |_| {
        let latest = latest.get();
        wants_field.get() || latest.is_empty() || (!field.text().is_empty() && !latest.iter().any(is_chosen))
    });
    let choose = move |text: &str| {
        field.set(text);
        on_change.inspect(|on_change| on_change.run(()));
    };
    let button = move |kind: GameKind| {
        let label = kind.text().to_owned();
        let kind = StoredValue::new(kind);
        let is_pressed = move || is_chosen(&kind.read_value());
        let toggle = move |_| {
            wants_field.set(false);
            choose(if is_pressed() { "" } else { &label });
        };
        view! { <button type="button" aria-pressed=move || is_pressed().to_string() on:click=toggle><bdi class="clipped">{kind.read_value().text().to_owned()}</bdi></button> }
    };
    let ask_for_other = move |_| {
        wants_field.set(true);
        choose("");
    };
    let suggest = Callback::new(move |typed: String| {
        let search = Search::new(&typed);
        let offer =
            |kind: GameKind| Suggestion { label: kind.text().to_owned(), pick: Arc::new(move || choose(kind.text())) };
        let has_no_button = |kind: &GameKind| !latest.read().contains(kind) && !is_chosen(kind);
        let offered = kinds.get().into_iter().filter(|kind| has_no_button(kind) && search.fit(kind.text()).is_some());
        offered.take(SUGGESTIONS).map(offer).collect()
    });
    let on_typing = move || {
        wants_field.set(true);
        on_change.inspect(|on_change| on_change.run(()));
    };
    view! {
        <div class="kinds" role="group" aria-label="Latest kinds" hidden=move || latest.read().is_empty()>
            <For each=move || latest.get() key=GameKind::clone children=button />
            <button type="button" class="quiet" aria-expanded=move || shows_field.get().to_string() on:click=ask_for_other>"Other…"</button>
        </div>
        <Show when=move || shows_field.get()>
            <div class="inline"><Input field label="Kind of game" placeholder="such as Catan or blitz" suggest on_change=on_typing /></div>
        </Show>
    }
}
