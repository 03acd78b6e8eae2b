//! Running a tournament. `docs/tournaments.md` has the rules, and says which are published and which are ours.
//!
//! [`Progress`] knows entrants only by their positions in seed order, so the page and the API share it.
//! [`TournamentView`] ties one to a league's players and log.

mod chances;
mod edits;
mod knockout;
mod round_robin;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
mod view;
pub mod words;

pub use edits::{TournamentPlan, table_size};
pub use knockout::BracketLine;
pub use standings::{Meeting, Row, TieBreak};
pub use view::TournamentView;

use super::colours::Colours;
use super::queue::{self, Booking};
use crate::league::tournament::{Format, Presence};
use crate::model::error::TournamentError;

/// An entrant's position in seed order.
pub type Seed = usize;

/// What is settled before any game.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub format: Format,
    /// The number of rounds, where the format has a set number.
    pub rounds: u32,
    /// Whether going first matters, so that pairing should share it out.
    pub has_colours: bool,
    pub is_ended: bool,
    /// One for each entrant.
    pub presence: Vec<Presence>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Open,
    /// The game has one entrant, who has nobody to play.
    Bye,
    /// Each side's score: 1, ½ or 0.
    Played([f64; 2]),
    Forfeit([f64; 2]),
    /// A Diplomacy board has finished. Its scores are worked out as a season's are.
    Board,
}

/// A result that has come in for a round.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// Its position in the log, or in any list that is in the order of entry.
    pub position: usize,
    pub round: u32,
    /// The sides that are entrants.
    pub sides: Vec<Seed>,
    pub ending: Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The entrant who goes first is listed first.
    pub sides: Vec<Seed>,
    pub ending: Ending,
    /// The position of its result. A game that is won because the opponent has withdrawn has none.
    pub result: Option<usize>,
    pub table: Option<usize>,
    /// Its place in the queue for tables.
    pub turn: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PairedRound {
    pub number: u32,
    /// In a knockout, a drawn game is followed by its replay.
    pub games: Vec<Game>,
}

/// How far a tournament has got.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub setup: Setup,
    pub rounds: Vec<PairedRound>,
    /// A knockout's ties, round by round and down the page. The game for third place follows the final.
    pub bracket: Vec<Vec<BracketLine>>,
    /// The positions of the results that fit no pairing.
    pub misfits: Vec<usize>,
}

impl Ending {
    pub fn scores(self) -> Option<[f64; 2]> {
        match self {
            Self::Played(scores) | Self::Forfeit(scores) => Some(scores),
            _ => None,
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Played([one, other]) => Self::Played([other, one]),
            Self::Forfeit([one, other]) => Self::Forfeit([other, one]),
            _ => self,
        }
    }
}

impl Game {
    pub fn is_open(&self) -> bool {
        self.ending == Ending::Open
    }

    pub fn opponent_of(&self, entrant: Seed) -> Option<Seed> {
        self.sides.iter().copied().find(|&side| side != entrant)
    }
}

impl Setup {
    /// The number of rounds to suggest for a Swiss: enough to leave one entrant with a full score.
    pub fn usual_rounds(entrants: usize) -> u32 {
        entrants.next_power_of_two().ilog2().max(1)
    }

    pub fn round_count(&self) -> u32 {
        let entrants = self.presence.len();
        match self.format {
            Format::Swiss | Format::Boards => self.rounds,
            Format::RoundRobin { is_double } => {
                (entrants.max(1).next_multiple_of(2) as u32 - 1) << u32::from(is_double)
            }
            Format::Knockout { .. } => Self::usual_rounds(entrants),
        }
    }

    /// How many games there will be, if nobody leaves and no game is played again.
    pub fn game_count(&self, table_size: usize) -> usize {
        let entrants = self.presence.len();
        match self.format {
            Format::Knockout { has_third_place } => {
                entrants.saturating_sub(1) + usize::from(has_third_place && entrants > 3)
            }
            _ => self.round_count() as usize * (entrants / table_size),
        }
    }

    /// Checks a tournament that is about to start. `table_size` is how many entrants play in one game.
    pub fn check(&self, table_size: usize) -> Result<(), TournamentError> {
        let opponents = self.presence.len().saturating_sub(1);
        match self.presence.len() {
            entrants if entrants < table_size => Err(TournamentError::TooFewEntrants(table_size)),
            entrants if entrants > crate::model::limits::ENTRANTS => Err(TournamentError::TooManyEntrants),
            _ if self.format == Format::Swiss && self.rounds as usize > opponents => {
                Err(TournamentError::TooManyRounds { rounds: self.rounds, opponents })
            }
            _ => Ok(()),
        }
    }

    fn has_withdrawn(&self, entrant: Seed) -> bool {
        self.presence[entrant] == Presence::Withdrawn
    }

    /// Makes the game between these sides, and takes its result from those that are not yet used.
    fn game(&self, round: u32, sides: Vec<Seed>, unused: &mut Vec<&GameResult>) -> Game {
        // A board is still the same board if a few of its players were replaced.
        let fits = |result: &&GameResult| {
            result.round == round && 2 * result.sides.iter().filter(|side| sides.contains(side)).count() > sides.len()
        };
        let result = unused.iter().position(fits).filter(|_| sides.len() > 1).map(|position| unused.remove(position));
        let ending = match (result, &sides[..]) {
            (Some(result), _) if result.sides[0] == sides[0] => result.ending,
            (Some(result), _) => result.ending.reversed(),
            (None, [_]) => Ending::Bye,
            (None, &[one, other])
                if self.format != Format::Boards && (self.has_withdrawn(one) || self.has_withdrawn(other)) =>
            {
                Ending::Forfeit([one, other].map(|side| if self.has_withdrawn(side) { 0.0 } else { 1.0 }))
            }
            _ => Ending::Open,
        };
        Game { sides, ending, result: result.map(|result| result.position), table: None, turn: 0 }
    }
}

impl Progress {
    /// `paired` has each round's number and games, in order. A knockout ignores it.
    pub fn new(setup: Setup, paired: Vec<(u32, Vec<Vec<Seed>>)>, results: &[GameResult]) -> Self {
        let last_round =
            if setup.format.is_knockout() { setup.round_count() } else { paired.last().map_or(0, |last| last.0) };
        let mut by_round = vec![Vec::new(); last_round as usize + 2];
        results.iter().for_each(|result| by_round[result.round.min(last_round + 1) as usize].push(result));
        let mut progress = Self { setup, rounds: Vec::new(), bracket: Vec::new(), misfits: Vec::new() };
        if progress.setup.format.is_knockout() {
            progress.play_out_bracket(&mut by_round);
        } else {
            for (number, games) in paired {
                let games =
                    games.into_iter().map(|sides| progress.setup.game(number, sides, &mut by_round[number as usize]));
                progress.rounds.push(PairedRound { number, games: games.collect() });
            }
        }
        progress.misfits = by_round.into_iter().flatten().map(|result| result.position).collect();
        progress
    }

    pub fn entrants(&self) -> std::ops::Range<Seed> {
        0..self.setup.presence.len()
    }

    /// Every game so far, with its round's number.
    pub fn games(&self) -> impl Iterator<Item = (u32, &Game)> {
        self.rounds.iter().flat_map(|round| round.games.iter().map(|game| (round.number, game)))
    }

    pub fn has_results(&self) -> bool {
        self.games().any(|(_, game)| game.result.is_some()) || !self.misfits.is_empty()
    }

    /// The number of the round that would be paired next.
    pub fn next_round(&self) -> u32 {
        self.rounds.last().map_or(1, |last| last.number + 1)
    }

    pub fn is_all_paired(&self) -> bool {
        match self.setup.format {
            Format::Swiss | Format::Boards => self.next_round() > self.setup.rounds,
            Format::RoundRobin { .. } => self.owed_games() == 0,
            Format::Knockout { .. } => true,
        }
    }

    pub fn is_over(&self) -> bool {
        self.setup.is_ended || (self.is_all_paired() && !self.games().any(|(_, game)| game.is_open()))
    }

    /// The games of the next round of a Swiss or a round robin, with the bye last.
    pub fn pair_next(&self) -> Result<Vec<Vec<Seed>>, TournamentError> {
        match self.setup.format {
            _ if self.is_all_paired() || self.setup.is_ended => Err(TournamentError::AllPaired),
            Format::Swiss => self.pair_swiss(),
            _ => Ok(self.pair_round_robin(&Vec::from_iter(self.entrants()))),
        }
    }

    /// Those who will play in the next round.
    pub fn available(&self) -> Vec<Seed> {
        let is_away = |presence| presence == Presence::Withdrawn || presence == Presence::Misses(self.next_round());
        self.entrants().filter(|&entrant| !is_away(self.setup.presence[entrant])).collect()
    }

    /// How often each two entrants have been paired, whether or not they then played.
    pub fn meetings(&self) -> Vec<Vec<usize>> {
        let mut met = vec![vec![0; self.entrants().len()]; self.entrants().len()];
        for (_, game) in self.games() {
            for &one in &game.sides {
                game.sides.iter().filter(|&&other| other != one).for_each(|&other| met[one][other] += 1);
            }
        }
        met
    }

    /// Each entrant's colours. A bye and a forfeit have none.
    fn colours(&self) -> Vec<Colours> {
        let mut colours = vec![Colours::default(); self.entrants().len()];
        for (_, game) in
            self.games().filter(|(_, game)| self.setup.has_colours && matches!(game.ending, Ending::Played(_)))
        {
            game.sides
                .iter()
                .zip([true, false])
                .for_each(|(&side, is_first)| colours[side] = colours[side].after(is_first));
        }
        colours
    }

    /// Gives the games their tables. A knockout's games queue as they become known. In the other formats each round
    /// has all the tables, and a game that is left over from an earlier round has none.
    pub fn allot_tables(&mut self, tables: usize) {
        let mut waited = vec![0; self.entrants().len()];
        let mut free_from = vec![0; self.entrants().len()];
        let is_knockout = self.setup.format.is_knockout();
        let last_round = self.next_round() - 1;
        let rounds_at_once = if is_knockout { self.rounds.len().max(1) } else { 1 };
        for rounds in self.rounds.chunks_mut(rounds_at_once) {
            let is_current = is_knockout || rounds[0].number == last_round;
            let games = rounds.iter_mut().flat_map(|round| &mut round.games).filter(|game| game.ending != Ending::Bye);
            let mut games: Vec<&mut Game> = games.collect();
            let mut bookings = Vec::new();
            for game in &games {
                let ready = game.sides.iter().map(|&side| free_from[side]).max().filter(|_| is_knockout).unwrap_or(0);
                // A game that a withdrawal has settled counts as the first to finish, so that the others keep their tables.
                let finished = (!game.is_open()).then(|| game.result.map_or(1, |position| position + 2).max(ready));
                game.sides.iter().for_each(|&side| free_from[side] = finished.unwrap_or(0));
                bookings.push(Booking { entrants: &game.sides, ready, finished });
            }
            let allotted = queue::tables_of(&bookings, tables, &mut waited);
            for (game, (turn, table)) in games.iter_mut().zip(allotted) {
                (game.turn, game.table) = (turn, table.filter(|_| is_current));
            }
        }
    }
}
