//! Rated rooms: change = K × (W − expected), the formula of the Zone's Reversi help page.

use super::{common, incompletes};
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::range::Range;
use crate::model::result::Outcome;
use crate::model::{limits, number};
use crate::systems::settings::{Bindings, Setting, Value, ValueKind};
use crate::systems::{Explain, GameFeatures, Record, System, SystemInfo, WorkingStep};

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub start: f64,
    /// One K for everyone, in place of the Zone's three.
    pub k: Option<f64>,
    pub whole_numbers: bool,
    pub forgive_every: u32,
}

impl Default for Room {
    fn default() -> Self {
        Self { start: 1600.0, k: None, whole_numbers: true, forgive_every: incompletes::DEFAULT_FORGIVE_EVERY }
    }
}

/// A side's actual score (W) and expected score. Our rule: against several sides, each is the mean over those sides.
#[derive(Clone, Copy)]
struct Performance {
    score: f64,
    expected: f64,
}

/// Ours: a team is as strong as its average.
fn average(side: &[Seat], records: &[Record]) -> f64 {
    side.iter().map(|seat| records[seat.player].rating).sum::<f64>() / side.len() as f64
}

fn score(own_place: u8, other_place: u8) -> f64 {
    if own_place == other_place { 0.5 } else { f64::from(own_place < other_place) }
}

fn performance(game: &Entry, records: &[Record], own: &[Seat]) -> Performance {
    let mut sum = Performance { score: 0.0, expected: 0.0 };
    let rating = average(own, records);
    for other in game.sides().filter(|other| other[0].side != own[0].side) {
        sum.score += score(own[0].place, other[0].place);
        sum.expected += Room::expected(rating, average(other, records));
    }
    let others = (game.side_count() - 1) as f64;
    Performance { score: sum.score / others, expected: sum.expected / others }
}

/// Rounds a change. Our rule: halves go away from zero.
/// The tiny factor corrects a half that floating-point error in a sum of expected scores has left slightly short.
fn rounded(change: f64) -> f64 {
    number::round(change * (1.0 + 1e-12))
}

impl Room {
    pub const RATING: Range = Range::between(100.0, limits::RATING);
    pub const K: Range = Range::between(0.1, 1000.0);
    pub const INFO: SystemInfo = SystemInfo {
        key: "zone",
        title: "Elo",
        played: "Most games, by an older and simpler rule",
        club: "Elo club",
        rating: "Rating",
        ranks: false,
        running_total: None,
        sample_ratings: &[],
        games: GameFeatures { ties: true, teams: true, places: true, leavers: true, ..GameFeatures::DUEL },
    };

    pub fn expected(own: f64, opponent: f64) -> f64 {
        common::logistic((opponent - own) / 400.0)
    }

    /// The K factor for a rating.
    /// The Zone adjusted a result that crossed a boundary of K, but its table is lost, so our rule makes no adjustment.
    fn k(&self, rating: f64) -> f64 {
        match self.k {
            Some(k) => k,
            None if rating < 2100.0 => 32.0,
            None if rating < 2400.0 => 24.0,
            None => 16.0,
        }
    }

    fn change(&self, rating: f64, performance: Performance) -> f64 {
        let exact = self.k(rating) * (performance.score - performance.expected);
        if !self.whole_numbers {
            return exact;
        }
        // A win gains and a loss costs at least 1.
        match rounded(exact) {
            0.0 if performance.score == 1.0 => 1.0,
            0.0 if performance.score == 0.0 => -1.0,
            rounded => rounded,
        }
    }

    fn cost_of_loss(&self, rating: f64, performance: Performance) -> f64 {
        (-self.change(rating, Performance { score: 0.0, ..performance })).min(rating - self.floor())
    }

    fn complete(&self, record: &mut Record, performance: Performance, outcome: Outcome, date: Day) -> f64 {
        record.count_game(outcome, date);
        incompletes::after_completed_game(record, self.forgive_every);
        self.change(record.rating, performance)
    }

    fn leave(&self, record: &mut Record, performance: Performance) -> f64 {
        let penalty = record.incompletes.add(self.cost_of_loss(record.rating, performance));
        0.0 - if self.whole_numbers { number::round(penalty) } else { penalty }
    }
}

const START: Setting = common::start(Room::RATING);

const ONE_K: Setting = Setting {
    key: "k",
    subject: "K",
    label: "Most points that one game can move",
    hint: "This is Elo's K. A larger number makes ratings move faster. Left empty, it is 32, then 24 from a rating of 2100 and 16 from 2400.",
    wanted: ValueKind::OptionalNumber(Room::K),
};

const WHOLE_NUMBERS: Setting = Setting {
    key: "wholeNumbers",
    subject: "wholeNumbers",
    label: "Keep ratings to whole points",
    hint: "Each change is rounded, and a win gains at least 1. Without this, fractions are kept.",
    wanted: ValueKind::Flag,
};

impl System for Room {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { start, k, whole_numbers, forgive_every } = self;
        vec![(&START, start), (&ONE_K, k), (&WHOLE_NUMBERS, whole_numbers), (&incompletes::SETTING, forgive_every)]
    }

    fn start(&self) -> f64 {
        self.start
    }

    fn ratings(&self) -> Range {
        Self::RATING
    }

    fn floor(&self) -> f64 {
        Self::RATING.min
    }

    fn decimals(&self) -> usize {
        if self.whole_numbers { 0 } else { 2 }
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let incomplete = game.is_incomplete();
        let winners = game.winners();
        for side in game.sides() {
            let performance = performance(game, records, side);
            for seat in side {
                let record = &mut records[seat.player];
                changes.push(match (seat.left, incomplete) {
                    (true, _) => self.leave(record, performance),
                    (false, true) => 0.0,
                    (false, false) => self.complete(record, performance, Outcome::of(seat.place, winners), game.date),
                });
            }
        }
    }

    fn lot(&self, name_key: &str, rating: f64) -> Option<u64> {
        Some(common::lot(name_key, rating))
    }
}

impl Explain for Room {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        let seat = game.seats[seat];
        let record = &records[seat.player];
        let Some(own) = game.sides().nth(seat.side.into()) else { return Vec::new() };
        let performance = performance(game, records, own);
        if game.is_incomplete() {
            return incompletes::working(record, seat.left.then(|| self.cost_of_loss(record.rating, performance)));
        }
        let show = |value: f64| number::brief(value, 4);
        let rating = average(own, records);
        let mut working = Vec::new();
        if game.seats.len() > game.side_count() {
            working.push(("Teams", "Each side counts as the average of its ratings".to_owned()));
        }
        for other in game.sides().filter(|other| other[0].side != seat.side).map(|other| average(other, records)) {
            let gap = format!("{} − {}", number::brief(other, 2), number::brief(rating, 2));
            let expected = Self::expected(rating, other);
            working.push(("Expected", format!("1 / (1 + 10^(({gap}) / 400)) = {}", show(expected))));
        }
        if game.side_count() > 2 {
            working.push(("Several sides", "W and the expected score are means over the other sides".to_owned()));
        }
        let k = self.k(record.rating);
        let change = self.change(record.rating, performance);
        let exact = k * (performance.score - performance.expected);
        let sum = format!(
            "{} × ({} − {}) = {}",
            show(k),
            show(performance.score),
            show(performance.expected),
            number::signed(exact, 2)
        );
        working.push(("K × (W − expected)", sum));
        if self.whole_numbers {
            let step = if change == rounded(exact) { "Rounded" } else { "At least 1" };
            working.push((step, number::signed(change, 0)));
        }
        if record.rating + change < self.floor() {
            working.push(("Floor", "A rating never goes below 100".to_owned()));
        }
        working
    }

    fn chances(&self, game: &Entry, records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        let ratings = Vec::from_iter(game.sides().map(|side| average(side, records)));
        Some(Box::new(move |one, other| Self::expected(ratings[one], ratings[other])))
    }

    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        vec![(ONE_K.key, [8.0, 12.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0].map(Value::Number).to_vec())]
    }

    fn about_incompletes(&self) -> &'static str {
        incompletes::IN_BRIEF
    }

    fn outlook(&self, record: &Record, _today: Day) -> Vec<String> {
        let k = format!("The next game can move this rating by up to {} points.", number::plain(self.k(record.rating)));
        [k].into_iter().chain(incompletes::outlook(record, self.forgive_every)).collect()
    }
}
