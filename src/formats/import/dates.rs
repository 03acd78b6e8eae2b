//! Dates in any spelling. Day and month order is one decision for the whole file.

use super::problem::{Remark, Report, RowRefusal, excerpt, unreadable};
use super::words::{plain, tokens};
use crate::model::day::Day;
use crate::model::number;

/// English, German, French, Spanish, Italian, Dutch and Portuguese. Any start of three letters or more will do.
const MONTHS: [&str; 12] = [
    "january januar janner janvier enero gennaio januari janeiro",
    "february februari fevrier febrero febbraio fevereiro",
    "march marz mrz mars marzo maart mrt marco",
    "april avril abril aprile",
    "may mai mayo maggio mei maio maj",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
];
/// The Julian days of the spreadsheets' day 0, 30 December 1899, and of 1 January 1970.
const SERIAL_ZERO: i32 = 2_415_019;
const UNIX_ZERO: i32 = 2_440_588;

#[derive(Clone, Copy)]
pub enum Written {
    Exact(Day),
    /// A bare number of days or seconds.
    Counted(Day),
    /// A year below 100 was written with two digits.
    Parts {
        year: i32,
        month: u8,
        day: u8,
    },
    /// As in 03/04/2024.
    EitherWay {
        first: u8,
        second: u8,
        year: i32,
    },
}

pub fn month_named(word: &str) -> Option<u8> {
    let named = |names: &&str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(named).map(|index| index as u8 + 1)
}

/// Whether a cell is a date on sight, which a bare number is only in the range of recent serial dates.
pub fn is_date(cell: &str) -> bool {
    match written(cell) {
        Some(Written::Counted(day)) => (32_000..55_000).contains(&(day.julian() - SERIAL_ZERO)),
        other => other.is_some(),
    }
}

/// Weekdays, times and zones are passed over: the day is the one that the keeper wrote.
pub fn written(cell: &str) -> Option<Written> {
    if let Some(day) = Day::from_iso(cell) {
        return Some(Written::Exact(day));
    }
    let text = plain(cell);
    if let Some(count) = number::parse(&text) {
        return counted(count);
    }
    let tokens = tokens(&text);
    let (mut numbers, mut month, mut past_time) = (Vec::new(), None, false);
    for (position, &(gap, token)) in tokens.iter().enumerate() {
        if gap == ":" || tokens.get(position + 1).is_some_and(|next| next.0 == ":") {
            past_time = true;
        } else if let Ok(value) = token.parse::<u32>() {
            // Only a year follows the time, as in "Mon Mar 4 19:30:00 UTC 2024".
            if !past_time || numbers.len() < 2 || gap == " " && token.len() == 4 {
                numbers.push((value as i32, token.len()));
            }
        } else if let Some(named) = month_named(token) {
            month = Some(named);
        } else if month.is_none() && matches!(numbers.len(), 1 | 2) && token.is_ascii() && token.len() != 2 {
            return None;
        }
    }
    match (month, &numbers[..]) {
        // A month before three such numbers is a weekday: "mar." is Tuesday in French and Spanish.
        (_, &[(first, 1 | 2), (second, 1 | 2), (year, 4), ..])
        | (None, &[(first, 1 | 2), (second, 1 | 2), (year, 2), ..]) => {
            Some(Written::EitherWay { first: first as u8, second: second as u8, year })
        }
        (Some(month), &[(day, 1 | 2), (year, 2 | 4), ..] | &[(year, 4), (day, 1 | 2), ..]) => {
            Some(Written::Parts { year, month, day: day as u8 })
        }
        (None, &[(year, 4), (month, 1 | 2), (day, 1 | 2), ..]) => {
            Some(Written::Parts { year, month: month as u8, day: day as u8 })
        }
        _ => None,
    }
}

/// A spreadsheet's serial number, YYYYMMDD, or Unix time in seconds or milliseconds.
fn counted(count: f64) -> Option<Written> {
    let whole = count as i32;
    let julian = match count {
        1e4..1e5 => SERIAL_ZERO + whole,
        19e6..22e6 => {
            return Some(Written::Parts {
                year: whole / 10_000,
                month: (whole / 100 % 100) as u8,
                day: (whole % 100) as u8,
            });
        }
        3e8..5e9 => UNIX_ZERO + (count / 86_400.0) as i32,
        3e11..5e12 => UNIX_ZERO + (count / 86_400_000.0) as i32,
        _ => return None,
    };
    Day::from_julian(julian).map(Written::Counted)
}

/// What a file's dates say about the order of day and month.
#[derive(Default)]
pub struct Evidence {
    day_first: bool,
    month_first: bool,
    /// The first date that reads differently each way, and its line.
    pub open: Option<(usize, String)>,
}

impl Evidence {
    pub fn weigh(&mut self, cell: &str, line: usize) {
        let Some(Written::EitherWay { first, second, .. }) = written(cell) else { return };
        match (first, second) {
            (13..=31, 1..=12) => self.day_first = true,
            (1..=12, 13..=31) => self.month_first = true,
            (1..=12, 1..=12) if first == second => return,
            (1..=12, 1..=12) => {}
            _ => return,
        }
        if self.open.is_none() && (first.max(second) <= 12 || self.day_first && self.month_first) {
            self.open = Some((line, excerpt(cell)));
        }
    }

    /// Whether the day comes first, unless no date says so or some say each.
    pub fn verdict(&self) -> Option<bool> {
        (self.day_first != self.month_first || self.open.is_none()).then_some(self.day_first)
    }
}

#[derive(Clone, Copy)]
pub struct Calendar {
    pub day_first: bool,
    pub today: Day,
}

impl Calendar {
    pub fn read(self, cell: &str, report: &mut Report) -> Result<Day, RowRefusal> {
        let written = written(cell).ok_or_else(|| unreadable(cell, "a date with a day, a month and a year"))?;
        let (year, month, day) = match written {
            Written::Exact(day) | Written::Counted(day) => return Ok(day),
            Written::Parts { year, month, day } => (year, month, day),
            Written::EitherWay { first, second, year } if self.day_first => (year, second, first),
            Written::EitherWay { first, second, year } => (year, first, second),
        };
        let date =
            match year {
                ..100 => Day::new(2000 + year, month, day)
                    .filter(|&date| date <= self.today.plus_days(366))
                    .or(Day::new(1900 + year, month, day)),
                _ => Day::new(year, month, day),
            };
        let date = date.ok_or_else(|| RowRefusal::NoSuchDate(cell.to_owned()))?;
        // In 24/03/04 the year could as well be the first number.
        if matches!(written, Written::EitherWay { year: ..100, .. }) {
            report.remark_once(Remark::ReadAs(cell, &date.spelled()));
        }
        Ok(date)
    }
}
