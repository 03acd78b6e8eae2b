//! Seating Diplomacy boards: as few pairs as possible meet again, and then people get the powers they have played least.

use super::matching::{self, Cost};
use super::seating::{CandidateIndex, Candidates, Seating};
use crate::model::hash;

/// How many random swaps the search tries for each player, first to part old opponents and then to improve the powers.
const SWAPS_FOR_MEETINGS: usize = 1_500;
const SWAPS_FOR_POWERS: usize = 30;

type Board = Vec<CandidateIndex>;
/// How often a player has played the power at a position on the board.
type TimesPlayed<'a> = &'a dyn Fn(CandidateIndex, usize) -> usize;

impl Candidates {
    /// The search is random, but from a fixed seed, so that two phones seat a round alike.
    pub fn boards(&self, powers: usize, times_played: TimesPlayed) -> Vec<Seating> {
        let playing = self.playing(powers);
        let grids = (0..playing.len() / powers).map(|shift| grid(&playing, powers, shift));
        let Some(mut boards) = grids.min_by_key(|boards| self.rematch_cost(boards)) else { return Vec::new() };
        // A grid with no rematch is left as it is, so that the other shifts have none in later rounds.
        if self.rematch_cost(&boards) > 0 && boards.len() > 1 {
            let swaps = &mut random_swaps(boards.len(), powers);
            for swap in swaps.take(SWAPS_FOR_MEETINGS * playing.len()) {
                if self.cost_of_swap(&boards, swap) <= 0 {
                    apply(&mut boards, swap);
                }
            }
            let harmless = swaps.take(SWAPS_FOR_MEETINGS * playing.len());
            self.improve_powers(&mut boards, harmless, times_played);
        }
        let seating =
            |board: Board| with_powers(&board, times_played).1.into_iter().map(|player| vec![player]).collect();
        boards.into_iter().map(seating).collect()
    }

    /// Makes those of the swaps that add no rematch, and leave the powers no worse.
    fn improve_powers(&self, boards: &mut [Board], swaps: impl Iterator<Item = Swap>, times_played: TimesPlayed) {
        let cost = |board: &Board| with_powers(board, times_played).0;
        let mut costs: Vec<Cost> = boards.iter().map(cost).collect();
        let mut tries = SWAPS_FOR_POWERS * boards.len() * boards[0].len();
        for swap @ [(one, _), (other, _)] in swaps {
            if costs[one] + costs[other] == 0 || self.cost_of_swap(boards, swap) > 0 {
                continue;
            }
            apply(boards, swap);
            let new = [one, other].map(|board| cost(&boards[board]));
            if new[0] + new[1] <= costs[one] + costs[other] {
                [costs[one], costs[other]] = new;
            } else {
                apply(boards, swap);
            }
            tries -= 1;
            if tries == 0 {
                break;
            }
        }
    }

    /// What it costs for two players to share another board. It rises steeply, so that many pairs meet twice before
    /// any meets three times.
    fn meeting_cost(&self, one: CandidateIndex, other: CandidateIndex) -> i64 {
        (self.entrants[one].met_tonight[other].min(100) as i64).pow(6)
    }

    fn rematch_cost(&self, boards: &[Board]) -> i64 {
        let pairs = boards.iter().flat_map(|board| {
            (0..board.len()).flat_map(move |one| (0..one).map(move |other| (board[one], board[other])))
        });
        pairs.map(|(one, other)| self.meeting_cost(one, other)).sum()
    }

    fn cost_of_swap(&self, boards: &[Board], [one, other]: Swap) -> i64 {
        let change = |(board, seat): (usize, usize), newcomer: CandidateIndex| {
            let leaver = boards[board][seat];
            let stayers = boards[board].iter().filter(|&&player| player != leaver);
            stayers.map(|&player| self.meeting_cost(newcomer, player) - self.meeting_cost(leaver, player)).sum::<i64>()
        };
        change(one, boards[other.0][other.1]) + change(other, boards[one.0][one.1])
    }
}

/// Deals the players out in rows, one to each board, and moves each row `shift` boards further on than the row before.
/// With a prime number of boards that is at least the number of powers, no two shifts have a pair in common.
fn grid(players: &[CandidateIndex], powers: usize, shift: usize) -> Vec<Board> {
    let count = players.len() / powers;
    let board = |board: usize| (0..powers).map(|row| players[row * count + (board + row * shift) % count]).collect();
    (0..count).map(board).collect()
}

/// Two seats on different boards, each as its board and its position there.
type Swap = [(usize, usize); 2];

fn random_swaps(boards: usize, powers: usize) -> impl Iterator<Item = Swap> {
    (0_u64..).map(move |step| {
        let random = hash::mix(step);
        let [one, distance, own_seat, other_seat] = [0, 16, 32, 48].map(|shift| usize::from((random >> shift) as u16));
        let one = one % boards;
        [(one, own_seat % powers), ((one + 1 + distance % (boards - 1)) % boards, other_seat % powers)]
    })
}

fn apply(boards: &mut [Board], [one, other]: Swap) {
    (boards[one.0][one.1], boards[other.0][other.1]) = (boards[other.0][other.1], boards[one.0][one.1]);
}

/// Puts a board's players in the order of the powers that, in total, they have played least. It also returns that total.
fn with_powers(board: &Board, times_played: TimesPlayed) -> (Cost, Board) {
    const NO_MATCH: Cost = 1 << 64;
    let seats = board.len();
    // The matching's nodes are the players, and then the powers.
    let partners = matching::cheapest(2 * seats, |player, power| match power.checked_sub(seats) {
        Some(power) if player < seats => times_played(board[player], power) as Cost,
        _ => NO_MATCH,
    });
    let seated: Board = partners[seats..].iter().map(|&player| board[player]).collect();
    (seated.iter().enumerate().map(|(power, &player)| times_played(player, power) as Cost).sum(), seated)
}
