//! Why a file is refused, why a row is skipped, and what had to be assumed.

use std::mem::{Discriminant, discriminant};

use super::question::Question;
use crate::league::LocatedError;
use crate::model::day::Day;
use crate::model::error::ValidationError;
pub use crate::text::{excerpt, listed};

/// How many cells or sheets a message lists.
const MOST_QUOTED: usize = 30;

/// Why nothing of a file can be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ImportError {
    #[error("The file is larger than 20 MB, the most that can be imported. Split it, and import each part.")]
    TooLarge,
    #[error("The workbook unpacks to more than 20 MB of cells, the most that can be imported. Split it up.")]
    UnpacksTooLarge,
    #[error(
        "The workbook has more than 1,000,000 different texts, the most that can be imported. Save the sheet as CSV."
    )]
    TooManyTexts,
    #[error("The workbook has more than 1,000 sheets, the most that can be opened. Save the sheet as CSV.")]
    TooManySheets,
    #[error(
        "A part of the workbook unpacks to more than 64 MB or 3,000,000 XML elements, the most that can be read at once. \
         Save the sheet as CSV."
    )]
    PartTooLarge,
    #[error("A league can hold at most 200,000 games, and this file would make more.")]
    TooManyGames,
    #[error("A league can hold at most 1,000,000 players, and this file would make more.")]
    TooManyPlayers,
    #[error("More than 200,000 rows cannot be read. The first is line {}: {}", .0.line, .0.message)]
    TooManyProblems(RowProblem),
    #[error("A quotation mark on line {0} is opened and never closed. Close it or remove it, and try again.")]
    OpenQuote(usize),
    #[error("The file is empty.")]
    Empty,
    #[error("This is {0}. Save the sheet as CSV, or copy its cells and paste them.")]
    OtherWorkbook(&'static str),
    #[error("This is {0}. Save the sheet as CSV, or give the workbook to readFile.")]
    Workbook(&'static str),
    #[error("The workbook is damaged, and cannot be opened ({}). Open it in its own program and save it again.", excerpt(.0))]
    DamagedWorkbook(String),
    /// The code that reads workbooks could not be downloaded. The text says why.
    #[error("{0}")]
    NotDownloaded(&'static str),
    #[error("The workbook has a password. Save a copy without one.")]
    LockedWorkbook,
    #[error("There is no sheet “{}”. The sheets are {}.", excerpt(.0), .1)]
    NoSuchSheet(String, String),
    #[error("This is {0}, not a table. Choose a CSV file, or copy a table's cells and paste them.")]
    NotATable(&'static str),
    #[error("This is a binary file, or UTF-16 text without its mark. Choose the encoding, or save it as “CSV UTF-8”.")]
    ZeroBytes,
    #[error("There is no encoding called “{}”. Some are utf-8, utf-16le, windows-1252 and macintosh.", excerpt(.0))]
    NoSuchEncoding(String),
    #[error("This is text, not a table. Put commas between the cells, as in “Ann, beat, Bo” or “Bo Smith, 150”.")]
    NoColumns,
    #[error("This JSON holds no list of games or players, such as [{{\"winner\": \"Ann\", \"loser\": \"Bo\"}}].")]
    Json,
    #[error("This JSON is damaged: {0}.")]
    DamagedJson(String),
    #[error("This is a grid of players against players, which has no order of games. List the games, one to a row.")]
    Grid,
    #[error("These Diplomacy results name only the winners. A rating needs every power's player: give each a row.")]
    WinnersOnly,
    #[error("No column was found for {0}. Name the columns, as in “date, player1, player2, result”.")]
    MissingColumn(&'static str),
    #[error("{0}")]
    WrongSystem(&'static str),
    #[error("{}", .0.text)]
    Question(Question),
    #[error("“{}” in the layout is not a column's role, or the file has no column left for it.", excerpt(.0))]
    Layout(String),
    #[error("Its columns have changed since this link was made: {0}. Its keeper can undo that, or make a new link.")]
    ColumnsChanged(String),
    #[error(
        "Give it a first row that names the columns, such as “Date, Winner, Loser”, and one table of games under it."
    )]
    NotOneTable,
    #[error("{0}")]
    League(LocatedError),
    #[error("{0}")]
    Setting(#[from] ValidationError),
}

/// Why a row, or the game that it is part of, is skipped.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    #[error(transparent)]
    OfGame(#[from] ValidationError),
    #[error("This row has more cells than there are columns. Put quotation marks around a cell with a separator.")]
    ExtraCells,
    #[error("“{}” is alone on its line, so it is not a row of the table.", excerpt(.0))]
    LoneCell(String),
    #[error("The {0} is missing.")]
    Missing(&'static str),
    #[error("“{}” is not {}.", excerpt(.0), .1)]
    Unreadable(String, &'static str),
    #[error("“{}” is nobody's name.", excerpt(.0))]
    Nobody(String),
    #[error("A score of 0–0 is read as a game that was not played.")]
    NilScore,
    #[error("A bye is no game.")]
    Bye,
    #[error("There is no such date as “{}”.", excerpt(.0))]
    NoSuchDate(String),
    #[error("The winner “{}” could be either player.", excerpt(.0))]
    EitherPlayer(String),
    #[error("The winner “{}” is neither player.", excerpt(.0))]
    NeitherPlayer(String),
    #[error("The winner “{}” is neither player. Did you mean “{}”?", excerpt(.0), .1)]
    NearlyPlayer(String, String),
    #[error("The result “{}” looks like a score that a spreadsheet turned into a date. Format the column as text.", excerpt(.0))]
    ScoreAsDate(String),
    #[error("The result “{}” disagrees with the rest of the game.", excerpt(.0))]
    Contradiction(String),
    #[error("Each side won as many sets, so the score does not say who won.")]
    LevelSets,
    #[error("The rows of one game differ in their {0}.")]
    RowsDiffer(&'static str),
    #[error("A bonus or penalty is for exactly one player.")]
    AdjustmentOfSeveral,
    #[error("{0}")]
    Refused(String),
    #[error("{0} is listed twice.")]
    ListedTwice(String),
}

impl RowError {
    /// Whether the row is a game that has not been played, which casts no doubt on how the others were read.
    pub fn is_unplayed(&self) -> bool {
        matches!(self, Self::Bye | Self::NilScore | Self::Missing("result"))
    }
}

/// Something that was assumed, or looks wrong, in a row that is kept.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Remark {
    #[error("The file is not in Unicode, and was read as {0}. If accents look wrong, choose another encoding.")]
    Encoding(&'static str),
    #[error("Some letters were already damaged when the file was saved. Check the names with accents.")]
    DamagedLetters,
    #[error("Only the first 100 columns are read, and this row has more.")]
    PastLastColumn,
    #[error("The file has column names, but no rows under them.")]
    NoRows,
    #[error("This file was exported from a league under other rules: {0}.")]
    OtherSystem(&'static str),
    #[error("Going by its values, column {0} is read as “{1}”.")]
    Guessed(usize, String),
    #[error("Not used: {0}.")]
    Unused(String),
    #[error("The file holds more than one kind of game: {0}. Each game keeps its kind.")]
    Kinds(String),
    #[error("This kind of game is too long to keep. Such games are imported without a kind.")]
    KindTooLong,
    #[error("The rows of this game name different kinds of game. Such games are imported without a kind.")]
    KindsDiffer,
    #[error("Rows with “{}” in column {} are left out.", excerpt(.0), .1)]
    LeftOut(String, usize),
    #[error("The file has no dates. Its games keep their order, and are all dated {0}.")]
    Undated(Day),
    #[error("This row has no date. Such rows take the date of the row above.")]
    DateFromAbove,
    #[error("The first games have no date, and take the first that is known: {}.", .0.long_format())]
    DateFromBelow(Day),
    #[error("“{}” is read as {}, and others like it in the same way.", excerpt(.0), .1)]
    DateReadAs(String, String),
    #[error("“{}” is read as {}, and others like it in the same way.", excerpt(.0), .1)]
    NumberReadAs(String, String),
    #[error("“{}” is read as {}: a number in brackets is no part of a name.", excerpt(.0), .1)]
    NameReadAs(String, String),
    #[error("{} is in the future. The game counts from that day.", .0.long_format())]
    Future(Day),
    #[error("Each day's games are rated in the order of their {0}, which is not the file's.")]
    Reordered(&'static str),
    #[error("The newest day comes first, but each day's games are rated from the top down.")]
    NewestFirst,
    #[error("Results are read as {0}.")]
    Scale(String),
    #[error("The highest score wins.")]
    HighestWins,
    #[error("The score goes against the result. In such games the result counts.")]
    ScoreAgainstResult,
    #[error("This score cannot be kept with its game. The result counts all the same.")]
    ScoreNotKept,
    #[error("This game was not played, so it is kept as unrated.")]
    Unplayed,
    #[error("Everyone lost this game, so it is kept as unrated.")]
    EveryoneLost,
    #[error("This victory is not called decisive or marginal. Such victories count as marginal.")]
    NoMargin,
    #[error("This match has no length. Such matches count as played to 1 point.")]
    NoLength,
    #[error("These rules make nothing of decisive and marginal victories, so the margins are not kept.")]
    MarginsIgnored,
    #[error("These rules make nothing of a match's length, so the lengths are not kept.")]
    LengthsIgnored,
    #[error("Only some powers of this game have a count of centres, so its counts are not kept.")]
    SomeCentres,
    #[error("“{}” is not the year of an eliminated power, so it is not kept.", excerpt(.0))]
    YearNotKept(String),
    #[error(
        "A board's scores are worked out from its centres, so these are not kept. As Season points, they would be."
    )]
    BoardScoresIgnored,
    #[error("These points are kept. In every season they overrule the board's own score.")]
    PointsOverrule,
    #[error("The variant “{}” is unknown and has no factor, so it gets a factor of 1.", excerpt(.0))]
    UnknownVariant(String),
    #[error("{0} plays more than one power. Each is rated from the rating before the game.")]
    TwoPowers(String),
    #[error("{} has {} centres, so this game counts as its solo, although the results say otherwise.", excerpt(.0), .1)]
    SoloByCentres(String, u16),
    #[error("Only one power shares this draw, so it counts as a solo.")]
    DrawOfOne,
    #[error("“{0}” is read as one player. For a team, write “Ann + Bo”, with the spaces.")]
    LikeTeam(String),
    #[error("This game has more than one “{0}”. They are numbered, and each number is rated as one player.")]
    Guests(String),
    #[error(
        "Each “guest” is someone outside the league, who is in no table, unless the league already has a player called Guest."
    )]
    Guest,
    #[error("“{0}” and “{1}” are read as two players. If they are one, spell the name in one way.")]
    NearNames(String, String),
    #[error("This row is a total, and is left out.")]
    Total,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RowProblem {
    /// The line of the file, counting from 1.
    pub line: usize,
    pub message: String,
    pub skipped: bool,
}

#[derive(Default)]
pub struct ProblemLog {
    pub problems: Vec<RowProblem>,
    /// The line being read. New problems are recorded against it.
    pub line: usize,
    said: Vec<Discriminant<Remark>>,
}

impl ProblemLog {
    pub fn skip(&mut self, message: String) {
        self.problems.push(RowProblem { line: self.line, message, skipped: true });
    }

    pub fn remark(&mut self, remark: Remark) {
        self.problems.push(RowProblem { line: self.line, message: remark.to_string(), skipped: false });
    }

    /// Adds a remark unless this method has added one of its kind, so that it is not repeated for every row.
    pub fn remark_once(&mut self, remark: Remark) {
        if !self.said.contains(&discriminant(&remark)) {
            self.said.push(discriminant(&remark));
            self.remark(remark);
        }
    }

    pub fn by_line(mut self) -> Vec<RowProblem> {
        self.problems.sort_by_key(|problem| problem.line);
        self.problems
    }
}

/// Quotes and lists cells for a message, as in "“Ann”, “Bo” and “Cy”".
pub fn quoted<'a>(cells: impl IntoIterator<Item = &'a str>) -> String {
    let mut all = cells.into_iter();
    let mut cells: Vec<String> = all.by_ref().take(MOST_QUOTED).map(|cell| format!("“{}”", excerpt(cell))).collect();
    cells.extend(Some(all.count()).filter(|&more| more > 0).map(|more| format!("{more} more")));
    listed(&cells).unwrap_or_default()
}

pub fn unreadable(cell: &str, wanted: &'static str) -> RowError {
    RowError::Unreadable(cell.to_owned(), wanted)
}
