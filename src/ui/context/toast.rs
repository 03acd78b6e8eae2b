//! The toast: a short message about the user's last action.

use ladderbook::league::League;
use ladderbook::model::day::Day;

use crate::browser::clock;
use crate::browser::library::Direction;

#[derive(Clone, Default, PartialEq)]
pub struct Toast {
    pub text: String,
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
}

/// The day to show the table for: today, or tomorrow if an entry has that date, as one from another time zone may.
/// Later dates are ignored, so that a game with a mistyped year does not move the table.
pub fn shown_day(league: &League, today: Day) -> Day {
    let tomorrow = today.plus_days(1);
    if league.log.iter().any(|entry| entry.date == tomorrow) { tomorrow } else { today }
}

/// The toast for a saved entry. Any day but today comes first, where a narrow screen does not cut it off.
pub fn about_entry(done: &str, words: &str, day: Day) -> String {
    if day == clock::today() {
        format!("{done}: {words}.")
    } else {
        format!("{done} for {}: {words}.", day.long_format())
    }
}
