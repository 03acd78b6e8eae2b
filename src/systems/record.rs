//! Everything that replay knows about one player.

use crate::model::day::Day;
use crate::model::result::Outcome;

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
