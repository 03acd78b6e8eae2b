//! The home screen: the user's leagues, the ways to get one, and the calculators.

mod library;
pub mod new_league;
pub mod paste;

use leptos::prelude::*;

use crate::browser::storage;
use crate::ui::app::chunks::chunked;
use crate::ui::app::{TabMemory, route};
use crate::ui::components::{Title, remount};
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::MenuItem;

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
    let has_leagues = Memo::new(move |_| {
        library_cx.is_open() || library_cx.may_keep_leagues() || storage::read(storage::RECENT).is_some()
    });
    view! {
        <div class="home">
            <Title text="Ratings for game clubs" />
            {remount(move || has_leagues.get(), |has_leagues| has_leagues.then(|| LEAGUES.view(|leagues| leagues())).into_any())}
            <section>
                <a class="button primary" href=route::NEW_LEAGUE>"Start a league"</a>
                <p class="hint">"Record any game in a few taps, and share the table with one link."</p>
            </section>
            <section><h2>"What is my next game worth?"</h2>{group("Diplomacy", true)}{group("Other games", false)}</section>
            {OTHER_WAYS.view(|ways| ways())}
        </div>
    }
}
