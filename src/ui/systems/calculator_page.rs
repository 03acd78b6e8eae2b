//! A calculator on its own, outside any league.

use ladderbook::systems::Rules;
use leptos::prelude::*;

use crate::ui::app::chunks::chunked;
use crate::ui::components::Title;
use crate::ui::context::library::LibraryContext;
use crate::ui::systems::{self, Calculator, PlayerSearch};

chunked!(keeping, static SAVED_PLAYERS: fn(&str) -> Option<PlayerSearch> = saved_players);

/// The players of every stored league of one system.
fn saved_players(system: &str) -> Option<PlayerSearch> {
    let leagues = LibraryContext::current().leagues().into_iter();
    systems::roster(leagues.filter(|league| league.rules.key() == system).collect())
}

#[component]
pub fn CalculatorPage(rules: Rules) -> impl IntoView {
    let screens = systems::screens(&rules);
    let system = rules.key();
    let roster = RwSignal::new(None);
    // Saved players load as a separate chunk, so the answer does not wait. A browser with no league never fetches it.
    let fill_roster = move |saved_players: fn(&str) -> Option<PlayerSearch>| {
        roster.set(saved_players(system));
        ().into_any()
    };
    let title = screens.title();
    let question = screens.question();
    view! {
        <div class="page-head"><Title text=title /><p class="intro">{question}</p></div>
        <Calculator rules roster />
        {LibraryContext::current().may_keep_leagues().then(|| SAVED_PLAYERS.view(fill_roster))}
    }
}
