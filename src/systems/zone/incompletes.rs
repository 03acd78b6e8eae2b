//! Incompletes are games that a player left.
//! The cost of each is deferred, every fifth brings a penalty, and completed games gradually remove them.

use crate::model::number::{self, counted};
use crate::model::range::Range;
use crate::systems::settings::{Setting, ValueKind};
use crate::systems::{Incompletes, Record, WorkingStep};

pub(super) const IN_BRIEF: &str = "An incomplete sets the cost of a loss aside. The rating falls at every fifth.";

pub const FORGIVE_EVERY: Range = Range::whole(1.0, 100_000.0);
pub(super) const SETTING: Setting = Setting {
    key: "forgiveEvery",
    subject: "The number of games that removes an incomplete (forgiveEvery)",
    label: "Finished games that forgive leaving one",
    hint: "Every fifth game that a player leaves costs them points. Each time that they finish this many games, one is forgiven.",
    wanted: ValueKind::Number(FORGIVE_EVERY),
};
pub(super) const DEFAULT_FORGIVE_EVERY: u32 = 50;
const PER_PENALTY: usize = 5;

/// The penalty for incompletes that would have cost this much as losses: the sum of the five, plus their average.
pub fn with_surcharge(losses: f64) -> f64 {
    losses + losses / PER_PENALTY as f64
}

impl Incompletes {
    /// Records an incomplete with what a loss would have cost.
    /// Returns 0, except at every fifth, when it returns the penalty: their sum plus their average.
    pub(super) fn add(&mut self, cost: f64) -> f64 {
        self.pending.push(cost);
        if self.pending.len() < PER_PENALTY {
            return 0.0;
        }
        let sum = self.at_stake();
        self.pending.clear();
        self.penalised += PER_PENALTY as u32;
        with_surcharge(sum)
    }

    /// Removes one incomplete. Our rule: the oldest not yet penalised goes first, and a penalty is never refunded.
    fn forgive_one(&mut self) {
        if self.pending.is_empty() {
            self.penalised = self.penalised.saturating_sub(1);
        } else {
            self.pending.remove(0);
        }
    }

    pub fn on_record(&self) -> usize {
        self.pending.len() + self.penalised as usize
    }

    fn at_stake(&self) -> f64 {
        self.pending.iter().sum()
    }
}

/// Removes one incomplete at every `forgive_every`th game. Call it after a completed game has been counted.
#[inline(always)]
pub(super) fn after_completed_game(record: &mut Record, forgive_every: u32) {
    if record.incompletes.on_record() > 0 && record.games.is_multiple_of(forgive_every) {
        record.incompletes.forgive_one();
    }
}

/// Explains one seat's arithmetic in an incomplete game. `cost` is `None` for a player who did not leave.
pub(super) fn working(record: &Record, cost: Option<f64>) -> Vec<WorkingStep> {
    let Some(cost) = cost else { return vec![("Incomplete", "Someone else left, so nothing changes".to_owned())] };
    let show = |points: f64| number::brief(points, 2);
    let count = record.incompletes.pending.len() + 1;
    let sum = record.incompletes.at_stake() + cost;
    let mut working =
        vec![("Incomplete", format!("Number {count} of 5. A loss would have cost {}, which is set aside", show(cost)))];
    if count == PER_PENALTY {
        let penalty = record.incompletes.clone().add(cost);
        working.push(("Penalty", format!("The five and their average: {0} + {0} / 5 = {1}", show(sum), show(penalty))));
    }
    working
}

/// Says what the games that a player has left will cost them. `None` if there are no such games.
pub(super) fn outlook(record: &Record, forgive_every: u32) -> Option<String> {
    let incompletes = &record.incompletes;
    let state = match (incompletes.pending.len(), incompletes.penalised) {
        (0, 0) => return None,
        (0, old) => format!("Has paid for leaving {}.", counted(old as usize, "game")),
        (count, _) => {
            let points = number::quantity(incompletes.at_stake(), 2, "point");
            format!(
                "Has left {}, which would have cost {points} as losses. Every fifth is paid for.",
                counted(count, "game")
            )
        }
    };
    let wait = counted((forgive_every - record.games % forgive_every) as usize, "more finished game");
    Some(format!("{state} One is forgiven after {wait}."))
}
