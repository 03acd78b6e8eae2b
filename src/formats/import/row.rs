//! One row of a table, and the cells that every shape of log reads alike.

use super::dates::Calendar;
use super::intake::Intake;
use super::layout::{Layout, Role};
use super::problem::{Remark, Report, RowRefusal};
use super::results::Scale;
use super::sheet::Sheet;
use super::values;
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::Kind;
use crate::model::name::Name;
use crate::model::range::Range;
use crate::systems::Rules;

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub table: &'a Sheet,
    pub layout: &'a Layout,
    pub index: usize,
}

impl<'a> Row<'a> {
    /// Empty if no column has the role.
    pub fn get(&self, role: Role) -> &'a str {
        self.layout.column(role).map_or("", |column| self.table.cell(self.index, column))
    }

    /// Also empty for a dash or "n/a".
    pub fn given(&self, role: Role) -> Option<&'a str> {
        Some(self.get(role)).filter(|cell| !values::is_blank(cell))
    }

    pub fn line(&self) -> usize {
        self.table.line(self.index)
    }

    pub fn is_lone(&self) -> bool {
        self.table.filled(self.index) == 1
    }

    /// Refuses a row whose cells may not be in their columns.
    pub fn check_form(&self) -> Result<(), RowRefusal> {
        if self.table.has_open_quote(self.index) {
            Err(RowRefusal::OpenQuote)
        } else if self.is_lone() {
            Err(RowRefusal::LoneCell(self.table.first_filled(self.index).to_owned()))
        } else if self.extra_cells().next().is_some() && self.layout.roles.last() != Some(&Role::Note) {
            Err(RowRefusal::ExtraCells)
        } else {
            Ok(())
        }
    }

    /// A note in the last column may run on over unquoted commas.
    pub fn note(&self) -> String {
        self.extra_cells().fold(self.get(Role::Note).to_owned(), |note, cell| note + ", " + cell)
    }

    pub fn unrated(&self) -> Result<Option<String>, RowRefusal> {
        let denied = !self.given(Role::Rated).map_or(Ok(true), values::yes_or_no)?;
        Ok(values::unrated(self.get(Role::Unrated)).or(denied.then_some("")).map(str::to_owned))
    }

    fn extra_cells(&self) -> impl Iterator<Item = &'a str> {
        let Self { table, layout, index } = *self;
        (layout.roles.len()..table.width(index))
            .map(move |column| table.cell(index, column))
            .filter(|cell| !cell.is_empty())
    }
}

/// What a row with no date gets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Undated {
    Skipped,
    /// In a log that gives each date once.
    DateAbove,
    /// In a log with no dates at all.
    Today,
}

/// The state in which rows are read.
pub struct RowReader {
    pub intake: Intake,
    pub report: Report,
    pub calendar: Calendar,
    pub scale: Scale,
    pub undated: Undated,
    pub date_above: Option<Day>,
}

impl RowReader {
    pub fn rules(&self) -> &Rules {
        &self.intake.league.rules
    }

    pub fn date(&mut self, cell: &str) -> Result<Day, RowRefusal> {
        let today = self.calendar.today;
        if cell.is_empty() || cell == "\"" {
            let (date, remark) = match (self.undated, self.date_above) {
                (Undated::Today, _) => (today, Remark::Undated(today)),
                (Undated::DateAbove, Some(above)) => (above, Remark::DateFromAbove),
                _ => return Err(RowRefusal::Missing("date")),
            };
            self.report.remark_once(remark);
            return Ok(date);
        }
        let date = self.calendar.read(cell, &mut self.report);
        self.date_above = date.as_ref().ok().copied();
        if let Some(date) = self.date_above.filter(|&date| date > today.plus_days(1)) {
            self.report.remark_once(Remark::Future(date));
        }
        date
    }

    /// Everyone in the columns with this role.
    pub fn names(&self, row: &Row, role: Role) -> Result<Vec<Name>, RowRefusal> {
        let mut names = Vec::new();
        for (column, _) in row.layout.roles.iter().enumerate().filter(|&(_, &own)| own == role) {
            let cell = row.table.cell(row.index, column);
            if !cell.is_empty() {
                names.extend(self.team(cell)?);
            }
        }
        Ok(names)
    }

    pub fn team(&self, cell: &str) -> Result<Vec<Name>, RowRefusal> {
        Ok(Name::team(cell)?.into_iter().map(|name| self.intake.merged(name)).collect())
    }

    pub fn length(&mut self, row: &Row, cell: &str) -> Result<u16, RowRefusal> {
        if !self.rules().about().games.lengths || !row.layout.has(Role::Length) {
            return Ok(1);
        }
        if values::is_blank(cell) {
            self.report.remark_once(Remark::NoLength);
            return Ok(1);
        }
        Ok(values::amount(cell, "The match length", Range::MATCH_LENGTH, 1.0, &mut self.report)? as u16)
    }

    /// Whether a victory is decisive, which only the Ladder asks.
    pub fn is_decisive(&mut self, said: Option<bool>, has_winner: bool) -> bool {
        let asked = has_winner && self.rules().about().games.margins;
        if asked && said.is_none() {
            self.report.remark_once(Remark::NoMargin);
        }
        asked && said == Some(true)
    }

    /// The bonus or penalty of a row that [`is_adjustment`].
    pub fn adjustment(&mut self, row: &Row) -> Result<Draft, RowRefusal> {
        let date = self.date(row.get(Role::Date))?;
        let points =
            values::amount(row.get(Role::Adjustment), "A bonus or penalty", Range::RATING, 1.0, &mut self.report)?;
        let mut draft = Draft::new(date, Kind::Adjustment(points));
        for role in [Role::Player, Role::Player1, Role::Player2, Role::Winner, Role::Loser] {
            for name in self.names(row, role)? {
                if !draft.names.is_empty() {
                    return Err(RowRefusal::AdjustmentOfSeveral);
                }
                draft.seat(name, 0, 1);
            }
        }
        draft.entry.note = row.note();
        Ok(draft)
    }
}

/// A 0 beside a game's result is only a column that was filled down.
pub fn is_adjustment(row: &Row) -> bool {
    let has_game =
        || [Role::Result, Role::Place, Role::Player2, Role::Loser].iter().any(|&role| !row.get(role).is_empty());
    row.given(Role::Adjustment).is_some_and(|cell| crate::model::number::parse(cell) != Some(0.0) || !has_game())
}
