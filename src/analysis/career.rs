//! Ratings entry by entry: one player's history, one game's arithmetic, and the effect that a new game would have.

use crate::league::{Cutoff, Draft, League};
use crate::model::day::Day;
use crate::model::game::EntryKind;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::systems::{Record, Replay, Step, WorkingStep};

/// The result of replaying the whole log: each seat's rating before and after its entry.
pub struct History {
    /// Positions in the log, in the order in which the entries are rated.
    pub order: Vec<usize>,
    /// For each position in the log, the index in `steps` of that entry's first seat.
    starts: Vec<usize>,
    steps: Vec<Step>,
}

/// A player's results against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rivalry {
    pub opponent: PlayerIndex,
    /// How many games the player finished ahead of, level with and behind the opponent.
    pub tally: [usize; 3],
}

/// Identifies a seat by its entry's position in the log and its own position in that entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeatPosition {
    pub entry: usize,
    pub seat: usize,
}

impl History {
    pub fn of(league: &League) -> Self {
        let order = league.full_rating_order();
        let mut starts = vec![0; order.len()];
        let mut next = 0;
        for &index in &order {
            starts[index] = next;
            next += league.log[index].seats.len();
        }
        Self { steps: league.replay(&order).history, order, starts }
    }

    pub fn step(&self, index: usize, seat: usize) -> Step {
        self.steps[self.starts[index] + seat]
    }

    /// Each of a player's seats, oldest first.
    pub fn seats_of(&self, league: &League, player: PlayerIndex) -> Vec<SeatPosition> {
        let mut seats = Vec::new();
        for &index in &self.order {
            for (position, seat) in league.log[index].seats.iter().enumerate() {
                if seat.player == player {
                    seats.push(SeatPosition { entry: index, seat: position });
                }
            }
        }
        seats
    }

    /// Explains one seat's rating change, line by line. The text is built on demand, only for the game on screen.
    pub fn working(&self, league: &League, index: usize, seat: usize) -> Vec<WorkingStep> {
        let entry = &league.log[index];
        let step = self.step(index, seat);
        let mut working = match entry.kind {
            _ if entry.unrated.is_some() => return vec![("Unrated", "The game changes nothing".to_owned())],
            EntryKind::Adjustment(points) if step.after == league.system().floor() && points < 0.0 => {
                vec![("Floor", "A penalty stops at the lowest rating allowed".to_owned())]
            }
            EntryKind::Adjustment(_) => Vec::new(),
            _ => {
                let earlier = self.order.iter().position(|&other| other == index).unwrap_or(0);
                league.rules.explainer().explain(entry, &league.replay(&self.order[..earlier]).records, seat)
            }
        };
        let show = |rating: f64| number::brief(rating, 2);
        let sign = if step.change() < 0.0 { '−' } else { '+' };
        working.push((
            "New rating",
            format!("{} {sign} {} = {}", show(step.before), show(step.change().abs()), show(step.after)),
        ));
        working
    }
}

impl League {
    /// The player's results against each opponent in completed rated games, the most frequent opponent first.
    pub fn rivalries(&self, player: PlayerIndex) -> Vec<Rivalry> {
        let mut tallies = vec![[0; 3]; self.players.len()];
        for game in self.log.iter().filter(|game| game.unrated.is_none() && game.has(player) && !game.is_incomplete()) {
            let Some(own) = game.seats.iter().find(|seat| seat.player == player) else { continue };
            for other in game
                .seats
                .iter()
                .filter(|other| other.side != own.side && other.player != player && !self.is_guest(other.player))
            {
                tallies[other.player][(own.place.cmp(&other.place) as i8 + 1) as usize] += 1;
            }
        }
        let met = tallies.into_iter().enumerate().filter(|(_, tally)| *tally != [0; 3]);
        let mut rivalries: Vec<Rivalry> =
            met.map(|(opponent, tally)| Rivalry { opponent: PlayerIndex(opponent), tally }).collect();
        rivalries.sort_by_key(|rivalry| std::cmp::Reverse(rivalry.tally.iter().sum::<usize>()));
        rivalries
    }

    /// The rating change that each seat would get if this finished draft were added as a new entry.
    pub fn effect(&self, draft: &Draft) -> Vec<Step> {
        self.effect_on(&self.records_on(draft.entry.date), draft)
    }

    /// Every player's record at the end of a day.
    pub fn records_on(&self, day: Day) -> Vec<Record> {
        let mut records = self.replay(&self.rating_order(Cutoff::end_of(day))).records;
        records.iter_mut().for_each(|record| record.as_of = Some(day));
        records
    }

    /// Like [`Self::effect`], from the records of the draft's day. It saves a replay when several drafts are tried.
    pub fn effect_on(&self, records: &[Record], draft: &Draft) -> Vec<Step> {
        Replay::run(self.system(), self.records_in(records, draft), std::slice::from_ref(&draft.entry), &[0]).history
    }

    /// The chance that a draft's first side finishes ahead of its second. `None` if the system states no chances.
    pub fn chance_in(&self, records: &[Record], draft: &Draft) -> Option<f64> {
        Some(self.rules.explainer().chances(&draft.entry, &self.records_in(records, draft))?(0, 1))
    }

    /// The record of each of a draft's names.
    fn records_in(&self, records: &[Record], draft: &Draft) -> Vec<Record> {
        let record = |name| {
            self.player_in(draft, name)
                .map_or_else(|| Record::of_stranger(name, self.system()), |id| records[id].clone())
        };
        draft.names.iter().map(record).collect()
    }
}
