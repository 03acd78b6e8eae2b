//! Glicko in words and in chances.

use super::formula::{self, Evidence};
use super::{Glicko, floored, score};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::number;
use crate::systems::settings::Value;
use crate::systems::{Explain, Record, System, WorkingStep};

impl Explain for Glicko {
    fn explain(&self, game: &Entry, records: &[Record], seat: usize) -> Vec<WorkingStep> {
        if game.is_incomplete() {
            return vec![("Incomplete", "The game is not rated".to_owned())];
        }
        let (seat, sides) = (&game.seats[seat], self.sides(game, records));
        let own = self.strength_of(seat, records, game.date);
        let (team, side) = sides[usize::from(seat.side)];
        let show = |value: f64| number::brief(value, 4);
        let points = |value: f64| number::brief(value, 2);
        let last = Some(points(self.variance(&records[seat.player], None).sqrt()))
            .filter(|last| *last != points(own.variance.sqrt()));
        let grown = last.map(|last| format!(", which has grown from ± {last} since the last game")).unwrap_or_default();
        let mut working = vec![("Uncertainty before", format!("± {}{grown}", points(own.variance.sqrt())))];
        if game.seats.len() > sides.len() {
            working.push(("Teams", "Each side counts as the average of its ratings".to_owned()));
        }
        let others = sides.iter().filter(|(seats, _)| seats[0].side != seat.side);
        let mut surprises = Vec::new();
        for ((seats, other), term) in others.zip(Self::evidence(seat, own, &sides)) {
            let (g, expected) = (show(term.g), show(term.expected));
            let gap = format!("{} − {}", points(side.rating), points(other.rating));
            working.push((
                "Weight G",
                format!("{g} against the side rated {}, whose rating is uncertain too", points(other.rating)),
            ));
            working.push(("Expected E", format!("1 / (1 + 10^(−{g} × ({gap}) / 400)) = {expected}")));
            surprises.push(format!("{g} × ({} − {expected})", show(score(seat, &seats[0]))));
        }
        let evidence: Evidence = Self::evidence(seat, own, &sides).sum();
        let variance = evidence.variance_after(own.variance);
        let [before, after] = [own.variance, variance].map(|variance| points(variance.sqrt()));
        let share = match (sides.len(), team.len()) {
            (2, 1) => String::new(),
            (2, size) => format!(" / {size}²"),
            (count, size) => format!(", added up, × 2 / {count} sides / {size}² in the team"),
        };
        let learned = number::fixed(evidence.information, 9);
        working
            .push(("Learned", format!("q² × G² × E × (1 − E){share} = {learned}, where q = ln 10 / 400 = 0.0057565")));
        working.push(("Uncertainty after", format!("1 / √(1 / {before}² + {learned}) = ± {after}")));
        let sum = match (sides.len(), team.len()) {
            (2, 1) => surprises.concat(),
            (2, size) => format!("{} / {size}", surprises.concat()),
            (count, size) => format!("({}) × 2 / {count} sides / {size} in the team", surprises.join(" + ")),
        };
        working.push((
            "Change",
            format!("{after}² × 0.0057565 × {sum} = {}", number::signed(evidence.change(variance), 2)),
        ));
        if floored(variance) > variance {
            working
                .push(("Floor", format!("The uncertainty is then raised to ± {}", points(floored(variance).sqrt()))));
        }
        if sides.len() == 2 {
            let chance = number::fixed(100.0 * formula::chance(side, sides[usize::from(seat.side == 0)].1), 1);
            working.push((
                "Chance of winning",
                format!("{chance}%. Unlike E, it allows for the player's own uncertainty too"),
            ));
        }
        working
    }

    fn outlook(&self, record: &Record, today: Day) -> Vec<String> {
        let record = Record { as_of: Some(today), ..record.clone() };
        let points = number::fixed(self.deviation(&record).unwrap_or_default(), 0);
        vec![format!(
            "The rating is probably within {points} points of this player's real strength. Games narrow that, and time away widens it."
        )]
    }

    fn chances(&self, game: &Entry, records: &[Record]) -> Option<Box<dyn Fn(usize, usize) -> f64>> {
        let sides = Vec::from_iter(self.sides(game, records).into_iter().map(|(_, strength)| strength));
        Some(Box::new(move |one, other| formula::chance(sides[one], sides[other])))
    }

    fn tunings(&self) -> Vec<(&'static str, Vec<Value>)> {
        let numbers = |values: &[f64]| values.iter().copied().map(Value::Number).collect();
        vec![("deviation", numbers(&[60.0, 100.0, 160.0, 250.0, 400.0])), ("drift", numbers(&[30.0, 70.0, 150.0]))]
    }
}
