//! JDPR, the Judge Diplomacy Player Ratings: by Doug Massey, after EIDRaS by Tony Nichols and George Heintzelman.

mod formula;
pub mod guide;
#[cfg(test)]
mod tests;
mod variant;
pub mod what_if;
pub mod whole_board;
mod yars;

pub use formula::{Edition, RATED_GAMES};
pub use yars::Yars;

use self::formula::{Conditions, Stint};
use crate::model::day::Day;
use crate::model::game::{Board, Entry, EntryKind};
use crate::model::number;
use crate::model::result::Outcome;
use crate::model::variant::{STANDARD_POWERS, Variant, standard_power};
use crate::systems::settings::{Bindings, Setting, SettingValue, Value, ValueKind};
use crate::systems::{Explain, GameFeatures, Record, System, SystemInfo, WorkingStep};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Jdpr {
    pub edition: Edition,
    pub yars: Yars,
}

/// The formula's inputs for one game.
struct FormulaInput {
    conditions: Conditions,
    stints: Vec<Stint>,
    counts_for_yars: bool,
}

const EDITION: Setting = Setting {
    key: "edition",
    subject: "The edition",
    label: "Which formula",
    hint: "The published formula is the one in the JDPR guide. The 2003 edition is our fit to the ratings that the Diplomatic Pouch really published that January.",
    wanted: ValueKind::Choice(&[
        (Edition::Published.key(), "Published formula"),
        (Edition::Of2003.key(), "2003 edition"),
    ]),
};

const YARS: Setting = Setting {
    key: "yars",
    subject: "YARS",
    label: "The second score, YARS",
    hint: "It is shown beside the rating, and changes no rank. Originally every starter pays a point to play. In the zero-sum form only the losers pay.",
    wanted: ValueKind::Choice(&[(Yars::Original.key(), "Original"), (Yars::ZeroSum.key(), "Zero-sum")]),
};

impl Jdpr {
    pub const INFO: SystemInfo = SystemInfo {
        key: "jdpr",
        title: "JDPR",
        played: "Diplomacy",
        club: "Diplomacy club",
        rating: "Rating",
        ranks: false,
        running_total: Some("YARS"),
        sample_ratings: &[],
        games: GameFeatures::BOARD,
    };

    fn seat(&self, game: &Entry, board: &Board, records: &[Record]) -> FormulaInput {
        let variant = Variant::named(&board.variant);
        let standard = variant == Some(Variant::STANDARD);
        let weights = variant.and_then(|variant| variant.weights(self.edition, board.press, board.powers.len()));
        let mut conditions = Conditions {
            edition: self.edition,
            press: board.press,
            factor: board.worth(),
            powers: board.powers.len() as f64,
            winners: 0.0,
            rated: 0.0,
            total_strength: 0.0,
        };
        let mut stints = Vec::with_capacity(game.seats.len());
        for (power, seats) in game.sides().enumerate() {
            let won = seats[0].place == 1;
            conditions.winners += f64::from(won);
            let weight = weights.map_or(1.0, |weights| {
                let column = if standard { standard_power(&board.powers[power]) } else { Some(power) };
                column.map_or(1.0, |column| weights[column])
            });
            for (turn, seat) in seats.iter().enumerate() {
                let record = &records[seat.player];
                let strength = weight * formula::strength(record.rating);
                conditions.total_strength += seat.played * strength;
                if record.games >= RATED_GAMES {
                    conditions.rated += seat.played;
                }
                let part = if seats.len() == 1 { 1.0 } else { seat.played };
                stints.push(Stint { strength, games: record.games, part, starter: turn == 0, won });
            }
        }
        FormulaInput { conditions, stints, counts_for_yars: standard && board.powers.len() == STANDARD_POWERS.len() }
    }
}

impl SettingValue for Edition {
    fn get(&self) -> Value {
        Value::Choice(self.key().to_owned())
    }

    fn set(&mut self, value: Value) {
        if let Value::Choice(key) = value {
            *self = Self::from_key(&key).unwrap_or_default();
        }
    }
}

impl SettingValue for Yars {
    fn get(&self) -> Value {
        Value::Choice(self.key().to_owned())
    }

    fn set(&mut self, value: Value) {
        if let Value::Choice(key) = value {
            *self = Self::from_key(&key).unwrap_or_default();
        }
    }
}

impl System for Jdpr {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { edition, yars } = self;
        vec![(&EDITION, edition), (&YARS, yars)]
    }

    fn start(&self) -> f64 {
        1000.0
    }

    fn strength(&self, rating: f64) -> Option<f64> {
        Some(formula::strength(rating - self.start()))
    }

    fn rating_of_strength(&self, strength: f64) -> Option<f64> {
        Some(self.start() + 500.0 * libm::log(strength))
    }

    fn decimals(&self) -> usize {
        1
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let EntryKind::Diplomacy(board) = &game.kind else { return changes.resize(game.seats.len(), 0.0) };
        let FormulaInput { conditions, stints, counts_for_yars } = self.seat(game, board, records);
        for (seat, stint) in game.seats.iter().zip(&stints) {
            let terms = conditions.terms(stint);
            let record = &mut records[seat.player];
            changes.push(terms.change);
            if terms.share > 0.0 {
                record.count_game(Outcome::of(seat.place, conditions.winners as usize), game.date);
            }
            if counts_for_yars {
                record.running_total += self.yars.points(stint, conditions.winners);
            }
        }
    }

    fn badge(&self, record: &Record) -> Option<&'static str> {
        (record.games < RATED_GAMES).then_some("provisional")
    }
}

impl Explain for Jdpr {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        let EntryKind::Diplomacy(board) = &game.kind else { return Vec::new() };
        let FormulaInput { conditions, stints, counts_for_yars } = self.seat(game, board, records);
        let rating = |seat: usize| records[game.seats[seat].player].rating;
        let weight = stints[seat].strength / formula::strength(rating(seat));
        let weight = if weight == 1.0 { String::new() } else { format!("{} × ", number::brief(weight, 2)) };
        let own = format!(
            "{weight}e^({} / 500) = {}",
            number::brief(rating(seat), 2),
            number::brief(stints[seat].strength, 4)
        );
        let parts = game.seats.iter().zip(&stints).map(|(seat, stint)| match number::brief(stint.strength, 4) {
            strength if seat.played == 1.0 => strength,
            strength => format!("{} × {strength}", number::plain(seat.played)),
        });
        let total =
            format!("{} = {}", parts.collect::<Vec<_>>().join(" + "), number::brief(conditions.total_strength, 4));
        let mut working = vec![("Strength", own), ("Total T", total)];
        working.extend(conditions.working(&stints[seat]));
        if counts_for_yars {
            working.push(("YARS", number::signed(self.yars.points(&stints[seat], conditions.winners), 2)));
        }
        working
    }

    fn chances(&self, game: &Entry, records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        let EntryKind::Diplomacy(board) = &game.kind else { return None };
        // A power's expected result is in proportion to its players' strengths, by the parts that they played.
        let mut strengths = vec![0.0; game.side_count()];
        for (seat, stint) in game.seats.iter().zip(self.seat(game, board, records).stints) {
            strengths[usize::from(seat.side)] += seat.played * stint.strength;
        }
        Some(Box::new(move |one, other| strengths[one] / (strengths[one] + strengths[other])))
    }

    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        vec![(EDITION.key, [Edition::Published, Edition::Of2003].map(|edition| edition.get()).to_vec())]
    }

    fn outlook(&self, record: &Record, _today: Day) -> Vec<String> {
        let standing = match RATED_GAMES.saturating_sub(record.games) {
            0 => "Fully rated.".to_owned(),
            wanted => format!("Provisional: {} until fully rated.", number::counted(wanted as usize, "game")),
        };
        let experience = number::brief(self.edition.experience(record.games), 2);
        vec![standing, format!("The next game's experience factor E is {experience}.")]
    }
}
