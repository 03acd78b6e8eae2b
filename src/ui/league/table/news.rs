//! Beside the table: who is on the rise, and the latest games.

use leptos::prelude::*;

use crate::league::leaderboard::Leaderboard;
use crate::league::{Cutoff, League};
use crate::ui::components::Change;
use crate::ui::league::opened::Opened;

const CLIMBERS: usize = 3;
const GAMES: usize = 6;

#[component]
pub fn News<'a>(league: &'a League, board: &'a Leaderboard) -> impl IntoView + use<> {
    let (opened, decimals) = (Opened::here(), league.system().decimals().min(1));
    let climber = |(player, points)| {
        let name = league.name_of(player).to_owned();
        view! { <li><a href=opened.player_href(&name)><bdi>{name.clone()}</bdi></a><Change points decimals /></li> }
    };
    let climbers: Vec<_> = board.climbers().into_iter().take(CLIMBERS).map(climber).collect();
    let game = |index: usize| {
        let entry = &league.log[index];
        view! { <li><span>{league.describe(entry)}</span><span class="small">{entry.date.spelled()}</span></li> }
    };
    let games: Vec<_> =
        league.rating_order(Cutoff::end_of(board.day)).into_iter().rev().take(GAMES).map(game).collect();
    view! {
        {(!climbers.is_empty()).then(|| view! { <section class="card"><h2>"On the rise"</h2><ul class="lines">{climbers}</ul></section> })}
        {(!games.is_empty()).then(|| view! { <section class="card"><h2>"Latest games"</h2><ul class="lines">{games}</ul></section> })}
    }
    .into_any()
}
