//! What to ask about an entry before it is saved. None of these is a reason to refuse it.

use super::{Draft, League};
use crate::model::day::Day;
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
    Repeat,
}

impl League {
    /// Of the names in a draft as it was typed. `old` is the entry that it corrects.
    pub fn doubts_of_names(&self, draft: &Draft, old: Option<&Draft>) -> Vec<Doubt> {
        let seated: Vec<_> = draft.names.iter().filter_map(|name| self.find_key(name.key())).collect();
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
        draft.names.iter().filter_map(doubt).collect()
    }

    /// Of a prepared draft. A correction is not asked about what it leaves as it was.
    pub fn doubts_of_game(&self, draft: &Draft, old: Option<&Draft>, today: Day) -> Vec<Doubt> {
        let is_redated = old.is_none_or(|old| old.entry.date != draft.entry.date);
        let long_ago = self.doubt_of_day(draft.entry.date, today).filter(|_| is_redated);
        let game =
            |draft: &Draft| draft.entry.fingerprint(|player| crate::model::id::PlayerId::of(&draft.names[player]));
        let repeat = self.copies_of(draft) > 0 && old.is_none_or(|old| game(old) != game(draft));
        long_ago.into_iter().chain(repeat.then_some(Doubt::Repeat)).collect()
    }

    pub fn doubt_of_day(&self, day: Day, today: Day) -> Option<Doubt> {
        let earliest = match self.log.iter().map(|entry| entry.date).min() {
            Some(first) => first.plus_days(-DAYS_BEFORE_THE_LOG),
            None => today.plus_days(-DAYS_BEFORE_TODAY),
        };
        (day < earliest).then_some(Doubt::LongAgo(day))
    }
}
