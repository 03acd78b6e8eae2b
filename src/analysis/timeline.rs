//! A league replayed once, with checkpoints, for screens that need its table on several days.
//! A replay is slow when games have many players.

use std::sync::Arc;

use super::standings::Standings;
use crate::league::{Cutoff, League};
use crate::model::day::Day;
use crate::systems::{Record, Replay, Step};

/// Checkpoints are saved with 1/4, 1/16 and 1/64 of the log remaining, since screens mostly ask for recent tables.
const REMAINING: [usize; 3] = [4, 16, 64];

pub struct Timeline {
    pub league: Arc<League>,
    /// Positions in the log, in the order in which the entries are rated.
    order: Vec<usize>,
    /// The rating change of every seat, following `order`.
    steps: Vec<Step>,
    /// The checkpoints, earliest first.
    checkpoints: Vec<Checkpoint>,
}

/// Every player's state after the first `played` entries.
#[derive(Clone)]
struct Checkpoint {
    played: usize,
    records: Vec<Record>,
    has_unrated: Vec<bool>,
}

impl Checkpoint {
    fn play(self, league: &League, entries: &[usize]) -> (Self, Vec<Step>) {
        let Replay { records, has_unrated, history } = Replay::run(league.system(), self.records, &league.log, entries);
        let has_unrated =
            self.has_unrated.into_iter().zip(has_unrated).map(|(before, since)| before || since).collect();
        (Self { played: self.played + entries.len(), records, has_unrated }, history)
    }
}

impl Timeline {
    pub fn new(league: Arc<League>) -> Self {
        let order = league.full_rating_order();
        let Replay { records, has_unrated, .. } = league.replay(&[]);
        let mut checkpoints = vec![Checkpoint { played: 0, records, has_unrated }];
        let mut steps = Vec::new();
        for end in REMAINING.map(|part| order.len() - order.len() / part).into_iter().chain([order.len()]) {
            let last = &checkpoints[checkpoints.len() - 1];
            let (stop, history) = last.clone().play(&league, &order[last.played..end]);
            checkpoints.push(stop);
            steps.extend(history);
        }
        Self { league, order, steps, checkpoints }
    }

    pub fn standings(&self, day: Day) -> Standings {
        self.standings_at(Cutoff::end_of(day))
    }

    /// Gives the same table as [`League::standings_at`], but replays only from the latest usable checkpoint.
    pub fn standings_at(&self, cutoff: Cutoff) -> Standings {
        let entries = self.league.rating_order(cutoff);
        let shared = entries.iter().zip(&self.order).take_while(|(own, whole)| own == whole).count();
        let start = &self.checkpoints[self.checkpoints.partition_point(|stop| stop.played <= shared) - 1];
        let (Checkpoint { played, records, has_unrated }, _) =
            start.clone().play(&self.league, &entries[start.played..]);
        self.league.standings_of(records, &has_unrated, played, cutoff)
    }

    /// Each entry's position in the log, with a step for each of its seats, in the order of rating.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &[Step])> {
        let mut rest = &self.steps[..];
        self.order.iter().map_while(move |&index| Some((index, rest.split_off(..self.league.log[index].seats.len())?)))
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::generate::config(200))]

    #[test]
    fn its_tables_are_the_league_s_own(seed: u64, entry: proptest::sample::Index, entries: proptest::sample::Index) {
        let league = Arc::new(crate::testing::edits::with_history(seed));
        let day = league.log.get(entry.index(league.log.len() + 1)).map_or(Day::LAST, |entry| entry.date);
        for cutoff in [Cutoff::end_of(day), Cutoff { day, entries: entries.index(league.log.len() + 1) }] {
            let own = Timeline::new(Arc::clone(&league)).standings_at(cutoff);
            let whole = league.standings_at(cutoff);
            proptest::prop_assert_eq!((own.order, own.records, own.positions), (whole.order, whole.records, whole.positions));
        }
    }
}
