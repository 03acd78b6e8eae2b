//! Two sides, typed or picked, and what a result would do to them. The Ladder and Zone calculators share this.

use crate::formats::post::{Block, Post};
use crate::model::day::Day;
use crate::model::game::{Entry, Kind, Seat, Terms};
use crate::model::range::Range;
use crate::model::{name, number};
use crate::systems::{Record, Replay, Step, System};
use crate::ui::kit::{self, Form, FormReader, Table, View, all, button, group, keyed, nothing, pairs, span, text};
use crate::ui::parts::roster::Roster;

const SIDES: [&str; 2] = ["a", "b"];
const LARGEST_TEAM: usize = 12;

fn team_size(form: Form, side: &str) -> usize {
    form.count(&format!("{side}-size"), 1, LARGEST_TEAM)
}

/// As in "Side 1" or "Side 1, player 2".
fn seat_label(side: usize, member: usize, size: usize) -> String {
    if size == 1 { format!("Side {}", side + 1) } else { format!("Side {}, player {member}", side + 1) }
}

/// Fields for both sides. `noun` is what the system calls a rating.
pub fn inputs(form: Form, roster: &Roster, noun: &'static str, whole: bool) -> Vec<View> {
    let side_fields = |(side, prefix): (usize, &'static str)| {
        let roster = roster.clone();
        let resize = move |size: usize| form.set(&format!("{prefix}-size"), &size.to_string());
        let members = keyed(
            move || team_size(form, prefix).to_string(),
            move || {
                let size = team_size(form, prefix);
                let member = |member: usize| {
                    let (key, label) = (format!("{prefix}{member}"), seat_label(side, member, size));
                    let rating = form.field(&key, &format!("{label} {noun}"));
                    group(
                        "row",
                        vec![
                            if whole { rating.whole() } else { rating.decimal() },
                            roster.name_field(form, &key, &label),
                        ],
                    )
                };
                all((1..=size).map(member).collect())
            },
        );
        let add = button("quiet", &format!("+ Teammate on side {}", side + 1), move || {
            resize((team_size(form, prefix) + 1).min(LARGEST_TEAM))
        });
        let remove = kit::live(move || match team_size(form, prefix) {
            1 => nothing(),
            size => button("quiet", "− Remove", move || resize(size - 1)),
        });
        group("side", vec![members, group("actions", vec![add, remove])])
    };
    SIDES.into_iter().enumerate().map(side_fields).collect()
}

pub struct Duel {
    /// By seat.
    pub names: Vec<String>,
    pub records: Vec<Record>,
    sides: Vec<u8>,
}

impl Duel {
    pub fn read(reader: &mut FormReader, ratings: Range, teams: bool) -> Self {
        let mut duel = Self { names: Vec::new(), records: Vec::new(), sides: Vec::new() };
        for (side, prefix) in SIDES.into_iter().enumerate() {
            let size = if teams { team_size(reader.form, prefix) } else { 1 };
            for member in 1..=size {
                let key = format!("{prefix}{member}");
                let typed = name::tidy(&reader.form.get(&format!("{key}-name")));
                let unnamed = if teams { seat_label(side, member, size) } else { format!("Player {}", side + 1) };
                duel.names.push(if typed.is_empty() { unnamed } else { typed });
                duel.records.push(Record::rated(reader.number(&key, ratings)));
                duel.sides.push(side as u8);
            }
        }
        duel
    }

    /// A side's one player, or its number.
    pub fn side_name(&self, side: u8) -> String {
        let mut members = self.sides.iter().zip(&self.names).filter(|(own, _)| **own == side);
        match (members.next(), members.next()) {
            (Some((_, name)), None) => name.clone(),
            _ => format!("Side {}", side + 1),
        }
    }

    pub fn average(&self, side: u8) -> f64 {
        let ratings: Vec<f64> = self
            .sides
            .iter()
            .zip(&self.records)
            .filter(|(own, _)| **own == side)
            .map(|(_, record)| record.rating)
            .collect();
        ratings.iter().sum::<f64>() / ratings.len() as f64
    }

    pub fn game(&self, places: [u8; 2], terms: Terms) -> Entry {
        let seats =
            self.sides.iter().enumerate().map(|(player, &side)| Seat::new(player, side, places[usize::from(side)]));
        Entry::new(Day::FIRST, Kind::Match(terms), seats.collect())
    }

    /// Each seat's rating before and after, from the same replay as a league's.
    pub fn play(&self, system: &dyn System, game: &Entry) -> Vec<Step> {
        Replay::run(system, self.records.clone(), std::slice::from_ref(game), &[0]).history
    }
}

/// Every result of a duel, with its name.
pub struct Outcomes<'a> {
    pub duel: &'a Duel,
    pub system: &'a dyn System,
    pub games: Vec<(&'static str, Entry)>,
}

impl Outcomes<'_> {
    /// The new rating, and any change of rank.
    fn arrival(&self, step: Step) -> (String, String) {
        let [old, new] = [step.before, step.after].map(|rating| self.system.badge(&Record::rated(rating)));
        let rank = new
            .filter(|_| new != old)
            .map(|rank| format!("{} to {rank}", if step.change() > 0.0 { "up" } else { "down" }));
        (number::fixed(step.after, self.system.decimals()), rank.unwrap_or_default())
    }

    fn result_heading(&self) -> String {
        format!("Result for {}", self.duel.side_name(0))
    }

    /// A column for each side, with a line for each of its players.
    pub fn table(&self) -> View {
        let (duel, [first, second]) = (self.duel, [0, 1].map(|side| self.duel.side_name(side)));
        let columns = [(&self.result_heading()[..], "name"), (&first, ""), (&second, "")];
        let mut table = Table::new("wide outcomes", "What each result does").columns(&columns);
        for (label, game) in &self.games {
            let mut sides = [Vec::new(), Vec::new()];
            for (seat, step) in duel.play(self.system, game).into_iter().enumerate() {
                let (side, (rating, rank)) = (duel.sides[seat], self.arrival(step));
                let name = if duel.names[seat] == duel.side_name(side) { "" } else { &duel.names[seat] };
                let change = kit::change(step.change(), self.system.decimals());
                let line = vec![
                    span("small", name),
                    change,
                    span("arrival", &format!(" → {rating} ")),
                    span("promotion", &rank),
                ];
                sides[usize::from(side)].push(group("", line));
            }
            let [first, second] = sides.map(all);
            table.row("", vec![text(label), first, second]);
        }
        table.view()
    }

    /// The first player's arithmetic for each result, one tap away.
    pub fn working(&self) -> View {
        let of_game = |(label, game): &(&str, Entry)| {
            all(vec![kit::para("strong", label), pairs("working", self.system.explain(game, &self.duel.records, 0))])
        };
        all(self.games.iter().map(of_game).collect())
    }

    pub fn post(&self, title: &str, headline: String) -> Post {
        let player = |(name, record): (&String, &Record)| format!("{name} ({})", number::brief(record.rating, 2));
        let head = [self.result_heading()]
            .into_iter()
            .chain(self.duel.names.iter().zip(&self.duel.records).map(player))
            .collect::<Vec<_>>();
        let row = |(label, game): &(&str, Entry)| {
            let cell = |step: Step| {
                let (rating, rank) = self.arrival(step);
                format!(
                    "{} to {rating}{}{rank}",
                    number::signed(step.change(), self.system.decimals()),
                    if rank.is_empty() { "" } else { ", " }
                )
            };
            [(*label).to_owned()].into_iter().chain(self.duel.play(self.system, game).into_iter().map(cell)).collect()
        };
        let table = Block::Table { head, rows: self.games.iter().map(row).collect(), text_columns: vec![0] };
        Post { title: title.to_owned(), blocks: vec![Block::Text(headline), table], link: None }
    }

    /// What each player would pay for leaving, beside what losing costs.
    pub fn leaving(&self) -> View {
        let columns = [("Player", "name"), ("Losing", ""), ("Leaving, in the end", "")];
        let mut table = Table::new("", "The cost of leaving").columns(&columns);
        for (seat, name) in self.duel.names.iter().enumerate() {
            let places = if self.duel.sides[seat] == 0 { [2, 1] } else { [1, 2] };
            let loss = self.duel.play(self.system, &self.duel.game(places, self.games[0].1.terms()))[seat].change();
            let decimals = self.system.decimals();
            table.row(
                "",
                vec![
                    text(name),
                    kit::change(loss, decimals),
                    kit::change(crate::systems::zone::with_surcharge(loss), decimals.max(1)),
                ],
            );
        }
        let note = "Leaving changes nothing at first: the cost of a loss is set aside. At every fifth incomplete you pay all five, \
            and their average on top, so each costs a fifth more than losing. Completed games slowly remove incompletes.";
        kit::card("Leave, or lose?", vec![table.view(), kit::para("hint", note)])
    }
}
