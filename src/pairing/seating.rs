//! Who plays whom, among those who are free. These rules are ours: no rating system publishes any.

use super::matching::{self, Cost};

/// A position in [`Candidates::entrants`].
pub type CandidateIndex = usize;
/// One table: the players on each of its sides.
pub type Seating = Vec<Vec<CandidateIndex>>;

// Cost weights, in order of priority. Each outweighs any possible total of those below it.
const UNFAIR: Cost = 1 << 100;
const REMATCH: Cost = 1 << 76;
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
}

pub struct Candidates {
    pub entrants: Vec<Candidate>,
}

impl Candidates {
    /// Pairs the players for singles. It prefers the fewest rematches, then the least total rating gap, then even gaps.
    pub fn pairs(&self) -> Vec<Seating> {
        let least_claim = self.entrants.iter().map(|entrant| entrant.priority_to_play).min();
        let ratings = || self.entrants.iter().map(|entrant| entrant.rating);
        let spread = ratings().fold(f64::MIN, f64::max) - ratings().fold(f64::MAX, f64::min);
        let cost = |one: CandidateIndex, other: CandidateIndex| {
            let gap = (self.entrants[one].rating - self.entrants[other].rating).abs();
            let thousandths_of_spread = (1000.0 * gap / spread) as Cost;
            self.entrants[one].met_tonight[other] as Cost * REMATCH
                + Cost::from(hundredths(gap)) * HUNDREDTH_OF_A_POINT
                + thousandths_of_spread.pow(2)
        };
        self.cheapest_pairs(
            cost,
            |resting| if Some(self.entrants[resting].priority_to_play) == least_claim { 0 } else { UNFAIR },
        )
    }

    /// Pairs as many players as possible without a rematch, preferring the pairs to which `round_of` gives early
    /// rounds.
    pub fn unplayed_pairs(&self, round_of: impl Fn(CandidateIndex, CandidateIndex) -> usize) -> Vec<Seating> {
        let have_met = |one: CandidateIndex, other: CandidateIndex| self.entrants[one].met_tonight[other] > 0;
        let cost = |one, other| if have_met(one, other) { REMATCH } else { round_of(one, other) as Cost };
        let mut pairs = self.cheapest_pairs(cost, |_| 0);
        pairs.retain(|sides| !have_met(sides[0][0], sides[1][0]));
        pairs
    }

    /// Seats the players for doubles, preferring new partners and then even teams.
    /// It reseats two tables at a time until nothing improves, which is optimal for up to eleven players.
    pub fn doubles(&self) -> Vec<Seating> {
        let playing = self.playing(4);
        let mut tables: Vec<_> = playing.as_chunks().0.iter().map(|&four| self.best_teams(four)).collect();
        improve_in_twos(&mut tables, |[(one_cost, one), (other_cost, other)]| {
            let eight = [*one, *other].concat();
            let halves = (0..1_u32 << 7).filter(|chosen| chosen.count_ones() == 4).map(|chosen| {
                let mut seated = eight.iter().zip(0..).collect::<Vec<_>>();
                seated.sort_by_key(|(_, position)| chosen >> position & 1);
                [0, 4].map(|first| self.best_teams(std::array::from_fn(|seat| *seated[first + seat].0)))
            });
            let best = halves.min_by_key(|[(one, _), (other, _)]| one + other)?;
            (best[0].0 + best[1].0 < one_cost + other_cost).then_some(best)
        });
        tables.into_iter().map(|(_, [a, b, c, d])| vec![vec![a, b], vec![c, d]]).collect()
    }

    /// Seats the players on Diplomacy boards. Powers are assigned so that, in total, people get those they have played
    /// least. The players of each power are then spread over the boards by rating, and swapped where that avoids a
    /// rematch.
    pub fn boards(&self, powers: usize, times_played: impl Fn(CandidateIndex, usize) -> usize) -> Vec<Seating> {
        let playing = self.playing(powers);
        let seats = playing.len();
        // The matching's nodes are numbered with the players first, and then the seats.
        let partners = matching::cheapest(2 * seats, |player, seat| match seat.checked_sub(seats) {
            Some(seat) if player < seats => times_played(playing[player], seat % powers) as Cost,
            _ => UNFAIR,
        });
        let mut boards = vec![vec![0; powers]; seats / powers];
        let mut filled = vec![0; powers];
        for (&player, seat) in playing.iter().zip(partners) {
            let power = seat % powers;
            boards[filled[power]][power] = player;
            filled[power] += 1;
        }
        let rematches = |boards: [&Vec<CandidateIndex>; 2]| -> usize {
            let of_board = |board: &Vec<CandidateIndex>| -> usize {
                board
                    .iter()
                    .flat_map(|&one| board.iter().map(move |&other| self.entrants[one].met_tonight[other]))
                    .sum()
            };
            boards.into_iter().map(of_board).sum()
        };
        improve_in_twos(&mut boards, |old| {
            let exchanged = (0..powers).map(|power| {
                let [mut one, mut other] = old.map(Vec::clone);
                std::mem::swap(&mut one[power], &mut other[power]);
                [one, other]
            });
            exchanged.into_iter().find(|new| rematches(new.each_ref()) < rematches(old))
        });
        boards.into_iter().map(|board| board.into_iter().map(|player| vec![player]).collect()).collect()
    }

    /// Finds the cheapest pairs, sorted with the strongest first both among and within pairs.
    /// With an odd number of players, one sits out at the cost that `bye_cost` gives.
    fn cheapest_pairs(
        &self,
        cost: impl Fn(CandidateIndex, CandidateIndex) -> Cost,
        bye_cost: impl Fn(CandidateIndex) -> Cost,
    ) -> Vec<Seating> {
        let nobody = self.entrants.len();
        let cost = |one, other| if other == nobody { bye_cost(one) } else { cost(one, other) };
        let partners = matching::cheapest(nobody.next_multiple_of(2), cost);
        let mut pairs = Vec::new();
        let mut is_seated = vec![false; nobody];
        for one in self.strongest_first((0..nobody).collect()) {
            if partners[one] != nobody && !is_seated[one] {
                is_seated[partners[one]] = true;
                pairs.push(vec![vec![one], vec![partners[one]]]);
            }
        }
        pairs
    }

    /// Chooses the players who fill whole tables of this size. Among equal priorities, the last to arrive sit out.
    fn playing(&self, table_size: usize) -> Vec<CandidateIndex> {
        let mut playing: Vec<CandidateIndex> = (0..self.entrants.len()).collect();
        playing.sort_by_key(|&entrant| std::cmp::Reverse(self.entrants[entrant].priority_to_play));
        playing.truncate(playing.len() - playing.len() % table_size);
        self.strongest_first(playing)
    }

    fn strongest_first(&self, mut entrants: Vec<CandidateIndex>) -> Vec<CandidateIndex> {
        entrants.sort_by(|&one, &other| self.entrants[other].rating.total_cmp(&self.entrants[one].rating));
        entrants
    }

    /// Splits four players into the best two teams. Returns the cost, and an order in which the first two are one team.
    fn best_teams(&self, [a, b, c, d]: [CandidateIndex; 4]) -> (Cost, [CandidateIndex; 4]) {
        let priced = |seats: [CandidateIndex; 4]| {
            let [a, b, c, d] = seats.map(|entrant| &self.entrants[entrant]);
            let again = a.partnered[seats[1]] + c.partnered[seats[3]];
            (again as Cost * REMATCH + Cost::from(hundredths(a.rating + b.rating - c.rating - d.rating)), seats)
        };
        priced([a, b, c, d]).min(priced([a, c, b, d])).min(priced([a, d, b, c]))
    }
}

/// The round in which two players meet in a round robin by the circle method: one stays put and the rest rotate.
pub fn round_in_circle(players: usize, one: usize, other: usize) -> usize {
    let rounds = players.next_multiple_of(2) - 1;
    if one.max(other) == rounds { 2 * one.min(other) % rounds } else { (one + other) % rounds }
}

fn hundredths(gap: f64) -> u32 {
    (100.0 * gap.abs() + 0.5) as u32
}

/// Replaces any two tables with the better two that `better` finds, until it finds none.
fn improve_in_twos<T>(tables: &mut [T], better: impl Fn([&T; 2]) -> Option<[T; 2]>) {
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for other in 0..tables.len() {
            for one in 0..other {
                if let Some(new) = better([&tables[one], &tables[other]]) {
                    [tables[one], tables[other]] = new;
                    has_improved = true;
                }
            }
        }
    }
}
