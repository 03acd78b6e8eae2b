//! "Is it fair?" judges the ratings by how well they forecast the league's own games, and offers other rules.

mod calibration;
mod comparison;
mod ranking;
mod trial;
mod tuning;

use ladderbook::league::League;
use ladderbook::systems::Rules;
use leptos::prelude::*;

use self::calibration::Calibration;
use self::ranking::SystemRanking;
use self::trial::Trial;
use crate::ui::components::remount;
use crate::ui::context::league::LeagueContext;

pub fn tab() -> AnyView {
    let league_cx = LeagueContext::current();
    let rules = Memo::new(move |_| league_cx.league().rules.clone());
    view! {
        <div class="fair">{remount(move || league_cx.league(), |league| view! { <Calibration league=&league /><SystemRanking league /> }.into_any())}</div>
        {remount(move || rules.get(), |_| view! { <Trial /> }.into_any())}
    }
    .into_any()
}

/// The systems for the league's sort of game, each with the settings that the league has or last had.
fn systems_like(league: &League) -> Vec<Rules> {
    let is_alike = |rules: &Rules| rules.system_info().games.board == league.system_info().games.board;
    Rules::all().into_iter().filter(is_alike).map(|system| league.rules_like(&system)).collect()
}

fn score_text(log_loss: f64) -> String {
    ladderbook::model::number::fixed(log_loss, 3)
}
