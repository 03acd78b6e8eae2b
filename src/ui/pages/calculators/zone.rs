//! The Zone's two calculators, for rated rooms and backgammon: what is at stake, and what does leaving cost?

use super::Calculator;
use super::duel::{self, Duel, Outcomes};
use crate::model::game::Terms;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::systems::zone::{Backgammon, Room};
use crate::ui::kit::{Form, Values, View, card, fold, group, live, nothing, para, text};
use crate::ui::parts::roster::Roster;
use crate::ui::parts::settings;

const QUESTION: &str = "What is at stake, and what does leaving cost?";

pub(super) const ROOM: Calculator = Calculator {
    title: "Zone ratings",
    question: QUESTION,
    defaults: || Values::parse("a1=1600&b1=2000&a-size=1&b-size=1"),
    inputs: |form, roster| duel::inputs(form, roster, "rating", false),
    headline: |form| Some(read_room(form)?.headline()),
    results: |form| results(form, read_room),
    post: |form| read_room(form).map(|game| game.outcomes().post(ROOM.title, game.headline())),
};

pub(super) const BACKGAMMON: Calculator = Calculator {
    title: "Backgammon ratings",
    question: QUESTION,
    defaults: || Values::parse("a1=1500&a1-exp=0&b1=1925&b1-exp=400&length=7"),
    inputs: backgammon_inputs,
    headline: |form| Some(read_backgammon(form)?.headline()),
    results: |form| results(form, read_backgammon),
    post: |form| read_backgammon(form).map(|game| game.outcomes().post(BACKGAMMON.title, game.headline())),
};

struct Game {
    rules: Rules,
    duel: Duel,
    terms: Terms,
}

fn read_room(form: Form) -> Option<Game> {
    let mut reader = form.reader();
    let duel = Duel::read(&mut reader, Room::RATING, true);
    let rules = settings::read_formula(&mut reader, &Rules::Zone(Room::default()));
    reader.finish(Game { rules, duel, terms: Terms::PLAIN })
}

fn read_backgammon(form: Form) -> Option<Game> {
    let mut reader = form.reader();
    let mut duel = Duel::read(&mut reader, Range::RATING, false);
    for (record, key) in duel.records.iter_mut().zip(["a1-exp", "b1-exp"]) {
        record.experience = reader.number(key, Range::COUNT) as u32;
    }
    let terms = Terms { length: reader.number("length", Range::MATCH_LENGTH) as u16, ..Terms::PLAIN };
    let rules = settings::read_formula(&mut reader, &Rules::Backgammon(Backgammon::default()));
    reader.finish(Game { rules, duel, terms })
}

fn backgammon_inputs(form: Form, roster: &Roster) -> Vec<View> {
    let player = |key: &str, label: &str| {
        let rating = form.field(key, &format!("{label} rating")).decimal();
        let experience = form.field(&format!("{key}-exp"), "Experience").unseen_prefix(label).whole();
        group("side", vec![group("row", vec![rating, experience]), roster.name_field(form, key, label)])
    };
    let length = form.field("length", "Match length, in points").whole();
    let note = para("hint", "Experience is the sum of the lengths of a player's finished matches.");
    vec![player("a1", "Player 1"), player("b1", "Player 2"), length, note]
}

impl Game {
    fn outcomes(&self) -> Outcomes<'_> {
        let results = [("Win", [1, 2]), ("Tie", [1, 1]), ("Loss", [2, 1])].into_iter();
        let system = self.rules.system();
        let games = results.map(|(label, places)| (label, self.duel.game(places, self.terms)));
        Outcomes {
            duel: &self.duel,
            system,
            games: games.filter(|(_, game)| self.rules.about().games.ties || game.winners() == 1).collect(),
        }
    }

    fn headline(&self) -> String {
        let (system, [own, other]) = (self.rules.system(), [0, 1].map(|side| self.duel.average(side)));
        let change = |places: [u8; 2]| self.duel.play(system, &self.duel.game(places, self.terms))[0].change();
        let [win, loss] = [[1, 2], [2, 1]].map(|places| number::signed(change(places), system.decimals()));
        let (chance, note) = match self.rules {
            Rules::Backgammon(_) => (Backgammon::chance(own, other, self.terms.length), ""),
            _ => (Room::expected(own, other), " (a tie counts as half)"),
        };
        let chance = number::fixed(100.0 * chance, 1);
        format!("{} plays for {win} or {loss}. The chance of winning is {chance}%{note}.", self.duel.names[0])
    }
}

fn results(form: Form, read: fn(Form) -> Option<Game>) -> Vec<View> {
    let part = move |draw: fn(&Outcomes<'_>) -> View| {
        live(move || read(form).map_or_else(nothing, |game| draw(&game.outcomes())))
    };
    let working = fold(text("The working"), false, move || part(|outcomes| outcomes.working()));
    vec![card("Every result", vec![part(|outcomes| outcomes.table()), working]), part(|outcomes| outcomes.leaving())]
}
