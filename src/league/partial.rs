//! Some of a league's records, in the shape of a league so that backups and links can write them as they write any other.

use super::{League, LocatedError, validation};
use crate::model::range::Range;
use crate::systems::Rules;

/// A change link carries one of these, and a league keeps in one the records that it does not show as they are.
/// It need not be a league that could be rated: two players may share a name, and a removed player may have games.
#[derive(Clone, Debug, PartialEq)]
pub struct PartialLeague {
    pub league: League,
    /// Whether the league's name, seasons and other settings are among the records. If not, they mean nothing.
    pub has_settings: bool,
    /// The same for its rules.
    pub has_rules: bool,
    /// This many players come first, with only their ids and names, so that the log's seats can point to them.
    pub borrowed: usize,
    /// For each entry, its [rematch number](League::rematch_numbers) in the whole league.
    pub rematches: Vec<u32>,
}

impl PartialLeague {
    pub fn is_empty(&self) -> bool {
        let League { players, log, deleted, removed, tournaments, .. } = &self.league;
        !self.has_settings
            && !self.has_rules
            && players.is_empty()
            && log.is_empty()
            && deleted.is_empty()
            && removed.is_empty()
            && tournaments.is_empty()
            && self.league.deleted_tournaments().is_empty()
    }

    /// Whether its counts fit its league. One that came in a backup or a link must pass this.
    pub fn has_sound_counts(&self) -> bool {
        self.borrowed <= self.league.players.len() && self.rematches.len() == self.league.log.len()
    }
}

impl League {
    /// As [`Self::check`], for the league of a [`PartialLeague`]. Its entries may be of any system.
    pub fn check_as_partial(&self) -> Result<(), LocatedError> {
        self.check_head()?;
        let mut ratings = self.players.iter().filter_map(|player| player.rating);
        let checked = ratings.try_for_each(|rating| Range::RATING.check("The rating", rating));
        checked.map_err(|refusal| LocatedError::new("The players", refusal))?;
        self.check_log(&|entry| {
            let check = |rules: &Rules| validation::entry(rules, entry, &|player| self.name_of(player));
            check(&self.rules).or_else(|refusal| Rules::all().iter().find_map(|rules| check(rules).ok()).ok_or(refusal))
        })
    }
}
