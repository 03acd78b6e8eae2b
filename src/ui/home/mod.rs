//! The home screen: what Ladderbook is, the user's leagues, and the calculators.

pub mod leagues;
pub mod new_league;
pub mod paste;

use ladderbook::model::number;
use leptos::prelude::*;

use crate::browser::recent::{self, RecentLink};
use crate::browser::storage;
use crate::ui::app::chunks::chunked;
use crate::ui::app::{TabMemory, route};
use crate::ui::components::Title;
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::MenuItem;

chunked!(reading, static LATELY_OPENED: fn() -> AnyView = || view! { <LatelyOpened stored=Vec::new() /> }.into_any());
chunked!(keeping, static KEPT: fn() -> AnyView = kept_leagues);

#[component]
pub fn Home() -> impl IntoView {
    let memory: TabMemory = expect_context();
    let calculator = |MenuItem { name, question, path, .. }| {
        view! { <li><LinkCard href=memory.last_address(&path) name about=question /></li> }
    };
    view! {
        <div class="home">
            <Title text="Ratings for game clubs, and what your next game is worth" />
            {match LibraryContext::current().may_keep_leagues() {
                true => Some(KEPT.view(|leagues| leagues())),
                false => storage::read(storage::RECENT).map(|_| LATELY_OPENED.view(|links| links())),
            }}
            <section>
                <h2>"Calculators"</h2>
                <ul class="doors">{MenuItem::all().map(calculator).collect_view()}</ul>
            </section>
            <section>
                <h2>"Keep a league"</h2>
                <p class="intro">"Record games, see who moved, and post the table with a link that holds it all."</p>
                <div class="actions">
                    <a class="button primary" href=route::NEW_LEAGUE>"Start a league"</a>
                    <a class="button" href=route::IMPORT>"Import a spreadsheet"</a>
                    <a class="button" href=route::LEAGUES>"See a sample, or restore a backup"</a>
                </div>
            </section>
        </div>
    }
}

#[component]
fn LinkCard(href: String, #[prop(into)] name: String, #[prop(into)] about: String) -> impl IntoView {
    view! { <a class="door" href=href><bdi class="strong">{name}</bdi>" "<span class="intro">{about}</span></a> }
}

fn kept_leagues() -> AnyView {
    let library_cx = LibraryContext::current();
    let list = move || {
        let stored_leagues = library_cx.stored_leagues();
        let leagues = library_cx.leagues();
        let unreadable = (leagues.len() < stored_leagues.len()).then(|| {
            view! {
                <li>
                    <LinkCard
                        href=route::LEAGUES.to_owned()
                        name="A league cannot be opened"
                        about="See what can be done."
                    />
                </li>
            }
        });
        let stored = leagues.iter().map(|league| league.id.clone()).collect();
        let doors = leagues.into_iter().map(|league| {
            let [players, games] =
                [number::counted(league.players.len(), "player"), number::counted(league.game_count(), "game")];
            view! {
                <li>
                    <LinkCard
                        href=route::league(&league.id)
                        name=league.name.clone()
                        about=format!("{players} · {games}")
                    />
                </li>
            }
        });
        let doors = doors.collect_view();
        let own = (!stored_leagues.is_empty())
            .then(|| view! { <section><h2>"Your leagues"</h2><ul class="doors">{doors}{unreadable}</ul></section> });
        view! { {own}<LatelyOpened stored /> }
    };
    list.into_any()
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
