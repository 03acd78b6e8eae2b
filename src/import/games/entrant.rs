//! Reads one player's or team's part in a game of any number of sides, from its own row or its columns of a shared row.

use super::reader::{RowReader, includes, not_a_result};
use super::table::Row;
use crate::import::cells::results::Meaning;
use crate::import::cells::words::{plain, tokens};
use crate::import::cells::{headings, numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{Remark, RowError, unreadable};
use crate::model::centres::Holding;
use crate::model::limits;
use crate::model::name::{self, Name};
use crate::model::range::Range;
use crate::model::result::Outcome;
use crate::model::variant::{STANDARD_POWERS, standard_power};

const PLACE: Range = Range::between(1.0, limits::SEATS as f64);

#[derive(Default)]
pub struct Participant {
    pub line: usize,
    pub names: Vec<Name>,
    /// The team or power, which others may share. Empty for a side of its own.
    pub side: String,
    pub result: Option<Meaning>,
    pub is_solo: bool,
    pub won: Option<bool>,
    pub place: Option<f64>,
    /// The points scored in each set.
    pub points: Vec<f64>,
    pub centres: Option<u16>,
    pub is_out: bool,
    pub out_in: Option<u16>,
    pub season_points: Option<f64>,
    pub played: Option<f64>,
    pub left: bool,
}

impl Participant {
    /// Reads the columns of `side` or, if that is `None`, a row that belongs to this participant alone.
    pub fn read(reader: &mut RowReader, row: Row, side: Option<u8>, names: Vec<Name>) -> Result<Self, RowError> {
        let mut entrant = Self { line: row.line(), names, ..Self::default() };
        if let Some((column, cell)) = row.given_of(ColumnRole::Result, side) {
            entrant.result = Some(reader.meaning(column, cell).ok_or_else(|| not_a_result(cell, reader.games))?);
            entrant.is_solo = cell.eq_ignore_ascii_case("solo");
        }
        if let Some((_, cell)) = row.given_of(ColumnRole::Place, side) {
            entrant.place = Some(reader.amount(cell.trim_matches(['=', 'T', '#']), "A place", PLACE)?);
        }
        // A place or a result already decides the game, so an unreadable score beside one is dropped without an error.
        for (_, cell) in row.of_side(ColumnRole::Score, side).filter(|(_, cell)| !values::is_blank(cell)) {
            match reader.points(cell) {
                Ok(points) => entrant.points.push(points),
                Err(refusal)
                    if entrant.place.is_none() && entrant.result.is_none() && numbers::score(cell).is_none() =>
                {
                    return Err(refusal);
                }
                Err(_) => {}
            }
        }
        if let Some((_, cell)) = row.given_of(ColumnRole::Centres, side) {
            entrant.centres = Some(reader.amount(cell, "A count of centres", Holding::CENTRES)? as u16);
        }
        if let Some((_, cell)) = row.given_of(ColumnRole::Eliminated, side) {
            entrant.read_elimination(reader, cell);
        }
        if let Some((_, cell)) = row.given_of(ColumnRole::Points, side) {
            entrant.season_points = Some(reader.points(cell)?);
        }
        match side {
            None => entrant.read_own_row(reader, row)?,
            Some(_) if reader.games.board => {
                let heading =
                    row.of_side(ColumnRole::Player, side).next().map_or("", |(column, _)| row.table.heading(column));
                let power = heading.split([' ', '_']).find(|word| headings::is_power(word)).and_then(standard_power);
                entrant.side = power.map_or_else(|| name::tidy(heading), |power| STANDARD_POWERS[power].to_owned());
            }
            Some(_) => {}
        }
        Ok(entrant)
    }

    /// Reads the `Eliminated` cell, which is a year such as "1904", "Fall 1904" or "F04", or only yes or no.
    fn read_elimination(&mut self, reader: &mut RowReader, cell: &str) {
        let digits = cell.trim_matches(|c: char| !c.is_ascii_digit());
        let century = if digits.len() == 2 && !reader.mapping.exact_names { 1900 } else { 0 };
        let year = digits.parse::<u16>().ok().filter(|&year| Holding::YEAR.holds(year.into()));
        match (values::flag(cell).filter(|_| !reader.mapping.exact_names), year) {
            (Some(is_out), _) => self.is_out = is_out,
            (None, Some(year)) if self.centres.is_none_or(|centres| centres == 0) => {
                self.is_out = true;
                self.out_in = Some(century + year);
            }
            _ => reader.report.remark_once(Remark::YearNotKept(cell.to_owned())),
        }
    }

    fn read_own_row(&mut self, reader: &mut RowReader, row: Row) -> Result<(), RowError> {
        let role = if row.table.has(ColumnRole::Power) && (reader.games.board || !row.table.has(ColumnRole::Side)) {
            ColumnRole::Power
        } else {
            ColumnRole::Side
        };
        // Outside Diplomacy, a country is where a player is from, and makes no team.
        if role == ColumnRole::Side || reader.games.board {
            self.side = name::tidy(row.get(role));
        }
        if self.side.is_empty() && reader.games.board && row.table.has(role) {
            return Err(RowError::Missing("power"));
        }
        self.left = row.is_set(ColumnRole::Left)? || self.result.is_some_and(|result| result.incomplete);
        if let Some(cell) = row.given(ColumnRole::Played) {
            let played = numbers::part(cell).ok_or_else(|| unreadable(cell, "a part played, such as 0.5 or 50%"))?;
            Range::PART.check("The part played", played)?;
            self.played = Some(played);
        }
        if let Some(&column) = row.table.columns(ColumnRole::Winner).first() {
            let cell = row.cell(column);
            let by_word = || reader.meaning(column, cell).and_then(|it| it.outcome).map(|it| it != Outcome::Loss);
            self.won = match values::flag(cell).or_else(by_word) {
                Some(won) if !self.is_named_in(reader, cell) => Some(won),
                _ => Some(cell == "*" || self.is_named_in(reader, cell)),
            };
        }
        Ok(())
    }

    /// Whether a cell such as "Ann", "Ann, Bo" or "Italy solo" names this entrant.
    pub fn is_named_in(&self, reader: &mut RowReader, cell: &str) -> bool {
        let mut lists =
            |sign| reader.team_by(cell, sign).is_ok_and(|team| team.iter().any(|name| includes(&self.names, name)));
        let text = plain(cell);
        let side = plain(&self.side);
        let is_side = !side.is_empty()
            && (text == side || headings::is_power(&side) && tokens(&text).iter().any(|(_, word)| *word == side));
        is_side || !cell.is_empty() && [None, Some(","), Some("/")].into_iter().any(&mut lists)
    }
}
