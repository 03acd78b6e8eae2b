//! JDPR, the Judge Diplomacy Player Ratings: by Doug Massey, after EIDRaS by Tony Nichols and George Heintzelman.

mod formula;
pub mod guide;
mod variant;
pub mod what_if;
mod yars;

pub use formula::{Edition, RATED_GAMES};
pub use variant::{STANDARD_POWERS, Variant};
pub use yars::Yars;

use self::formula::{Stint, Table};
use super::{Outcome, Record, System, Working};
use crate::date::Day;
use crate::fault::Fault;
use crate::game::{Board, Entry, Kind};
use crate::listed::Listed;
use crate::number;
use crate::range::Range;

pub const FACTOR: Range = Range::between(0.0, 1.0);
/// Ours: logs round each part, so a power's parts seldom make exactly 1.
const PARTS_OF_A_POWER: Range = Range::between(0.95, 1.05);
pub const PART: Range = Range::between(0.0, PARTS_OF_A_POWER.max);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Jdpr {
    pub edition: Edition,
    pub yars: Yars,
}

/// A game as the formula sees it.
struct Seating {
    table: Table,
    stints: Vec<Stint>,
    counts_for_yars: bool,
}

impl Jdpr {
    fn seat(&self, game: &Entry, board: &Board, records: &[Record]) -> Seating {
        let variant = Variant::named(&board.variant);
        let standard = variant == Some(Variant::STANDARD);
        let weights = variant.and_then(|variant| variant.weights(self.edition, board.press, board.powers.len()));
        let mut table = Table {
            edition: self.edition,
            press: board.press,
            factor: board.factor.or(variant.map(|variant| variant.factor())).unwrap_or(1.0),
            powers: board.powers.len() as f64,
            winners: 0.0,
            rated: 0.0,
            total_strength: 0.0,
        };
        let mut stints = Vec::with_capacity(game.seats.len());
        for (power, seats) in game.sides().enumerate() {
            let won = seats[0].place == 1;
            table.winners += f64::from(won);
            let weight = weights.map_or(1.0, |weights| {
                let column = if standard { variant::standard_power(&board.powers[power]) } else { Some(power) };
                column.map_or(1.0, |column| weights[column])
            });
            for (turn, seat) in seats.iter().enumerate() {
                let record = &records[seat.player];
                let strength = weight * formula::strength(record.rating);
                table.total_strength += seat.played * strength;
                if record.games >= RATED_GAMES {
                    table.rated += seat.played;
                }
                let part = if seats.len() == 1 { 1.0 } else { seat.played };
                stints.push(Stint { strength, games: record.games, part, starter: turn == 0, won });
            }
        }
        Seating { table, stints, counts_for_yars: standard && board.powers.len() == STANDARD_POWERS.len() }
    }
}

impl System for Jdpr {
    fn title(&self) -> &'static str {
        "Diplomacy (JDPR)"
    }

    fn start(&self) -> f64 {
        1000.0
    }

    fn decimals(&self) -> usize {
        1
    }

    fn check_settings(&self) -> Result<(), Fault> {
        Ok(())
    }

    fn check(&self, game: &Entry) -> Result<(), Fault> {
        let Kind::Diplomacy(board) = &game.kind else { return Err(Fault::WrongKind) };
        if board.powers.len() != game.side_count() || game.seats.iter().any(|seat| seat.left || seat.place > 2) {
            return Err(Fault::WrongKind);
        }
        FACTOR.check("The variant's factor", board.factor.unwrap_or(1.0))?;
        game.seats.iter().try_for_each(|seat| PART.check("The part played", seat.played))?;
        if game.unrated.is_some() {
            return Ok(());
        }
        if board.powers.len() < 2 {
            return Err(Fault::TooFewPowers);
        }
        for (seats, power) in game.sides().zip(&board.powers) {
            let sum = number::kept(seats.iter().map(|seat| seat.played).sum());
            if !PARTS_OF_A_POWER.holds(sum) {
                return Err(Fault::PartsDoNotAddUp {
                    power: power.clone(),
                    sum: number::plain(100.0 * sum),
                    side: seats[0].side,
                });
            }
        }
        if game.winners() == 0 { Err(Fault::NoWinner) } else { Ok(()) }
    }

    fn rate(&self, game: &Entry, records: &mut [Record], changes: &mut Vec<f64>) {
        let Kind::Diplomacy(board) = &game.kind else { return changes.resize(game.seats.len(), 0.0) };
        let Seating { table, stints, counts_for_yars } = self.seat(game, board, records);
        for (seat, stint) in game.seats.iter().zip(&stints) {
            let (terms, record) = (table.terms(stint), &mut records[seat.player]);
            changes.push(terms.change);
            if terms.share > 0.0 {
                record.count_game(Outcome::of(seat.place, table.winners as usize), game.date);
            }
            if counts_for_yars {
                record.yars += self.yars.points(stint, table.winners);
            }
        }
    }

    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<Working> {
        let Kind::Diplomacy(board) = &game.kind else { return Vec::new() };
        let Seating { table, stints, counts_for_yars } = self.seat(game, board, records);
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
        let total = format!("{} = {}", parts.listed().join(" + "), number::brief(table.total_strength, 4));
        let mut working = vec![("Strength", own), ("Total T", total)];
        working.extend(table.working(&stints[seat]));
        if counts_for_yars {
            working.push(("YARS", number::signed(self.yars.points(&stints[seat], table.winners), 2)));
        }
        working
    }

    fn outlook(&self, record: &Record, _today: Day) -> Vec<String> {
        let standing = match RATED_GAMES.saturating_sub(record.games) {
            0 => "Fully rated.".to_owned(),
            wanted => format!("Provisional: {} until fully rated.", number::counted(wanted as usize, "game")),
        };
        let experience = number::brief(self.edition.experience(record.games), 2);
        vec![standing, format!("The next game's experience factor E is {experience}.")]
    }

    fn badge(&self, record: &Record) -> Option<&'static str> {
        (record.games < RATED_GAMES).then_some("provisional")
    }
}
