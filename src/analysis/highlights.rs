//! A player's career highlights: peak rating, streaks and best win.

use super::career::{History, SeatPosition};
use crate::league::League;
use crate::model::day::Day;
use crate::model::player::PlayerIndex;
use crate::model::result::Outcome;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Highlights {
    pub peak: Option<Peak>,
    /// The latest result, and how many in a row it makes.
    pub current_streak: Option<(Outcome, usize)>,
    pub most_wins_in_a_row: usize,
    pub best_win: Option<Win>,
}

/// The highest rating that a player has had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    pub rating: f64,
    /// The day on which the rating was first reached. `None` if the peak is the player's opening rating.
    pub day: Option<Day>,
}

/// A win against an opponent. `rating` is the opponent's rating before the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Win {
    pub opponent: PlayerIndex,
    pub rating: f64,
    pub day: Day,
}

impl History {
    /// The highlights of one player, whose `seats` come from [`Self::seats_of`].
    pub fn highlights(&self, league: &League, seats: &[SeatPosition]) -> Highlights {
        let mut best = Highlights::default();
        for &SeatPosition { entry: index, seat: position } in
            seats.iter().filter(|seat| league.log[seat.entry].unrated.is_none())
        {
            let entry = &league.log[index];
            let step = self.step(index, position);
            let peak = best.peak.get_or_insert(Peak { rating: step.before, day: None });
            if step.after > peak.rating {
                *peak = Peak { rating: step.after, day: Some(entry.date) };
            }
            let Some(outcome) = entry.outcome(position) else { continue };
            let run = 1 + best.current_streak.filter(|&(last, _)| last == outcome).map_or(0, |(_, run)| run);
            best.current_streak = Some((outcome, run));
            if outcome != Outcome::Win {
                continue;
            }
            best.most_wins_in_a_row = run.max(best.most_wins_in_a_row);
            let own = entry.seats[position];
            for (other, seat) in entry.seats.iter().enumerate().filter(|(_, seat)| seat.place > own.place) {
                let rating = self.step(index, other).before;
                if seat.player != own.player && best.best_win.is_none_or(|win| rating > win.rating) {
                    best.best_win = Some(Win { opponent: seat.player, rating, day: entry.date });
                }
            }
        }
        best
    }
}
