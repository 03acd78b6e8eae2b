//! Which screen each address opens, and the chunk that it is downloaded in.

use leptos::prelude::*;

use super::Navigation;
use super::chunks::chunked;
use super::route::Route;
use crate::ui::components::{DeadEnd, remount};
use crate::ui::home::{Home, new_league};
use crate::ui::league::stored;
use crate::ui::links::{self, published};
use crate::ui::systems::calculator_page::CalculatorPage;
use crate::ui::systems::rules_frame::RulesPage;
use crate::ui::systems::{MenuItem, board, screens};
use crate::ui::{import, live};

chunked!(reading, static LINK: fn(&str) -> AnyView = links::screen);
chunked!(keeping, static NEW_LEAGUE: fn() -> AnyView = new_league::screen);
chunked!(keeping, static LEAGUE: fn(String) -> AnyView = stored::screen);
chunked!(keeping, static PUBLISHED: fn(&str) -> AnyView = published::screen);
chunked!(importing, static IMPORT: fn() -> AnyView = import::screen);
chunked!(importing, static LIVE: fn() -> AnyView = live::screen);

const NO_SUCH_PAGE: &str =
    "This address is not one of Ladderbook's. If it came from a post, part of it may be missing.";

/// The screen for the current address. A league's screen stays mounted while the user switches between its tabs.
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
    remount(choose, move |route| match route {
        Route::Home => view! { <Home /> }.into_any(),
        Route::Calculator(rules) => view! { <CalculatorPage rules /> }.into_any(),
        Route::Rules(rules) => {
            view! { <RulesPage of=MenuItem::of(&rules)>{screens(&rules).rules_page()}</RulesPage> }.into_any()
        }
        Route::Board => board::screen(),
        Route::BoardRules => view! { <RulesPage of=board::listing()>{board::rules_page()}</RulesPage> }.into_any(),
        Route::NewLeague => NEW_LEAGUE.view(|screen| screen()),
        Route::Import => IMPORT.view(|screen| screen()),
        Route::Live => LIVE.view(|screen| screen()),
        Route::League { id } => LEAGUE.view(move |screen| screen(id.clone())),
        Route::Link { payload } => LINK.view(move |screen| screen(&payload)),
        Route::Published { address } => PUBLISHED.view(move |screen| screen(&address)),
        Route::Unknown => view! { <DeadEnd heading="No such page" cause=NO_SUCH_PAGE /> }.into_any(),
    })
}
