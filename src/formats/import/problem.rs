//! Everything that the reader says: why a file is refused, why a row is skipped, and what it had to assume.

use std::panic::Location;

use crate::league::RefusalAt;
use crate::model::day::Day;
use crate::model::refusal::Refusal;

/// Why nothing of a file can be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("The file is larger than 20 MB, the most that can be imported. Split it, and import each part.")]
    TooLarge,
    #[error("A league can hold at most 200,000 games, and this file would make more.")]
    TooManyGames,
    #[error("A league can hold at most 1,000,000 players, and this file would make more.")]
    TooManyPlayers,
    #[error("More than 200,000 rows cannot be read. The first is line {}: {}", .0.line, .0.message)]
    TooManyProblems(Problem),
    #[error("The file is empty.")]
    Empty,
    #[error("This is {0}. Save the sheet as CSV, or copy its cells and paste them.")]
    Workbook(&'static str),
    #[error("This is {0}, not a table. Choose a CSV file, or copy a table's cells and paste them.")]
    NotATable(&'static str),
    #[error("This is text, not a table. Put commas between the cells, as in “Ann, beat, Bo” or “Bo Smith, 150”.")]
    NoColumns,
    #[error("This file has a column for each {0}. Give each {0} a row instead: “game, date, player, {1}”.")]
    ColumnForEach(&'static str, &'static str),
    #[error("This is JSON, not a table. Choose a CSV file, or copy a table's cells and paste them.")]
    Json,
    #[error("The file's text encoding is an old one that cannot be told for sure. Save it as “CSV UTF-8”.")]
    Encoding,
    #[error("No column was found for {0}. Name the columns, as in “date, player1, player2, result”.")]
    MissingColumn(&'static str),
    #[error("{0}")]
    WrongSystem(&'static str),
    #[error("Which comes first in “{example}” on line {line}, the day or the month? Set dayFirst to true or false.")]
    DayOrMonth { line: usize, example: String },
    #[error("{0}")]
    Settings(RefusalAt),
}

/// Why a row, or the game that it is part of, is skipped.
#[derive(Debug, thiserror::Error)]
pub enum RowRefusal {
    #[error(transparent)]
    OfGame(#[from] Refusal),
    #[error("A quotation mark is opened and never closed.")]
    OpenQuote,
    #[error("This row has more cells than there are columns. Put quotation marks around a cell with a separator.")]
    ExtraCells,
    #[error("“{}” is alone on its line, so it is not a row of the table.", excerpt(.0))]
    LoneCell(String),
    #[error("The {0} is missing.")]
    Missing(&'static str),
    #[error("“{}” is not {}.", excerpt(.0), .1)]
    Unreadable(String, &'static str),
    #[error("There is no such date as “{}”.", excerpt(.0))]
    NoSuchDate(String),
    #[error("The winner “{}” is neither player.", excerpt(.0))]
    NeitherPlayer(String),
    #[error("The winner “{}” is neither player. Did you mean “{}”?", excerpt(.0), .1)]
    NearlyPlayer(String, String),
    #[error("The result “{}” looks like a score that a spreadsheet turned into a date. Format the column as text.", excerpt(.0))]
    ScoreAsDate(String),
    #[error("The result “{}” disagrees with the rest of the game.", excerpt(.0))]
    Contradiction(String),
    #[error("The rows of one game differ in their {0}.")]
    RowsDiffer(&'static str),
    #[error("A bonus or penalty is for exactly one player.")]
    AdjustmentOfSeveral,
    #[error("{0} is listed twice.")]
    ListedTwice(String),
    #[error("This game is among those that the league already has. It may have been changed or deleted here.")]
    Edited,
}

/// Something that was assumed, or looks wrong, in a row that is kept.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Remark<'a> {
    #[error("The file is not in Unicode, and was read as {0}. If accents look wrong, save it as “CSV UTF-8”.")]
    Encoding(&'static str),
    #[error("Some letters were already damaged when the file was saved. Check the names with accents.")]
    DamagedLetters,
    #[error("The file has column names, but no rows under them.")]
    NoRows,
    #[error("Going by its values, column {0} is read as “{1}”.")]
    Guessed(usize, &'static str),
    #[error("The file has no dates. Its games keep their order, and are all dated {0}.")]
    Undated(Day),
    #[error("This row has no date. Such rows take the date of the row above.")]
    DateFromAbove,
    #[error("“{}” is read as {}, and others like it in the same way.", excerpt(.0), .1)]
    ReadAs(&'a str, &'a str),
    #[error("{} is in the future. The game counts from that day.", .0.spelled())]
    Future(Day),
    #[error("Results are read as {0}.")]
    Scale(&'static str),
    #[error("This victory is not called decisive or marginal. Such victories count as marginal.")]
    NoMargin,
    #[error("This match has no length. Such matches count as played to 1 point.")]
    NoLength,
    #[error("The variant “{}” is unknown and has no factor, so it gets a factor of 1.", excerpt(.0))]
    UnknownVariant(&'a str),
    #[error("{0} plays more than one power. Each is rated from the rating before the game.")]
    TwoPowers(&'a str),
    #[error("Only one power shares this draw, so it counts as a solo.")]
    DrawOfOne,
    #[error("“{0}” is read as one player. For a team, write “Ann + Bo”, with the spaces.")]
    LikeTeam(&'a str),
    #[error("“{0}” is read as a player. If there was no game, remove those rows.")]
    Bye(&'a str),
    #[error("Each game seems to be listed once for each player, so it counts twice.")]
    Mirrored,
    #[error("The times run backwards, but each day's games keep the file's order.")]
    TimesBackwards,
    #[error("This row is a total, and is left out.")]
    Total,
    #[error("{0} is already in the league. The file's values become their opening ones, before any game in the log.")]
    Reopened(&'a str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problem {
    /// Counts from 1.
    pub line: usize,
    pub message: String,
    pub skipped: bool,
}

#[derive(Default)]
pub struct Report {
    pub problems: Vec<Problem>,
    /// The line being read, to which whatever is said belongs.
    pub line: usize,
    /// The places in the code that have made their one remark.
    said: Vec<&'static Location<'static>>,
}

impl Report {
    pub fn skip(&mut self, message: String) {
        self.problems.push(Problem { line: self.line, message, skipped: true });
    }

    pub fn remark(&mut self, remark: Remark) {
        self.problems.push(Problem { line: self.line, message: remark.to_string(), skipped: false });
    }

    /// For what would otherwise be said of every row.
    #[track_caller]
    pub fn remark_once(&mut self, remark: Remark) {
        let kind = Location::caller();
        if !self.said.contains(&kind) {
            self.said.push(kind);
            self.remark(remark);
        }
    }

    pub fn by_line(mut self) -> Vec<Problem> {
        self.problems.sort_by_key(|problem| problem.line);
        self.problems
    }
}

/// As much of a cell as a message should quote.
pub fn excerpt(cell: &str) -> String {
    match cell.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &cell[..end]),
        None => cell.to_owned(),
    }
}

pub fn unreadable(cell: &str, wanted: &'static str) -> RowRefusal {
    RowRefusal::Unreadable(cell.to_owned(), wanted)
}
