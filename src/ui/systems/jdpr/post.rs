//! The what-if as a forum post, with everything that decides its numbers.

use ladderbook::formats::post::{Block, Post};
use ladderbook::model::game::Press;
use ladderbook::model::number;
use ladderbook::systems::jdpr::what_if::{Ending, OngoingGame, ending_name};
use ladderbook::systems::jdpr::{Edition, Yars};

use super::endings;
use super::fields::WhatIfFields;
use super::push::{self, EstimateState, Estimates};
use super::what_if::WhatIfInput;
use crate::ui::systems::shared::power_name;

/// A brief post always lists the draws up to this size.
const LARGEST_MAIN_DRAW: usize = 7;

#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    EveryEnding,
    /// Leaves out most large draws. The Chaos variant has 35 endings, which are too many for a chat message.
    MainEndings,
}

/// Builds the post. `None` while the user's estimated chances, or the draw on offer, are invalid.
pub fn of(case: &WhatIfInput, fields: WhatIfFields, detail: Detail) -> Option<Post> {
    let game = &case.game;
    let row = |ending: Ending| {
        let mut cells = vec![ending_name(ending)];
        cells.extend(case.changes(ending).into_iter().map(|change| number::signed(change, 2)));
        cells.push(endings::new_rating(case, ending));
        cells.extend(game.yars(ending, case.yars).map(|points| number::signed(points, 2)));
        cells
    };
    let draw = fields.draw.get()?;
    let is_listed = |&ending: &Ending| detail == Detail::EveryEnding || is_main(case, draw, ending);
    let rows: Vec<_> = game.endings().into_iter().filter(is_listed).map(row).collect();
    let is_abridged = rows.len() < game.endings().len();
    let mut head =
        [vec!["Ending".to_owned()], endings::change_headings(case), vec!["New rating".into(), "YARS".into()]].concat();
    head.truncate(rows[0].len());
    let mut blocks = vec![
        Block::Text(facts(case).join(" ")),
        Block::Text(endings::headline(case).join(" ")),
        Block::Table { head, rows, text_columns: vec![0] },
    ];
    blocks.extend(is_abridged.then(|| Block::Text("The link has the other draws.".to_owned())));
    match push::estimates(fields) {
        EstimateState::NotYet => {}
        EstimateState::Unreadable | EstimateState::DoNotAddUp(_) => return None,
        EstimateState::Given(estimates) => {
            let middle = if case.range.is_some() { " That is against the middle of the range." } else { "" };
            let verdict = push::verdict(game, draw, &estimates).join(" ");
            blocks.push(Block::Text(format!("{} {verdict}{middle}", describe_estimates(&estimates))));
        }
    }
    let field = match case.range {
        Some(range) => range.map(rating).join(" to "),
        None if game.opponents.iter().all(|&other| other == game.opponents[0]) => rating(game.opponents[0]),
        None => number::brief(game.average_opponent(), 2),
    };
    Some(Post {
        title: format!("JDPR what-if: {} against an average of {field}", rating(game.rating)),
        blocks,
        link: None,
    })
}

/// Whether a brief post lists this ending. It lists the solo and small draws, the draw on offer, the two between which
/// a gain turns to a loss, the largest draw, and the loss.
fn is_main(case: &WhatIfInput, offered: usize, ending: Ending) -> bool {
    let Some(winners) = ending else { return true };
    let is_turning =
        |game: &OngoingGame| game.largest_gain().is_some_and(|last| winners == last || winners == last + 1);
    winners <= LARGEST_MAIN_DRAW
        || winners == offered
        || winners == case.game.powers()
        || case.games().iter().any(is_turning)
}

/// Formats a rating with every decimal that was typed.
fn rating(value: f64) -> String {
    number::brief(value, 6)
}

fn facts(case: &WhatIfInput) -> Vec<String> {
    let game = &case.game;
    let variant = match game.variant {
        Some(variant) => variant.name.to_owned(),
        None => format!("A variant of {} powers with factor {}", game.powers(), number::brief(game.factor, 6)),
    };
    let press = if game.press == Press::None { "no" } else { game.press.key() };
    let edition = if game.edition == Edition::Of2003 { "2003 edition" } else { "published formula" };
    let games = number::counted(game.games as usize, "game");
    let rated = number::brief(game.rated, 2);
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
    if game.variant.is_some() && game.factor != 1.0 {
        facts.push(format!("The variant's factor is {}.", number::brief(game.factor, 6)));
    }
    if game.yars(None, case.yars).is_some() {
        facts
            .push(format!("YARS is {}.", if case.yars == Yars::ZeroSum { "zero-sum" } else { "in its original form" }));
    }
    facts
}

fn describe_estimates(estimates: &Estimates) -> String {
    let all = estimates
        .shares
        .iter()
        .zip(1..)
        .map(|(&percent, winners)| (percent, Some(winners)))
        .chain([(estimates.loss, None)]);
    let summary_text =
        |(percent, ending)| format!("{}% {}", number::brief(percent, 2), ending_name(ending).to_ascii_lowercase());
    format!(
        "Estimates for a push: {}.",
        all.filter(|&(percent, _)| percent > 0.0).map(summary_text).collect::<Vec<_>>().join(", ")
    )
}
