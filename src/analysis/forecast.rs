//! How well a league's ratings forecast its games, each from the ratings before it. The method is ours.

use std::cmp::Ordering;

use crate::league::League;
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay};

/// With fewer games than this, even a steady difference between two forecasts may be chance.
pub const FEW_GAMES: usize = 30;
/// The favourites' chances are grouped by the nearest tenth, from 50% to 100%.
const GROUPS: usize = 6;
/// The group of 70%, which is the easiest to picture.
const TYPICAL_GROUP: usize = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Forecast {
    /// Each judged game's loss, in the order of rating: the mean of −ln p over its pairs of sides that did not tie,
    /// where p is the chance that was given to the side that did better.
    pub losses: Vec<f64>,
    groups: [ChanceGroup; GROUPS],
}

/// The pairs of sides whose favourites had about the same chance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ChanceGroup {
    pub pairs: usize,
    chances: f64,
    wins: usize,
}

/// How one list of losses compares with another over the same games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difference {
    Better,
    Worse,
    /// The difference could be chance.
    Unclear,
}

impl ChanceGroup {
    /// The favourites' mean chance, and the share that they won.
    pub fn forecast_and_outcome(self) -> [f64; 2] {
        [self.chances, self.wins as f64].map(|sum| sum / self.pairs as f64)
    }

    /// Whether the favourites won more or less often than forecast, by over twice the standard error.
    pub fn miss(self) -> Ordering {
        let [given, happened] = self.forecast_and_outcome();
        let is_luck = (happened - given).abs() <= 2.0 * (given * (1.0 - given) / self.pairs as f64).sqrt();
        if is_luck { Ordering::Equal } else { happened.total_cmp(&given) }
    }
}

impl Forecast {
    /// Lower is better, and a coin scores ln 2.
    pub fn log_loss(&self) -> f64 {
        mean(&self.losses)
    }

    /// The groups that have any pair, from the closest games to the most one-sided.
    pub fn groups(&self) -> impl Iterator<Item = ChanceGroup> {
        self.groups.into_iter().filter(|group| group.pairs > 0)
    }

    /// The group that best stands for the rest: that of 70% if it has enough pairs, or else the fullest.
    pub fn typical_group(&self) -> Option<ChanceGroup> {
        Some(self.groups[TYPICAL_GROUP])
            .filter(|group| group.pairs >= FEW_GAMES)
            .or_else(|| self.groups().max_by_key(|group| group.pairs))
    }

    fn add(&mut self, game: &Entry, chance: &dyn Fn(usize, usize) -> f64) {
        let places = Vec::from_iter(game.sides().map(|side| side[0].place));
        let (mut loss, mut pairs) = (0.0, 0);
        for better in 0..places.len() {
            for worse in (0..places.len()).filter(|&worse| places[better] < places[worse]) {
                let chance = chance(better, worse);
                loss -= libm::log(chance.max(f64::MIN_POSITIVE));
                pairs += 1;
                if chance != 0.5 {
                    let favourite = chance.max(1.0 - chance);
                    let group = &mut self.groups[(10.0 * favourite - 4.5) as usize];
                    *group = ChanceGroup {
                        pairs: group.pairs + 1,
                        chances: group.chances + favourite,
                        wins: group.wins + usize::from(chance > 0.5),
                    };
                }
            }
        }
        self.losses.extend((pairs > 0).then(|| loss / f64::from(pairs)));
    }
}

/// 0 for an empty list.
pub fn mean(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |sum, value| sum + value) / values.len().max(1) as f64
}

/// Compares game by game. One is better only if the mean difference is over twice its standard error.
pub fn compare(own: &[f64], other: &[f64]) -> Difference {
    let differences = Vec::from_iter(own.iter().zip(other).map(|(own, other)| own - other));
    let (count, mean) = (differences.len() as f64, mean(&differences));
    let variance = differences.iter().map(|difference| (difference - mean).powi(2)).sum::<f64>() / (count - 1.0);
    match differences.len() >= FEW_GAMES && mean.abs() > 2.0 * (variance / count).sqrt() {
        false => Difference::Unclear,
        true if mean < 0.0 => Difference::Better,
        true => Difference::Worse,
    }
}

impl League {
    /// Whether the league's system says how likely each result is.
    pub fn states_chances(&self) -> bool {
        let seats = [0, 1].map(|side| Seat::new(PlayerIndex(side.into()), side, 1));
        let game = Entry::new(Day::FIRST, self.usual_game(), seats.to_vec());
        self.rules.explainer().chances(&game, &vec![Record::rated(self.system().start()); 2]).is_some()
    }

    /// `None` if the system states no chances.
    pub fn forecast(&self) -> Option<Forecast> {
        if !self.states_chances() {
            return None;
        }
        let mut forecast = Forecast::default();
        let mut watch = |position: usize, records: &[Record]| {
            let game = Some(&self.log[position]).filter(|game| game.is_rated_game() && !game.is_incomplete());
            if let Some((game, chance)) =
                game.and_then(|game| Some((game, self.rules.explainer().chances(game, records)?)))
            {
                forecast.add(game, &chance);
            }
        };
        Replay::run_watched(
            self.system(),
            self.opening_records(),
            &self.log,
            &self.full_rating_order(),
            Some(&mut watch),
        );
        Some(forecast)
    }
}
