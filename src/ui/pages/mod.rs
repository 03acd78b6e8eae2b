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

use super::chunks::chunked;
use super::kit::{self, View, all, from_chunk, group, para, title};
use super::route::{self, Route, Tab};

chunked!(calculators, static CALCULATOR: fn(&Route) -> View = other_calculator_or_rules);
chunked!(reading, static LINK: fn(&str, &Tab) -> View = link::screen);
chunked!(keeping, static LEAGUES: fn() -> View = leagues::screen);
chunked!(keeping, static NEW_LEAGUE: fn() -> View = leagues::new_league);
chunked!(keeping, static LEAGUE: fn(&str, &Tab) -> View = league::stored);
chunked!(importing, static IMPORT: fn() -> View = import::screen);

fn other_calculator_or_rules(route: &Route) -> View {
    match route {
        Route::Calculator(rules) => calculators::screen(rules),
        Route::Rules(rules) => rules::screen(rules),
        _ => kit::nothing(),
    }
}

pub fn screen(route: &Route) -> View {
    match route.clone() {
        Route::Calculator(rules) if rules.key() == "jdpr" => calculators::what_if(&rules),
        route @ (Route::Calculator(_) | Route::Rules(_)) => from_chunk(&CALCULATOR, move |screen| screen(&route)),
        Route::Leagues => from_chunk(&LEAGUES, |screen| screen()),
        Route::NewLeague => from_chunk(&NEW_LEAGUE, |screen| screen()),
        Route::Import => from_chunk(&IMPORT, |screen| screen()),
        Route::League { id, tab } => from_chunk(&LEAGUE, move |screen| screen(&id, &tab)),
        Route::Link { payload, tab } => from_chunk(&LINK, move |screen| screen(&payload, &tab)),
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
