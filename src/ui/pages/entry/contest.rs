//! The fields of a Ladder, Zone or backgammon game.

use super::Layout;
use crate::league::{Draft, League};
use crate::model::day::Day;
use crate::model::game::{Kind, Seat, Terms};
use crate::model::limits;
use crate::model::name::{self, Name};
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::model::result::Verdict;
use crate::systems::Rules;
use crate::ui::kit::{Form, FormReader, Values, View, all, button, group, keyed, live, nothing, para};
use crate::ui::opened::Opened;
use crate::ui::parts::names;

pub(super) const LAYOUT: Layout = Layout { defaults, values, fields, read, blamed };

const INCOMPLETE: &str = "incomplete";
const FINISHED: &str = "finished";

fn side_key(side: usize) -> String {
    format!("side{side}")
}

fn place_key(side: usize) -> String {
    format!("place{side}")
}

fn left_key(name: &Name) -> String {
    format!("left {}", name.key())
}

fn side_count(form: Form) -> usize {
    form.count("sides", 2, limits::SEATS)
}

fn defaults(league: &League) -> Values {
    let mut values = Values::parse("sides=2");
    let last_match = league.log.iter().rev().find(|entry| entry.is_game());
    values.set("length", &last_match.map_or(5, |game| game.terms().length).to_string());
    values
}

fn values(draft: &Draft, rules: &Rules) -> Values {
    let (game, mut values) = (&draft.entry, Values::default());
    for (side, seats) in game.sides().enumerate() {
        values.set(&side_key(side), &seats.iter().map(|seat| draft.name_of(seat)).collect::<Vec<_>>().join(" + "));
        values.set(&place_key(side), &seats[0].place.to_string());
    }
    for seat in game.seats.iter().filter(|seat| seat.left) {
        values.set_flag(&left_key(&draft.names[seat.player]), true);
    }
    let verdict = game.verdict();
    values.set(
        "result",
        match rules {
            _ if game.is_incomplete() => INCOMPLETE,
            _ if game.side_count() > 2 => FINISHED,
            Rules::Ladder(_) => verdict.key(),
            _ => zone_key(verdict),
        },
    );
    values.set("sides", &game.side_count().to_string());
    values.set("length", &game.terms().length.to_string());
    values.set_flag("time", game.terms().on_time);
    values
}

fn zone_key(verdict: Verdict) -> &'static str {
    match verdict.places() {
        [1, 2] => "win",
        [1, 1] => "tie",
        _ => "loss",
    }
}

/// The results on offer: each one's key, its label, and what it means for two sides.
fn results(form: Form, rules: &Rules) -> Vec<(&'static str, String, Verdict)> {
    let noun = if rules.about().games.lengths { "Player" } else { "Side" };
    let [first, second] = [0, 1].map(|side| match name::tidy(&form.get(&side_key(side))) {
        typed if typed.is_empty() => format!("{noun} {}", side + 1),
        typed => typed,
    });
    let label = |verdict: Verdict, how: &str| match verdict.places() {
        [1, 2] => format!("{first} won{how}"),
        [2, 1] => format!("{second} won{how}"),
        _ => if how.is_empty() { "Tie" } else { "Draw" }.to_owned(),
    };
    if let Rules::Ladder(_) = rules {
        return Verdict::ALL
            .map(|verdict| {
                (
                    verdict.key(),
                    label(verdict, if verdict.is_decisive() { " decisively" } else { " marginally" }),
                    verdict,
                )
            })
            .into();
    }
    let verdicts: &[Verdict] = match rules {
        Rules::Backgammon(_) => &[Verdict::MarginalVictory, Verdict::MarginalLoss],
        _ => &[Verdict::MarginalVictory, Verdict::Draw, Verdict::MarginalLoss],
    };
    let mut results: Vec<_> =
        verdicts.iter().map(|&verdict| (zone_key(verdict), label(verdict, ""), verdict)).collect::<Vec<_>>();
    if side_count(form) > 2 {
        results = vec![(FINISHED, "Finished, in the places given".to_owned(), Verdict::Draw)];
    }
    results.push((INCOMPLETE, "Incomplete: someone left".to_owned(), Verdict::Draw));
    results
}

fn all_typed(form: Form) -> String {
    (0..side_count(form)).map(|side| form.get(&side_key(side)) + "\n").collect()
}

fn fields(form: Form, opened: &Opened) -> Vec<View> {
    let (for_sides, for_result) = (opened.clone(), opened.clone());
    let sides = keyed(
        move || side_count(form).to_string(),
        move || all((0..side_count(form)).map(|side| side_fields(form, &for_sides, side)).collect::<Vec<_>>()),
    );
    let result = keyed(
        move || all_typed(form),
        move || {
            let results = results(form, &for_result.league.rules);
            form.field("result", "Result")
                .choices("stacked", &results.iter().map(|(key, label, _)| (*key, &label[..])).collect::<Vec<_>>())
        },
    );
    let teams = para("hint", "For a team, write Ann + Bo.");
    let how = keyed(move || all_typed(form) + &form.get("result"), move || how_it_ended(form));
    match opened.league.rules {
        Rules::Ladder(_) => vec![sides, teams, result],
        Rules::Backgammon(_) => vec![sides, form.field("length", "Match length, in points").whole(), result, how],
        _ => vec![sides, group("actions", vec![teams, side_buttons(form)]), result, how],
    }
}

fn side_fields(form: Form, opened: &Opened, side: usize) -> View {
    let noun = if opened.league.rules.about().games.lengths { "Player" } else { "Side" };
    let names = names::field(form, &side_key(side), &format!("{noun} {}", side + 1), opened);
    if side_count(form) == 2 {
        return names;
    }
    group("row lopsided", vec![names, form.field(&place_key(side), &format!("Place of side {}", side + 1)).whole()])
}

fn side_buttons(form: Form) -> View {
    let resize = move |sides: usize| {
        form.set("sides", &sides.min(limits::SEATS).to_string());
        form.set("result", if sides > 2 { FINISHED } else { "" });
    };
    let remove = live(move || match side_count(form) {
        2 => nothing(),
        sides => button("quiet", "− Remove a side", move || resize(sides - 1)),
    });
    all(vec![button("quiet", "+ Another side", move || resize(side_count(form) + 1)), remove])
}

fn how_it_ended(form: Form) -> View {
    match form.get("result").as_str() {
        "" | "tie" => nothing(),
        INCOMPLETE => {
            let players =
                (0..side_count(form)).flat_map(|side| Name::team(&form.get(&side_key(side))).unwrap_or_default());
            let boxes = players.map(|name| form.field(&left_key(&name), &format!("{} left", name.text())).checkbox());
            all(boxes.chain([form.fault_line("left")]).collect::<Vec<_>>())
        }
        _ => form.field("time", "Won on time").checkbox(),
    }
}

fn read(reader: &mut FormReader, rules: &Rules) -> Draft {
    let (form, sides) = (reader.form, side_count(reader.form));
    let results = results(form, rules);
    let (result, _, verdict) =
        results[reader.choice("result", &results.iter().map(|(key, ..)| *key).collect::<Vec<_>>())];
    let length = if rules.about().games.lengths { reader.number("length", Range::MATCH_LENGTH) as u16 } else { 1 };
    let on_time = form.is_on("time") && !matches!(result, "tie" | INCOMPLETE);
    let mut draft = Draft::new(Day::FIRST, Kind::Match(Terms { length, decisive: verdict.is_decisive(), on_time }));
    for side in 0..sides {
        let place = match result {
            FINISHED => reader.number(&place_key(side), Range::whole(1.0, sides as f64)) as u8,
            _ => verdict.places()[side.min(1)],
        };
        for name in reader.names(&side_key(side)) {
            let left = result == INCOMPLETE && form.is_on(&left_key(&name));
            draft.seat(name, side as u8, place).left = left;
        }
    }
    if result == INCOMPLETE && !draft.entry.is_incomplete() {
        reader.await_more("left", "Tick who left.");
    }
    draft
}

fn blamed(fault: &Refusal, draft: &Draft) -> String {
    let team = || draft.entry.sides().find(|seats: &&[Seat]| seats.len() > 1).map(|seats| seats[0].side);
    match fault.side().or_else(|| team().filter(|_| matches!(fault, Refusal::TwoPlayersOnly(_)))) {
        Some(side) => side_key(side.into()),
        None => "result".to_owned(),
    }
}
