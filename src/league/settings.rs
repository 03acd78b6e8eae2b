//! All that a keeper sets for a league as a whole, but its name.

use std::collections::BTreeMap;

use super::League;
use super::look::Look;
use super::season::Season;
use super::tournament::Tournament;
use crate::model::error::ValidationError;
use crate::model::id::PlayerId;
use crate::model::limits;
use crate::model::range::Range;
use crate::systems::Rules;

/// Who has a rank, under any system. Ours: neither setting changes a rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ranking {
    /// No rank after this many days without a game.
    pub idle_days: Option<u32>,
    /// No rank until this many games.
    pub least_games: Option<u32>,
}

impl Ranking {
    pub const RANGE: Range = Range::whole(1.0, 100_000.0);

    pub(super) fn check(self) -> Result<(), ValidationError> {
        let check = |what, count: Option<u32>| count.map_or(Ok(()), |count| Self::RANGE.check(what, count.into()));
        check("The number of idle days", self.idle_days).and(check("The least number of games", self.least_games))
    }
}

/// A system or settings that the league has left, kept so that going back to them restores the table.
#[derive(Clone, Debug, PartialEq)]
pub struct FormerRules {
    pub rules: Rules,
    /// The ratings that players had carried over, if the league left the system itself under these settings.
    pub ratings: BTreeMap<PlayerId, f64>,
}

impl FormerRules {
    /// How many a league remembers.
    pub const MOST: usize = 100;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    look: Look,
    rules: Rules,
    former_rules: Vec<FormerRules>,
    ranking: Ranking,
    seasons: Vec<Season>,
    tournaments: Vec<Tournament>,
    address: String,
    share_notes: bool,
}

impl League {
    pub fn settings(&self) -> Settings {
        Settings {
            look: self.look.clone(),
            rules: self.rules.clone(),
            former_rules: self.former_rules.clone(),
            ranking: self.ranking,
            seasons: self.seasons.clone(),
            tournaments: self.tournaments.clone(),
            address: self.address.clone(),
            share_notes: self.share_notes,
        }
    }

    pub(crate) fn put_settings(&mut self, settings: Settings) {
        Settings {
            look: self.look,
            rules: self.rules,
            former_rules: self.former_rules,
            ranking: self.ranking,
            seasons: self.seasons,
            tournaments: self.tournaments,
            address: self.address,
            share_notes: self.share_notes,
        } = settings;
    }
}

impl League {
    /// Changes the system's settings, and remembers the present ones. Another system has to be [adopted](Self::adopt_rules).
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), ValidationError> {
        if rules.key() != self.rules.key() {
            return Err(ValidationError::WrongKind);
        }
        rules.check().map(|()| self.move_to(rules, BTreeMap::new()))
    }

    /// Puts `rules` in force. The present ones become the latest former rules, with these `ratings`.
    pub(super) fn move_to(&mut self, rules: Rules, ratings: BTreeMap<PlayerId, f64>) {
        if rules == self.rules {
            return;
        }
        self.former_rules.retain(|former| former.rules != rules);
        for former in self.former_rules.iter_mut().filter(|former| former.rules.key() == rules.key()) {
            former.ratings.clear();
        }
        let left = std::mem::replace(&mut self.rules, rules);
        self.former_rules.push(FormerRules { rules: left, ratings });
        if self.former_rules.len() > FormerRules::MOST {
            // At most one record for each system has ratings, so there is always one without.
            let oldest = self.former_rules.iter().position(|former| former.ratings.is_empty());
            self.former_rules.remove(oldest.unwrap_or(0));
        }
    }

    pub fn set_ranking(&mut self, ranking: Ranking) -> Result<(), ValidationError> {
        ranking.check().map(|()| self.ranking = ranking)
    }

    /// Empty for none.
    pub fn set_address(&mut self, address: &str) -> Result<(), ValidationError> {
        check_address(address).map(|()| address.clone_into(&mut self.address))
    }
}

impl League {
    pub(super) fn check_settings(&self) -> Result<(), ValidationError> {
        self.rules.check().and(self.ranking.check()).and(check_address(&self.address))?;
        if Look::parse_emoji(&self.look.emoji)? != self.look.emoji {
            return Err(ValidationError::must_be("The emoji", "free of spaces and invisible characters"));
        }
        if self.former_rules.len() > FormerRules::MOST {
            return Err(ValidationError::must_be(
                "The former rules",
                &format!("at most {} in number", FormerRules::MOST),
            ));
        }
        for FormerRules { rules, ratings } in &self.former_rules {
            ratings.values().try_for_each(|&rating| rules.system().ratings().check("A former rating", rating))?;
        }
        super::season::check_all(&self.seasons).and(self.check_tournaments())
    }
}

fn check_address(address: &str) -> Result<(), ValidationError> {
    let fits = address.chars().count() <= limits::NOTE_CHARS;
    fits.then_some(()).ok_or_else(|| ValidationError::must_be("The address", "at most 2,000 characters"))
}
