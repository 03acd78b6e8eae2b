//! A player: their names, and what they carried over from elsewhere.

use std::ops::{Index, IndexMut};

use super::day::Day;
use super::id::{PlayerId, Revision};
use super::name::Name;

/// A player's position in the list that goes with an entry: a league's players, or a draft's names.
/// It indexes that list, and any other that has one item for each player. Unlike a [`PlayerId`], an edit can change it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerIndex(pub usize);

impl PlayerIndex {
    /// Every index of a list of this many players.
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count).map(Self)
    }

    /// Pairs each item of a per-player list with its player's index.
    pub fn enumerate<T>(list: &[T]) -> impl DoubleEndedIterator<Item = (Self, &T)> + ExactSizeIterator + Clone {
        Self::all(list.len()).zip(list)
    }
}

impl<T> Index<PlayerIndex> for [T] {
    type Output = T;

    fn index(&self, player: PlayerIndex) -> &T {
        &self[player.0]
    }
}

impl<T> IndexMut<PlayerIndex> for [T] {
    fn index_mut(&mut self, player: PlayerIndex) -> &mut T {
        &mut self[player.0]
    }
}

impl<T> Index<PlayerIndex> for Vec<T> {
    type Output = T;

    fn index(&self, player: PlayerIndex) -> &T {
        &self[player.0]
    }
}

impl<T> IndexMut<PlayerIndex> for Vec<T> {
    fn index_mut(&mut self, player: PlayerIndex) -> &mut T {
        &mut self[player.0]
    }
}

/// A member of a league or, if the name is a guest's label, every guest who has had that label.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub revision: Revision,
    pub name: Name,
    /// Names from before renames and merges, kept so that old sheets, links and results still find the player.
    pub former_names: Vec<Name>,
    pub rating: Option<f64>,
    /// How unsure that rating was on the day last played, if it came from a system that knows.
    pub deviation: Option<f64>,
    pub games: u32,
    pub experience: u32,
    pub last_played: Option<Day>,
    /// The day the player joined.
    /// `None` if they were created by recording a game, and so joined on their first game's day.
    pub joined: Option<Day>,
    /// The first day on which the player is retired and has no rank. `Day::FIRST` means that the day is unknown.
    pub retired: Option<Day>,
}

impl Player {
    pub fn new(name: Name) -> Self {
        Self {
            id: PlayerId::of(&name),
            revision: Revision::default(),
            name,
            former_names: Vec::new(),
            rating: None,
            deviation: None,
            games: 0,
            experience: 0,
            last_played: None,
            joined: None,
            retired: None,
        }
    }

    /// See [`PlayerId::in_games`].
    pub fn id_in_games(&self) -> PlayerId {
        PlayerId::in_games(&self.name, self.id)
    }

    /// Whether nothing is known of the player but what the log says.
    pub fn is_only_a_name(&self) -> bool {
        !self.has_opening() && self.joined.is_none() && self.retired.is_none()
    }

    pub fn has_opening(&self) -> bool {
        self.rating.is_some()
            || self.deviation.is_some()
            || self.games > 0
            || self.experience > 0
            || self.last_played.is_some()
    }
}
