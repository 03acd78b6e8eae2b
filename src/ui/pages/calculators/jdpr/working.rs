//! The arithmetic with the player's numbers in it, and the four tables of the user's guide.

use super::answer;
use super::case::Case;
use crate::model::number;
use crate::model::variant::Variant;
use crate::systems::jdpr::what_if::ending_name;
use crate::systems::jdpr::{Edition, guide};
use crate::ui::kit::{self, Form, Table, View, all, fold, group, keyed, marked, pairs, para, text};
use crate::ui::parts::board;

const ROUNDING: &str = "The guide works from tables of one decimal, so its figures can be a point or two off these: \
    it prints 14 for its 4-way draw, where S = 1.75 became 1.8, and the exact change is 12.82.";

pub fn card(form: Form) -> View {
    let ending = keyed(
        move || board::power_count(form).to_string(),
        move || {
            let endings: Vec<(String, String)> =
                (1..=board::power_count(form)).map(|size| (size.to_string(), ending_name(Some(size)))).collect();
            let options: Vec<(&str, &str)> =
                endings.iter().map(|(size, name)| (&size[..], &name[..])).chain([("loss", "Loss")]).collect();
            form.field("show", "For the ending").select(&options)
        },
    );
    let working = answer(form, |case| pairs("working", case.game.working(case.shown)));
    let strength = para("hint", "X compares your strength, e^(rating / 500), with the total of everyone's.");
    let tables = fold(text("The four tables of the user's guide"), false, move || answer(form, tables));
    kit::card("The working: E × V × (S − X)", vec![ending, working, strength, para("hint", ROUNDING), tables])
}

fn nearest(steps: &[u32], value: f64) -> u32 {
    let distance = |step: &u32| (f64::from(*step) - value).abs();
    steps.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
}

fn cell(value: f64, mine: bool) -> View {
    let shown = text(&number::fixed(value, 1));
    if mine { marked(shown, " (yours)") } else { shown }
}

fn tables(case: &Case) -> View {
    let game = &case.game;
    let mut scores = Table::new("captioned", "Score S").columns(&[("Ending", "name"), ("S", "")]);
    for ending in (1..=7).map(Some).chain([None]) {
        scores.row("", vec![text(&ending_name(ending)), cell(guide::score(ending), ending == case.shown)]);
    }
    let mut experience = Table::new("captioned", "Experience E").columns(&[("Games", "name"), ("E", "")]);
    for games in guide::GAMES {
        experience.row(
            "",
            vec![
                text(&games.to_string()),
                cell(guide::experience(games), games == nearest(&guide::GAMES, game.games.into())),
            ],
        );
    }
    let mut values = Table::new("captioned", "Value V").columns(&[
        ("Rated", "name"),
        ("Partial", ""),
        ("Broadcast", ""),
        ("None", ""),
    ]);
    for rated in 0..=7 {
        let cells = guide::PRESSES.map(|press| {
            cell(guide::value(rated, press), press == game.press && f64::from(rated) == number::round(game.rated))
        });
        values.row("", [text(&rated.to_string())].into_iter().chain(cells).collect());
    }
    let field = game.average_opponent();
    let mine = [game.rating, field].map(|rating| nearest(&guide::RATINGS, rating));
    let mut expected = Table::new("captioned wide dense", "Expected score X: your rating across, theirs down")
        .columns(&[("Theirs", "name")]);
    guide::RATINGS.iter().for_each(|own| expected.column(&own.to_string(), ""));
    for field in guide::RATINGS {
        let cells = guide::RATINGS.iter().map(|&own| cell(guide::expected(own, field), [own, field] == mine));
        expected.row("", [text(&field.to_string())].into_iter().chain(cells).collect());
    }
    let as_in_guide = game.edition == Edition::Published && game.variant == Some(Variant::STANDARD) && game.part == 1.0;
    let note = if as_in_guide {
        "The cell nearest to your numbers is marked."
    } else {
        "These tables are for a whole Standard game under the published formula, so the marked cells are only a rough guide to yours."
    };
    all(vec![para("hint", note), group("grid", vec![scores.view(), experience.view(), values.view()]), expected.view()])
}
