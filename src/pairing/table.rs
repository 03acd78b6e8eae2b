//! One game of a club night or a tournament: who plays it and where, and the entry that is its result.

use serde::{Deserialize, Serialize};

use super::EveningGames;
use crate::model::error::ValidationError;
use crate::model::game::Entry;
use crate::model::id::{EntryId, RoundId};
use crate::model::name;

/// The names on each side. On a board, the sides are in the order of its powers.
pub type Sides = Vec<Vec<String>>;

/// An entry's id, stored as the text that a backup has for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct GameId(EntryId);

impl TryFrom<String> for GameId {
    type Error = ValidationError;

    fn try_from(text: String) -> Result<Self, ValidationError> {
        text.parse().map(Self)
    }
}

impl From<GameId> for String {
    fn from(GameId(id): GameId) -> Self {
        id.to_string()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct GameTable {
    pub sides: Sides,
    /// The table's number, from 1. A tournament's game has none while it waits for a table.
    pub number: Option<usize>,
    /// The tournament round that the game belongs to.
    #[serde(skip)]
    pub round: Option<RoundId>,
    /// Its result. The table is open while the log has no such entry.
    game: Option<GameId>,
    /// The games that these sides had finished when they sat down, none of which can be this table's.
    earlier_games: Vec<GameId>,
    /// How many such games there were, in an evening that was stored without ids.
    #[serde(rename = "earlier", skip_serializing)]
    earlier_count: usize,
}

impl GameTable {
    pub(super) fn new(sides: Sides, number: Option<usize>, tonight: &EveningGames) -> Self {
        let earlier_games = tonight.games_between(&sides).map(|game| GameId(game.id)).collect();
        Self { sides, number, earlier_games, ..Self::default() }
    }

    pub(super) fn in_round(sides: Sides, number: Option<usize>, round: RoundId, result: Option<EntryId>) -> Self {
        Self { sides, number, round: Some(round), game: result.map(GameId), ..Self::default() }
    }

    pub fn result<'a>(&self, tonight: &'a EveningGames) -> Option<&'a Entry> {
        tonight.league.position_of(self.game()?).map(|index| &tonight.league.log[index])
    }

    /// Who plays, as in "Ann + Bo v Cy + Di".
    pub fn words(&self) -> String {
        let side = |names: &Vec<String>| Vec::from_iter(names.iter().map(|name| name::isolated(name))).join(" + ");
        Vec::from_iter(self.sides.iter().map(side)).join(if self.sides.len() == 2 { " v " } else { ", " })
    }

    pub(super) fn game(&self) -> Option<EntryId> {
        self.game.map(|GameId(id)| id)
    }

    pub(super) fn link(&mut self, game: EntryId) {
        self.game = Some(GameId(game));
    }

    /// Links an open table to the next game between its sides, as entered on Record or on another phone.
    /// `taken` are the games of the other tables.
    pub(super) fn find_result(&mut self, tonight: &EveningGames, taken: &[EntryId]) {
        if self.result(tonight).is_some() {
            return;
        }
        let counted = tonight.games_between(&self.sides).take(std::mem::take(&mut self.earlier_count));
        self.earlier_games.extend(counted.map(|game| GameId(game.id)));
        // A merge keeps a game that two phones entered under one of its ids. Dropping the other is no deletion.
        // Format version 2 listed such a duplicate as deleted, though by no edit.
        let is_merged = |GameId(id): &&GameId| {
            tonight.league.duplicates.contains_key(id)
                || tonight.league.deleted.get(id).is_some_and(|gone| gone.edits.is_empty())
        };
        let merged = self.earlier_games.iter().filter(is_merged).count();
        let games = tonight.games_between(&self.sides).map(|game| game.id);
        let mut later = games.filter(|&id| !self.earlier_games.contains(&GameId(id))).skip(merged);
        if let Some(game) = later.find(|id| !taken.contains(id)) {
            self.link(game);
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.sides.iter().flatten().any(|seated| seated == name)
    }

    /// Whether the same people meet, and on a board as the same powers.
    pub(super) fn is_rematch_of(&self, other: &Self) -> bool {
        match self.sides.len() {
            2 => alphabetical(self.sides.clone()) == alphabetical(other.sides.clone()),
            _ => self.sides == other.sides,
        }
    }
}

pub(super) fn alphabetical(mut sides: Sides) -> Sides {
    sides.iter_mut().for_each(|side| side.sort());
    sides.sort();
    sides
}
