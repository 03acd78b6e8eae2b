//! The screens.

mod calculator;
mod entry;
mod export;
mod home;
mod import;
mod league;
mod leagues;
mod link;
mod log;
mod player;
mod rules;
mod settings;
mod share;
mod stakes;
mod standings;

use leptos::prelude::*;

use self::calculator::CalculatorPage;
use self::home::Home;
use self::rules::RulesPage;
use super::app::Navigation;
use super::app::route::{Route, Tab};
use super::chunks::chunked;
use super::components::{DeadEnd, afresh};
use super::kit::{self, Erase, View};
use super::state;

chunked!(reading, static LINK: fn(&str, &Tab) -> View = link::screen);
chunked!(keeping, static LEAGUES: fn() -> View = leagues::screen);
chunked!(keeping, static NEW_LEAGUE: fn() -> View = leagues::new_league);
chunked!(keeping, static LEAGUE: fn(&str, &Tab) -> View = league::stored);
chunked!(importing, static IMPORT: fn() -> View = import::screen);

const NO_SUCH_PAGE: &str =
    "This address is not one of Ladderbook's. If it came from a post, part of it may be missing.";

/// The screen that the address asks for. A league's stays in place while its tabs change.
#[component]
pub fn Screen() -> impl IntoView {
    let navigation: Navigation = expect_context();
    let choose = move || {
        let route = navigation.route();
        if !route.has_tabs() {
            navigation.track_moves();
        }
        route
    };
    afresh(choose, move |route| match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Calculator(rules) => view! { <CalculatorPage rules /> }.into_any(),
        Route::Rules(rules) => view! { <RulesPage rules /> }.into_any(),
        Route::Leagues => LEAGUES.view(|screen| of_kit(move |_| screen())),
        Route::NewLeague => NEW_LEAGUE.view(|screen| of_kit(move |_| screen())),
        Route::Import => IMPORT.view(|screen| of_kit(move |_| screen())),
        Route::League { id } => LEAGUE.view(move |screen| {
            let id = id.clone();
            of_kit(move |tab| screen(&id, tab))
        }),
        Route::Link { payload } => LINK.view(move |screen| {
            let payload = payload.clone();
            of_kit(move |tab| screen(&payload, tab))
        }),
        Route::Unknown => view! { <DeadEnd heading="No such page" cause=NO_SUCH_PAGE /> }.into_any(),
    })
}

/// A screen made of the kit is drawn whole: afresh at each move, and in place when the library changes.
fn of_kit(screen: impl Fn(&Tab) -> View + Clone + Send + Sync + 'static) -> AnyView {
    let navigation: Navigation = expect_context();
    let draw = move |tab: Tab| {
        let screen = screen.clone();
        let redraw = move || {
            state::watch_library();
            untrack(|| screen(&tab))
        };
        kit::live(redraw).inner()
    };
    afresh(move || navigation.tab(), draw).into_any()
}

fn dead_end(heading: &str, cause: &str) -> View {
    view! { <DeadEnd heading cause /> }.erased()
}
