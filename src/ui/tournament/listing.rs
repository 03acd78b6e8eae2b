//! The links to a league's tournaments.

use ladderbook::league::tournament::Tournament;
use ladderbook::pairing::tournament::TournamentView;
use leptos::prelude::*;

use crate::ui::app::route::Tab;
use crate::ui::context::league::LeagueContext;

/// Only this many of the latest tournaments are looked at for being current, since each has to be worked out.
const LATEST: usize = 5;

/// The tournaments that are running or have just finished. Of those that are running, the one that was played in last
/// comes first.
pub fn current(league_cx: LeagueContext) -> Vec<TournamentView> {
    let league = league_cx.whole_league();
    let latest =
        league.tournaments.iter().rev().take(LATEST).filter_map(|tournament| league.tournament_view(tournament.id));
    let mut views = Vec::from_iter(latest.filter(|view| view.is_current(&league, league_cx.day())));
    views.sort_by_key(|view| (view.progress.is_over(), std::cmp::Reverse(view.entries.last().copied())));
    views
}

/// A line for each current tournament, with the reader's next game.
#[component]
pub fn Current() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let line = move |view: TournamentView| {
        let mine = league_cx.me(&league_cx.whole_league()).and_then(|me| view.seed_of(me)).map(|me| view.next_for(me));
        view! {
            <a class="onward current" href=league_cx.href(&Tab::Tournament(view.id(), None))>
                <span><bdi>{view.tournament.name.clone()}</bdi>{format!(" · {}", view.status())}{mine.map(|mine| view! { <span class="mine">{mine}</span> })}</span>
            </a>
        }
    };
    move || current(league_cx).into_iter().map(line).collect_view()
}

#[component]
pub fn TournamentList() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let line = move |tournament: &Tournament| {
        let href = league_cx.href(&Tab::Tournament(tournament.id, None));
        view! { <li><a href=href><bdi>{tournament.name.clone()}</bdi></a><span class="small">{tournament.terms.start.long_format()}</span></li> }
    };
    move || {
        let lines = Vec::from_iter(league_cx.whole_league().tournaments.iter().rev().map(line));
        (!lines.is_empty())
            .then(|| view! { <section class="card"><h2>"Tournaments"</h2><ul class="lines">{lines}</ul></section> })
    }
}
