//! Each player's chance of finishing first, estimated by playing out the remaining games many times. The method is ours.
//!
//! Every run follows from its number, so everyone who has the same games sees the same estimate.

use super::seasons::SeasonTable;
use crate::league::League;
use crate::league::season::Season;
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::hash;
use crate::systems::Record;

/// With fewer runs than this, an estimate would be too rough to show.
const FEWEST_RUNS: usize = 100;
const MOST_RUNS: usize = 1_000;
/// The work that a simulation may take, counted roughly in games played.
const WORK: usize = 600_000;
/// A season with fewer games than this says too little about who will play in the rest of it.
const FEWEST_GAMES: usize = 10;

pub struct Random(u64);

impl Random {
    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(1);
        (hash::mix(self.0) >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.fraction() * limit as f64) as usize
    }
}

/// Plays out the rest once, and returns those who finish first.
type Run = Box<dyn FnMut(&mut Random) -> Vec<usize>>;

pub struct Simulation {
    names: Vec<String>,
    run: Run,
    pub runs: usize,
    /// How many games are still to come in each run.
    pub games: usize,
    done: usize,
    firsts: Vec<f64>,
}

impl Simulation {
    /// `run` returns positions in `names`. `None` if the `work` of one run leaves time for too few.
    pub fn new(names: Vec<String>, games: usize, work: usize, run: Run) -> Option<Self> {
        let runs = (WORK / work.max(1)).min(MOST_RUNS);
        (runs >= FEWEST_RUNS && games > 0).then(|| Self {
            firsts: vec![0.0; names.len()],
            names,
            run,
            runs,
            games,
            done: 0,
        })
    }

    /// Makes one more run. Returns `false` once all have been made.
    pub fn step(&mut self) -> bool {
        if self.done == self.runs {
            return false;
        }
        self.done += 1;
        let firsts = (self.run)(&mut Random(hash::mix(self.done as u64)));
        firsts.iter().for_each(|&first| self.firsts[first] += 1.0 / firsts.len() as f64);
        true
    }

    /// Everyone who came first in any run, with their chance, the likeliest first. A shared first place is divided.
    pub fn chances(&self) -> Vec<(String, f64)> {
        let chances = self.names.iter().cloned().zip(self.firsts.iter().map(|firsts| firsts / self.done as f64));
        let mut chances = Vec::from_iter(chances.filter(|&(_, chance)| chance > 0.0));
        chances.sort_by(|one, other| other.1.total_cmp(&one.1));
        chances
    }
}

/// A game that has its players but no result.
pub struct Fixture {
    game: Entry,
    /// Each side's odds of finishing ahead of the first side.
    odds: Vec<f64>,
}

impl Fixture {
    /// Gives the game the ending of `like`, which has as many sides: its places and its centres. Which side gets which
    /// is drawn by their odds. Ties and solos are therefore as common as they have been.
    pub fn played(&self, like: &Entry, random: &mut Random) -> Entry {
        let mut finishes = Vec::from_iter(
            like.sides().map(|side| (side[0].place, like.holdings.get(usize::from(side[0].side)).copied())),
        );
        finishes.sort_by_key(|&(place, holding)| (place, std::cmp::Reverse(holding.map(|holding| holding.centres))));
        // Each side finishes at a random time, sooner for better odds. Any two then keep their stated chance.
        let times = Vec::from_iter(self.odds.iter().map(|odds| -libm::log(1.0 - random.fraction()) / odds));
        let finish = |side: usize| finishes[times.iter().filter(|&&time| time < times[side]).count()];
        let mut game = self.game.clone();
        game.seats.iter_mut().for_each(|seat| (seat.place, seat.points) = (finish(seat.side.into()).0, None));
        game.holdings = (0..times.len()).filter_map(|side| finish(side).1).collect();
        game
    }
}

impl SeasonTable {
    /// The positions among the league's players of those in first place.
    pub fn firsts(&self) -> Vec<usize> {
        self.lines.iter().take_while(|line| line.rank == Some(1)).map(|line| line.player.0).collect()
    }
}

impl League {
    /// `None` if the system states no chances.
    pub fn fixture(&self, game: Entry, records: &[Record]) -> Option<Fixture> {
        let chance = self.rules.explainer().chances(&game, records)?;
        let odds =
            (0..game.side_count()).map(|side| chance(side, 0) / chance(0, side).max(f64::MIN_POSITIVE)).collect();
        Some(Fixture { game, odds })
    }

    /// Simulates a table of these entries, and of the `games` more that `play` makes up for each run.
    pub fn simulate_table(
        &self,
        season: Season,
        entries: &[usize],
        games: usize,
        mut play: impl FnMut(usize, &mut Random) -> Entry + 'static,
    ) -> Option<Simulation> {
        let log = Vec::from_iter(entries.iter().map(|&position| self.log[position].clone()));
        let mut league = Self {
            players: self.players.clone(),
            log,
            ..Self::new(self.id.clone(), self.name.clone(), self.rules.clone())
        };
        let played = entries.len();
        let run = move |random: &mut Random| {
            league.log.truncate(played);
            league.log.extend((0..games).map(|game| play(game, random)));
            league.table_of_entries(&season, Vec::from_iter(0..played + games)).firsts()
        };
        let names = self.players.iter().map(|player| player.name.text().to_owned()).collect();
        Simulation::new(names, games, played + games + self.players.len(), Box::new(run))
    }

    /// Nobody knows a season's remaining games. This assumes that they come as often as they have so far, between the
    /// same people. `None` if the season is not open on that day, or has too few games or too many.
    pub fn simulate_season(&self, season: &Season, today: Day) -> Option<Simulation> {
        let so_far = Season { to: today, ..season.clone() };
        let games = Some(self.season_table(&so_far).games)
            .filter(|games| games.len() >= FEWEST_GAMES && season.holds(today))?;
        let [days_played, days_left] = [today.days_since(self.log[games[0]].date) + 1, season.to.days_since(today)];
        let remaining = (games.len() as u64 * days_left as u64 / days_played as u64).min(WORK as u64) as usize;
        let records = self.records_on(today);
        let fixture = |&position: &usize| self.fixture(Entry { date: today, ..self.log[position].clone() }, &records);
        let fixtures: Vec<Fixture> = games.iter().map(fixture).collect::<Option<_>>()?;
        let play = move |_, random: &mut Random| {
            let fixture = &fixtures[random.below(fixtures.len())];
            fixture.played(&fixture.game, random)
        };
        self.simulate_table(season.clone(), &self.entries_in(&so_far), remaining, play)
    }
}
