//! The toast: a short message about the user's last action.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::model::day::Day;
use ladderbook::model::number;

use crate::browser::clock;
use crate::browser::library::Direction;

/// The most players that a toast names. It only counts the rest.
const NAMED: usize = 3;

#[derive(Clone, Default, PartialEq)]
pub struct Toast {
    pub text: String,
    pub details: Vec<String>,
    /// The undo or redo button that the toast offers, and the id of the league that it applies to.
    pub step: Option<(Direction, String)>,
}

impl Toast {
    pub fn plain(text: impl ToString) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }

    pub fn undoable(text: &str, league: &str) -> Self {
        Self { step: Some((Direction::Undo, league.to_owned())), ..Self::plain(text) }
    }

    /// Adds a line for each player whose rating or rank differs between two versions of a league.
    pub fn with_shifts(mut self, [before, after]: &[Arc<League>; 2]) -> Self {
        let shifts = before.shifts(after, shown_day(after, clock::today()));
        self.details.extend(shifts.iter().take(NAMED).map(|shift| shift.summary_text(after)));
        if shifts.len() > NAMED {
            self.details.push(format!("and {}", number::counted(shifts.len() - NAMED, "other")));
        }
        self
    }
}

/// The day to show the table for: today, or tomorrow if an entry has that date, as one from another time zone may.
/// Later dates are ignored, so that a game with a mistyped year does not move the table.
pub fn shown_day(league: &League, today: Day) -> Day {
    let tomorrow = today.plus_days(1);
    if league.log.iter().any(|entry| entry.date == tomorrow) { tomorrow } else { today }
}

/// The end of a sentence about an entry: "." for today, and ", on (date)." for any other day.
pub fn on_day(day: Day) -> String {
    if day == clock::today() { ".".to_owned() } else { format!(", on {}.", day.long_format()) }
}
