//! A knockout's bracket, which follows from the seeds and the results alone.

use super::{Ending, GameResult, PairedRound, Progress, Seed};
use crate::league::tournament::Format;
use crate::pairing::colours::{self, Colours};

/// One tie of the bracket.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BracketLine {
    /// The upper and the lower entrant. `None` is an entrant who is not yet known or, in round 1, a bye.
    pub sides: [Option<Seed>; 2],
    pub winner: Option<Seed>,
}

impl BracketLine {
    pub fn loser(self) -> Option<Seed> {
        self.winner.and_then(|winner| self.sides.into_iter().flatten().find(|&side| side != winner))
    }
}

/// The seeds down the page, from 0: of eight, 1 8 4 5 2 7 3 6. Each doubling gives every seed its weakest opponent.
fn seeds_in_order(places: usize) -> Vec<Seed> {
    let mut order = vec![0];
    while order.len() < places {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order
}

impl Progress {
    /// Fills in the bracket and its games, taking each round's results as far as they fit.
    pub(super) fn play_out_bracket(&mut self, unused: &mut [Vec<&GameResult>]) {
        let (count, last_round) = (self.entrants().len(), self.setup.round_count());
        let has_third_place = self.setup.format == (Format::Knockout { has_third_place: true }) && count > 3;
        let mut places =
            Vec::from_iter(seeds_in_order(1 << last_round).into_iter().map(|seed| (seed < count).then_some(seed)));
        for number in 1..=last_round {
            if let (Some(semi_finals), true) = (self.bracket.last(), has_third_place && number == last_round) {
                places.extend(semi_finals.iter().map(|line| line.loser()));
            }
            let colours = self.colours();
            let mut round = PairedRound { number, games: Vec::new() };
            let play = |&sides: &[Option<Seed>; 2]| BracketLine {
                sides,
                winner: self.play_tie(sides, &colours, &mut round, &mut unused[number as usize]),
            };
            let lines: Vec<BracketLine> = places.as_chunks().0.iter().map(play).collect();
            places = lines.iter().map(|line| line.winner).collect();
            self.bracket.push(lines);
            self.rounds.extend((!round.games.is_empty()).then_some(round));
        }
    }

    /// Adds a tie's games to the round, and returns its winner. A drawn game is played again with the colours reversed.
    fn play_tie(
        &self,
        sides: [Option<Seed>; 2],
        colours: &[Colours],
        round: &mut PairedRound,
        unused: &mut Vec<&GameResult>,
    ) -> Option<Seed> {
        let mut sides = match sides {
            [Some(upper), None] if round.number == 1 => vec![upper],
            [Some(upper), Some(lower)] => match colours::allot(&[colours[upper]], &[colours[lower]]).is_reversed {
                Some(true) => vec![lower, upper],
                _ => vec![upper, lower],
            },
            _ => return None,
        };
        loop {
            let game = self.setup.game(round.number, sides.clone(), unused);
            let ending = game.ending;
            let is_walkover = game.result.is_none();
            round.games.push(game);
            match (ending, ending.scores()) {
                (Ending::Bye, _) => return Some(sides[0]),
                (_, None) => return None,
                (_, Some([one, other])) if one != other => return Some(sides[usize::from(other > one)]),
                // Both have withdrawn. One goes on in name only, and gives their next opponent a walkover.
                _ if is_walkover => return sides.into_iter().min(),
                _ => sides.reverse(),
            }
        }
    }

    /// For each entrant, a number that is greater the further they got. All who are still in have the greatest.
    pub(super) fn distances(&self) -> Vec<f64> {
        let last_round = self.bracket.len();
        let mut distances = vec![last_round as f64; self.entrants().len()];
        for (round, lines) in self.bracket.iter().enumerate() {
            for (position, line) in lines.iter().enumerate() {
                match (line.winner, line.loser()) {
                    (Some(third), _) if round + 1 == last_round && position == 1 => distances[third] += 0.5,
                    (_, Some(loser)) => distances[loser] = round as f64,
                    _ => {}
                }
            }
        }
        distances
    }
}
