//! Who plays whom, among those who are free. These rules are ours: no rating system publishes any.

use std::cmp::Reverse;

use super::colours::{self, Colours};
use super::matching::{self, Cost};

/// A position in [`Candidates::entrants`].
pub type CandidateIndex = usize;
/// One table: the players on each of its sides.
pub type Seating = Vec<Vec<CandidateIndex>>;

// Cost weights, in order of priority. Each outweighs any possible total of those below it.
const UNFAIR: Cost = 1 << 108;
pub(super) const REMATCH: Cost = 1 << 84;
const LOPSIDED_COLOURS: Cost = 1 << 72;
const HUNDREDTH_OF_A_POINT: Cost = 1 << 32;

#[derive(Clone, Debug, Default)]
pub struct Candidate {
    pub rating: f64,
    /// How strongly this player is owed a game. Those with the lowest priority sit out.
    pub priority_to_play: usize,
    /// How many games this player has had tonight against each entrant.
    pub met_tonight: Vec<usize>,
    /// How many games this player has had tonight as a teammate of each entrant.
    pub partnered: Vec<usize>,
    pub colours: Colours,
}

pub struct Candidates {
    pub entrants: Vec<Candidate>,
    /// How many tables are free.
    pub tables: usize,
}

impl Candidates {
    /// Pairs the players for singles. It prefers the fewest rematches, then colours within their limits, then the least
    /// total rating gap, then even gaps.
    pub fn pairs(&self) -> Vec<Seating> {
        let priority = |player: CandidateIndex| self.entrants[player].priority_to_play;
        let playing = self.playing(2);
        let Some(least) = playing.iter().map(|&player| priority(player)).min() else { return Vec::new() };
        // Anyone who is owed a game as much as one of those may take their place, if that makes better games.
        let eligible = Vec::from_iter((0..self.entrants.len()).filter(|&player| priority(player) >= least));
        let ratings = || self.entrants.iter().map(|entrant| entrant.rating);
        let spread = ratings().fold(f64::MIN, f64::max) - ratings().fold(f64::MAX, f64::min);
        let cost = |one: CandidateIndex, other: CandidateIndex| {
            let gap = (self.entrants[one].rating - self.entrants[other].rating).abs();
            let thousandths_of_spread = (1000.0 * gap / spread) as Cost;
            let colours = colours::allot(&[self.entrants[one].colours], &[self.entrants[other].colours]);
            self.entrants[one].met_tonight[other] as Cost * REMATCH
                + colours.past_limits as Cost * LOPSIDED_COLOURS
                + Cost::from(hundredths(gap)) * HUNDREDTH_OF_A_POINT
                + thousandths_of_spread.pow(2)
        };
        let rest_cost = |resting| if priority(resting) == least { 0 } else { UNFAIR };
        self.cheapest_pairs(&eligible, eligible.len() - playing.len(), cost, rest_cost)
    }

    /// Pairs as many players as possible without a rematch, preferring the pairs to which `round_of` gives early
    /// rounds. If there are too few tables, the pairs who are most owed a game get them.
    pub fn unplayed_pairs(&self, round_of: impl Fn(CandidateIndex, CandidateIndex) -> usize) -> Vec<Seating> {
        let have_met = |one: CandidateIndex, other: CandidateIndex| self.entrants[one].met_tonight[other] > 0;
        let cost = |one, other| if have_met(one, other) { REMATCH } else { round_of(one, other) as Cost };
        let everyone = Vec::from_iter(0..self.entrants.len());
        let mut pairs = self.cheapest_pairs(&everyone, everyone.len() % 2, cost, |_| 0);
        pairs.retain(|sides| !have_met(sides[0][0], sides[1][0]));
        let owed = |pair: &Seating| pair.iter().map(|side| self.entrants[side[0]].priority_to_play).sum();
        let chosen = most_owed(&Vec::from_iter(pairs.iter().map(owed)), self.tables);
        chosen.into_iter().map(|pair| pairs[pair].clone()).collect()
    }

    /// Finds the cheapest pairs among these players, sorted with the strongest first both among and within pairs.
    /// `resting` of them sit out, each at the cost that `rest_cost` gives.
    fn cheapest_pairs(
        &self,
        players: &[CandidateIndex],
        resting: usize,
        cost: impl Fn(CandidateIndex, CandidateIndex) -> Cost,
        rest_cost: impl Fn(CandidateIndex) -> Cost,
    ) -> Vec<Seating> {
        // The matching's nodes are the players, and then a chair for each who sits out.
        let partners =
            matching::cheapest(players.len() + resting, |one, other| match (players.get(one), players.get(other)) {
                (Some(&one), Some(&other)) => cost(one, other),
                (Some(&one), None) => rest_cost(one),
                _ => 2 * UNFAIR,
            });
        let pairs = (0..players.len()).filter(|&one| (one..players.len()).contains(&partners[one]));
        let mut pairs: Vec<_> =
            pairs.map(|one| self.strongest_first(vec![players[one], players[partners[one]]])).collect();
        pairs.sort_by(|one, other| self.entrants[other[0]].rating.total_cmp(&self.entrants[one[0]].rating));
        pairs.into_iter().map(|pair| vec![vec![pair[0]], vec![pair[1]]]).collect()
    }

    /// Chooses the players who fill the free tables, in their own order. Among equal priorities, the last sit out.
    pub(super) fn playing(&self, table_size: usize) -> Vec<CandidateIndex> {
        let priorities = Vec::from_iter(self.entrants.iter().map(|entrant| entrant.priority_to_play));
        most_owed(&priorities, table_size * self.tables.min(self.entrants.len() / table_size))
    }

    pub(super) fn strongest_first(&self, mut entrants: Vec<CandidateIndex>) -> Vec<CandidateIndex> {
        entrants.sort_by(|&one, &other| self.entrants[other].rating.total_cmp(&self.entrants[one].rating));
        entrants
    }
}

/// The positions of the `count` highest priorities, in order.
pub(super) fn most_owed(priorities: &[usize], count: usize) -> Vec<CandidateIndex> {
    let mut playing: Vec<CandidateIndex> = (0..priorities.len()).collect();
    playing.sort_by_key(|&entrant| Reverse(priorities[entrant]));
    playing.truncate(count);
    playing.sort_unstable();
    playing
}

/// The round in which two players meet in a round robin by the circle method: one stays put and the rest rotate.
pub fn round_in_circle(players: usize, one: usize, other: usize) -> usize {
    let rounds = players.next_multiple_of(2) - 1;
    if one.max(other) == rounds { 2 * one.min(other) % rounds } else { (one + other) % rounds }
}

pub(super) fn hundredths(gap: f64) -> u32 {
    (100.0 * gap.abs() + 0.5) as u32
}
