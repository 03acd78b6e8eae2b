//! Reads the sender and the date that chat apps put before a message's text.

use super::tokens::Lexicon;
use crate::import::cells::dates;
use crate::import::cells::dates::ParsedDate;
use crate::model::day::Day;
use crate::model::name::Name;

#[derive(Default)]
pub struct MessageHeader {
    pub speaker: Option<Name>,
    pub day: Option<Day>,
    /// Whether the header had a line of its own, and so also applies to the lines below.
    lasts: bool,
}

impl MessageHeader {
    /// Stores a line's header, and returns the rest of the line. It reads `[25/12/2026, 20:14] Ann: …`,
    /// `25/12/2026, 20:14 - Ann: …`, `Ann: …` and `4 Mar 2024: …`, and `Ann — Yesterday at 20:14` alone on a line.
    pub fn read<'a>(&mut self, line: &'a str, lexicon: &Lexicon, today: Day) -> &'a str {
        let line = line.trim_start_matches(['>', '-', '*', '•', ' ']);
        if let Some((speaker, when)) = line.split_once(" — ")
            && let Some(day) = day_in(when, today)
            && !lexicon.mentions_a_result(speaker)
        {
            *self = Self { speaker: lexicon.player(speaker), day: Some(day), lasts: true };
            return "";
        }
        let Some((heading, message)) = line.split_once(": ").filter(|(start, _)| !lexicon.mentions_a_result(start))
        else {
            if !self.lasts {
                *self = Self::default();
            }
            return line;
        };
        let (when, speaker) = heading.rsplit_once("] ").or(heading.rsplit_once(" - ")).unwrap_or((heading, heading));
        *self = Self { speaker: lexicon.player(speaker), day: day_in(when, today), lasts: false };
        message
    }
}

/// Parses a message's date. If it is ambiguous, the latest reading that is not after tomorrow is preferred.
fn day_in(text: &str, today: Day) -> Option<Day> {
    let text = text.trim_start_matches('[').to_lowercase();
    if let Some(days_ago) = ["today", "yesterday"].iter().position(|word| text.starts_with(word)) {
        return Some(today.plus_days(-(days_ago as i32)));
    }
    // Some chats put the time first.
    let text = text.split_once(", ").filter(|(first, _)| first.contains(':')).map_or(&*text, |(_, date)| date);
    let (year, readings) = match dates::written(text)? {
        ParsedDate::Exact(day) => return Some(day),
        ParsedDate::Counted(_) => return None,
        ParsedDate::Parts { year, month, day } => (year, [(month, day); 2]),
        ParsedDate::EitherWay { first, second, year } => (year, [(first, second), (second, first)]),
    };
    let this_year = today.parts().0;
    let years = year.map_or([this_year, this_year - 1], |year| [if year < 100 { 2000 + year } else { year }; 2]);
    let days = years.into_iter().flat_map(|year| readings.map(|(month, day)| Day::new(year, month, day))).flatten();
    days.max_by_key(|&day| (day <= today.plus_days(1), day))
}
