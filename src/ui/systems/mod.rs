//! Each system's calculator and rules page.

pub mod board;
mod board_sharing;
pub mod calculator_page;
mod ghost;
mod glicko;
mod jdpr;
mod ladder;
pub mod rules_frame;
pub mod shared;
mod zone;

use std::sync::{Arc, OnceLock};

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::player::PlayerIndex;
use ladderbook::systems::{Record, Rules};
use leptos::context::Provider;
use leptos::prelude::*;

pub use self::ladder::{ChartQuestion, StartingChart};
pub use self::shared::{
    BoardFields, BoardInputs, CentreFields, OTHER_VARIANT, PlayerSearch, Screens, WinnerNote, WinnerTick, power_name,
};
use self::shared::{CalculatorContext, PickedPlayer, SeatedPlayer};
use crate::ui::app::{Query, route};
use crate::ui::components::Form;

/// How many players of one league a name field offers.
const OFFERED: usize = 5;
/// The most players that any calculator is opened with.
const SEATED: usize = 7;

/// The screens of the system that these rules belong to.
pub fn screens(rules: &Rules) -> &dyn Screens {
    match rules {
        Rules::Jdpr(system) => system,
        Rules::Ladder(system) => system,
        Rules::Glicko(system) => system,
        Rules::Zone(system) => system,
        Rules::Backgammon(system) => system,
        Rules::Ghost(system) => system,
    }
}

/// A calculator as menus list it.
#[derive(Clone)]
pub struct MenuItem {
    /// The name of the system, such as "Ladder".
    pub name: &'static str,
    /// The calculator's heading, such as "Ladder chart".
    pub heading: &'static str,
    pub question: &'static str,
    pub is_diplomacy: bool,
    pub path: String,
    pub rules_path: String,
}

impl MenuItem {
    pub fn of(rules: &Rules) -> Self {
        let screens = screens(rules);
        Self {
            name: rules.system_info().title,
            heading: screens.title(),
            question: screens.question(),
            is_diplomacy: rules.system_info().games.board,
            path: route::calculator(rules),
            rules_path: route::rules(rules),
        }
    }

    /// Diplomacy's calculators, with the board score, which belongs to no rating system. The others follow.
    pub fn all() -> impl Iterator<Item = Self> {
        let (mut items, others): (Vec<_>, Vec<_>) =
            Rules::all().iter().map(Self::of).partition(|item| item.is_diplomacy);
        items.push(board::listing());
        items.into_iter().chain(others)
    }
}

/// A system's calculator, which keeps its fields in the URL.
#[component]
pub fn Calculator(
    /// The system, whose settings become the calculator's defaults.
    rules: Rules,
    /// The players that it starts with, from [`seating`].
    #[prop(optional)]
    seated: Query,
    /// The players that its name fields offer, from [`roster`].
    #[prop(into)]
    roster: Signal<Option<PlayerSearch>>,
    #[prop(optional)] page_form: Option<RwSignal<Option<Form>>>,
) -> impl IntoView {
    let mut preset = screens(&rules).settings();
    preset.extend(&seated);
    let setting = CalculatorContext {
        path: route::calculator(&rules),
        rules_path: route::rules(&rules),
        preset,
        roster,
        page_form,
    };
    view! { <Provider value=setting>{screens(&rules).calculator()}</Provider> }
}

/// The values that fill a calculator with these players, in order. The league's highest rated fill any spare seats.
pub fn seating(league: &League, records: &[Record], players: &[PlayerIndex]) -> Query {
    let mut players: Vec<PlayerIndex> = players.iter().copied().take(SEATED).collect();
    while players.len() < SEATED {
        let others =
            PlayerIndex::all(records.len()).rev().filter(|&other| !players.contains(&other) && !league.is_guest(other));
        let Some(best) = others.max_by(|&a, &b| records[a].rating.total_cmp(&records[b].rating)) else { break };
        players.push(best);
    }
    let seated = |&player: &PlayerIndex| SeatedPlayer::of(league, records, player);
    screens(&league.rules).seat(&players.iter().map(seated).collect::<Vec<_>>())
}

/// A search over the players of these leagues, or `None` if they have none.
/// A league is replayed only when a search first finds one of its players.
pub fn roster(leagues: Vec<Arc<League>>, today: Day) -> Option<PlayerSearch> {
    let leagues: Vec<_> = leagues
        .into_iter()
        .filter(|league| !league.players.is_empty())
        .map(|league| (league, OnceLock::new()))
        .collect();
    if leagues.is_empty() {
        return None;
    }
    Some(Arc::new(Box::new(move |typed| {
        let mut found = Vec::new();
        for (league, records) in &leagues {
            for player in league.completions(typed, OFFERED) {
                let records = records.get_or_init(|| league.records_on(league.last_day().unwrap_or(today).max(today)));
                found.push(PickedPlayer {
                    player: SeatedPlayer::of(league, records, player),
                    league: league.name.clone(),
                    settings: screens(&league.rules).settings(),
                });
            }
        }
        found
    })))
}
