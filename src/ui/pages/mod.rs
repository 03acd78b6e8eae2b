//! The screens.

mod calculators;
mod entry;
mod export;
mod import;
mod league;
mod leagues;
mod link;
mod log;
mod player;
mod rules;
mod settings;
mod share;
mod standings;

use super::kit::{self, View, all, group, para, title};
use super::route::{self, Route};

pub fn screen(route: &Route) -> View {
    match route {
        Route::Calculator(rules) => calculators::screen(rules),
        Route::Rules(rules) => rules::screen(rules),
        Route::Leagues => leagues::screen(),
        Route::NewLeague => leagues::new_league(),
        Route::Import => import::screen(),
        Route::League { id, tab } => league::stored(id, tab),
        Route::Link { payload, tab } => link::screen(payload, tab),
        Route::Unknown => dead_end(
            "No such page",
            "This address is not one of Ladderbook's. If it came from a post, part of it may be missing.",
        ),
    }
}

/// A screen that can only say what is wrong, and where to go instead.
fn dead_end(heading: &str, cause: &str) -> View {
    let ways_on =
        vec![kit::link("button", route::LEAGUES, "My leagues"), kit::link("button", "#/jdpr", "JDPR what-if")];
    all(vec![title(heading), para("intro", cause), group("actions", ways_on)])
}
