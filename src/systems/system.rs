//! What a league needs of a rating system.

use super::record::Record;
use super::settings::Bindings;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::range::Range;

/// One step of a game's arithmetic: what it works out, and how.
pub type WorkingStep = (&'static str, String);

/// In every method, `records` is indexed by a seat's player, and `game` holds what the system's `SystemInfo` says it may.
pub trait System {
    /// Its settings, in the order in which forms and links list them.
    fn settings(&mut self) -> Bindings<'_>;

    fn start(&self) -> f64;

    /// The ratings that a player may open with.
    fn ratings(&self) -> Range {
        Range::RATING
    }

    fn floor(&self) -> f64 {
        f64::NEG_INFINITY
    }

    /// Where the system expects shares of a board: how many times a newcomer's share this rating is expected to take.
    fn strength(&self, _rating: f64) -> Option<f64> {
        None
    }

    /// The inverse of [`Self::strength`].
    fn rating_of_strength(&self, _strength: f64) -> Option<f64> {
        None
    }

    /// Pushes each seat's change, and updates everything in the records but the rating.
    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>);

    /// The last day in the table without another game, where inactivity counts.
    fn last_active_day(&self, _record: &Record) -> Option<Day> {
        None
    }

    /// The lot that orders equal ratings, where they may not share a rank.
    fn lot(&self, _name_key: &str, _rating: f64) -> Option<u64> {
        None
    }

    /// How many decimals a rating is shown with.
    fn decimals(&self) -> usize;

    /// One seat's arithmetic, from the records before the game.
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep>;

    /// What is next for a player, in sentences.
    fn outlook(&self, record: &Record, today: Day) -> Vec<String>;

    /// For a system whose published numbers are partly lost: a sentence on whose numbers these settings hold.
    fn source_of_numbers(&self) -> Option<&'static str> {
        None
    }

    /// For the same kind of system: a sentence on whose numbers rate this game.
    fn source_of_game(&self, _game: &Entry, _records: &[Record]) -> Option<String> {
        None
    }

    /// A word that goes with the rating, such as "Veteran" or "provisional".
    fn badge(&self, _record: &Record) -> Option<&'static str> {
        None
    }
}
