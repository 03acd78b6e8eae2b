//! Asking which league something is for, where this browser keeps several that it could be.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::number::counted;
use leptos::prelude::*;

use crate::ui::components::remount;

/// Calls `draw` with the only candidate, or with `None` if there are none. With several, it asks the user to choose.
#[component]
pub fn InWhichLeague(
    candidates: impl Fn() -> Vec<Arc<League>> + Send + Sync + 'static,
    draw: impl Fn(Option<Arc<League>>) -> AnyView + Send + Sync + 'static,
) -> impl IntoView {
    let chosen = RwSignal::new(None::<String>);
    let narrowed = Memo::new_with_compare(
        move |_| {
            let all = candidates();
            all.iter()
                .find(|league| Some(&league.id) == chosen.read().as_ref())
                .map_or(all.clone(), |one| vec![one.clone()])
        },
        |old, new| {
            let ids = |leagues: &Vec<Arc<League>>| leagues.iter().map(|league| league.id.clone()).collect::<Vec<_>>();
            old.map(ids) != new.map(ids)
        },
    );
    let on_choice = Callback::new(move |id| chosen.set(Some(id)));
    let ask = move |mut leagues: Vec<Arc<League>>| match leagues.len() {
        0 | 1 => draw(leagues.pop()),
        _ => view! { <LeagueButtons leagues on_choice /> }.into_any(),
    };
    remount(move || narrowed.get(), ask)
}

/// `on_choice` takes the league's id.
#[component]
pub fn LeagueButtons(leagues: Vec<Arc<League>>, on_choice: Callback<String>) -> impl IntoView {
    let button = move |league: Arc<League>| {
        let last =
            league.log.iter().map(|entry| entry.date).max().map(|day| format!(", the last on {}", day.long_format()));
        let name = league.name.clone();
        let games = counted(league.game_count(), "game") + &last.unwrap_or_default();
        view! {
            <button type="button" class="candidate" on:click=move |_| on_choice.run(league.id.clone())>
                <bdi>{name}</bdi>" "<span class="small">{games}</span>
            </button>
        }
    };
    view! { <div class="stack"><p class="strong">"Which league is this for?"</p>{leagues.into_iter().map(button).collect_view()}</div> }
}
