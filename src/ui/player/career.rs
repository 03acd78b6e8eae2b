//! The data that a player's page shows.

use std::sync::Arc;

use ladderbook::analysis::career::{History, SeatPosition};
use ladderbook::analysis::standings::Standings;
use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::id::PlayerId;
use ladderbook::model::player::PlayerIndex;
use ladderbook::systems::Record;

use crate::ui::app::route::Tab;
use crate::ui::context::league::LeagueContext;
use crate::ui::systems;

pub struct Career {
    pub league_cx: LeagueContext,
    pub league: Arc<League>,
    pub day: Day,
    pub player: PlayerIndex,
    pub standings: Standings,
    pub history: History,
    /// Each of the player's seats in the log, oldest first, from [`History::seats_of`].
    pub seats: Vec<SeatPosition>,
}

impl Career {
    pub fn of(league_cx: LeagueContext, id: PlayerId) -> Option<Self> {
        let league = league_cx.league();
        let day = league_cx.day();
        let player = league.index_of(id)?;
        let history = History::of(&league);
        let standings = league.standings(day);
        let seats = history.seats_of(&league, player);
        Some(Self { league_cx, league, day, player, standings, history, seats })
    }

    pub fn name(&self) -> String {
        self.league.name_of(self.player).to_owned()
    }

    pub fn record(&self) -> &Record {
        &self.standings.records[self.player]
    }

    /// A link to the stakes, filled in with this player and these opponents.
    pub fn stakes_href(&self, opponents: &[PlayerIndex]) -> String {
        let seated = systems::seating(&self.league, &self.standings.records, &[&[self.player], opponents].concat());
        seated.after(&self.league_cx.href(&Tab::Stakes))
    }
}
