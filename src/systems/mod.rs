//! The rating systems. They share no arithmetic, only the cycle: record, replay, rank, explain.

pub mod jdpr;
pub mod ladder;
mod record;
mod replay;
pub mod zone;

pub use record::{Incompletes, Outcome, Record};
pub use replay::{Replay, Step};

use crate::date::Day;
use crate::fault::Fault;
use crate::game::Entry;
use crate::range::Range;

/// The one list of systems, each with its settings.
#[derive(Clone, Debug, PartialEq)]
pub enum Rules {
    Jdpr(jdpr::Jdpr),
    Ladder(ladder::Ladder),
    Zone(zone::Room),
    Backgammon(zone::Backgammon),
}

impl Rules {
    /// Every system, with its default settings.
    pub fn all() -> [Self; 4] {
        [
            Self::Jdpr(jdpr::Jdpr::default()),
            Self::Ladder(ladder::Ladder::default()),
            Self::Zone(zone::Room::default()),
            Self::Backgammon(zone::Backgammon::default()),
        ]
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().into_iter().find(|rules| rules.key() == key)
    }

    /// The system's name in files, links and the API.
    pub fn key(&self) -> &'static str {
        match self {
            Self::Jdpr(_) => "jdpr",
            Self::Ladder(_) => "ladder",
            Self::Zone(_) => "zone",
            Self::Backgammon(_) => "backgammon",
        }
    }

    pub fn system(&self) -> &dyn System {
        match self {
            Self::Jdpr(system) => system,
            Self::Ladder(system) => system,
            Self::Zone(system) => system,
            Self::Backgammon(system) => system,
        }
    }
}

/// One step of a game's arithmetic: what it works out, and how.
pub type Working = (&'static str, String);

/// What a league needs of a rating system. In every method, `records` is indexed by a seat's player.
pub trait System {
    fn title(&self) -> &'static str;

    fn start(&self) -> f64;

    /// The ratings that a player may open with.
    fn ratings(&self) -> Range {
        Range::RATING
    }

    fn floor(&self) -> f64 {
        f64::NEG_INFINITY
    }

    /// How many decimals a rating is shown with.
    fn decimals(&self) -> usize;

    fn check_settings(&self) -> Result<(), Fault>;

    /// What this system asks of a game, beyond what every system does.
    fn check(&self, game: &Entry) -> Result<(), Fault>;

    /// Pushes each seat's change, and updates everything in the records but the rating.
    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>);

    /// One seat's arithmetic, from the records before the game.
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<Working>;

    /// What is next for a player, in sentences.
    fn outlook(&self, record: &Record, today: Day) -> Vec<String>;

    /// A word that goes with the rating, such as "Veteran" or "provisional".
    fn badge(&self, _record: &Record) -> Option<&'static str> {
        None
    }

    /// The last day in the table without another game, where inactivity counts.
    fn last_active_day(&self, _record: &Record) -> Option<Day> {
        None
    }

    /// The lot that orders equal ratings, where they may not share a rank.
    fn lot(&self, _name_key: &str, _rating: f64) -> Option<u64> {
        None
    }
}
