//! Works out the date of every row. A row may take its date, or its year, from the rows above it.

use super::table::Row;
use crate::import::cells::dates::ParsedDate;
use crate::import::cells::{dates, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::Mapping;
use crate::import::problem::{ImportError, ProblemLog, Remark, RowError, excerpt, unreadable};
use crate::import::question::Topic;
use crate::model::day::Day;

/// In a sheet without years, a date up to this many days out of order is a game that was written down late. A date
/// further out of order belongs to another year.
const LATE_ENTRY: i32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dated {
    Own(Day),
    /// The date comes from a row above that holds only a date.
    Headed(Day),
    Above(Day),
    /// The row comes before the first dated row, and takes that row's date.
    Below(Day),
    /// The sheet has no dates at all, so the row takes the day of the import.
    Today,
    Missing,
    Unreadable,
}

pub struct Calendar {
    pub today: Day,
    day_first: bool,
    /// How each row is dated, indexed by the sheet's row number.
    days: Vec<Dated>,
    /// Whether the sheet gives each date only once, for all the rows below it.
    carries_dates: bool,
    has_short_years: bool,
}

impl Calendar {
    pub fn new(rows: &[Row], mapping: &Mapping, today: Day) -> Result<Self, ImportError> {
        let day_first = mapping.day_first.unwrap_or(true);
        let days = vec![Dated::Today; rows.last().map_or(0, |row| row.index + 1)];
        let mut calendar = Self { today, day_first, days, carries_dates: false, has_short_years: false };
        let mut cells = Vec::with_capacity(rows.len());
        let mut above = None;
        let mut blanks = 0;
        let is_packed = dates::are_packed(rows.iter().map(|row| row.get(ColumnRole::Date)));
        let parse = if is_packed { dates::packed } else { dates::written };
        for row in rows {
            let Some(cell) = (if row.is_lone() { row.heading_date() } else { Some(row.get(ColumnRole::Date)) }) else {
                continue;
            };
            blanks += usize::from(cell.is_empty());
            let written = match above {
                Some((same, written)) if same == cell => written,
                _ if is_blank(cell) => continue,
                _ => above.insert((cell, parse(cell))).1,
            };
            cells.push((*row, written));
        }
        if cells.is_empty() {
            return Ok(calendar);
        }
        calendar.carries_dates = blanks >= 2 && blanks * 4 >= rows.len();
        calendar.has_short_years = cells.iter().any(|&(_, written)| has_short_year(written));
        let days = calendar.read_all(&cells, mapping.year)?;
        let mut pending = cells.iter().map(|(row, _)| row.index).zip(days.iter().copied()).peekable();
        let mut lent = days.iter().flatten().next().map_or(Dated::Missing, |&first| Dated::Below(first));
        for row in rows {
            calendar.days[row.index] = match pending.next_if(|&(index, _)| index == row.index) {
                None => lent,
                Some((_, day)) => {
                    lent = day.map_or(Dated::Missing, if row.is_lone() { Dated::Headed } else { Dated::Above });
                    day.map_or(Dated::Unreadable, Dated::Own)
                }
            };
        }
        Ok(calendar)
    }

    /// Resolves the dates. If most have no year, the keeper is asked for the oldest one's, and the rest follow from it.
    fn read_all(
        &self,
        cells: &[(Row, Option<ParsedDate>)],
        year: Option<i32>,
    ) -> Result<Vec<Option<Day>>, ImportError> {
        let day_in = |written: Option<ParsedDate>, year| written?.day(self.day_first, year, self.today);
        let mut days: Vec<Option<Day>> = cells.iter().map(|&(_, written)| day_in(written, None)).collect();
        let mut yearless: Vec<usize> =
            (0..cells.len()).filter(|&at| cells[at].1.is_some_and(ParsedDate::lacks_year)).collect();
        if yearless.len() * 2 <= cells.len() {
            return Ok(days);
        }
        let in_leap_year = |at: usize| day_in(cells[at].1, Some(2000));
        yearless.retain(|&at| in_leap_year(at).is_some());
        let step = |from: usize, to: usize| {
            in_leap_year(to).zip(in_leap_year(from)).map_or(0, |(to, from)| to.days_since(from))
        };
        let nearby = yearless.windows(2).map(|pair| (step(pair[0], pair[1]) + 183).rem_euclid(366) - 183);
        if nearby.filter(|days| days.abs() <= 90).map(i32::signum).sum::<i32>() < 0 {
            yearless.reverse();
        }
        let Some(&oldest) = yearless.first() else { return Ok(days) };
        let mut year = year.ok_or_else(|| {
            let row = cells[oldest].0;
            let cell = excerpt(row.heading_date().unwrap_or_else(|| row.get(ColumnRole::Date)));
            let text = format!("The dates have no year. In which year was “{cell}” on line {}?", row.line());
            ImportError::Question(Topic::Year.ask(text))
        })?;
        for (&above, &at) in [oldest].iter().chain(&yearless).zip(&yearless) {
            year += i32::from(step(above, at) < -LATE_ENTRY) - i32::from(step(above, at) > 366 - LATE_ENTRY);
            days[at] = day_in(cells[at].1, Some(year));
        }
        Ok(days)
    }

    pub fn of(&self, row: &Row) -> Dated {
        self.days[row.index]
    }

    /// The row's own date, or else the one that it takes from another row. Rows are grouped into games by it.
    pub fn nearest(&self, row: &Row) -> Option<Day> {
        match self.of(row) {
            Dated::Own(day) | Dated::Headed(day) | Dated::Above(day) | Dated::Below(day) => Some(day),
            _ => None,
        }
    }

    pub fn has_dates(&self) -> bool {
        self.days.last().is_some_and(|&last| last != Dated::Today)
    }

    /// The day of a row's game.
    pub fn day(&self, row: &Row, report: &mut ProblemLog) -> Result<Day, RowError> {
        let cell = row.get(ColumnRole::Date);
        let (day, remark) = match self.of(row) {
            Dated::Own(day) if day > self.today.plus_days(1) => (day, Some(Remark::Future(day))),
            Dated::Own(day) if self.has_short_years => (day, short_year(cell, day)),
            Dated::Own(day) | Dated::Headed(day) => (day, None),
            Dated::Above(day) if self.carries_dates || !cell.is_empty() => (day, Some(Remark::DateFromAbove)),
            Dated::Below(day) => (day, Some(Remark::DateFromBelow(day))),
            Dated::Today => (self.today, Some(Remark::Undated(self.today))),
            Dated::Above(_) | Dated::Missing => return Err(RowError::Missing("date")),
            Dated::Unreadable => return Err(refusal(cell)),
        };
        remark.into_iter().for_each(|remark| report.remark_once(remark));
        Ok(day)
    }

    /// Parses a date that does not depend on other rows, such as the day on which a player joined.
    pub fn read(&self, cell: &str, report: &mut ProblemLog) -> Result<Day, RowError> {
        let day = dates::written(cell)
            .and_then(|it| it.day(self.day_first, None, self.today))
            .ok_or_else(|| refusal(cell))?;
        short_year(cell, day).into_iter().for_each(|remark| report.remark_once(remark));
        Ok(day)
    }
}

fn is_blank(cell: &str) -> bool {
    values::is_blank(cell) || cell == "\"" || dates::is_unknown(cell)
}

/// Whether a date is like 24/03/04, whose year is read from the last number but could as well be the first.
fn has_short_year(written: Option<ParsedDate>) -> bool {
    matches!(written, Some(ParsedDate::EitherWay { year: Some(..100), .. }))
}

fn short_year(cell: &str, day: Day) -> Option<Remark> {
    has_short_year(dates::written(cell)).then(|| Remark::DateReadAs(cell.to_owned(), day.long_format()))
}

fn refusal(cell: &str) -> RowError {
    match dates::written(cell) {
        Some(written) if !written.lacks_year() => RowError::NoSuchDate(cell.to_owned()),
        _ => unreadable(cell, "a date with a day, a month and a year"),
    }
}
