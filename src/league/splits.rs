//! The ways to divide a game's players into sides.

use super::League;
use crate::model::game::{Entry, EntryKind};
use crate::systems::GameFeatures;

/// How many players each side has, in the order in which the players were chosen. Doubles is `[2, 2]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split(pub Vec<usize>);

impl Split {
    pub fn of(game: &Entry) -> Self {
        Self(game.sides().map(<[_]>::len).collect())
    }

    /// Sides that are as equal as they can be, with the larger ones first.
    pub fn even(players: usize, sides: usize) -> Self {
        Self((0..sides).map(|side| (players + sides - 1 - side) / sides).collect())
    }

    /// The splits that a system allows: two sides of any sizes, and then each greater number of even sides.
    pub fn all(players: usize, games: GameFeatures) -> Vec<Self> {
        let of_two = (1..=players / 2).rev().map(|fewer| Self(vec![players - fewer, fewer]));
        let of_more = (3..=players).map(|sides| Self::even(players, sides)).filter(|_| games.places);
        of_two
            .chain(of_more)
            .filter(|split| games.teams || players == 2 || (games.places && !split.has_teams()))
            .collect()
    }

    pub fn players(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn has_teams(&self) -> bool {
        self.0.iter().any(|&size| size > 1)
    }

    /// The split as a form stores it, such as `2 2`.
    pub fn key(&self) -> String {
        self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn from_key(key: &str) -> Option<Self> {
        let sizes = key.split(' ').map(|size| size.parse::<u8>().ok().filter(|&size| size > 0).map(usize::from));
        sizes.collect::<Option<_>>().map(Self)
    }

    pub fn sides<T: Clone>(&self, players: &[T]) -> Vec<Vec<T>> {
        let mut players = players.iter().cloned();
        self.0.iter().map(|&size| players.by_ref().take(size).collect()).collect()
    }
}

impl League {
    /// The likeliest split of this many players: that of the last game with as many. With no such game, they
    /// play for themselves if the system allows it, except that four are doubles until the league has a placed game.
    pub fn usual_split(&self, players: usize) -> Option<Split> {
        let is_alike = |game: &&Entry| matches!(game.kind, EntryKind::Match(_)) && game.seats.len() == players;
        let games = self.system_info().games;
        let splits = Split::all(players, games);
        let first_guess =
            if games.places && (players != 4 || self.has_placed_games()) { splits.last() } else { splits.first() };
        self.log.iter().rfind(is_alike).map(Split::of).or(first_guess.cloned())
    }
}
