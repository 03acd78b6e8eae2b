//! The Table tab: each player's rank and rating, and how they have moved.

pub mod offers;
mod row;
pub mod sidebar;

use std::sync::Arc;

use ladderbook::analysis::leaderboard::Leaderboard;
use ladderbook::analysis::standings::Status;
use ladderbook::league::League;
use ladderbook::league::search::Search;
use ladderbook::model::day::Day;
use ladderbook::model::number::counted;
use ladderbook::model::player::PlayerIndex;
use leptos::prelude::*;

use self::row::{Row, StandingsRow};
use super::context::league::LeagueContext;
use super::league::kinds::ByKind;
use super::league::paging::{More, Paging};
use crate::ui::app::Query;
use crate::ui::app::chunks::chunked;
use crate::ui::app::route::Tab;
use crate::ui::components::{Field, Form, Input, InputMode, arc_memo};
use crate::ui::tournament::Current;

chunked!(calculators, static BESIDE: fn(TableData) -> AnyView = sidebar::beside);
chunked!(calculators, static TOURNAMENTS: fn() -> AnyView = || view! { <Current /> }.into_any());

const PAGE: usize = 100;

/// A league with its table on one day.
type TableData = Memo<Arc<LeagueTable>>;

struct LeagueTable {
    league: Arc<League>,
    board: Leaderboard,
}

/// `below` draws what goes under the table. It is a plain function, which keeps its code out of a link's download.
#[component]
pub fn Table(#[prop(optional)] below: Option<fn() -> AnyView>) -> impl IntoView {
    let has_tournaments = !untrack(|| LeagueContext::current().league()).tournaments.is_empty();
    view! { {has_tournaments.then(|| TOURNAMENTS.view(|current| current()))}<ByKind tab=Tab::Table><Standings below /></ByKind> }
}

#[component]
fn Standings(below: Option<fn() -> AnyView>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let form = Form::in_address(Query::default());
    let find = form.text("find", "");
    let on = form.optional_day("on", None);
    let day = Memo::new(move |_| on.get().flatten().filter(|_| league_cx.has_log()).unwrap_or_else(|| league_cx.day()));
    let table_data: TableData =
        arc_memo(move || LeagueTable { league: league_cx.league(), board: league_cx.league().leaderboard(day.get()) });
    let listed = Memo::new(move |_| {
        let table_data = table_data.get();
        let search = Search::new(&find.text());
        let LeagueTable { league, board } = &*table_data;
        // A table for a past day hides players who joined later, unless the user is searching.
        let is_due = |player: PlayerIndex| {
            board.now.positions[player].status != Status::NotYetJoined
                || board.day >= league_cx.day()
                || !search.is_empty()
        };
        let is_listed = |&player: &PlayerIndex| is_due(player) && search.fit_of(&league.players[player]).is_some();
        board.now.order.iter().copied().filter(is_listed).collect::<Vec<_>>()
    });
    // Paging restarts in the search box's input handler, so that each keystroke draws only a few rows.
    let pagings = Status::ALL.map(|_| Paging::new(PAGE));
    let restart = move || pagings.into_iter().for_each(Paging::restart);
    let groups = Status::ALL.map(|status| {
        let players = Memo::new(move |_| {
            let table_data = table_data.get();
            let has_status = |&player: &PlayerIndex| table_data.board.now.positions[player].status == status;
            listed.read().iter().copied().filter(has_status).collect::<Vec<_>>()
        });
        view! { <Show when=move || !players.read().is_empty()><Group table_data status players paging=pagings[status as usize] /></Show> }
    });
    let summary = move || format!("{} on {}", counted(listed.read().len(), "player"), day.get().long_format());
    let seasons = move || {
        let league = league_cx.league();
        let current = league.seasons.iter().find(|season| season.holds(league_cx.day()));
        league_cx.href(&Tab::Season(current.map(|season| season.name.clone())))
    };
    let is_empty = Memo::new(move |_| league_cx.league().members().next().is_none());
    view! {
        <div class="table-page">
            <div class="stack">
                <p class="empty" hidden=move || !is_empty.get()>
                    "No players yet. Anyone who plays a game is added to the table."
                </p>
                <section class="card standings" hidden=is_empty>
                    <details class="finder" open=find.is_typed() || on.is_typed()>
                        <summary><span class="hint" role="status">{summary}</span><span class="find" data-icon="lens"><span>"Search"</span></span></summary>
                        <div class="row filters">
                            <Input field=find label="Find a player" typing=InputMode::Search on_change=restart />
                            {league_cx.has_log().then(|| view! { <Input field=on label="Table as of" typing=InputMode::Date /> })}
                        </div>
                    </details>
                    {league_cx.has_log().then(|| view! { <a class="seasons" href=seasons>"Seasons"</a> })}
                    <LookBack table_data on />
                    {groups}
                    <p class="hint legend">{move || legend(&table_data.get().league, &table_data.get().board)}</p>
                </section>
                {below.map(|below| below())}
            </div>
            <div class="stack news">{BESIDE.view(move |beside| beside(table_data))}</div>
        </div>
    }
}

fn legend(league: &League, board: &Leaderboard) -> String {
    let movement = board.earlier.as_ref().map(|(since, _)| {
        format!(
            "▲ and ▼ count places, and + and − count points, since {}. The latest result is on the right.",
            since.long_format()
        )
    });
    let later = league.log.iter().filter(|entry| entry.date > board.day).count();
    let later = (later > 0).then(|| format!("The league has {} dated later.", counted(later, "game")));
    let is_provisional = |&player: &PlayerIndex| league.system().is_provisional(&board.now.records[player]);
    let unsure = board
        .now
        .order
        .iter()
        .any(is_provisional)
        .then(|| "A “?” marks a rating that may still move a lot. It settles after some more games.".to_owned());
    unsure.into_iter().chain(movement).chain(later).collect::<Vec<_>>().join(" ")
}

/// If nobody has a rank any longer, offers to show the table as of the league's last day of activity.
#[component]
fn LookBack(table_data: TableData, on: Field<Option<Day>>) -> impl IntoView {
    let has_log = LeagueContext::current().has_log();
    move || {
        let LeagueTable { league, board } = &*table_data.get();
        let last = league.last_day().filter(|&last| has_log && last < board.day && board.now.ranked().next().is_none());
        let last = last.filter(|&last| league.standings(last).ranked().next().is_some())?;
        let label = format!("Nobody is active. See {}", last.long_format());
        Some(view! { <button type="button" on:click=move |_| on.set(&last.to_string())>{label}</button> })
    }
}

#[component]
fn Group(table_data: TableData, status: Status, players: Memo<Vec<PlayerIndex>>, paging: Paging) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let lines = move || {
        let LeagueTable { league, board } = &*table_data.get();
        let players = players.get();
        let me = league_cx.me(league);
        let shown = paging.of(&players);
        let pinned = me.filter(|me| players[shown.len()..].contains(me));
        let line = |player: PlayerIndex| StandingsRow::of(league, board, player, league_cx.has_log(), me);
        shown.iter().copied().chain(pinned).map(line).collect::<Vec<_>>()
    };
    let heading = move || status.heading(league_cx.league().ranking);
    let rating = league_cx.league().system_info().rating;
    view! {
        {(status != Status::Active).then(|| view! { <h2>{heading}</h2> })}
        <table class="ranking" class:no-log=!league_cx.has_log()>
            <caption>{heading}</caption>
            <thead>
                <tr>
                    <th scope="col" class="rank">"Place"</th>
                    <th scope="col" class="name">"Player"</th>
                    <th scope="col" class="roomy">"Record"</th>
                    <th scope="col" class="roomy">"Trend"</th>
                    <th scope="col" class="rating">{rating}</th>
                </tr>
            </thead>
            <tbody><For each=lines key=StandingsRow::clone let:line><Row league_cx line /></For></tbody>
        </table>
        <More paging total=Signal::derive(move || players.read().len()) />
    }
}
