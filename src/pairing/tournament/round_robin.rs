//! Pairing a round robin by the Berger tables.
//!
//! Each round is a matching of the pairs who still owe a game, which prefers those that the tables list earliest. That
//! gives exactly the tables, and still completes the event after a late entry or a pairing changed by hand.

use super::{Progress, Seed};
use crate::league::tournament::Format;
use crate::pairing::matching::{self, Cost};
use crate::pairing::seating::round_in_circle;

const NOT_OWED: Cost = 1 << 64;

impl Progress {
    /// How often any two entrants may meet.
    pub fn meetings_allowed(&self) -> usize {
        if self.setup.format == (Format::RoundRobin { is_double: true }) { 2 } else { 1 }
    }

    /// How many games have still to be paired.
    pub(super) fn owed_games(&self) -> usize {
        let met = self.meetings();
        let pairs = self.entrants().flat_map(|one| (0..one).map(move |other| (one, other)));
        pairs.map(|(one, other)| self.meetings_allowed().saturating_sub(met[one][other])).sum()
    }

    /// Pairs these entrants, who are in seed order. Whoever has nobody to play sits out.
    pub fn pair_round_robin(&self, entrants: &[Seed]) -> Vec<Vec<Seed>> {
        let (met, everyone) = (self.meetings(), self.entrants().len());
        let is_owed = |one: Seed, other: Seed| met[one][other] < self.meetings_allowed();
        let partners = matching::cheapest(entrants.len().next_multiple_of(2), |one, other| {
            match (entrants[one], entrants.get(other)) {
                (_, None) => 0,
                (one, Some(&other)) if is_owed(one, other) => {
                    (met[one][other] * everyone + round_in_circle(everyone, one, other)) as Cost
                }
                _ => NOT_OWED,
            }
        });
        let mut games = Vec::new();
        for (&one, partner) in entrants.iter().zip(partners) {
            match entrants.get(partner).filter(|&&other| is_owed(one, other)) {
                Some(&other) if one < other => games.push(self.in_colour_order(one, other)),
                Some(_) => {}
                None => games.push(vec![one]),
            }
        }
        games.sort_by_key(|game| game.len() == 1);
        games
    }

    /// `upper` is the better seed. A second meeting reverses the first.
    fn in_colour_order(&self, upper: Seed, lower: Seed) -> Vec<Seed> {
        let everyone = self.entrants().len();
        let earlier = self.games().find(|(_, game)| game.sides.contains(&upper) && game.sides.contains(&lower));
        let is_upper_first = match earlier {
            Some((_, game)) => game.sides[0] == lower,
            None if lower == everyone.next_multiple_of(2) - 1 => upper < everyone / 2,
            None => (upper + lower) % 2 == 1,
        };
        if is_upper_first { vec![upper, lower] } else { vec![lower, upper] }
    }
}
