//! A league is its rules, its players and a log of dated entries. Every rating is derived by replaying it.

pub mod career;
mod check;
mod compare;
pub mod describe;
mod draft;
mod edit;
mod fits;
pub mod sample;
pub mod standings;
#[cfg(test)]
mod tests;

pub use check::RefusalAt;
pub use draft::Draft;

use crate::model::day::Day;
use crate::model::game::{Entry, PlayerId};
use crate::model::name::{self, Name};
use crate::systems::{About, Record, Replay, Rules, System};

#[derive(Clone, Debug, PartialEq)]
pub struct League {
    /// Tells copies of one league from other leagues. Letters, digits and hyphens.
    pub id: String,
    pub name: String,
    pub rules: Rules,
    pub players: Vec<Player>,
    /// In the order of entry, which settles the order of games on one day.
    pub log: Vec<Entry>,
    pub last_post: Option<Cutoff>,
}

/// A past state of the league: the entries that had been made, as far as they are dated up to a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cutoff {
    pub day: Day,
    pub entries: usize,
}

impl Cutoff {
    pub fn end_of(day: Day) -> Self {
        Self { day, entries: usize::MAX }
    }

    pub fn includes(self, index: usize, entry: &Entry) -> bool {
        index < self.entries && entry.date.julian() <= self.day.julian()
    }
}

/// A name, and what its owner carried over from elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub name: Name,
    pub rating: Option<f64>,
    pub games: u32,
    pub experience: u32,
    pub last_played: Option<Day>,
    /// `None` for someone who came with a game, and so joined on the day of their first.
    pub joined: Option<Day>,
    pub retired: bool,
}

impl Player {
    pub fn new(name: Name) -> Self {
        Self { name, rating: None, games: 0, experience: 0, last_played: None, joined: None, retired: false }
    }

    /// Whether nothing is known of the player but what the log says.
    pub fn is_only_a_name(&self) -> bool {
        !self.has_opening() && self.joined.is_none() && !self.retired
    }

    pub fn has_opening(&self) -> bool {
        self.rating.is_some() || self.games > 0 || self.experience > 0 || self.last_played.is_some()
    }
}

impl League {
    pub fn new(id: String, name: String, rules: Rules) -> Self {
        Self { id, name, rules, players: Vec::new(), log: Vec::new(), last_post: None }
    }

    pub fn about(&self) -> &'static About {
        self.rules.about()
    }

    pub fn system(&self) -> &dyn System {
        self.rules.system()
    }

    pub fn name_of(&self, player: PlayerId) -> &str {
        self.players[player].name.text()
    }

    /// Finds a player under any spelling of their name.
    pub fn find(&self, typed: &str) -> Option<PlayerId> {
        self.find_key(&name::key_of(typed))
    }

    fn find_key(&self, key: &str) -> Option<PlayerId> {
        self.players.iter().position(|player| player.name.key() == key)
    }

    pub fn game_count(&self) -> usize {
        self.log.iter().filter(|entry| entry.is_game()).count()
    }

    /// The last day that the league mentions.
    pub fn last_day(&self) -> Option<Day> {
        let of_players = self.players.iter().filter_map(|player| player.joined.max(player.last_played));
        self.log.iter().map(|entry| entry.date).chain(of_players).max()
    }

    /// Positions in the log, in the order of rating: by date, then as entered.
    pub fn rating_order(&self, cutoff: Cutoff) -> Vec<usize> {
        let (mut order, mut latest, mut in_order) = (Vec::with_capacity(self.log.len()), 0, true);
        for (index, entry) in self.log.iter().enumerate() {
            if cutoff.includes(index, entry) {
                in_order &= latest <= entry.date.julian();
                latest = entry.date.julian();
                order.push(index);
            }
        }
        if !in_order {
            order.sort_by_key(|&index| self.log[index].date);
        }
        order
    }

    /// Every entry's position, in the order of rating.
    pub fn whole_order(&self) -> Vec<usize> {
        self.rating_order(Cutoff::end_of(Day::LAST))
    }

    /// Replays the listed entries from the players' opening records.
    pub fn replay(&self, order: &[usize]) -> Replay {
        let start = self.system().start();
        let opening = self.players.iter().map(|player| Record {
            games: player.games,
            experience: player.experience,
            last_played: player.last_played,
            joined: player.joined,
            ..Record::rated(player.rating.unwrap_or(start))
        });
        Replay::run(self.system(), opening.collect(), &self.log, order)
    }
}
