//! A period of play, such as an evening: who played, and what stood out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::timeline::Timeline;
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::player::PlayerIndex;
use crate::systems::Step;

pub struct PeriodSummary {
    /// The positions in the log of the period's games, in rating order.
    pub games: Vec<usize>,
    /// Every member who played, the largest rating gain first.
    pub players: Vec<PlayerPeriod>,
    pub upset: Option<Upset>,
}

/// One player's results in a period. Bonuses and penalties are not counted.
#[derive(Default)]
pub struct PlayerPeriod {
    pub player: PlayerIndex,
    pub games: usize,
    /// Wins, draws and losses, in completed rated games.
    pub tally: [usize; 3],
    pub change: f64,
}

/// The game in which a winner was rated furthest below a side that it finished ahead of. This definition is ours.
pub struct Upset {
    /// The number of sides in the game.
    pub sides: usize,
    pub winner: UpsetSide,
    pub loser: UpsetSide,
}

pub struct UpsetSide {
    pub players: Vec<PlayerIndex>,
    /// The average of these players' ratings before the game.
    pub rating: f64,
}

impl Upset {
    pub fn gap(&self) -> f64 {
        self.loser.rating - self.winner.rating
    }
}

impl Timeline {
    pub fn summary_of(&self, days: RangeInclusive<Day>) -> PeriodSummary {
        let log = &self.league.log;
        let games = || self.entries().filter(|&(index, _)| log[index].is_game() && days.contains(&log[index].date));
        let mut player_periods = BTreeMap::new();
        for (index, steps) in games() {
            for (position, &Seat { player, .. }) in log[index].seats.iter().enumerate() {
                let player_period =
                    player_periods.entry(player).or_insert(PlayerPeriod { player, ..PlayerPeriod::default() });
                player_period.games += 1;
                player_period.change += steps[position].change();
                if let Some(outcome) = log[index].outcome(position) {
                    player_period.tally[outcome as usize] += 1;
                }
            }
        }
        let mut players: Vec<PlayerPeriod> =
            player_periods.into_values().filter(|own| !self.league.is_guest(own.player)).collect();
        players.sort_by(|a, b| b.change.total_cmp(&a.change));
        let upsets = games().filter_map(|(index, steps)| upset_in(&log[index], steps));
        let upset = upsets.max_by(|a, b| a.gap().total_cmp(&b.gap()));
        PeriodSummary { games: games().map(|(index, _)| index).collect(), players, upset }
    }
}

fn upset_in(game: &Entry, mut steps: &[Step]) -> Option<Upset> {
    if !game.is_rated_game() || game.is_incomplete() {
        return None;
    }
    let mut winners = Vec::new();
    let mut losers = Vec::new();
    for seats in game.sides() {
        let total: f64 = steps.split_off(..seats.len())?.iter().map(|step| step.before).sum();
        let sides = if seats[0].place == 1 { &mut winners } else { &mut losers };
        sides.push(UpsetSide {
            players: seats.iter().map(|seat| seat.player).collect(),
            rating: total / seats.len() as f64,
        });
    }
    let by_rating = |a: &UpsetSide, b: &UpsetSide| a.rating.total_cmp(&b.rating);
    let winner = winners.into_iter().min_by(by_rating)?;
    let loser = losers.into_iter().max_by(by_rating)?;
    Some(Upset { sides: game.side_count(), winner, loser }).filter(|upset| upset.gap() >= 1.0)
}
