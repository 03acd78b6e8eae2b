//! Pairing a Swiss round, as one weighted matching.

use std::cmp::Reverse;

use super::{Ending, Progress, Seed};
use crate::model::error::TournamentError;
use crate::pairing::colours;
use crate::pairing::matching::{self, Cost};

// Cost weights, in order of priority. Each outweighs any possible total of those below it.
/// Rules 2 and 3: a rematch, or a bye for someone who may not have one.
const FORBIDDEN: Cost = 1 << 100;
/// Rule 5, for each entrant.
const COLOUR_PAST_LIMIT: Cost = 1 << 90;
/// For each place that the entrant with the bye is above the last.
const BYE_PLACE: Cost = 1 << 80;
/// Rule 4, for the square of a game's gap in half points.
const SCORE_GAP: Cost = 1 << 48;
/// Rule 6, for each entrant.
const COLOUR_NOT_DUE: Cost = 1 << 32;

impl Progress {
    pub(super) fn pair_swiss(&self) -> Result<Vec<Vec<Seed>>, TournamentError> {
        if let Some((round, _)) = self.games().find(|(_, game)| game.is_open()) {
            return Err(TournamentError::RoundUnfinished(round));
        }
        let mut halves = vec![0; self.entrants().len()];
        let mut places_above_last = vec![0; self.entrants().len()];
        for (row, above) in self.standings().iter().rev().zip(0..) {
            halves[row.entrant] = (2.0 * row.points) as Cost;
            places_above_last[row.entrant] = above;
        }
        let mut order = self.available();
        if order.len() < 2 {
            return Err(TournamentError::TooFewLeft);
        }
        order.sort_by_key(|&entrant| Reverse(halves[entrant]));
        let score_group = |entrant: &Seed| {
            let start = order.partition_point(|&other| halves[other] > halves[*entrant]);
            start..order.partition_point(|&other| halves[other] >= halves[*entrant])
        };
        let groups = Vec::from_iter(order.iter().map(score_group));
        let (met, colours, has_had_free_win) = (self.meetings(), self.colours(), self.free_wins());
        let allot = |one: Seed, other: Seed| colours::allot(&[colours[one]], &[colours[other]]);

        // The matching's nodes are positions in `order`, and then the bye if the number is odd.
        let cost = |upper: usize, lower: usize| match (order[upper], order.get(lower)) {
            (one, None) if has_had_free_win[one] => FORBIDDEN,
            (one, None) => places_above_last[one] * BYE_PLACE,
            (one, Some(&other)) if met[one][other] > 0 => FORBIDDEN,
            (one, Some(&other)) => {
                // A group's top half meets its bottom half. Between two groups, the last of one meets the first of the next.
                let out_of_place = match groups[upper] == groups[lower] {
                    true => (lower - upper).abs_diff(groups[upper].len() / 2).pow(2),
                    false => (groups[upper].end - 1 - upper) + (lower - groups[lower].start),
                };
                let colours = allot(one, other);
                colours.past_limits as Cost * COLOUR_PAST_LIMIT
                    + (halves[one] - halves[other]).pow(2) * SCORE_GAP
                    + colours.not_due as Cost * COLOUR_NOT_DUE
                    + out_of_place as Cost
            }
        };
        let partners = matching::cheapest(order.len().next_multiple_of(2), cost);

        let mut games = Vec::new();
        let mut bye = None;
        for (upper, lower) in partners.into_iter().enumerate().filter(|(upper, lower)| upper < lower) {
            match (order[upper], order.get(lower)) {
                _ if cost(upper, lower) >= FORBIDDEN => return Err(TournamentError::DeadEnd),
                (one, None) => bye = Some(vec![one]),
                (one, Some(&other)) => {
                    let alternates = self.setup.has_colours && games.len() % 2 == 1;
                    let is_reversed = allot(one, other).is_reversed.unwrap_or(alternates);
                    games.push(if is_reversed { vec![other, one] } else { vec![one, other] });
                }
            }
        }
        games.extend(bye);
        Ok(games)
    }

    /// For each entrant, whether they have had a bye or a win by forfeit.
    pub fn free_wins(&self) -> Vec<bool> {
        let mut has_had_one = vec![false; self.entrants().len()];
        for (_, game) in self.games() {
            match game.ending {
                Ending::Bye => has_had_one[game.sides[0]] = true,
                Ending::Forfeit(scores) => {
                    game.sides.iter().zip(scores).for_each(|(&side, score)| has_had_one[side] |= score == 1.0)
                }
                _ => {}
            }
        }
        has_had_one
    }
}
