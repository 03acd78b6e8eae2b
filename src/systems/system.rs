//! What a league needs of a rating system.

use super::record::Record;
use super::settings::{Bindings, Value};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::range::Range;

/// One step of a game's arithmetic, for display: a label, and the calculation with its numbers.
pub type WorkingStep = (&'static str, String);

/// A rating system. In every method, `records` is indexed by a seat's player, and `game` uses only the features that
/// the system's `SystemInfo` allows.
pub trait System {
    /// The system's settings, in the order in which forms and links list them.
    fn settings(&mut self) -> Bindings<'_>;

    fn start(&self) -> f64;

    /// The ratings that a player may open with.
    fn ratings(&self) -> Range {
        Range::RATING
    }

    fn floor(&self) -> f64 {
        f64::NEG_INFINITY
    }

    /// The share of a Diplomacy board that this rating is expected to take, as a multiple of a newcomer's share.
    /// `None` for systems that do not predict shares.
    fn strength(&self, _rating: f64) -> Option<f64> {
        None
    }

    /// The inverse of [`Self::strength`].
    fn rating_of_strength(&self, _strength: f64) -> Option<f64> {
        None
    }

    /// Pushes each seat's rating change onto `changes`, and updates everything in the records but the rating.
    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>);

    /// How many points the rating may be out by, on the record's day. `None` if the system does not know.
    fn deviation(&self, _record: &Record) -> Option<f64> {
        None
    }

    /// Whether the rating is too unsure to be ranked with the others.
    fn is_provisional(&self, _record: &Record) -> bool {
        false
    }

    /// The last day on which the player stays ranked without playing again. `None` if inactivity does not matter.
    fn last_active_day(&self, _record: &Record) -> Option<Day> {
        None
    }

    /// A pseudo-random tie-break for equal ratings. `None` if equal ratings share a rank.
    fn lot(&self, _name_key: &str, _rating: f64) -> Option<u64> {
        None
    }

    /// How many decimals a rating is shown with beside one game.
    fn decimals(&self) -> usize;

    /// How many decimals a rating has in a table. Only a system whose games move ratings very little needs any.
    fn table_decimals(&self) -> usize {
        0
    }

    /// A word that goes with the rating, such as "Veteran" or "provisional".
    fn badge(&self, _record: &Record) -> Option<&'static str> {
        None
    }
}

/// A system in words and in chances. It is apart from [`System`] so that a screen which only rates does not download it.
pub trait Explain: System {
    /// Explains one seat's change step by step. `records` are those from before the game.
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep>;

    /// Sentences on what is next for a player, such as how far they are from the next rank.
    fn outlook(&self, record: &Record, today: Day) -> Vec<String>;

    /// For any two sides of a game, the chance that the first finishes ahead of the second, from the `records` before it.
    /// `None` if the system states no chances.
    fn chances(&self, _game: &Entry, _records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        None
    }

    /// The settings that change those chances, each with the values that are worth trying.
    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        Vec::new()
    }

    /// What an incomplete does, in a sentence.
    fn about_incompletes(&self) -> &'static str {
        "An incomplete is not rated."
    }

    /// A sentence on where the settings' numbers come from. Only for systems whose published numbers are partly lost.
    fn source_of_numbers(&self) -> Option<&'static str> {
        None
    }

    /// Like [`Self::source_of_numbers`], but about only the numbers that rate this game.
    fn source_of_game(&self, _game: &Entry, _records: &[Record]) -> Option<String> {
        None
    }
}
