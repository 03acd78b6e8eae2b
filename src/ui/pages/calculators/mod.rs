//! The calculators. Each answers as you type, and keeps its whole state in the address.

mod duel;
mod jdpr;
pub mod ladder;
mod zone;

use std::sync::Arc;

use crate::browser::{address, storage};
use crate::formats::post::Post;
use crate::model::game::PlayerIndex;
use crate::systems::{Record, Rules};
use crate::ui::chunks::chunked;
use crate::ui::kit::{
    Form, Values, View, all, announced, fold, from_chunk, group, heading, link, live, nothing, para, rich, text, title,
};
use crate::ui::opened::Opened;
use crate::ui::parts::copy::copy_button;
use crate::ui::parts::post::copy_as_post;
use crate::ui::parts::roster::{self, Roster};
use crate::ui::parts::settings;
use crate::ui::route::{self, Tab};
use crate::ui::state;

struct Calculator {
    title: &'static str,
    question: &'static str,
    /// Posted links leave out what is at its default, so these can never change.
    defaults: fn() -> Values,
    inputs: fn(Form, &Roster) -> Vec<View>,
    /// The answer in a sentence. `None` while a field is unfinished or wrong.
    headline: fn(Form) -> Option<String>,
    results: fn(Form) -> Vec<View>,
    post: fn(Form) -> Option<Post>,
}

fn of(rules: &Rules) -> &'static Calculator {
    match rules {
        Rules::Jdpr(_) => &jdpr::CALCULATOR,
        Rules::Ladder(_) => &ladder::CALCULATOR,
        Rules::Zone(_) => &zone::ROOM,
        Rules::Backgammon(_) => &zone::BACKGAMMON,
    }
}

chunked!(keeping, static STORED_ROSTER: fn(&Rules) -> Roster = Roster::stored);

/// The one calculator in the main module.
pub fn what_if(rules: &Rules) -> View {
    with_saved_players(&jdpr::CALCULATOR, rules)
}

/// A calculator on its own.
pub fn screen(rules: &Rules) -> View {
    with_saved_players(of(rules), rules)
}

fn with_saved_players(calculator: &'static Calculator, rules: &Rules) -> View {
    if storage::league_ids().is_empty() && !state::library_is_open() {
        return alone(calculator, rules, &Roster::of(Vec::new()));
    }
    let rules = rules.clone();
    from_chunk(&STORED_ROSTER, move |stored| alone(calculator, &rules, &stored(&rules)))
}

fn alone(calculator: &'static Calculator, rules: &Rules, roster: &Roster) -> View {
    let mut defaults = (calculator.defaults)();
    defaults.extend(&settings::formula_values(rules));
    let (form, own_rules) = (Form::in_address(defaults), rules.clone());
    let formula = match rules {
        Rules::Ladder(_) => nothing(),
        _ => {
            let open = form.has_changed(&["edition", "yars", "k", "fractions", "ramp"]);
            let summary = if rules.about().games.board { "Edition and YARS" } else { "Club settings" };
            fold(text(summary), open, move || all(settings::formula_fields(form, &own_rules)))
        }
    };
    let body = body(calculator, form, rules, roster, Values::default(), formula);
    all(vec![title(calculator.title), para("intro", calculator.question), body])
}

/// The calculator within a league: with its settings, and its two leaders filled in.
pub fn stakes(opened: &Opened) -> View {
    let (league, standings) = (&opened.league, opened.league.standings(opened.day));
    let mut preset = settings::formula_values(&league.rules);
    preset.extend(&seated(opened, &standings.records, &standings.order));
    let mut defaults = (of(&league.rules).defaults)();
    defaults.extend(&preset);
    let body = body(
        of(&league.rules),
        Form::in_address(defaults),
        &league.rules,
        &Roster::of(vec![Arc::clone(league)]),
        preset,
        nothing(),
    );
    all(vec![heading(of(&league.rules).question), body])
}

/// The league's stakes, with these players filled in.
pub fn stakes_href(opened: &Opened, records: &[Record], players: &[PlayerIndex]) -> String {
    format!("{}?{}", opened.href(&Tab::Stakes), seated(opened, records, players).query())
}

fn seated(opened: &Opened, records: &[Record], players: &[PlayerIndex]) -> Values {
    let (rules, mut values) = (&opened.league.rules, Values::default());
    let seats = if rules.key() == "jdpr" { ["rating", "o1"] } else { ["a1", "b1"] };
    for (key, &player) in seats.iter().zip(players) {
        values.extend(&roster::player_values(key, opened.league.name_of(player), &records[player], rules));
    }
    if rules.about().games.board && players.len() > 1 {
        values.set("field", "each");
        // The rest of the table is filled with the league's next players, or newcomers.
        let mut others = (0..records.len()).filter(|id| !players[..2].contains(id));
        for seat in 2..=6 {
            let (key, player) =
                (format!("o{seat}"), players.get(seat).copied().or_else(|| others.find(|id| !players.contains(id))));
            let newcomer = Record::rated(rules.system().start());
            let (name, record) = player.map_or(("", &newcomer), |id| (opened.league.name_of(id), &records[id]));
            values.extend(&roster::player_values(&key, name, record, rules));
        }
    }
    if rules.about().games.board {
        let provisional = roster::provisional(7, &|key| values.get(key).is_some_and(|flag| !flag.is_empty()));
        values.set("rated", &(7 - provisional).to_string());
    }
    values
}

/// `preset` is what a link must add to the user's changes to give this screen outside the league.
fn body(
    calculator: &'static Calculator,
    form: Form,
    rules: &Rules,
    roster: &Roster,
    preset: Values,
    formula: View,
) -> View {
    let path = route::calculator(rules);
    let url: Arc<dyn Fn() -> String + Send + Sync> = Arc::new(move || {
        let mut values = preset.clone();
        values.extend(&form.changes());
        format!("{}{path}{}{}", address::base(), if values.is_empty() { "" } else { "?" }, values.query())
    });
    let own_url = Arc::clone(&url);
    let post =
        move || Some(Post { link: Some(("Try other numbers".to_owned(), own_url())), ..(calculator.post)(form)? });
    let headline = live(move || match (calculator.headline)(form) {
        Some(answer) => para("", &answer),
        None => para("waiting", "The answer appears when every field holds a valid value."),
    });
    let mut inputs = (calculator.inputs)(form, roster);
    inputs.push(formula);
    let mut results = (calculator.results)(form);
    results.push(group(
        "actions",
        vec![copy_button("", "Copy link", Arc::new(move || Some(url()))), copy_as_post(Arc::new(post))],
    ));
    results.push(rich("hint", vec![link("", &route::rules(rules), "How these rules work, and which parts are ours")]));
    group("calculator", vec![announced("headline", headline), group("card inputs", inputs), group("results", results)])
}
