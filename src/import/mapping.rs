//! The mapping: plain data that says how to read a sheet. `guess` proposes one, the keeper edits it, and the browser
//! stores it for the next import.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::cells::results::Meaning;
use super::column_role::ColumnRole;
use super::problem::ImportError;
use super::question::Topic;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mapping {
    /// The row that names the columns.
    pub header: Option<usize>,
    pub first_row: usize,
    pub columns: Vec<Column>,
    pub rows: RowMeaning,
    /// Whether the sides are listed as they finished: winner, then loser.
    pub in_order: bool,
    pub lowest_wins: bool,
    /// Whether the `Winner` column really names the loser.
    pub names_loser: bool,
    /// Whether the `Winner` column has only the first letters of a name.
    pub winner_by_initials: bool,
    /// Whether a score of 0–0 stands for a game that is still to be played. `None` until that is known.
    pub nil_is_unplayed: Option<bool>,
    /// Whether a score such as 3-1 gives the winner's points first, whichever side that is.
    pub winners_score_first: bool,
    /// Whether 1.200 and 1,200 mean twelve hundred.
    pub thousands: bool,
    /// Whether 03/04 means 3 April. `None` until a date in the sheet or the keeper settles it.
    pub day_first: Option<bool>,
    /// The year of the oldest date, for a sheet whose dates have no year.
    pub year: Option<i32>,
    /// For one player's own log, which names only opponents, that player's name. They are the first side of every game.
    pub owner: Option<String>,
    /// The separator between teammates' names, besides ` + ` and ` & `.
    pub team_sign: Option<String>,
    /// Whether each game is listed twice, once for each side.
    pub mirrored: bool,
    /// Whether each day's games were played from the bottom row up.
    pub from_bottom: bool,
    /// Whether names are taken literally, even "?" and "Ann (1500)". It is set for Ladderbook's own exports.
    pub exact_names: bool,
    /// Misspelt names, each with the name that it stands for.
    pub merges: Vec<(String, String)>,
    /// The topics that the guess was unsure of, which become questions for the keeper.
    pub doubts: BTreeSet<Topic>,
    /// The questions that the keeper has answered.
    pub settled: BTreeSet<Topic>,
    /// The rows that must not be read, each with the reason. A game that has such a row is skipped.
    #[serde(skip)]
    pub refused: BTreeMap<usize, String>,
    /// All the plausible ways to read the sheet, if there are several and the keeper has not chosen yet.
    #[serde(skip)]
    pub rivals: Vec<Mapping>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Column {
    #[serde(rename = "part")]
    pub role: ColumnRole,
    /// The side that this column belongs to, counting from 0, in a sheet with a row for each game.
    pub side: Option<u8>,
    /// Whether the role was guessed from the column's values and not its heading. The preview says so.
    pub guessed: bool,
    /// What each word or number of a result stands for. `None` skips the row.
    pub meanings: BTreeMap<String, Option<Meaning>>,
    /// The keeper's row filters: what to do with the rows that have each of these values in this column.
    pub marks: BTreeMap<String, RowMark>,
}

/// What a row stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowMeaning {
    #[default]
    Games,
    /// Each row is one player's part in a game.
    Seats(Grouping),
    /// Each row is a player with an opening rating.
    Players,
}

/// Which rows make one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Grouping {
    /// Rows with the same game id, round and day make one game.
    ByGame,
    BetweenEmptyRows,
    /// A first place starts the next game.
    FromFirstPlace,
    Every(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RowMark {
    LeftOut,
    Unrated,
    /// Only the rows with a value that has this mark are read.
    Only,
    /// The value does not change the game's result.
    NoEffect,
    Drawn,
    /// The other of two sides won.
    Reversed,
    Unplayed,
}

impl Column {
    pub fn new(role: ColumnRole, side: Option<u8>) -> Self {
        Self { role, side, ..Self::default() }
    }
}

impl Mapping {
    pub fn all(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&column| self.columns[column].role == role)
    }

    pub fn find(&self, role: ColumnRole) -> Option<usize> {
        self.all(role).next()
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.find(role).is_some()
    }

    pub fn has_any(&self, roles: &[ColumnRole]) -> bool {
        roles.iter().any(|&role| self.has(role))
    }

    pub fn of_side(&self, role: ColumnRole, side: Option<u8>) -> impl Iterator<Item = usize> {
        self.all(role).filter(move |&column| self.columns[column].side == side)
    }

    /// The sides that have a column with this role, in order.
    pub fn sides_with(&self, role: ColumnRole) -> Vec<u8> {
        let sides: BTreeSet<u8> = self.all(role).filter_map(|column| self.columns[column].side).collect();
        sides.into_iter().collect()
    }

    /// The sides that have players, in a sheet with a row for each game.
    pub fn sides(&self) -> Vec<u8> {
        let mut sides = self.sides_with(ColumnRole::Player);
        if self.owner.is_some() && sides.first() != Some(&0) {
            sides.insert(0, 0);
        }
        sides
    }

    /// This mapping, with what the keeper has said in `before` about anything but who played and who won.
    pub fn with_answers_of(mut self, before: &Self) -> Self {
        self.columns.iter_mut().zip(&before.columns).for_each(|(column, old)| column.marks.clone_from(&old.marks));
        Self {
            day_first: before.day_first.or(self.day_first),
            year: before.year,
            owner: self.owner.take().map(|own| before.owner.clone().unwrap_or(own)),
            team_sign: before.team_sign.clone(),
            mirrored: before.mirrored,
            from_bottom: before.from_bottom,
            merges: before.merges.clone(),
            ..self
        }
    }

    /// Leaves the columns whose roles pass unused.
    pub fn clear(&mut self, passes: impl Fn(ColumnRole) -> bool) {
        self.columns.iter_mut().filter(|column| passes(column.role)).for_each(|column| *column = Column::default());
    }

    /// Whether any column, or the order of the columns, says who won.
    pub fn has_decider(&self) -> bool {
        self.in_order || self.columns.iter().any(|column| column.role.decides() || column.role == ColumnRole::Centres)
    }

    /// Whether nothing but the scores says who won.
    pub fn is_decided_by_scores(&self) -> bool {
        let outright = self.in_order
            || self.has_any(&[ColumnRole::Result, ColumnRole::Winner, ColumnRole::Place, ColumnRole::Centres]);
        self.rows != RowMeaning::Players && self.has_any(&[ColumnRole::Score, ColumnRole::NamedScore]) && !outright
    }

    /// Whether it has both a stated result and scores, which can bear each other out.
    pub fn is_cross_checked(&self) -> bool {
        self.has(ColumnRole::Score) && self.rows != RowMeaning::Players && !self.is_decided_by_scores()
    }

    /// A column's meaning in words, as in "Score 2".
    pub fn label(&self, column: usize) -> String {
        let Column { role, side, .. } = self.columns[column];
        match side.filter(|_| self.rows == RowMeaning::Games) {
            Some(0) if role == ColumnRole::Player && self.in_order => "Winner".to_owned(),
            Some(side) => format!("{} {}", role.label(), u16::from(side) + 1),
            None => role.label().to_owned(),
        }
    }

    /// Refuses a mapping that lacks a column without which no row can be read.
    pub fn check(&self) -> Result<(), ImportError> {
        let stated = self.has_any(&[ColumnRole::Result, ColumnRole::Winner, ColumnRole::Place, ColumnRole::Centres]);
        let scored =
            self.sides_with(ColumnRole::Score).len() > 1 || self.of_side(ColumnRole::Score, None).next().is_some();
        Err(ImportError::MissingColumn(match self.rows {
            RowMeaning::Games if self.has_any(&[ColumnRole::Lineup, ColumnRole::NamedScore]) => return Ok(()),
            _ if !self.has(ColumnRole::Player) => "the players",
            RowMeaning::Games if self.sides().len() < 2 => "the other player",
            RowMeaning::Games if !(stated || scored || self.in_order) => "the result",
            RowMeaning::Seats(_) if !(stated || self.has_any(&[ColumnRole::Score, ColumnRole::Adjustment])) => {
                "the result"
            }
            RowMeaning::Players if !self.has(ColumnRole::Rating) && self.has(ColumnRole::Result) => {
                "the opponent or the game"
            }
            RowMeaning::Players if !self.has(ColumnRole::Rating) => "the rating, or the opponent and the result",
            _ => return Ok(()),
        }))
    }
}
