//! The what-if as a forum post, with everything that decides its numbers.

use super::case::Case;
use super::endings;
use super::fields::Fields;
use super::push::{self, Estimated, Estimates};
use crate::formats::post::{Block, Post};
use crate::model::game::Press;
use crate::model::number;
use crate::systems::jdpr::what_if::{Ending, ending_name};
use crate::systems::jdpr::{Edition, Yars};
use crate::ui::systems::shared::power_name;

/// `None` while the estimates, or the offer that they are weighed against, are wrong.
pub fn of(case: &Case, fields: Fields) -> Option<Post> {
    let game = &case.game;
    let row = |ending: Ending| {
        let mut cells = vec![ending_name(ending)];
        cells.extend(case.changes(ending).into_iter().map(|change| number::signed(change, 2)));
        cells.push(endings::new_rating(case, ending));
        cells.extend(game.yars(ending, case.yars).map(|points| number::signed(points, 2)));
        cells
    };
    let rows: Vec<_> = game.endings().into_iter().map(row).collect();
    let mut head =
        [vec!["Ending".to_owned()], endings::change_headings(case), vec!["New rating".into(), "YARS".into()]].concat();
    head.truncate(rows[0].len());
    let mut blocks = vec![
        Block::Text(facts(case).join(" ")),
        Block::Text(endings::headline(case).join(" ")),
        Block::Table { head, rows, text_columns: vec![0] },
    ];
    match (push::estimates(fields), fields.draw.get()?) {
        (Estimated::NotYet, _) => {}
        (Estimated::Unreadable | Estimated::DoNotAddUp(_), _) => return None,
        (Estimated::Given(estimates), draw) => {
            let middle = if case.range.is_some() { " That is against the middle of the range." } else { "" };
            let verdict = push::verdict(game, draw, &estimates).join(" ");
            blocks.push(Block::Text(format!("{} {verdict}{middle}", estimates_in_words(&estimates))));
        }
    }
    let field = match case.range {
        Some(range) => range.map(rating).join(" to "),
        None => rating(game.average_opponent()),
    };
    Some(Post {
        title: format!("JDPR what-if: {} against an average of {field}", rating(game.rating)),
        blocks,
        link: None,
    })
}

fn rating(value: f64) -> String {
    number::brief(value, 2)
}

fn facts(case: &Case) -> Vec<String> {
    let game = &case.game;
    let variant = match game.variant {
        Some(variant) => variant.name.to_owned(),
        None => format!("A variant of {} powers with factor {}", game.powers(), number::brief(game.factor, 3)),
    };
    let press = if game.press == Press::None { "no" } else { game.press.key() };
    let edition = if game.edition == Edition::Of2003 { "2003 edition" } else { "published formula" };
    let (games, rated) = (number::counted(game.games as usize, "game"), number::brief(game.rated, 2));
    let mut facts = vec![
        format!("{variant}, {press} press, {edition}."),
        format!("{games} played, and {rated} of {} players rated.", game.powers()),
    ];
    if game.opponents.iter().any(|&other| other != game.opponents[0]) {
        facts
            .push(format!("Opponents: {}.", game.opponents.iter().copied().map(rating).collect::<Vec<_>>().join(", ")));
    }
    facts.extend(game.power.map(|power| format!("Playing {}.", power_name(game.variant, power))));
    if game.part != 1.0 || !game.starter {
        let role = if game.starter { "from the start" } else { "as a replacement" };
        facts.push(format!("Played {}% of the phases, {role}.", number::brief(100.0 * game.part, 2)));
    }
    if case.yars == Yars::ZeroSum {
        facts.push("YARS is zero-sum.".to_owned());
    }
    facts
}

fn estimates_in_words(estimates: &Estimates) -> String {
    let all = estimates
        .shares
        .iter()
        .zip(1..)
        .map(|(&percent, winners)| (percent, Some(winners)))
        .chain([(estimates.loss, None)]);
    let in_words =
        |(percent, ending)| format!("{}% {}", number::brief(percent, 2), ending_name(ending).to_ascii_lowercase());
    format!(
        "Estimates for a push: {}.",
        all.filter(|&(percent, _)| percent > 0.0).map(in_words).collect::<Vec<_>>().join(", ")
    )
}
