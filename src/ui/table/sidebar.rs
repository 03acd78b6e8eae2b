//! The table's sidebar: the latest games, who is on the rise, the tournaments, "What do I need?" and "Is it fair?".

use ladderbook::analysis::leaderboard::Leaderboard;
use ladderbook::league::League;
use leptos::prelude::*;

use super::{LeagueTable, TableData};
use crate::ui::app::route::Tab;
use crate::ui::components::{Change, Fold, Who};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::needs::Needs;
use crate::ui::log::LatestGames;
use crate::ui::tournament::TournamentList;

const CLIMBERS: usize = 3;
const GAMES: usize = 5;

pub(super) fn beside(table_data: TableData) -> AnyView {
    let climbers = move || {
        let LeagueTable { league, board } = &*table_data.get();
        view! { <Climbers league board /> }
    };
    view! {
        <LatestGames count=GAMES up_to=Signal::derive(move || table_data.get().board.day) />
        {climbers}
        <TournamentList />
        <Show when=move || !table_data.get().league.players.is_empty()><Questions /></Show>
    }
    .into_any()
}

#[component]
fn Questions() -> impl IntoView {
    let league_cx = LeagueContext::current();
    view! {
        <section class="card">
            <Fold summary="What do I need?"><div class="stack"><Needs season=None /></div></Fold>
            {league_cx.has_log().then(|| view! { <a class="onward" href=league_cx.href(&Tab::Fair)>"Is it fair?"</a> })}
            <a class="onward" href=league_cx.href(&Tab::Wall)>"Show it on a wall"</a>
        </section>
    }
}

#[component]
fn Climbers<'a>(league: &'a League, board: &'a Leaderboard) -> impl IntoView + use<> {
    let league_cx = LeagueContext::current();
    let decimals = league.system().table_decimals();
    let climber = |(player, points)| {
        let name = league.name_of(player);
        view! { <li><a href=league_cx.player_href(name)><Who name /></a><Change points decimals /></li> }
    };
    let climbers: Vec<_> = board.climbers().into_iter().take(CLIMBERS).map(climber).collect();
    (!climbers.is_empty())
        .then(|| view! { <section class="card"><h2>"On the rise"</h2><ul class="lines">{climbers}</ul></section> })
        .into_any()
}
