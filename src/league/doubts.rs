//! What to ask about an entry before it is saved. None of these is a reason to refuse it.

use super::merge::wording::game;
use super::{Draft, League};
use crate::model::day::Day;
use crate::model::id::Fingerprint;
use crate::model::name::Name;

/// A day this long before a league's first entry, or before today in an empty one, is likelier a slip in the year.
const DAYS_BEFORE_THE_LOG: i32 = 2 * 365;
const DAYS_BEFORE_TODAY: i32 = 10 * 365;

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// A new name that is nearly a player's.
    NearName {
        typed: Name,
        known: Name,
    },
    /// A correction spells a player's name otherwise, which only a rename can do.
    Respelled {
        typed: Name,
        known: Name,
    },
    LongAgo(Day),
    /// The log has this very game on this day.
    Repeat(Fingerprint),
}

impl Doubt {
    /// What an answer is kept under, so that it answers no other doubt.
    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn key(&self) -> String {
        match self {
            Self::NearName { typed, .. } => format!("near {}", typed.text()),
            Self::Respelled { typed, .. } => format!("respelled {}", typed.text()),
            Self::LongAgo(day) => format!("day {day}"),
            Self::Repeat(game) => format!("repeat {game}"),
        }
    }
}

impl League {
    /// Of an entry's names as they were typed. `old` is the entry that it corrects.
    pub fn doubts_of_names(&self, names: &[Name], old: Option<&Draft>) -> Vec<Doubt> {
        let seated: Vec<_> = names.iter().filter_map(|name| self.find_key(name.key())).collect();
        let doubt = |typed: &Name| match self.find_key(typed.key()) {
            None => {
                let known = self.players[self.near_name(typed, &seated)?].name.clone();
                Some(Doubt::NearName { typed: typed.clone(), known })
            }
            Some(_) => {
                let known = old?.names.iter().find(|known| known.key() == typed.key() && *known != typed)?;
                Some(Doubt::Respelled { typed: typed.clone(), known: known.clone() })
            }
        };
        names.iter().filter_map(doubt).collect()
    }

    /// Of a prepared draft. A correction is not asked about what it leaves as it was.
    pub fn doubt_of_game(&self, draft: &Draft, old: Option<&Draft>) -> Option<Doubt> {
        let is_repeat = self.copies_of(draft) > 0 && old.is_none_or(|old| game(old) != game(draft));
        is_repeat.then(|| Doubt::Repeat(game(draft)))
    }

    pub fn doubt_of_day(&self, day: Day, today: Day) -> Option<Doubt> {
        let earliest = match self.log.iter().map(|entry| entry.date).min() {
            Some(first) => first.plus_days(-DAYS_BEFORE_THE_LOG),
            None => today.plus_days(-DAYS_BEFORE_TODAY),
        };
        (day < earliest).then_some(Doubt::LongAgo(day))
    }
}
