//! Glicko, from Mark Glickman's paper "The Glicko system". A rating comes with a deviation, which says how unsure it is.
//! The paper rates one player against another. Teams, places, the drift by days and the floor are our rules.

mod explain;
mod formula;
#[cfg(test)]
mod tests;

use self::formula::{Evidence, Strength};
use crate::model::day::Day;
use crate::model::game::{Entry, Seat};
use crate::model::range::Range;
use crate::model::result::Outcome;
use crate::systems::settings::{Bindings, Setting, ValueKind};
use crate::systems::{GameFeatures, Record, System, SystemInfo};

/// No game takes a deviation below this, so that a regular's rating can still move.
const LEAST_DEVIATION: f64 = 50.0;
/// A rating is provisional while its deviation is over this.
const SETTLED_DEVIATION: f64 = 110.0;
const DAYS_A_YEAR: f64 = 365.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glicko {
    pub start: f64,
    /// A newcomer's deviation, and the most that anyone has.
    pub deviation: f64,
    /// How far skill may wander in a year.
    pub drift: f64,
}

impl Default for Glicko {
    fn default() -> Self {
        Self { start: 1500.0, deviation: 250.0, drift: 70.0 }
    }
}

fn score(own: &Seat, other: &Seat) -> f64 {
    if own.place == other.place { 0.5 } else { f64::from(own.place < other.place) }
}

impl Glicko {
    /// The deviation of a guest whose rating is stated.
    pub const GUEST_DEVIATION: f64 = 100.0;
    pub const DRIFT: Range = Range::between(0.0, 1000.0);
    pub const INFO: SystemInfo = SystemInfo {
        key: "glicko",
        title: "Glicko",
        played: "Table football, chess, board games and most others",
        club: "Glicko club",
        rating: "Rating",
        ranks: false,
        running_total: None,
        sample_ratings: &[1680.0, 1610.0, 1560.0, 1540.0, 1490.0, 1470.0, 1420.0],
        games: GameFeatures { ties: true, teams: true, places: true, leavers: true, ..GameFeatures::DUEL },
    };

    /// The square of a player's deviation on a day. It grows from their last game, up to a newcomer's.
    #[inline(always)]
    fn variance(&self, record: &Record, day: Option<Day>) -> f64 {
        let variance = record.variance.unwrap_or_else(|| self.opening_variance(record));
        let days = match (record.last_played, day, record.as_of) {
            (Some(last), Some(day), None) | (Some(last), None, Some(day)) => day.julian() - last.julian(),
            (Some(last), Some(day), Some(other)) => day.julian().max(other.julian()) - last.julian(),
            _ => 0,
        };
        let grown =
            if days > 0 { variance + self.drift * self.drift / DAYS_A_YEAR * f64::from(days) } else { variance };
        let most = self.deviation * self.deviation;
        if grown < most { grown } else { most }
    }

    /// Each game that a player brings counts as an even game against someone whose rating is certain.
    fn opening_variance(&self, record: &Record) -> f64 {
        match (record.guest, record.games) {
            (Some(guest), _) if guest.has_rating => Self::GUEST_DEVIATION * Self::GUEST_DEVIATION,
            (Some(_), _) | (None, 0) => self.deviation * self.deviation,
            (None, games) => floored(Evidence::of_even_games(games).variance_after(self.deviation * self.deviation)),
        }
    }

    #[inline(always)]
    fn strength_of(&self, seat: &Seat, records: &[Record], day: Day) -> Strength {
        let record = &records[seat.player];
        Strength { rating: record.rating, variance: self.variance(record, Some(day)) }
    }

    /// A side of n has the mean of its ratings, and the sum of its variances over n².
    fn strength_of_side(&self, side: &[Seat], records: &[Record], day: Day) -> Strength {
        let size = side.len() as f64;
        let mut sum = Strength { rating: 0.0, variance: 0.0 };
        for member in side.iter().map(|seat| self.strength_of(seat, records, day)) {
            sum = Strength { rating: sum.rating + member.rating, variance: sum.variance + member.variance };
        }
        Strength { rating: sum.rating / size, variance: sum.variance / (size * size) }
    }

    /// What each other side's result says about one seat's player. `sides` has every side's seats and strength.
    fn evidence(seat: &Seat, own: Strength, sides: &[(&[Seat], Strength)]) -> impl Iterator<Item = Evidence> {
        let (team, side) = sides[usize::from(seat.side)];
        let size = team.len() as f64;
        // A teammate's uncertain rating blurs the result just as an opponent's does.
        let teammates = side.variance - own.variance / (size * size);
        let weight = 2.0 / sides.len() as f64;
        sides.iter().filter(|(seats, _)| seats[0].side != seat.side).map(move |(seats, other)| {
            let against = Strength { rating: other.rating, variance: other.variance + teammates };
            Evidence::of_game(side.rating, against, score(seat, &seats[0])).shared(size, weight)
        })
    }

    fn sides<'a>(&self, game: &'a Entry, records: &[Record]) -> Vec<(&'a [Seat], Strength)> {
        game.sides().map(|side| (side, self.strength_of_side(side, records, game.date))).collect()
    }
}

#[inline(always)]
fn floored(variance: f64) -> f64 {
    if variance < LEAST_DEVIATION * LEAST_DEVIATION { LEAST_DEVIATION * LEAST_DEVIATION } else { variance }
}

/// Updates a record from the evidence of a game, and returns the rating's change.
#[inline(always)]
fn update(record: &mut Record, before: Strength, evidence: Evidence, outcome: Outcome, day: Day) -> f64 {
    let variance = evidence.variance_after(before.variance);
    record.variance = Some(floored(variance));
    record.count_game(outcome, day);
    evidence.change(variance)
}

const START: Setting = Setting {
    key: "start",
    subject: "The starting rating",
    label: "Starting rating",
    hint: "The rating that a new player begins with.",
    wanted: ValueKind::Number(Range::RATING),
};

const DEVIATION: Setting = Setting {
    key: "deviation",
    subject: "A newcomer's uncertainty (deviation)",
    label: "A newcomer's uncertainty",
    hint: "How many points the starting rating may be out by. A larger number moves newcomers faster.",
    wanted: ValueKind::Number(Range::DEVIATION),
};

const DRIFT: Setting = Setting {
    key: "drift",
    subject: "The drift",
    label: "Drift in a year",
    hint: "How many points a player's skill may wander in a year. A larger number moves people faster after a break.",
    wanted: ValueKind::Number(Glicko::DRIFT),
};

impl System for Glicko {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { start, deviation, drift } = self;
        vec![(&START, start), (&DEVIATION, deviation), (&DRIFT, drift)]
    }

    fn start(&self) -> f64 {
        self.start
    }

    fn decimals(&self) -> usize {
        1
    }

    fn deviation(&self, record: &Record) -> Option<f64> {
        Some(self.variance(record, None).sqrt())
    }

    fn is_provisional(&self, record: &Record) -> bool {
        self.variance(record, None) > SETTLED_DEVIATION * SETTLED_DEVIATION
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        match &game.seats[..] {
            // Most games are singles, which need no list of sides.
            [one, other] if !one.left && !other.left => {
                let winners = if one.place == other.place { 2 } else { 1 };
                let first = self.strength_of(one, records, game.date);
                let second = self.strength_of(other, records, game.date);
                let of_first = Evidence::of_game(first.rating, second, score(one, other));
                let of_second = Evidence::of_game(second.rating, first, score(other, one));
                changes.push(update(
                    &mut records[one.player],
                    first,
                    of_first,
                    Outcome::of(one.place, winners),
                    game.date,
                ));
                changes.push(update(
                    &mut records[other.player],
                    second,
                    of_second,
                    Outcome::of(other.place, winners),
                    game.date,
                ));
            }
            _ if game.is_incomplete() => changes.resize(game.seats.len(), 0.0),
            seats => {
                let (sides, winners) = (self.sides(game, records), game.winners());
                for seat in seats {
                    let own = self.strength_of(seat, records, game.date);
                    let evidence = Self::evidence(seat, own, &sides).sum();
                    changes.push(update(
                        &mut records[seat.player],
                        own,
                        evidence,
                        Outcome::of(seat.place, winners),
                        game.date,
                    ));
                }
            }
        }
    }
}
