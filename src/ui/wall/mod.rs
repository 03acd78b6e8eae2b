//! The wall: a league on a television or a spare tablet, to be read across a room with nobody at the controls.

mod panels;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use self::panels::{Code, Latest, Pairings, Ranking, TournamentPanel};
use crate::browser::screen::{self, WakeLock};
use crate::ui::app::route::Tab;
use crate::ui::components::after_seconds;
use crate::ui::context::league::LeagueContext;
use crate::ui::context::library::LibraryContext;
use crate::ui::links::published_file::on_return;
use crate::ui::tournament;

const SECONDS_A_PAGE: i32 = 10;

/// Provided for a league that is read from its lasting address: when it was last read, which is an error if it comes with a warning.
#[derive(Clone, Copy)]
pub struct Freshness(pub Signal<Result<String, String>>);

/// Counts the turns of the wall's pages.
#[derive(Clone, Copy)]
struct Turn(RwSignal<usize>);

impl Turn {
    /// The items on show now, and a label such as "2 of 3" if they take several pages.
    fn page<T>(self, items: &[T], per_page: usize) -> (&[T], Option<String>) {
        let pages = items.len().div_ceil(per_page);
        if pages <= 1 {
            return (items, None);
        }
        let page = self.0.get() % pages;
        (items.chunks(per_page).nth(page).unwrap_or_default(), Some(format!("{} of {pages}", page + 1)))
    }
}

#[component]
pub fn Wall() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let library_cx = LibraryContext::current();
    let turn = Turn(RwSignal::new(0));
    Effect::new(move || {
        let next = turn.0.get() + 1;
        library_cx.note_day();
        after_seconds(SECONDS_A_PAGE, move || turn.0.set(next));
    });
    // A tournament that has finished gives way to the ratings after its last day.
    let tournament = Memo::new(move |_| {
        let is_today = |&position: &usize| league_cx.league().log[position].date == league_cx.day();
        tournament::current(league_cx)
            .into_iter()
            .find(|view| !view.progress.is_over() || view.entries.iter().any(is_today))
            .map(Arc::new)
    });
    let is_refused = stay_awake();
    let freshness = use_context::<Freshness>();
    let status = Signal::derive(move || match freshness {
        Some(Freshness(status)) => status.get(),
        None if league_cx.is_stored() => Ok(league_cx.day().long_format()),
        None => Ok(format!("Snapshot of {}", league_cx.day().long_format())),
    });
    view! {
        <div class="wall">
            <div class="wall-top">
                <h1>{move || league_cx.league().look.emoji.clone()}" "<bdi>{move || league_cx.league().name.clone()}</bdi></h1>
                {screen::can_fill().then(|| view! { <button type="button" class="fill" on:click=|_| screen::fill(true)>"Full screen"</button> })}
                <a class="button" href=league_cx.href(&Tab::Table) on:click=|_| screen::fill(false)>"Close"</a>
            </div>
            {move || tournament.get().map_or_else(|| view! { <Ranking turn /> }.into_any(), |view| view! { <TournamentPanel view turn /> }.into_any())}
            <div class="wall-side"><Pairings tournament turn /><Latest /></div>
            <Code />
            <p class="wall-status" class:warning=move || status.read().is_err()>
                {move || status.get().unwrap_or_else(|fault| fault)}
                {move || is_refused.get().then_some(" · This browser will not keep the screen awake.")}
            </p>
        </div>
    }
}

/// Keeps the screen on while the calling component is shown. The signal says whether the browser has refused.
fn stay_awake() -> RwSignal<bool> {
    let is_refused = RwSignal::new(false);
    let held = StoredValue::new_local(None);
    let request = move || {
        spawn_local(async move {
            let lock = WakeLock::request().await;
            is_refused.try_set(lock.is_none());
            held.try_set_value(lock);
        });
    };
    request();
    on_return(request);
    is_refused
}
