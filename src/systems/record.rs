//! Everything that replay knows about one player.

use super::system::System;
use crate::model::day::Day;
use crate::model::name::Name;
use crate::model::result::Outcome;

/// The games that a guest with a stated rating is taken to have played. It is enough to be established in any system.
const ESTABLISHED_GAMES: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub rating: f64,
    /// The number of completed rated games, including those carried over from elsewhere. JDPR calls it G.
    pub games: u32,
    /// The sum of the lengths of finished backgammon matches.
    pub experience: u32,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// A second total that a system keeps beside the rating, such as YARS.
    pub running_total: f64,
    pub joined: Option<Day>,
    pub last_played: Option<Day>,
    pub incompletes: Incompletes,
    /// The square of the rating's deviation after the last game, in a system that has one. `None` before the first.
    pub variance: Option<f64>,
    /// The day for which the record is being read, which matters where time away makes a rating less sure.
    pub as_of: Option<Day>,
    /// `Some` for a guest, whose record is the same after a game as before it.
    pub guest: Option<GuestRecord>,
}

/// What a guest brings to each seat, beside a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GuestRecord {
    pub games: u32,
    /// Whether their rating was stated. If not, it is a newcomer's.
    pub has_rating: bool,
}

/// The games that a player left, under the Zone's rules.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Incompletes {
    /// What each incomplete that is not yet penalised would have cost as a loss, oldest first.
    pub pending: Vec<f64>,
    pub penalised: u32,
}

impl Record {
    pub fn rated(rating: f64) -> Self {
        Self { rating, ..Self::default() }
    }

    /// The record of someone who has no games in the league: a guest, or else a newcomer.
    pub fn of_stranger(name: &Name, system: &dyn System) -> Self {
        let Some(guest) = name.guest() else { return Self::rated(system.start()) };
        let games = guest.games.unwrap_or(if guest.rating.is_some() { ESTABLISHED_GAMES } else { 0 });
        // A merge can bring in a guest whose rating was stated under another system.
        // `f64::clamp` is avoided because its panic message would add float formatting to a link's download.
        let allowed = system.ratings();
        let rating = guest.rating.map_or(system.start(), |rating| rating.max(allowed.min).min(allowed.max));
        Self::of_guest(rating, GuestRecord { games, has_rating: guest.rating.is_some() })
    }

    pub fn of_guest(rating: f64, guest: GuestRecord) -> Self {
        Self { games: guest.games, guest: Some(guest), ..Self::rated(rating) }
    }

    #[inline(always)]
    pub(super) fn count_game(&mut self, outcome: Outcome, date: Day) {
        self.games += 1;
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
        match self.last_played {
            Some(last) if last.julian() > date.julian() => {}
            _ => self.last_played = Some(date),
        }
    }
}
