//! A league's Stakes tab: its system's calculator, with its settings and its players.

use std::sync::Arc;

use leptos::prelude::*;

use crate::model::game::PlayerIndex;
use crate::systems::Record;
use crate::ui::kit::{Erase, View};
use crate::ui::opened::Opened;
use crate::ui::route::Tab;
use crate::ui::systems::{self, Calculator};

/// It starts with the league's leaders.
pub fn tab(opened: &Opened) -> View {
    let (league, standings) = (&opened.league, opened.league.standings(opened.day));
    let (rules, seated) = (league.rules.clone(), systems::seating(league, &standings.records, &standings.order));
    let roster = Signal::stored(systems::roster(vec![Arc::clone(league)]));
    view! { <h2>{systems::screens(&league.rules).question()}</h2><Calculator rules seated roster /> }.erased()
}

/// The tab's address, with these players seated.
pub fn href(opened: &Opened, records: &[Record], players: &[PlayerIndex]) -> String {
    systems::seating(&opened.league, records, players).after(&opened.href(&Tab::Stakes))
}
