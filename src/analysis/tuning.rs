//! Searching a system's settings for those that forecast a league's games best. The method is ours.
//!
//! Settings are chosen on the earlier two thirds of the games, and judged on the rest. Judged on the games that chose
//! them, they would always look better than they are.

use super::forecast::{self, Difference, FEW_GAMES};
use crate::league::League;
use crate::systems::Rules;

/// The fewest judged games that leave enough for both parts.
pub const LEAST_GAMES: usize = 3 * FEW_GAMES;

/// A search, which takes one replay for each step so that the page can pause between them.
pub struct Tuning {
    league: League,
    untried: Vec<Rules>,
    pub steps: usize,
    /// The best rules so far, and their losses.
    best: Option<(Rules, Vec<f64>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tuned {
    pub rules: Rules,
    /// How many games chose the settings, and how many later ones judged them.
    pub games: [usize; 2],
    /// The scores on those later games: the tuned settings', and that of the rules that they are compared with.
    pub scores: [f64; 2],
    pub difference: Difference,
}

fn split(losses: &[f64]) -> (&[f64], &[f64]) {
    losses.split_at(losses.len() * 2 / 3)
}

impl Tuning {
    /// Searches the settings of the league's system. Its present ones are tried first, and so win any tie.
    pub fn new(league: League) -> Self {
        let mut untried = vec![league.rules.clone()];
        for (key, values) in league.rules.explainer().tunings() {
            let with_each = |rules: &Rules| {
                let with = |value: &_| {
                    let mut rules = rules.clone();
                    rules.set(key, Clone::clone(value)).ok().map(|()| rules)
                };
                Vec::from_iter(values.iter().filter_map(with))
            };
            untried = untried.iter().flat_map(with_each).collect();
        }
        untried.retain(|rules| *rules != league.rules);
        untried.push(league.rules.clone());
        Self { league, steps: untried.len(), untried, best: None }
    }

    /// Tries one more set of settings. Returns `false` once there is none left.
    pub fn step(&mut self) -> bool {
        let Some(rules) = self.untried.pop() else { return false };
        self.league.rules = rules;
        let losses = self.league.forecast().unwrap_or_default().losses;
        let earlier = |losses: &[f64]| forecast::mean(split(losses).0);
        if self.best.as_ref().is_none_or(|(_, best)| earlier(&losses) < earlier(best)) {
            self.best = Some((self.league.rules.clone(), losses));
        }
        true
    }

    /// Judges the best settings against other rules, whose losses over the same games these are.
    pub fn finish(self, rival: &[f64]) -> Option<Tuned> {
        let (rules, losses) = self.best?;
        let ((earlier, later), (_, rival)) = (split(&losses), split(rival));
        let scores = [later, rival].map(forecast::mean);
        Some(Tuned { rules, games: [earlier.len(), later.len()], scores, difference: forecast::compare(later, rival) })
    }
}
