//! Playing out the rest of a tournament many times, for each entrant's chance of winning it.

use super::{Ending, GameResult, Progress, Seed, TournamentView};
use crate::analysis::chances::{Fixture, Random, Simulation};
use crate::league::League;
use crate::league::tournament::Format;
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::id::RoundId;

/// The most games that are taken to end in a draw, so that a knockout's replays always come to an end.
const MOST_DRAWS: f64 = 0.8;

type Paired = Vec<(u32, Vec<Vec<Seed>>)>;

impl TournamentView {
    /// `None` if it is over, if the system states no chances, or if so much is still to come that it would take too long.
    pub fn simulation(&self, league: &League, today: Day) -> Option<Simulation> {
        match self.format() {
            _ if self.progress.is_over() => None,
            Format::Boards => self.simulate_boards(league, today),
            _ => self.simulate_matches(league, today),
        }
    }

    fn unplayed(&self, sides: &[Seed], today: Day) -> Entry {
        let seats = sides
            .iter()
            .zip(0..)
            .flat_map(|(&seed, side)| self.teams[seed].iter().map(move |&player| Seat::new(player, side, 1)));
        Entry::new(today, self.game.clone(), seats.collect())
    }

    /// Later Swiss rounds are paired as they would be, from each run's own results.
    fn simulate_matches(&self, league: &League, today: Day) -> Option<Simulation> {
        let (records, progress, count) = (league.records_on(today), self.progress.clone(), self.teams.len());
        let chance = |pair: usize| {
            Some(league.rules.explainer().chances(&self.unplayed(&[pair / count, pair % count], today), &records)?(
                0, 1,
            ))
        };
        let chances: Vec<f64> = (0..count * count).map(chance).collect::<Option<_>>()?;
        let duels = Vec::from_iter(
            league.log.iter().filter(|game| game.is_rated_game() && !game.is_incomplete() && game.side_count() == 2),
        );
        let draws = (duels.iter().filter(|game| game.winners() == 2).count() as f64 / duels.len().max(1) as f64)
            .min(MOST_DRAWS);
        let ending = move |sides: &[Seed], random: &mut Random| {
            // A draw is worth half a win to each side, so it takes as much from either's chance.
            let chance = chances[sides[0] * count + sides[1]];
            let draw = draws.min(2.0 * chance.min(1.0 - chance));
            match random.fraction() {
                luck if luck < draw => Ending::Played([0.5, 0.5]),
                luck if luck < chance + draw / 2.0 => Ending::Played([1.0, 0.0]),
                _ => Ending::Played([0.0, 1.0]),
            }
        };
        let (paired, results) = progress.record();
        let all_games = progress.setup.game_count(2);
        let remaining = all_games.saturating_sub(results.len()).max(1);
        let to_pair = progress.setup.round_count().saturating_sub(progress.next_round() - 1) as usize;
        let work = 3 * all_games + if self.format() == Format::Swiss { to_pair * count * count } else { 0 };
        let run = move |random: &mut Random| {
            let (mut paired, mut results) = (paired.clone(), results.clone());
            loop {
                let now = Progress::new(progress.setup.clone(), paired.clone(), &results);
                let before = results.len();
                for (round, game) in now.games().filter(|(_, game)| game.is_open()) {
                    results.push(GameResult {
                        position: results.len(),
                        round,
                        sides: game.sides.clone(),
                        ending: ending(&game.sides, random),
                    });
                }
                if results.len() == before {
                    match now.pair_next() {
                        Ok(games) => paired.push((now.next_round(), games)),
                        Err(_) => {
                            return now
                                .standings()
                                .iter()
                                .take_while(|row| row.rank == 1)
                                .map(|row| row.entrant)
                                .collect();
                        }
                    }
                }
            }
        };
        Simulation::new((0..count).map(|seed| self.plain_name_of(seed)).collect(), remaining, work, Box::new(run))
    }

    /// The seating does not depend on the results, so the remaining boards are known. Each ends as some earlier board did.
    fn simulate_boards(&self, league: &League, today: Day) -> Option<Simulation> {
        let mut seated = league.clone();
        for number in self.progress.next_round()..=self.progress.setup.rounds {
            seated.pair_round(RoundId { tournament: self.id(), number }).ok()?;
        }
        let (whole, records) = (seated.tournament_view(self.id())?, league.records_on(today));
        let open = whole.progress.games().filter(|(_, game)| game.is_open() && game.sides.len() == self.table_size());
        let fixtures: Vec<Fixture> =
            open.map(|(_, game)| league.fixture(self.unplayed(&game.sides, today), &records)).collect::<Option<_>>()?;
        let is_alike = |game: &&Entry| game.is_rated_game() && game.side_count() == self.table_size();
        let endings =
            Some(Vec::from_iter(league.log.iter().filter(is_alike).cloned())).filter(|endings| !endings.is_empty())?;
        let games = fixtures.len();
        let play = move |game: usize, random: &mut Random| {
            fixtures[game].played(&endings[random.below(endings.len())], random)
        };
        league.simulate_table(self.season(), &self.results(), games, play)
    }
}

impl Progress {
    /// The pairings and the results from which this could be built again. A round robin gets all its rounds.
    fn record(&self) -> (Paired, Vec<GameResult>) {
        let played = self.games().filter(|(_, game)| game.result.is_some()).enumerate();
        let results = played.map(|(position, (round, game))| GameResult {
            position,
            round,
            sides: game.sides.clone(),
            ending: game.ending,
        });
        let rounds =
            self.rounds.iter().map(|round| (round.number, round.games.iter().map(|game| game.sides.clone()).collect()));
        let mut paired: Paired = rounds.collect();
        if matches!(self.setup.format, Format::RoundRobin { .. }) {
            // The order of its games makes no difference to the standings, so those that are owed go in one round.
            let met = self.meetings();
            let pairs = self.entrants().flat_map(|one| (0..one).map(move |other| (one, other)));
            let owed = pairs
                .flat_map(|(one, other)| (met[one][other]..self.meetings_allowed()).map(move |_| vec![one, other]));
            paired.push((self.next_round(), owed.collect()));
        }
        (paired, results.collect())
    }
}
