//! Every ending's change, as a sentence, a table with bars, and a post.

use super::case::Case;
use crate::formats::post::{Block, Post};
use crate::model::number;
use crate::systems::jdpr::what_if::{Ending, WhatIf, ending_name};
use crate::ui::kit::{self, Form, Table, View, all, bar, group, nothing, para, span, text};

fn largest_gain(game: &WhatIf) -> String {
    let change = |winners: usize| number::signed(game.change(Some(winners)), 2);
    match game.largest_gain() {
        None => "No ending gains anything".to_owned(),
        Some(1) => format!("Only a solo gains ({})", change(1)),
        Some(winners) => format!("The largest draw that still gains is a {winners}-way ({})", change(winners)),
    }
}

pub fn headline(case: &Case) -> String {
    let Some(bounds) = &case.bounds else {
        let [solo, loss] = [Some(1), None].map(|ending| number::signed(case.game.change(ending), 0));
        return format!("{}. A solo is {solo}, and a loss {loss}.", largest_gain(&case.game));
    };
    let against = |game: &WhatIf| {
        let largest =
            game.largest_gain().map_or("none".to_owned(), |winners| format!("a {}", ending_name(Some(winners))));
        format!("{} against {}", largest.to_ascii_lowercase(), number::brief(game.opponents[0], 2))
    };
    format!("The least result that still gains is {}, and {}.", against(&bounds[1]), against(&bounds[0]))
}

/// One change, or the least and the most of a range.
fn changes(case: &Case, ending: Ending) -> Vec<f64> {
    case.bounds.as_ref().map_or_else(
        || vec![case.game.change(ending)],
        |[strong, weak]| vec![weak.change(ending), strong.change(ending)],
    )
}

fn new_rating(case: &Case, ending: Ending) -> String {
    changes(case, ending)
        .iter()
        .map(|change| number::fixed(case.game.rating + change, 0))
        .collect::<Vec<_>>()
        .join(" to\u{a0}")
}

pub fn card(form: Form) -> View {
    super::answer(form, |case| {
        let game = &case.game;
        let has_yars = game.yars(None, case.yars).is_some();
        let mut table = Table::new("endings", "What each ending does").columns(&[
            ("Ending", "name"),
            ("Change", "words"),
            ("New rating", ""),
        ]);
        if has_yars {
            table.column("YARS", "");
        }
        let (least, most) = (game.change(None).min(game.change(Some(game.powers()))), game.change(Some(1)));
        for ending in game.endings() {
            let mut figures: Vec<View> =
                changes(case, ending).into_iter().map(|change| kit::change(change, 2)).collect();
            if figures.len() > 1 {
                figures.insert(1, span("even", " to "));
            }
            let change = group("barred", vec![group("", figures), bar(game.change(ending), least, most)]);
            let yars =
                game.yars(ending, case.yars).map_or_else(nothing, |points| span("even", &number::signed(points, 2)));
            let class =
                if ending.is_some() && ending == game.largest_gain() && case.bounds.is_none() { "lit" } else { "" };
            table.row(class, vec![text(&ending_name(ending)), change, text(&new_rating(case, ending)), yars]);
        }
        let notes = [
            case.bounds.is_some().then_some("The bars, and everything below, use the middle of the range."),
            (!has_yars).then_some("YARS counts Standard games only."),
        ];
        kit::card(
            "Every ending",
            vec![table.view(), all(notes.into_iter().flatten().map(|note| para("hint", note)).collect())],
        )
    })
}

pub fn post(case: &Case) -> Post {
    let game = &case.game;
    let row = |ending: Ending| {
        let change =
            changes(case, ending).iter().map(|&change| number::signed(change, 2)).collect::<Vec<_>>().join(" to ");
        let yars = game.yars(ending, case.yars).map(|points| number::signed(points, 2));
        [ending_name(ending), change, new_rating(case, ending)].into_iter().chain(yars).collect()
    };
    let rows: Vec<Vec<String>> = game.endings().into_iter().map(row).collect();
    let head = ["Ending", "Change", "New rating", "YARS"]
        .into_iter()
        .take(rows[0].len())
        .map(String::from)
        .collect::<Vec<_>>();
    let field = number::fixed(game.average_opponent(), 0);
    let title = format!("JDPR what-if: {} against an average of {field}", number::fixed(game.rating, 0));
    let mut blocks = vec![Block::Text(headline(case)), Block::Table { head, rows, text_columns: vec![0] }];
    blocks.extend(super::push::verdict(case).map(|verdict| Block::Text(verdict.join(" "))));
    Post { title, blocks, link: None }
}
