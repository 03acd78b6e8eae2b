//! Dates and times in any spelling.

use std::collections::HashSet;

use super::words::{plain, split_where, tokens};
use crate::model::day::Day;
use crate::model::number;

/// The names of each month in English, German, French, Spanish, Italian, Dutch and Portuguese. Any prefix of three
/// letters or more matches.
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
/// The Julian day numbers of 30 December 1899, which spreadsheets count from, and of 1 January 1970,
/// which Unix time counts from.
const SERIAL_ZERO: i32 = 2_415_019;
const UNIX_ZERO: i32 = 2_440_588;

#[derive(Clone, Copy)]
pub enum ParsedDate {
    Exact(Day),
    /// A date written as a bare number: a spreadsheet's serial number of days, or Unix time.
    Counted(Day),
    /// A date whose day and month are unambiguous. A year below 100 was written with two digits.
    Parts {
        year: Option<i32>,
        month: u8,
        day: u8,
    },
    /// A date such as 03/04/2024, in which either the day or the month may come first.
    EitherWay {
        first: u8,
        second: u8,
        year: Option<i32>,
    },
}

pub fn month_named(word: &str) -> Option<u8> {
    let named = |names: &&str| word.len() >= 3 && names.split(' ').any(|name| name.starts_with(word));
    MONTHS.iter().position(named).map(|index| index as u8 + 1)
}

/// Whether a cell is clearly a date with a year. A serial number or Unix time must fall in 1987 to 2050.
pub fn is_date(cell: &str) -> bool {
    match written(cell) {
        Some(ParsedDate::Counted(day)) => (32_000..55_000).contains(&(day.julian() - SERIAL_ZERO)),
        other => other.is_some_and(|written| !written.lacks_year()),
    }
}

/// Parses a date. Weekdays, times and time zones are ignored, so the day is the one that the keeper wrote.
pub fn written(cell: &str) -> Option<ParsedDate> {
    if let Some(day) = Day::from_iso(cell) {
        return Some(ParsedDate::Exact(day));
    }
    let text = plain(cell);
    if let Some(count) = number::parse(&text).filter(|&count| count >= 32.0) {
        return counted(count);
    }
    let tokens = tokens(&text);
    let mut numbers = Vec::new();
    let mut month = None;
    let mut past_time = false;
    let mut month_follows_number = false;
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
            month_follows_number = !numbers.is_empty();
        } else if month.is_none() && matches!(numbers.len(), 1 | 2) && token.is_ascii() && token.len() != 2 {
            return None;
        }
    }
    match (month, &numbers[..]) {
        // As in "Week 2, 12 October 2026".
        (Some(month), &[(_, 1 | 2), (day, 1 | 2), (year, 4)]) if month_follows_number => {
            Some(ParsedDate::Parts { year: Some(year), month, day: day as u8 })
        }
        // A month's name before a full date in figures is really a weekday: "mar." is Tuesday in French and Spanish.
        (_, &[(first, 1 | 2), (second, 1 | 2), (year, 4), ..])
        | (None, &[(first, 1 | 2), (second, 1 | 2), (year, 2), ..]) => {
            Some(ParsedDate::EitherWay { first: first as u8, second: second as u8, year: Some(year) })
        }
        (Some(month), &[(day, 1 | 2), (year, 2 | 4), ..] | &[(year, 4), (day, 1 | 2), ..]) => {
            Some(ParsedDate::Parts { year: Some(year), month, day: day as u8 })
        }
        (None, &[(year, 4), (month, 1 | 2), (day, 1 | 2), ..]) => {
            Some(ParsedDate::Parts { year: Some(year), month: month as u8, day: day as u8 })
        }
        (Some(month), &[(day, 1 | 2)]) => Some(ParsedDate::Parts { year: None, month, day: day as u8 }),
        (None, &[(first, 1 | 2), (second, 1 | 2)]) => {
            Some(ParsedDate::EitherWay { first: first as u8, second: second as u8, year: None })
        }
        _ => None,
    }
}

/// A spreadsheet's serial number, YYYYMMDD, or Unix time in seconds or milliseconds.
fn counted(count: f64) -> Option<ParsedDate> {
    let whole = count as i32;
    let julian = match count {
        1e4..1e5 => SERIAL_ZERO + whole,
        19e6..22e6 => {
            return Some(ParsedDate::Parts {
                year: Some(whole / 10_000),
                month: (whole / 100 % 100) as u8,
                day: (whole % 100) as u8,
            });
        }
        3e8..5e9 => UNIX_ZERO + (count / 86_400.0) as i32,
        3e11..5e12 => UNIX_ZERO + (count / 86_400_000.0) as i32,
        _ => return None,
    };
    Day::from_julian(julian).map(ParsedDate::Counted)
}

/// Parses a date of six figures with the year first, such as 240305.
pub fn packed(cell: &str) -> Option<ParsedDate> {
    let figures: u32 = cell.parse().ok().filter(|_| cell.len() == 6)?;
    let [year, month, day] = [figures / 10_000, figures / 100 % 100, figures % 100].map(|part| part as u8);
    Day::new(2000, month, day).map(|_| ParsedDate::Parts { year: Some(year.into()), month, day })
}

/// Whether these are all [`packed`] dates. The year comes first only if the first two figures vary less than the last.
pub fn are_packed<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let mut years = HashSet::new();
    let mut days = HashSet::new();
    for cell in cells.filter(|cell| !cell.is_empty()) {
        let Some(ParsedDate::Parts { year, day, .. }) = packed(cell) else { return false };
        years.insert(year);
        days.insert(day);
    }
    years.len() < days.len()
}

impl ParsedDate {
    pub fn lacks_year(self) -> bool {
        matches!(self, Self::Parts { year: None, .. } | Self::EitherWay { year: None, .. })
    }

    /// Resolves the date, or returns `None` if there is no such day. A two-digit year is read as 20xx, unless that is
    /// more than a year from today, when it is 19xx.
    pub fn day(self, day_first: bool, missing_year: Option<i32>, today: Day) -> Option<Day> {
        let (year, month, day) = match self {
            Self::Exact(day) | Self::Counted(day) => return Some(day),
            Self::Parts { year, month, day } => (year, month, day),
            Self::EitherWay { first, second, year } if day_first => (year, second, first),
            Self::EitherWay { first, second, year } => (year, first, second),
        };
        match year.or(missing_year)? {
            year @ 0..100 => Day::new(2000 + year, month, day)
                .filter(|&date| date <= today.plus_days(366))
                .or(Day::new(1900 + year, month, day)),
            year => Day::new(year, month, day),
        }
    }
}

/// Whether a cell is clearly a date, with or without a year: "28 Dec" is, but "3-1" is not.
pub fn names_a_day(cell: &str) -> bool {
    is_date(cell) || matches!(written(cell), Some(ParsedDate::Parts { year: None, .. }))
}

/// Whether a cell says that its date is not known, as "2023-??-??" does.
pub fn is_unknown(cell: &str) -> bool {
    cell.as_bytes().contains(&b'?') && written(cell).is_none()
}

/// The seconds since midnight of the time in a cell: 19:30, 7:30:15 PM or 7pm.
pub fn time_of_day(cell: &str) -> Option<u32> {
    if cell.is_empty() {
        return None;
    }
    let end_of_hour = cell.find(':').or_else(|| cell.find(['a', 'p', 'A', 'P']).filter(|_| cell.len() <= 5))?;
    let (before, after) = cell.split_at(end_of_hour);
    let hour: u32 = before.trim_end().rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
    let (clock, suffix) = split_where(after, |c| !c.is_ascii_digit() && c != ':');
    let mut smaller = clock.split(':').skip(1).map(|figure| figure.parse::<u8>().map_or(0, u32::from));
    let hour = match suffix.trim_start().as_bytes() {
        [b'a' | b'A', b'm' | b'M' | b'.', ..] => hour % 12,
        [b'p' | b'P', b'm' | b'M' | b'.', ..] => hour % 12 + 12,
        _ if clock.is_empty() => return None,
        _ => hour,
    };
    (hour <= 24).then(|| hour * 3600 + smaller.next().unwrap_or(0) * 60 + smaller.next().unwrap_or(0))
}
