//! The stakes in full: the calculator of a league's system, with the league's settings and players.

use leptos::prelude::*;

use crate::ui::context::league::LeagueContext;
use crate::ui::systems::{self, Calculator};

/// The calculator starts with the reader and their closest opponent, or with the leaders if the reader is unknown.
#[component]
pub fn Stakes() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let league = league_cx.league();
    let standings = league.standings(league_cx.day());
    let players = match league_cx.me(&league) {
        Some(me) => [me].into_iter().chain(standings.opponents_for(me, 1)).collect(),
        None => standings.order,
    };
    let rules = league.rules.clone();
    let seated = systems::seating(&league, &standings.records, &players);
    let question = systems::screens(&rules).question();
    view! { <h2>{question}</h2><Calculator rules seated roster=Signal::stored(systems::roster(vec![league], league_cx.day())) /> }
}
