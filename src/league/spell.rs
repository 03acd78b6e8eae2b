//! A spell of play, such as an evening: who played, and what stood out.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::League;
use super::career::History;
use crate::model::day::Day;
use crate::model::game::{PlayerIndex, Seat};

pub struct Spell {
    /// Positions in the log, in the order of rating.
    pub games: Vec<usize>,
    /// Those who gained most come first.
    pub players: Vec<Showing>,
    pub upset: Option<Upset>,
}

/// One player's part in a spell. Bonuses and penalties are no part of it.
#[derive(Default)]
pub struct Showing {
    pub player: PlayerIndex,
    pub games: usize,
    /// Wins, draws and losses, in completed rated games.
    pub tally: [usize; 3],
    pub change: f64,
}

/// Ours: the game in which a side that came first was rated furthest below one that it finished ahead of.
pub struct Upset {
    pub game: usize,
    pub winner: Side,
    pub loser: Side,
}

pub struct Side {
    pub players: Vec<PlayerIndex>,
    /// Their average, before the game.
    pub rating: f64,
}

impl Upset {
    pub fn gap(&self) -> f64 {
        self.loser.rating - self.winner.rating
    }
}

impl League {
    pub fn spell(&self, days: RangeInclusive<Day>) -> Spell {
        let history = History::of(self);
        let is_within = |&index: &usize| self.log[index].is_game() && days.contains(&self.log[index].date);
        let games: Vec<usize> = history.order.iter().copied().filter(is_within).collect();
        let mut showings = BTreeMap::new();
        for &index in &games {
            let game = &self.log[index];
            for (position, &Seat { player, .. }) in game.seats.iter().enumerate() {
                let showing = showings.entry(player).or_insert(Showing { player, ..Showing::default() });
                showing.games += 1;
                showing.change += history.step(index, position).change();
                if let Some(outcome) = game.outcome(position) {
                    showing.tally[outcome as usize] += 1;
                }
            }
        }
        let mut players: Vec<Showing> = showings.into_values().collect();
        players.sort_by(|a, b| b.change.total_cmp(&a.change));
        let upsets = games.iter().filter_map(|&index| self.upset_in(index, &history));
        Spell { upset: upsets.max_by(|a, b| a.gap().total_cmp(&b.gap())), games, players }
    }

    fn upset_in(&self, index: usize, history: &History) -> Option<Upset> {
        let game = Some(&self.log[index]).filter(|game| game.is_rated_game() && !game.is_incomplete())?;
        let (mut winners, mut losers, mut position) = (Vec::new(), Vec::new(), 0);
        for seats in game.sides() {
            let total: f64 = (position..position + seats.len()).map(|seat| history.step(index, seat).before).sum();
            let players = seats.iter().map(|seat| seat.player).collect();
            let sides = if seats[0].place == 1 { &mut winners } else { &mut losers };
            sides.push(Side { players, rating: total / seats.len() as f64 });
            position += seats.len();
        }
        let by_rating = |a: &Side, b: &Side| a.rating.total_cmp(&b.rating);
        let (winner, loser) = (winners.into_iter().min_by(by_rating)?, losers.into_iter().max_by(by_rating)?);
        Some(Upset { game: index, winner, loser }).filter(|upset| upset.gap() >= 1.0)
    }
}
