//! The home screen: the user's leagues, the ways to get one, and the calculators.

mod library;
pub mod new_league;
pub mod paste;

use leptos::prelude::*;

use crate::browser::recent::{self, RecentLink};
use crate::browser::storage;
use crate::ui::app::chunks::chunked;
use crate::ui::app::{TabMemory, route};
use crate::ui::components::{Title, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::MenuItem;

chunked!(reading, static LATELY_OPENED: fn() -> AnyView = || view! { <LatelyOpened stored=Vec::new() /> }.into_any());
chunked!(keeping, static LEAGUES: fn() -> AnyView = library::leagues);
chunked!(keeping, static OTHER_WAYS: fn() -> AnyView = library::other_ways);

#[component]
pub fn Home() -> impl IntoView {
    let memory: TabMemory = expect_context();
    let library_cx = LibraryContext::current();
    let tile = |MenuItem { heading, question, path, .. }| {
        view! { <a href=memory.last_address(&path)>{heading}" "<span class="hint">{question}</span></a> }
    };
    let group = |label: &'static str, is_diplomacy: bool| {
        let tiles = MenuItem::all().filter(|item| item.is_diplomacy == is_diplomacy).map(tile).collect_view();
        view! { <div class="tiles" role="group" aria-label=label><p class="hint">{label}</p>{tiles}</div> }
    };
    // A first league can arrive while this screen is open, from a backup.
    let has_leagues = Memo::new(move |_| library_cx.is_open() || library_cx.may_keep_leagues());
    let leagues = move || match has_leagues.get() {
        true => Some(LEAGUES.view(|leagues| leagues())),
        false => storage::read(storage::RECENT).map(|_| LATELY_OPENED.view(|links| links())),
    };
    view! {
        <div class="home">
            <Title text="Ratings for game clubs" />
            {remount(move || has_leagues.track(), move |()| leagues().into_any())}
            <section>
                <a class="button primary" href=route::NEW_LEAGUE>"Start a league"</a>
                <p class="hint">"Record any game in a few taps, and share the table with one link."</p>
            </section>
            <section><h2>"What is my next game worth?"</h2>{group("Diplomacy", true)}{group("Other games", false)}</section>
            {OTHER_WAYS.view(|ways| ways())}
        </div>
    }
}

#[component]
fn LinkCard(href: String, name: String, about: String, #[prop(optional)] emoji: String) -> impl IntoView {
    view! {
        <a class="door" href=href>
            <span class="emoji" aria-hidden="true">{emoji}</span>
            <span><bdi class="strong">{name}</bdi>" "<span class="small">{about}</span></span>
        </a>
    }
}

/// Lists recently opened links. It leaves out the league ids in `stored`, which are already listed above it.
#[component]
fn LatelyOpened(stored: Vec<String>) -> impl IntoView {
    let links = RwSignal::new(recent::list().into_iter().filter(|link| !stored.contains(&link.id)).collect::<Vec<_>>());
    let door = move |RecentLink { id, name, system, day, fragment }| {
        let label = format!("Forget {name}");
        let forget = move |_| {
            recent::forget(&id);
            links.write().retain(|link| link.id != id);
        };
        view! {
            <li>
                <LinkCard href=fragment name about=format!("{system} · as of {}", day.long_format()) />
                <button type="button" class="quiet" aria-label=label on:click=forget>"Forget"</button>
            </li>
        }
    };
    view! {
        <Show when=move || !links.read().is_empty()>
            <section>
                <h2>"Lately opened"</h2>
                <ul class="doors">{move || links.get().into_iter().map(door).collect_view()}</ul>
            </section>
        </Show>
    }
}
