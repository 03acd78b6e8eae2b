//! Warnings that ask the user to confirm an entry before it is saved. None of them makes the entry invalid.

use std::cmp::Reverse;

use super::{Draft, League};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::id::Fingerprint;
use crate::model::name::Name;
use crate::model::score::{Score, ScoreRule};

/// A date this many days before the league's first entry probably has a mistyped year. An empty league uses the second
/// limit, which is counted back from today.
const DAYS_BEFORE_THE_LOG: i32 = 2 * 365;
const DAYS_BEFORE_TODAY: i32 = 10 * 365;
/// How many of the latest scored games are used to infer the league's scoring rule, such as "lowest wins".
const SCORES_TO_LEARN_FROM: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum EntryWarning {
    /// A new name is very close to an existing player's, so it may be a typo.
    NearName {
        typed: Name,
        known: Name,
    },
    /// A correction changes the spelling of a player's name. That takes effect only if the player is renamed.
    Respelled {
        typed: Name,
        known: Name,
    },
    /// A name that nobody has now, but that `known` once had.
    FormerName {
        typed: Name,
        known: Name,
    },
    /// The score implies a different result from the one that was chosen.
    Score {
        question: String,
        /// The score with its two sides exchanged, if that gives the chosen result.
        reversed: Option<Score>,
        /// The place that the score gives each side.
        places: Vec<u8>,
    },
    LongAgo(Day),
    /// The league already has the same game on the same day.
    Repeat(Fingerprint),
}

impl EntryWarning {
    /// The key under which the user's answer is stored, so that it dismisses only this warning.
    pub fn key(&self) -> String {
        match self {
            Self::NearName { typed, .. } => format!("near {}", typed.text()),
            Self::Respelled { typed, .. } => format!("respelled {}", typed.text()),
            Self::FormerName { typed, .. } => Self::newcomer_key(typed),
            Self::Score { question, .. } => format!("score {question}"),
            Self::LongAgo(day) => format!("day {day}"),
            Self::Repeat(game) => format!("repeat {game}"),
        }
    }

    /// The key for the answer that `typed` is a new player, although it is another player's former name.
    pub fn newcomer_key(typed: &Name) -> String {
        format!("former {}", typed.key())
    }
}

impl League {
    /// Warnings about an entry's names as they were typed. `old` is the entry being corrected, if any.
    pub fn warnings_about_names(&self, names: &[Name], old: Option<&Draft>) -> Vec<EntryWarning> {
        let seated: Vec<_> = names.iter().filter_map(|name| self.find_key(name.key())).collect();
        let warning = |typed: &Name| match self.find_key(typed.key()) {
            None => {
                let known = self.players[self.near_name(typed, &seated)?].name.clone();
                Some(EntryWarning::NearName { typed: typed.clone(), known })
            }
            Some(player) if self.players[player].name.key() != typed.key() => {
                Some(EntryWarning::FormerName { typed: typed.clone(), known: self.players[player].name.clone() })
            }
            Some(_) => {
                let known = old?.names.iter().find(|known| known.key() == typed.key() && *known != typed)?;
                Some(EntryWarning::Respelled { typed: typed.clone(), known: known.clone() })
            }
        };
        names.iter().filter_map(warning).collect()
    }

    /// Warns if a prepared draft repeats a game in the log.
    /// A correction that leaves the game unchanged gets no warning.
    pub fn warning_about_game(&self, draft: &Draft, old: Option<&Draft>) -> Option<EntryWarning> {
        let is_repeat = self.copies_of(draft) > 0 && old.is_none_or(|old| old.fingerprint() != draft.fingerprint());
        is_repeat.then(|| EntryWarning::Repeat(draft.fingerprint()))
    }

    /// Warns if a prepared draft's score contradicts its result. A correction that changes neither gets no warning.
    pub fn warning_about_score(&self, draft: &Draft, old: Option<&Draft>) -> Option<EntryWarning> {
        let game = &draft.entry;
        let places = |game: &Entry| game.sides().map(|side| side[0].place).collect::<Vec<_>>();
        let is_unchanged = |old: &Draft| {
            old.entry.is_decided_by_score() && old.entry.score == game.score && places(&old.entry) == places(game)
        };
        if !game.is_decided_by_score() || old.is_some_and(is_unchanged) {
            return None;
        }
        let reading = self.usual_score_rule(game);
        if reading.fits(game) {
            return None;
        }
        let rule = match (reading.lowest_wins, reading.by_total, game.score.0.len()) {
            (false, _, 1) => "the highest score wins",
            (true, _, 1) => "the lowest score wins",
            (false, true, _) => "the highest total wins",
            (true, true, _) => "the lowest total wins",
            (_, false, _) => "whoever takes more of its parts wins",
        };
        let words = draft.describe(&self.rules);
        let reversed = (game.side_count() == 2).then(|| game.score.of_sides(&[1, 0]));
        Some(EntryWarning::Score {
            question: format!("“{words}” goes against its score, if {rule}. Is it right?"),
            places: reading.places(&game.score, game.side_count()),
            reversed: reversed.filter(|score| reading.fits(&Entry { score: score.clone(), ..game.clone() })),
        })
    }

    /// Infers the league's scoring rule from its latest games, excluding `apart`. One odd game is probably a mistake,
    /// so another rule must fit two more games than the default, `ScoreRule::ALL[0]`, to be chosen.
    fn usual_score_rule(&self, apart: &Entry) -> ScoreRule {
        let scored = self.log.iter().rev().filter(|game| game.is_decided_by_score() && game.id != apart.id);
        let scored: Vec<&Entry> = scored.take(SCORES_TO_LEARN_FROM).collect();
        let support = |reading: &ScoreRule| {
            scored.iter().filter(|game| reading.fits(game)).count() + usize::from(*reading == ScoreRule::ALL[0])
        };
        ScoreRule::ALL.into_iter().min_by_key(|reading| Reverse(support(reading))).unwrap_or(ScoreRule::ALL[0])
    }

    pub fn warning_about_day(&self, day: Day, today: Day) -> Option<EntryWarning> {
        let earliest = match self.log.iter().map(|entry| entry.date).min() {
            Some(first) => first.plus_days(-DAYS_BEFORE_THE_LOG),
            None => today.plus_days(-DAYS_BEFORE_TODAY),
        };
        (day < earliest).then_some(EntryWarning::LongAgo(day))
    }
}
