//! Calendar days, with no time zone and no clock.

use std::fmt;

use time::{Date, Month};

use crate::model::error::ValidationError;

pub const MONTH_NAMES: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// A day in the years 1000 to 9999, held as its Julian day number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

impl Day {
    pub const FIRST: Self = Self(2_086_303);
    pub const LAST: Self = Self(5_373_484);

    pub fn new(year: i32, month: u8, day: u8) -> Option<Self> {
        let date = Date::from_calendar_date(year, Month::try_from(month).ok()?, day).ok()?;
        Self::from_julian(date.to_julian_day())
    }

    pub fn from_julian(number: i32) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0).contains(&number).then_some(Self(number))
    }

    pub fn julian(self) -> i32 {
        self.0
    }

    /// Reads exactly `YYYY-MM-DD`.
    pub fn from_iso(text: &str) -> Option<Self> {
        let &[y1, y2, y3, y4, b'-', m1, m2, b'-', d1, d2] = text.as_bytes() else { return None };
        let pair = |tens: u8, ones: u8| {
            (tens.is_ascii_digit() && ones.is_ascii_digit()).then(|| (tens - b'0') * 10 + (ones - b'0'))
        };
        Self::new(i32::from(pair(y1, y2)?) * 100 + i32::from(pair(y3, y4)?), pair(m1, m2)?, pair(d1, d2)?)
    }

    /// Like [`Self::from_iso`], but returns an error that says what is wrong.
    pub fn parse(text: &str) -> Result<Self, ValidationError> {
        let wanted = || "a real day, written as YYYY-MM-DD".to_owned();
        Self::from_iso(text).ok_or_else(|| ValidationError::OutOfRange { what: "A date", wanted: wanted() })
    }

    pub fn plus_days(self, days: i32) -> Self {
        Self(self.0.saturating_add(days).clamp(Self::FIRST.0, Self::LAST.0))
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// The same day of a later month, or that month's last day.
    pub fn plus_months(self, months: u8) -> Self {
        let (year, month, day) = self.parts();
        let from_january = month - 1 + months;
        let year = year + i32::from(from_january / 12);
        let month = from_january % 12 + 1;
        (1..=day).rev().find_map(|day| Self::new(year, month, day)).unwrap_or(Self::LAST)
    }

    /// Formats the day as in "4 Mar 2024", which reads the same in every country.
    pub fn long_format(self) -> String {
        let (year, month, day) = self.parts();
        format!("{day} {} {year}", &MONTH_NAMES[usize::from(month - 1)][..3])
    }

    /// The year, month and day.
    pub fn parts(self) -> (i32, u8, u8) {
        let (year, month, day) = Date::from_julian_day(self.0).unwrap_or(Date::MAX).to_calendar_date();
        (year, month.into(), day)
    }
}

/// As `YYYY-MM-DD`.
impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        // Every save writes a day for each game, and `write!` with zero padding is several times slower than this.
        let digit = |number: i32, unit: i32| b'0' + (number / unit % 10) as u8;
        let [y, m, d] = [year, month.into(), day.into()];
        let text = [
            digit(y, 1000),
            digit(y, 100),
            digit(y, 10),
            digit(y, 1),
            b'-',
            digit(m, 10),
            digit(m, 1),
            b'-',
            digit(d, 10),
            digit(d, 1),
        ];
        out.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl std::str::FromStr for Day {
    type Err = ValidationError;

    fn from_str(text: &str) -> Result<Self, ValidationError> {
        Self::parse(text)
    }
}
