mod boards;
mod knockout;
mod league;
mod round_robin;
mod swiss;

use super::{Ending, Game, GameResult, Progress, Seed, Setup};
use crate::league::tournament::{Format, Presence};
use crate::testing::generate::Rng;

/// A tournament with no league, whose games are paired and played one round at a time.
struct Event {
    setup: Setup,
    paired: Vec<(u32, Vec<Vec<Seed>>)>,
    results: Vec<GameResult>,
}

impl Event {
    fn new(format: Format, entrants: usize, rounds: u32) -> Self {
        let setup =
            Setup { format, rounds, has_colours: true, is_ended: false, presence: vec![Presence::Playing; entrants] };
        Self { setup, paired: Vec::new(), results: Vec::new() }
    }

    fn progress(&self) -> Progress {
        Progress::new(self.setup.clone(), self.paired.clone(), &self.results)
    }

    fn add_round(&mut self, games: Vec<Vec<Seed>>) {
        self.paired.push((self.paired.len() as u32 + 1, games));
    }

    fn finish(&mut self, round: u32, sides: &[Seed], ending: Ending) {
        self.results.push(GameResult { position: self.results.len(), round, sides: sides.to_vec(), ending });
    }

    /// Gives each open game a result.
    fn play(&mut self, mut ending: impl FnMut(&Game) -> Ending) {
        for (round, game) in self.progress().games().filter(|(_, game)| game.is_open()) {
            self.finish(round, &game.sides, ending(game));
        }
    }

    /// The colours of an entrant's played games, as in "WBW".
    fn colours(&self, entrant: Seed) -> String {
        let played =
            self.results.iter().filter(|it| matches!(it.ending, Ending::Played(_)) && it.sides.contains(&entrant));
        played.map(|result| if result.sides[0] == entrant { 'W' } else { 'B' }).collect()
    }
}

const WIN: Ending = Ending::Played([1.0, 0.0]);
const DRAW: Ending = Ending::Played([0.5, 0.5]);
const LOSS: Ending = Ending::Played([0.0, 1.0]);

fn any_ending(rng: &mut Rng) -> Ending {
    if rng.one_in(15) {
        Ending::Forfeit(rng.pick(&[[1.0, 0.0], [0.0, 1.0]]))
    } else {
        rng.pick(&[WIN, WIN, DRAW, LOSS, LOSS])
    }
}

fn balance(colours: &str) -> i32 {
    colours.matches('W').count() as i32 - colours.matches('B').count() as i32
}
