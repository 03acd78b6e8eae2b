//! A player's own record, which a calculator fills without a club around it.

pub mod following;
pub mod ongoing;
pub mod saving;
pub mod screens;

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number::counted;
use ladderbook::systems::{Record, Rules};

use crate::ui::app::{Query, route};
use crate::ui::components::rating_text;
use crate::ui::context::library::LibraryContext;
use crate::ui::context::toast::shown_day;
use crate::ui::systems::shared::shared_keys;

/// An own record as it stands today.
#[derive(Clone, PartialEq)]
pub struct OwnRecord {
    pub league: Arc<League>,
    pub day: Day,
    pub record: Record,
}

impl OwnRecord {
    /// `None` for a club's league.
    pub fn of(league: Arc<League>, today: Day) -> Option<Self> {
        let owner = league.owner()?;
        let day = shown_day(&league, today);
        Some(Self { record: league.records_on(day)[owner].clone(), league, day })
    }

    /// This browser's record for a system: the one with this id, or else the one that was played in last.
    /// Someone else's record, which this browser only follows, does not count.
    pub fn find(library_cx: LibraryContext, system: &Rules, id: Option<&str>) -> Option<Self> {
        let stored = library_cx.stored_leagues();
        let kept = stored.iter().filter(|stored| stored.local_state.followed_to.is_none());
        let leagues = kept.filter_map(|stored| stored.league());
        let own = leagues.filter(|league| league.rules.key() == system.key() && league.owner().is_some());
        let best = own.max_by_key(|league| (Some(league.id.as_str()) == id, league.last_day(), league.log.len()))?;
        Self::of(Arc::clone(best), library_cx.today())
    }

    /// As in "1403.5 after 5 games".
    pub fn standing(&self) -> String {
        standing(&self.record)
    }
}

/// A rating and its games. The count is left out where there are none, since most calculators do not ask for it.
fn standing(record: &Record) -> String {
    match record.games {
        0 => rating_text(record.rating),
        games => format!("{} after {}", rating_text(record.rating), counted(games as usize, "game")),
    }
}

/// The address of an own record's calculator with these fields, following the record's rating.
pub fn calculator_href(league: &League, mut fields: Query) -> String {
    fields.set(&shared_keys::MINE, &league.id);
    fields.after(&route::calculator(&league.rules))
}
