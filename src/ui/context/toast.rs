//! What is said about the last thing done.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number;

use crate::browser::clock;
use crate::browser::library::Direction;

/// How many players a toast names before it only counts them.
const NAMED: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Toast {
    pub text: String,
    pub details: Vec<String>,
    /// The step that it offers to take, and in which league.
    pub step: Option<(Direction, String)>,
}

impl Toast {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    pub fn undoable(text: &str, league: &str) -> Self {
        Self { step: Some((Direction::Undo, league.to_owned())), ..Self::plain(text) }
    }

    /// Adds whose rating or rank differs between two versions of a league.
    pub fn with_shifts(mut self, [before, after]: &[Arc<League>; 2]) -> Self {
        let shifts = before.shifts(after, shown_day(after, clock::today()));
        self.details.extend(shifts.iter().take(NAMED).map(|shift| shift.summary_text(after)));
        if shifts.len() > NAMED {
            self.details.push(format!("and {}", number::counted(shifts.len() - NAMED, "other")));
        }
        self
    }
}

/// A game from a time zone that is a day ahead counts already. One with a mistyped year must not move the table.
pub fn shown_day(league: &League, today: Day) -> Day {
    let tomorrow = today.plus_days(1);
    if league.log.iter().any(|entry| entry.date == tomorrow) { tomorrow } else { today }
}

/// Ends a sentence about an entry, which names any day but today.
pub fn on_day(day: Day) -> String {
    if day == clock::today() { ".".to_owned() } else { format!(", on {}.", day.long_format()) }
}
