//! The table's sidebar: who is on the rise, the latest games, "What do I need?" and "Try other rules".

use ladderbook::analysis::leaderboard::Leaderboard;
use ladderbook::league::{Cutoff, League};
use leptos::prelude::*;

use super::{LeagueTable, TableData};
use crate::ui::app::route::Tab;
use crate::ui::components::{Change, Fold};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::needs::Needs;

const CLIMBERS: usize = 3;
const GAMES: usize = 6;

pub(super) fn beside(table_data: TableData) -> AnyView {
    let news = move || {
        let LeagueTable { league, board } = &*table_data.get();
        view! { <News league board /> }
    };
    view! { {news}<Show when=move || !table_data.get().league.players.is_empty()><Questions /></Show> }.into_any()
}

#[component]
fn Questions() -> impl IntoView {
    let league_cx = LeagueContext::current();
    view! {
        <section class="card">
            <Fold summary="What do I need?"><div class="stack"><Needs season=None /></div></Fold>
            {league_cx.has_log().then(|| view! { <a class="onward" href=league_cx.href(&Tab::TryRules)>"Try other rules"</a> })}
        </section>
    }
}

#[component]
fn News<'a>(league: &'a League, board: &'a Leaderboard) -> impl IntoView + use<> {
    let league_cx = LeagueContext::current();
    let decimals = league.system().decimals().min(1);
    let climber = |(player, points)| {
        let name = league.name_of(player).to_owned();
        view! { <li><a href=league_cx.player_href(&name)><bdi>{name.clone()}</bdi></a><Change points decimals /></li> }
    };
    let climbers: Vec<_> = board.climbers().into_iter().take(CLIMBERS).map(climber).collect();
    let game = |index: usize| {
        let entry = &league.log[index];
        view! { <li><span>{league.describe(entry)}</span><span class="small">{entry.date.long_format()}</span></li> }
    };
    let games: Vec<_> =
        league.rating_order(Cutoff::end_of(board.day)).into_iter().rev().take(GAMES).map(game).collect();
    view! {
        {(!climbers.is_empty()).then(|| view! { <section class="card"><h2>"On the rise"</h2><ul class="lines">{climbers}</ul></section> })}
        {(!games.is_empty()).then(|| view! { <section class="card"><h2>"Latest games"</h2><ul class="lines">{games}</ul></section> })}
    }
    .into_any()
}
