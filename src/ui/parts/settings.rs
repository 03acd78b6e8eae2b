//! Each system's settings as fields. The calculators use those that bear on one game; a league has a few more.

use crate::model::number;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::systems::jdpr::{Edition, Jdpr, Yars};
use crate::systems::ladder::{Chart, Ladder};
use crate::systems::zone::{Backgammon, FORGIVE_EVERY, Room};
use crate::ui::kit::{Form, FormReader, Values, View, all, fold, keyed, nothing, text};

/// The settings that bear on one game.
pub fn formula_values(rules: &Rules) -> Values {
    let mut values = Values::default();
    match rules {
        Rules::Jdpr(jdpr) => {
            values.set("edition", jdpr.edition.key());
            values.set("yars", jdpr.yars.key());
        }
        Rules::Ladder(ladder) if ladder.chart == Chart::default() => values.set("chart", ""),
        Rules::Ladder(ladder) => {
            values.set("chart", &ladder.chart.cells().iter().map(i32::to_string).collect::<Vec<_>>().join("."))
        }
        Rules::Zone(room) => {
            values.set("k", &room.k.map(number::plain).unwrap_or_default());
            values.set_flag("fractions", !room.whole_numbers);
        }
        Rules::Backgammon(backgammon) => values.set_flag("ramp", backgammon.ramp),
    }
    values
}

pub fn formula_fields(form: Form, rules: &Rules) -> Vec<View> {
    match rules {
        Rules::Jdpr(_) => vec![
            form.field("edition", "Edition")
                .hint("The 2003 edition is our fit to the ratings that the Diplomatic Pouch really published that January.")
                .choices("segments", &[("published", "Published formula"), ("2003", "2003 edition")]),
            form.field("yars", "YARS").choices("segments", &[("original", "Original"), ("zero-sum", "Zero-sum")]),
        ],
        Rules::Ladder(_) => Vec::new(),
        Rules::Zone(_) => vec![
            form.field("k", "One K for everyone").hint("Leave it empty for the Zone's own: 32, then 24 from 2100 and 16 from 2400.").decimal(),
            form.field("fractions", "Keep fractions").hint("Changes are then not rounded, and may be less than 1.").checkbox(),
        ],
        Rules::Backgammon(_) => {
            vec![form.field("ramp", "Newcomer ramp").hint("Ratings move up to five times as fast until experience is 400.").checkbox()]
        }
    }
}

/// `rules` with the form's formula settings.
pub fn read_formula(reader: &mut FormReader, rules: &Rules) -> Rules {
    let form = reader.form;
    match rules {
        Rules::Jdpr(_) => Rules::Jdpr(read_jdpr(reader)),
        Rules::Ladder(_) if !form.is_on("chart") => Rules::Ladder(Ladder::default()),
        Rules::Ladder(_) => {
            let chart = Chart::parse(&form.get("chart").replace('.', " "));
            let chart = chart
                .inspect_err(|fault| reader.refuse("chart", &format!("The chart in this link is damaged. {fault}")));
            Rules::Ladder(Ladder { chart: chart.unwrap_or_default() })
        }
        Rules::Zone(room) => Rules::Zone(Room {
            k: reader.optional_number("k", Room::K),
            whole_numbers: !form.is_on("fractions"),
            ..*room
        }),
        Rules::Backgammon(backgammon) => Rules::Backgammon(Backgammon { ramp: form.is_on("ramp"), ..*backgammon }),
    }
}

pub fn read_jdpr(reader: &mut FormReader) -> Jdpr {
    let (editions, totals) = ([Edition::Published, Edition::Of2003], [Yars::Original, Yars::ZeroSum]);
    let edition = editions[reader.choice("edition", &editions.map(Edition::key))];
    Jdpr { edition, yars: totals[reader.choice("yars", &totals.map(Yars::key))] }
}

fn forgive_every(rules: &Rules) -> Option<u32> {
    match rules {
        Rules::Zone(Room { forgive_every, .. }) | Rules::Backgammon(Backgammon { forgive_every, .. }) => {
            Some(*forgive_every)
        }
        _ => None,
    }
}

/// All of a league's settings.
pub fn values(rules: &Rules) -> Values {
    let mut values = formula_values(rules);
    if let Some(games) = forgive_every(rules) {
        values.set(&start_key(rules), &number::plain(rules.system().start()));
        values.set("forgive", &games.to_string());
    }
    values
}

/// Every system's default settings, for a form that starts a league.
pub fn defaults() -> Values {
    let mut defaults = Values::default();
    Rules::all().iter().for_each(|rules| defaults.extend(&values(rules)));
    defaults
}

/// The settings of whichever system the form's `system` field names, folded away.
pub fn of_chosen_system(form: Form) -> View {
    keyed(
        move || form.get("system"),
        move || match Rules::from_key(&form.get("system")) {
            None | Some(Rules::Ladder(_)) => nothing(),
            Some(rules) => fold(text("Settings"), false, move || all(fields(form, &rules))),
        },
    )
}

/// Each system has its own, so that one form can offer them all.
fn start_key(rules: &Rules) -> String {
    format!("start-{}", rules.key())
}

pub fn fields(form: Form, rules: &Rules) -> Vec<View> {
    let mut fields = formula_fields(form, rules);
    if forgive_every(rules).is_some() {
        let start = form.field(&start_key(rules), "Starting rating").decimal();
        let forgive = form
            .field("forgive", "Games to remove an incomplete")
            .hint("The Zone used 50, or 20 in Age of Empires Expansion.");
        fields.insert(0, start);
        fields.push(forgive.whole());
    }
    fields
}

pub fn read(reader: &mut FormReader, rules: &Rules) -> Rules {
    let mut rules = read_formula(reader, rules);
    let (key, ratings): (String, Range) = (start_key(&rules), rules.system().ratings());
    if let Rules::Zone(Room { start, forgive_every, .. }) | Rules::Backgammon(Backgammon { start, forgive_every, .. }) =
        &mut rules
    {
        *start = reader.number(&key, ratings);
        *forgive_every = reader.number("forgive", FORGIVE_EVERY) as u32;
    }
    rules
}
