//! The fields for how a Diplomacy board ended. Who won follows from the centres, until the user says otherwise.

use leptos::prelude::*;

use crate::model::centres::{self, Holding};
use crate::model::game::Entry;
use crate::model::number;
use crate::model::refusal::Refusal;
use crate::model::variant::Variant;
use crate::ui::app::Query;
use crate::ui::components::{Field, Form, Problem, Rows, read_number};

/// By power: the counts, if there are any, and who won or drew.
type Finish = (Vec<Holding>, Vec<bool>);

#[derive(Clone, Copy)]
pub struct Count {
    /// `None` on a board with no counts.
    pub centres: Field<Option<u16>>,
    pub out_in: Field<Option<f64>>,
    pub won: Field<bool>,
}

#[derive(Clone, Copy)]
pub struct Counts {
    /// Set at once. Each row's fields read the others, and so need this before there are any.
    rows: StoredValue<Option<Rows<Count>>>,
    powers: Signal<usize>,
    variant: Signal<Option<Variant>>,
}

impl Counts {
    /// `start` has the first powers' starting counts.
    pub fn new(form: Form, powers: Signal<usize>, variant: Signal<Option<Variant>>, start: &'static [&str]) -> Self {
        let counts = Self { rows: StoredValue::new(None), powers, variant };
        let row = move |power: usize| {
            let (key, start) = (|name: &str| format!("{name}{}", power + 1), start.get(power).unwrap_or(&""));
            Count {
                centres: form.field(&key("c"), start, move |text| counts.read_centres(power, text)),
                out_in: form.optional_number(&key("out"), "", Holding::YEAR),
                won: form.field(&key("won"), "", move |text| Ok(counts.read_won(power, text))),
            }
        };
        counts.rows.set_value(Some(Rows::new(row)));
        counts
    }

    /// For a calculator, which has only the Standard board.
    pub fn standard(form: Form, start: &'static [&str]) -> Self {
        let powers = Variant::STANDARD.powers as usize;
        Self::new(form, Signal::stored(powers), Signal::stored(Some(Variant::STANDARD)), start)
    }

    /// A result is written only where it does not follow from the counts, so that it moves with them.
    /// In a game that has none, all are: adding its counts later must not change who drew.
    pub fn write(game: &Entry, variant: Option<Variant>, texts: &mut Query) {
        let by_counts = centres::winners(&game.holdings, variant);
        let is_undecided = game.winners() == 0 && game.unrated.is_none();
        for (power, won) in game.firsts().into_iter().enumerate() {
            let mut set = |name: &str, text: &str| texts.set(&format!("{name}{}", power + 1), text);
            if by_counts.get(power) != Some(&won) && !is_undecided {
                set("won", if won { "yes" } else { "no" });
            }
            if let Some(Holding { centres, out_in }) = game.holdings.get(power) {
                set("c", &centres.to_string());
                set("out", &out_in.map(|year| year.to_string()).unwrap_or_default());
            }
        }
    }

    pub fn at(self, power: usize) -> Count {
        self.rows.get_value().expect("it is set as it is made").at(power)
    }

    /// Empty if there are no counts. `None` while one is unfinished or wrong.
    pub fn holdings(self) -> Option<Vec<Holding>> {
        let mut holdings = Vec::new();
        for count in self.all() {
            let Some(centres) = count.centres.get()? else { continue };
            let out_in = if centres == 0 { count.out_in.get()? } else { None };
            holdings.push(Holding { centres, out_in: out_in.map(|year| year as u16) });
        }
        Some(holdings)
    }

    pub fn won(self) -> Vec<bool> {
        self.all().map(|count| count.won.is_on()).collect()
    }

    pub fn is_out(self, power: usize) -> bool {
        self.at(power).centres.get() == Some(Some(0))
    }

    /// `None` while a field is unfinished or wrong.
    pub fn ending(self) -> Option<Result<Finish, Refusal>> {
        let (holdings, won) = (self.holdings()?, self.won());
        let counted = if holdings.is_empty() { Ok(()) } else { centres::check(&holdings, &won, self.variant.get()) };
        Some(counted.and(if won.contains(&true) { Ok((holdings, won)) } else { Err(Refusal::NoWinner) }))
    }

    /// As in "31 of 34 centres · 4-way draw".
    pub fn summary(self) -> String {
        let total = centres::total(&self.typed());
        let centres = match self.variant.get() {
            Some(variant) => format!("{total} of {} centres", variant.centres),
            None => number::counted(total as usize, "centre"),
        };
        match self.won().into_iter().filter(|&won| won).count() {
            _ if self.holdings().is_none() => centres,
            0 => centres,
            1 if self.is_blank() => "Solo".to_owned(),
            1 => format!("{centres} · solo"),
            winners if self.is_blank() => format!("{winners}-way draw"),
            winners => format!("{centres} · {winners}-way draw"),
        }
    }

    fn all(self) -> impl Iterator<Item = Count> {
        (0..self.powers.get()).map(move |power| self.at(power))
    }

    fn is_blank(self) -> bool {
        self.all().all(|count| count.centres.text().trim().is_empty())
    }

    /// With 0 for whatever is not a count yet.
    fn typed(self) -> Vec<Holding> {
        let centres = |count: Count| read_number(&count.centres.text(), Holding::CENTRES).unwrap_or(0.0);
        self.all().map(|count| Holding::of(centres(count) as u16)).collect()
    }

    fn read_centres(self, power: usize, text: &str) -> Result<Option<u16>, Problem> {
        let (typed, variant) = (self.typed(), self.variant.get());
        let (total, most) = (centres::total(&typed), variant.map_or(u32::MAX, |variant| variant.centres));
        if text.trim().is_empty() {
            let missing = || Problem::Unfinished("Enter the centres, or 0.".to_owned());
            return if self.is_blank() { Ok(None) } else { (total >= most).then_some(Some(0)).ok_or_else(missing) };
        }
        let own = read_number(text, Holding::CENTRES)? as u16;
        let earlier = &typed[..power.min(typed.len())];
        let is_solo = |centres: u16| variant.is_some_and(|variant| u32::from(centres) >= variant.to_win);
        if is_solo(own) && earlier.iter().any(|earlier| is_solo(earlier.centres)) {
            Err(Problem::Wrong("Two powers cannot both have a solo.".to_owned()))
        } else if centres::total(earlier) <= most && centres::total(earlier) + u32::from(own) > most {
            Err(Problem::Wrong(Refusal::TooManyCentres { total, most }.to_string()))
        } else {
            Ok(Some(own))
        }
    }

    fn read_won(self, power: usize, text: &str) -> bool {
        match text {
            "" => centres::winners(&self.typed(), self.variant.get()).get(power) == Some(&true),
            said => said != "no",
        }
    }
}
