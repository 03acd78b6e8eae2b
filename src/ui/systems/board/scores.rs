//! One board under every published scoring, as a table for the screen or a post.

use ladderbook::formats::post::Block;
use ladderbook::model::centres::Holding;
use ladderbook::model::number;
use ladderbook::model::variant::STANDARD_POWERS;
use ladderbook::systems::board::{BoardEnding, Scoring};
use leptos::prelude::*;

use crate::ui::components::Signed;

#[derive(Clone, PartialEq)]
pub struct ScoredBoard {
    pub holdings: Vec<Holding>,
    pub won: Vec<bool>,
}

/// A row for each scoring, and a column for each power.
pub struct Grid {
    heads: Vec<&'static str>,
    rows: Vec<(Scoring, Vec<String>)>,
}

fn published() -> impl Iterator<Item = Scoring> {
    Scoring::ALL.into_iter().filter(|&scoring| scoring != Scoring::AsEntered)
}

/// How many decimals a score is shown with. Carnage's thousands leave no room for decimals, and seldom have any.
fn decimals(points: f64) -> usize {
    if points.abs() >= 1000.0 { 0 } else { 2 }
}

impl ScoredBoard {
    pub fn ending(&self) -> BoardEnding<'_> {
        BoardEnding { holdings: &self.holdings, won: &self.won, is_standard: true }
    }

    pub fn scores(&self) -> Grid {
        let show = |score: f64| number::brief(score, decimals(score));
        let row = |scoring: Scoring| (scoring, scoring.scores(self.ending()).into_iter().map(show).collect());
        Grid { heads: STANDARD_POWERS.to_vec(), rows: published().map(row).collect() }
    }

    /// What one more centre from each rival would add to the score of power `own`.
    /// Its own column shows a neutral centre. `None` if there is no centre that it can take.
    pub fn gains(&self, own: usize) -> Option<Grid> {
        let worth =
            |scoring: Scoring, power| scoring.worth_of_a_centre(self.ending(), own, (power != own).then_some(power));
        let show = |gain: f64| format!("{}{}", if gain > 1e-9 { "+" } else { "" }, number::brief(gain, decimals(gain)));
        let powers = || 0..STANDARD_POWERS.len();
        let row =
            |scoring| (scoring, powers().map(|power| worth(scoring, power).map_or("–".to_owned(), show)).collect());
        let heads = powers().map(|power| if power == own { "Neutral" } else { STANDARD_POWERS[power] }).collect();
        let can_take = powers().any(|power| worth(Scoring::default(), power).is_some());
        can_take.then(|| Grid { heads, rows: published().map(row).collect() })
    }
}

impl Grid {
    pub fn post_table(&self) -> Block {
        let head = [""].into_iter().chain(self.heads.iter().map(|power| &power[..3])).map(String::from).collect();
        let row = |(scoring, cells): &(Scoring, Vec<String>)| [&[scoring.name().to_owned()], &cells[..]].concat();
        Block::Table { head, rows: self.rows.iter().map(row).collect(), text_columns: vec![0] }
    }

    pub fn table(self, caption: &'static str) -> AnyView {
        let head = |power: &'static str| view! { <th scope="col"><abbr title=power>{&power[..3]}</abbr></th> };
        let cell = |shown: String| match shown.starts_with(['+', '−']) {
            true => view! { <td><Signed shown /></td> }.into_any(),
            false => view! { <td>{shown}</td> }.into_any(),
        };
        let row = |(scoring, cells): (Scoring, Vec<String>)| {
            view! { <tr><th scope="row" class="name">{scoring.name()}</th>{cells.into_iter().map(cell).collect_view()}</tr> }
        };
        view! {
            <table class="by-power">
                <caption>{caption}</caption>
                <thead><tr><th scope="col" class="name">"Scoring"</th>{self.heads.into_iter().map(head).collect_view()}</tr></thead>
                <tbody>{self.rows.into_iter().map(row).collect_view()}</tbody>
            </table>
        }
        .into_any()
    }
}
