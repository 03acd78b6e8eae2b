//! The dates and times that chat apps print, and the order of day and month in a whole text.

use crate::import::cells::dates::{self, ParsedDate};
use crate::import::cells::words::{among, tokens};
use crate::model::day::Day;

const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// Words that come with a date or a time without changing the day.
const PADDING: &str = "at on of am pm a p m h um uhr st nd rd th utc gmt";

#[derive(Clone, Copy)]
pub enum ChatDate {
    /// `has_dots` marks a date such as 03.04.2026, in which the day comes first wherever it is used.
    Written {
        date: ParsedDate,
        has_dots: bool,
    },
    DaysAgo(i32),
    /// The latest such day of the week, where Monday is 0.
    Weekday(i32),
}

/// A date, a time of day, or both.
#[derive(Clone, Copy)]
pub struct Timestamp {
    pub date: Option<ChatDate>,
    pub has_time: bool,
}

impl Timestamp {
    /// Parses text that holds a date or a time and nothing else.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim_matches(['[', ']', '(', ')', ':', ' ']).to_lowercase();
        let is_known = |(gap, word): &(&str, &str)| {
            let is_named = ChatDate::named(word).is_some() || is_weekday(word) || dates::month_named(word).is_some();
            gap.chars().all(|c| " ,./-:".contains(c)) && (is_named || among(PADDING, word) || is_figure(word))
        };
        if !tokens(&text).iter().all(is_known) {
            return None;
        }
        let mut words: Vec<&str> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
        let clock = words.iter().position(|word| is_clock(word, ':'));
        // Some countries write 20.14, which is taken for a time only after a date.
        let clock = clock.or(words.iter().rposition(|word| is_clock(word, '.')).filter(|&at| at > 0));
        let has_time = clock.map(|at| words.remove(at)).is_some();
        words.retain(|word| !tokens(word).iter().all(|(_, part)| among(PADDING, part)));
        let date = match words[..] {
            [] => return has_time.then_some(Self { date: None, has_time }),
            [word] if !word.contains(char::is_numeric) => ChatDate::named(word)?,
            _ => {
                words.retain(|word| !is_weekday(word));
                let text = words.join(" ");
                match dates::written(&text)? {
                    ParsedDate::Counted(_) => return None,
                    // With no year and no time, 3-1 is a score.
                    ParsedDate::EitherWay { year: None, .. } if !has_time => return None,
                    date => ChatDate::Written { date, has_dots: text.contains('.') },
                }
            }
        };
        Some(Self { date: Some(date), has_time })
    }
}

fn is_figure(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_weekday(word: &str) -> bool {
    word.len() >= 3 && WEEKDAYS.iter().any(|day| day.starts_with(word))
}

/// Whether a word is a time such as 20:14 or 8:14:03pm, with `sign` between its figures.
pub(super) fn is_clock(word: &str, sign: char) -> bool {
    let mut figures = word.trim_end_matches(|c: char| !c.is_ascii_digit()).split(sign);
    let has_hour = figures.next().is_some_and(|hour| hour.parse::<u8>().is_ok_and(|hour| hour < 24));
    let smaller: Vec<&str> = figures.collect();
    has_hour && !smaller.is_empty() && smaller.iter().all(|figure| figure.len() == 2 && is_figure(figure))
}

impl ChatDate {
    /// Parses a lower-case word such as "yesterday" or "monday".
    pub fn named(word: &str) -> Option<Self> {
        match word {
            "today" | "tonight" => Some(Self::DaysAgo(0)),
            "yesterday" => Some(Self::DaysAgo(1)),
            _ => WEEKDAYS.iter().position(|day| *day == word).map(|weekday| Self::Weekday(weekday as i32)),
        }
    }

    /// The day that is meant, seen from `today`. A date without a year is its latest occurrence up to tomorrow.
    pub fn day(self, day_first: bool, today: Day) -> Option<Day> {
        match self {
            Self::DaysAgo(days) => Some(today.plus_days(-days)),
            // Julian day 0 was a Monday.
            Self::Weekday(weekday) => Some(today.plus_days(-(today.julian() - weekday).rem_euclid(7))),
            Self::Written { date, has_dots } => {
                let in_year = |year| date.day(day_first || has_dots, Some(year), today);
                let year = today.parts().0;
                in_year(year).filter(|&day| day <= today.plus_days(1)).or(in_year(year - 1))
            }
        }
    }
}

/// Whether the day comes before the month, if the dates settle it. An order is ruled out by a day that does not exist
/// or, failing that, by a message that would have been sent after tomorrow.
pub fn day_comes_first(dates: &[ChatDate], today: Day) -> Option<bool> {
    [Day::LAST, today.plus_days(1)].into_iter().find_map(|latest| {
        let fits = |day_first| dates.iter().all(|date| date.day(day_first, today).is_some_and(|day| day <= latest));
        (fits(true) != fits(false)).then(|| fits(true))
    })
}
