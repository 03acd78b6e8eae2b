//! Ghost Rating, as webDiplomacy's code computes it: Σ ratings / (17.5 × press) × (actual − expected).

#[cfg(test)]
mod tests;

use crate::model::day::Day;
use crate::model::game::{Entry, EntryKind, Press, Seat};
use crate::model::range::Range;
use crate::model::result::Outcome;
use crate::model::{limits, number};
use crate::systems::settings::{Bindings, Setting, SettingValue, Value, ValueKind};
use crate::systems::{Explain, GameFeatures, Record, System, SystemInfo, WorkingStep};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ghost {
    pub by: RatedBy,
}

/// What a power's result is measured by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RatedBy {
    #[default]
    SumOfSquares,
    DrawSize,
}

impl RatedBy {
    /// Each option's key and label.
    pub const CHOICES: [(&str, &str); 2] =
        [(Self::SumOfSquares.key(), "Sum of squares"), (Self::DrawSize.key(), "Draw size")];

    pub const fn key(self) -> &'static str {
        match self {
            Self::SumOfSquares => "sum-of-squares",
            Self::DrawSize => "draw-size",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::SumOfSquares, Self::DrawSize].into_iter().find(|by| by.key() == key)
    }
}

/// The formula's terms for one power.
struct PowerTerms {
    /// The one person on the power who is rated.
    seat: Seat,
    actual: f64,
    expected: f64,
}

/// The formula's terms for one game.
struct BoardTerms {
    by_squares: bool,
    rating_sum: f64,
    press: f64,
    /// The variant's weight. Our rule uses JDPR's A, whereas webDiplomacy has its own weight for each variant.
    worth: f64,
    powers: Vec<PowerTerms>,
}

impl BoardTerms {
    fn change(&self, power: &PowerTerms) -> f64 {
        self.worth * self.rating_sum / (17.5 * self.press) * (power.actual - power.expected)
    }
}

fn press_weight(press: Press) -> f64 {
    match press {
        // Counting real-time press as partial is our rule.
        Press::Partial | Press::RealTime => 1.0,
        Press::Broadcast => 2.0,
        Press::None => 4.0,
    }
}

/// The one seat of a power that is rated. Our rule: whoever played most of it, and its starter on a tie.
fn rated_seat(power: &[Seat]) -> Seat {
    power.iter().fold(power[0], |most, &seat| if seat.played > most.played { seat } else { most })
}

impl Ghost {
    /// The allowed ratings. The minimum is ours: the formula uses a rating's share of the total, so it must be above 0.
    pub const RATING: Range = Range::between(0.01, limits::RATING);
    pub const INFO: SystemInfo = SystemInfo {
        key: "ghost",
        title: "Ghost Rating",
        played: "Diplomacy",
        club: "Ghost Rating club",
        rating: "Rating",
        ranks: false,
        running_total: None,
        sample_ratings: &[],
        games: GameFeatures::BOARD,
    };

    fn table(self, game: &Entry, records: &[Record]) -> Option<BoardTerms> {
        let EntryKind::Diplomacy(board) = &game.kind else { return None };
        let by_squares = self.by == RatedBy::SumOfSquares && !game.holdings.is_empty();
        let seats: Vec<Seat> = game.sides().map(rated_seat).collect();
        let rating = |seat: &Seat| records[seat.player].rating;
        let strength = |seat: &Seat| if by_squares { rating(seat) * rating(seat) } else { rating(seat) };
        let square = |side: usize| f64::from(game.holdings[side].centres) * f64::from(game.holdings[side].centres);
        let winners = game.winners();
        let total_strength = seats.iter().map(strength).sum::<f64>();
        // Survivors who were left out of the draw count in this sum too, so such a game's changes add up to below 0.
        let squares: f64 = (0..game.holdings.len()).map(square).sum();
        let actual = |seat: &Seat| match seat.place {
            1 if by_squares && winners > 1 => square(seat.side.into()) / squares,
            1 => 1.0 / winners as f64,
            _ => 0.0,
        };
        let terms =
            |seat: &Seat| PowerTerms { seat: *seat, actual: actual(seat), expected: strength(seat) / total_strength };
        Some(BoardTerms {
            by_squares,
            rating_sum: seats.iter().map(rating).sum(),
            press: press_weight(board.press),
            worth: board.worth(),
            powers: seats.iter().map(terms).collect(),
        })
    }
}

const BY: Setting = Setting {
    key: "by",
    subject: "What a board is rated by (by)",
    label: "Rate a board by",
    hint: "Draw size shares a board equally among those who drew. Sum of squares gives more to the larger powers, and needs centre counts.",
    wanted: ValueKind::Choice(&RatedBy::CHOICES),
};

impl SettingValue for RatedBy {
    fn get(&self) -> Value {
        Value::Choice(self.key().to_owned())
    }

    fn set(&mut self, value: Value) {
        if let Value::Choice(key) = value {
            *self = Self::from_key(&key).unwrap_or_default();
        }
    }
}

impl System for Ghost {
    fn settings(&mut self) -> Bindings<'_> {
        let Self { by } = self;
        vec![(&BY, by)]
    }

    fn start(&self) -> f64 {
        100.0
    }

    fn ratings(&self) -> Range {
        Self::RATING
    }

    fn floor(&self) -> f64 {
        Self::RATING.min
    }

    fn strength(&self, rating: f64) -> Option<f64> {
        let ratio = rating / self.start();
        Some(if self.by == RatedBy::DrawSize { ratio } else { ratio * ratio })
    }

    fn rating_of_strength(&self, strength: f64) -> Option<f64> {
        Some(self.start() * if self.by == RatedBy::DrawSize { strength } else { libm::sqrt(strength) })
    }

    fn decimals(&self) -> usize {
        2
    }

    fn table_decimals(&self) -> usize {
        1
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let Some(table) = self.table(game, records) else { return changes.resize(game.seats.len(), 0.0) };
        for seat in &game.seats {
            let power = Some(&table.powers[usize::from(seat.side)]).filter(|power| power.seat.player == seat.player);
            changes.push(power.map_or(0.0, |power| table.change(power)));
            if power.is_some() {
                records[seat.player].count_game(Outcome::of(seat.place, game.winners()), game.date);
            }
        }
    }
}

impl Explain for Ghost {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        let Some(table) = self.table(game, records) else { return Vec::new() };
        let seat = game.seats[seat];
        let power = &table.powers[usize::from(seat.side)];
        if power.seat.player != seat.player {
            return vec![("Not rated", "Only whoever played most of a power is rated".to_owned())];
        }
        let show = |value: f64| number::brief(value, 4);
        let actual = show(power.actual);
        let expected = show(power.expected);
        let sum = number::brief(table.rating_sum, 2);
        let actual_working = match (seat.place, game.winners()) {
            (1, 1) => "1, for a solo".to_owned(),
            (1, _) if table.by_squares => {
                let squares: u32 = game.holdings.iter().map(|holding| u32::from(holding.centres).pow(2)).sum();
                format!("{}² / {squares} = {actual}", game.holdings[usize::from(seat.side)].centres)
            }
            (1, winners) => format!("1 / {winners} = {actual}"),
            _ => "0, for a loss".to_owned(),
        };
        let rating = records[seat.player].rating;
        let expected_working = match number::brief(rating, 2) {
            own if table.by_squares => {
                format!("{own}² / {} = {expected}", number::brief(rating * rating / power.expected, 2))
            }
            own => format!("{own} / {sum} = {expected}"),
        };
        let worth = if table.worth == 1.0 { String::new() } else { format!("{} × ", show(table.worth)) };
        let change = number::signed(table.change(power), 2);
        vec![
            ("Actual", actual_working),
            ("Expected", expected_working),
            ("Change", format!("{worth}{sum} / (17.5 × {}) × ({actual} − {expected}) = {change}", show(table.press))),
        ]
    }

    fn chances(&self, game: &Entry, records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        let powers = self.table(game, records)?.powers;
        Some(Box::new(move |one, other| powers[one].expected / (powers[one].expected + powers[other].expected)))
    }

    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        vec![(BY.key, RatedBy::CHOICES.map(|(key, _)| Value::Choice(key.to_owned())).to_vec())]
    }

    fn outlook(&self, _record: &Record, _today: Day) -> Vec<String> {
        Vec::new()
    }
}
