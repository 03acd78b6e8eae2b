//! Backgammon, by the formula of FIBS, the First Internet Backgammon Server: 4 × K × √N × (W − chance).

use super::{common, incompletes};
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::number;
use crate::model::range::Range;
use crate::model::result::Outcome;
use crate::systems::settings::{Bindings, Setting, Value, ValueKind};
use crate::systems::{Explain, GameFeatures, Record, System, SystemInfo, WorkingStep};

/// The experience at which K reaches 1.
const END_OF_RAMP: u32 = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Backgammon {
    pub start: f64,
    /// Whether newcomers' ratings move faster.
    pub ramp: bool,
    pub forgive_every: u32,
}

impl Default for Backgammon {
    fn default() -> Self {
        Self { start: 1500.0, ramp: true, forgive_every: incompletes::DEFAULT_FORGIVE_EVERY }
    }
}

impl Backgammon {
    pub const INFO: SystemInfo = SystemInfo {
        key: "backgammon",
        title: "Backgammon",
        played: "Backgammon",
        club: "backgammon club",
        rating: "Rating",
        ranks: false,
        running_total: None,
        sample_ratings: &[],
        games: GameFeatures { noun: "backgammon match", lengths: true, leavers: true, ..GameFeatures::DUEL },
    };

    /// The chance of winning a match to `length` points.
    pub fn chance(own: f64, opponent: f64, length: u16) -> f64 {
        common::logistic((opponent - own) * f64::from(length).sqrt() / 2000.0)
    }

    /// K, which speeds up a newcomer's rating. The match being rated already counts as experience.
    fn k(&self, record: &Record, length: u16) -> f64 {
        let experience = record.experience + u32::from(length);
        if self.ramp && experience < END_OF_RAMP { 5.0 - f64::from(experience) / 100.0 } else { 1.0 }
    }

    fn change(&self, record: &Record, length: u16, won: bool, chance: f64) -> f64 {
        4.0 * self.k(record, length) * f64::from(length).sqrt() * (f64::from(won) - chance)
    }

    #[inline(always)]
    fn settle(&self, game: &Entry, seat: &Seat, record: &mut Record, chance: f64) -> f64 {
        let length = game.terms().length;
        if seat.left {
            return 0.0 - record.incompletes.add(-self.change(record, length, false, chance));
        }
        if game.seats[0].left || game.seats[1].left {
            return 0.0;
        }
        let change = self.change(record, length, seat.place == 1, chance);
        record.experience += u32::from(length);
        record.count_game(Outcome::of(seat.place, 1), game.date);
        incompletes::after_completed_game(record, self.forgive_every);
        change
    }
}

const START: Setting = common::start(Range::RATING);

const RAMP: Setting = Setting {
    key: "ramp",
    subject: "ramp",
    label: "Move newcomers faster",
    hint: "A newcomer's rating moves up to five times as fast, until the lengths of their matches add up to 400.",
    wanted: ValueKind::Flag,
};

impl System for Backgammon {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { start, ramp, forgive_every } = self;
        vec![(&START, start), (&RAMP, ramp), (&incompletes::SETTING, forgive_every)]
    }

    fn start(&self) -> f64 {
        self.start
    }

    fn decimals(&self) -> usize {
        2
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let first = &game.seats[0];
        let second = &game.seats[1];
        let chance = Self::chance(records[first.player].rating, records[second.player].rating, game.terms().length);
        changes.push(self.settle(game, first, &mut records[first.player], chance));
        changes.push(self.settle(game, second, &mut records[second.player], 1.0 - chance));
    }

    fn lot(&self, name_key: &str, rating: f64) -> Option<u64> {
        Some(common::lot(name_key, rating))
    }
}

impl Explain for Backgammon {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        let own = game.seats[seat];
        let length = game.terms().length;
        let record = &records[own.player];
        let opponent = records[game.seats[1 - seat].player].rating;
        let chance = Self::chance(record.rating, opponent, length);
        if game.is_incomplete() {
            return incompletes::working(record, own.left.then(|| -self.change(record, length, false, chance)));
        }
        let gap = format!("{} − {}", number::brief(opponent, 2), number::brief(record.rating, 2));
        let k = number::brief(self.k(record, length), 2);
        let won = own.place == 1;
        let change = number::signed(self.change(record, length, won, chance), 2);
        let chance = number::brief(chance, 4);
        let ramp = if self.ramp {
            format!("max(1, 5 − ({} + {length}) / 100) = {k}", record.experience)
        } else {
            "1: the newcomer ramp is off".to_owned()
        };
        vec![
            ("Chance of winning", format!("1 / (1 + 10^(({gap}) × √{length} / 2000)) = {chance}")),
            ("K", ramp),
            ("4 × K × √N × (W − chance)", format!("4 × {k} × √{length} × ({} − {chance}) = {change}", u8::from(won))),
        ]
    }

    fn chances(&self, game: &Entry, records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        let (ratings, length) = ([0, 1].map(|side| records[game.seats[side].player].rating), game.terms().length);
        Some(Box::new(move |one, other| Self::chance(ratings[one], ratings[other], length)))
    }

    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        vec![(RAMP.key, [true, false].map(Value::Flag).to_vec())]
    }

    fn about_incompletes(&self) -> &'static str {
        incompletes::IN_BRIEF
    }

    fn outlook(&self, record: &Record, _today: Day) -> Vec<String> {
        let experience = match END_OF_RAMP.saturating_sub(record.experience) {
            wanted @ 1.. if self.ramp => {
                format!("Experience {}: {wanted} more until the rating moves at the normal speed.", record.experience)
            }
            _ => format!("Experience {}.", record.experience),
        };
        [experience].into_iter().chain(incompletes::outlook(record, self.forgive_every)).collect()
    }
}
