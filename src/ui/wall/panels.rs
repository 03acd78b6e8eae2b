//! The parts of the wall.

use std::sync::Arc;

use ladderbook::analysis::timeline::Timeline;
use ladderbook::formats::post::{self, PostLinks};
use ladderbook::formats::{link, published};
use ladderbook::league::Cutoff;
use ladderbook::model::game::Entry;
use ladderbook::model::player::PlayerIndex;
use ladderbook::pairing::tournament::{Game, Row, TournamentView};
use leptos::prelude::*;

use super::Turn;
use crate::browser::address;
use crate::ui::components::Who;
use crate::ui::context::league::LeagueContext;
use crate::ui::event::EventContext;
use crate::ui::share::{QrImage, url};
use crate::ui::tournament::Bracket;

const PLAYERS_A_PAGE: usize = 10;
const TABLES_A_PAGE: usize = 5;
const TIES_A_PAGE: usize = 8;
/// The style sheet hides those that do not fit.
const LATEST: usize = 10;
/// The longest link whose QR code can still be scanned from a screen.
const SCANNABLE: usize = 1200;

#[component]
pub(super) fn Ranking(turn: Turn) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let rows = Memo::new(move |_| {
        let league = league_cx.league();
        let table = league.standings(league_cx.day());
        let row = |&player: &PlayerIndex| {
            let position = table.positions[player];
            let rank = position.rank.map_or("–".to_owned(), |rank: usize| rank.to_string());
            position
                .status
                .is_playing()
                .then(|| (rank, league.name_of(player).to_owned(), league.show_standing(&table.records[player])))
        };
        Vec::from_iter(table.order.iter().filter_map(row))
    });
    move || paged_table("Table".to_owned(), &rows.read(), turn)
}

/// Each row has a rank, a name and a figure.
fn paged_table(heading: String, rows: &[(String, String, String)], turn: Turn) -> AnyView {
    let (shown, page) = turn.page(rows, PLAYERS_A_PAGE);
    let row = |(rank, name, figure): &(String, String, String)| {
        view! { <tr><td>{rank.clone()}</td><th scope="row"><Who name /></th><td>{figure.clone()}</td></tr> }
    };
    view! {
        <section class="wall-table">
            <h2>{heading}<span>{page}</span></h2>
            {shown.is_empty().then(|| view! { <p>"Nobody has a rank yet."</p> })}
            <table><tbody>{shown.iter().map(row).collect_view()}</tbody></table>
        </section>
    }
    .into_any()
}

/// A tournament's standings, or its bracket from the round that is being played.
#[component]
pub(super) fn TournamentPanel(view: Arc<TournamentView>, turn: Turn) -> impl IntoView {
    move || {
        let heading = format!("{} · {}", view.tournament.name, view.status());
        if !view.format().is_knockout() {
            let row = |row: &Row| (row.rank.to_string(), view.plain_name_of(row.entrant), view.points_of(row));
            return paged_table(heading, &Vec::from_iter(view.standings.iter().map(row)), turn);
        }
        let last_round = view.progress.setup.round_count();
        let first_round = view.current_round().min(last_round.saturating_sub(2)).max(1);
        let slices = Vec::from_iter(0..(1_usize << (last_round - first_round)).div_ceil(TIES_A_PAGE));
        let (shown, page) = turn.page(&slices, 1);
        view! { <section class="wall-table"><h2>{heading}<span>{page}</span></h2><Bracket view=&view first_round slice=(shown[0], slices.len()) /></section> }.into_any()
    }
}

#[component]
pub(super) fn Pairings(tournament: Memo<Option<Arc<TournamentView>>>, turn: Turn) -> impl IntoView {
    let event_cx = use_context::<EventContext>();
    let lines = Memo::new(move |_| {
        let mut lines = event_cx.map(EventContext::open_tables).unwrap_or_default();
        if let Some(view) = tournament.get().filter(|view| !view.progress.is_over()) {
            let mut games = Vec::from_iter(view.progress.games().filter(|(_, game)| game.is_open()));
            games.sort_by_key(|(_, game)| (game.table.is_none(), game.table));
            let line = |(round, game): (u32, &Game)| {
                let waiting = if view.is_left_over(round) { view.round_name(round) } else { "Waiting".to_owned() };
                let first = view.role(game, game.sides[0]).filter(|_| game.sides.len() == 2);
                let players = match first {
                    Some(role) => format!("{} ({role}) v {}", view.name_of(game.sides[0]), view.name_of(game.sides[1])),
                    None => view.describe_game(game),
                };
                (game.table.map_or(waiting, |table| format!("{} {table}", view.table_word())), players)
            };
            lines.extend(games.into_iter().map(line));
        }
        lines
    });
    move || {
        let lines = lines.read();
        let (shown, page) = turn.page(&lines, TABLES_A_PAGE);
        let line = |(table, players): &(String, String)| view! { <li><b>{table.clone()}</b>" "{players.clone()}</li> };
        (!shown.is_empty()).then(|| {
            view! { <section class="wall-pairings"><h2>"Playing now"<span>{page}</span></h2><ul>{shown.iter().map(line).collect_view()}</ul></section> }
        })
    }
}

#[component]
pub(super) fn Latest() -> impl IntoView {
    let league_cx = LeagueContext::current();
    move || {
        let league = league_cx.league();
        let order = league.rating_order(Cutoff::end_of(league_cx.day()));
        let games = order.into_iter().rev().map(|index| &league.log[index]).filter(|entry| entry.is_game());
        let mut above = league_cx.day();
        let line = |game: &Entry| {
            let day = (std::mem::replace(&mut above, game.date) != game.date).then(|| game.date.long_format());
            view! { <li>{league.describe(game)}" "<span class="hint">{day}</span></li> }
        };
        let lines = Vec::from_iter(games.take(LATEST).map(line));
        (!lines.is_empty())
            .then(|| view! { <section class="wall-latest"><h2>"Latest results"</h2><ul>{lines}</ul></section> })
    }
}

/// The QR code of the lasting address, or else of the fullest snapshot that can be scanned.
#[component]
pub(super) fn Code() -> impl IntoView {
    let league_cx = LeagueContext::current();
    let link = Memo::new(move |_| {
        let (league, day, page) = (league_cx.league(), league_cx.day(), address::base());
        let own =
            league_cx.published_address().map(|address| page.clone() + &published::fragment_of(&address.to_string()));
        if let Some(lasting) = own.or_else(|| post::lasting_address(&league, &page)) {
            return Some((
                lasting,
                if league_cx.is_published() { "Scan for the latest table" } else { "Scan for the published table" },
            ));
        }
        let whole = league_cx.has_log().then(|| link::of_league(&league.for_members(), day).ok()).flatten();
        let table = || PostLinks::new(&Timeline::new(league.clone()), day, page.clone()).standings().ok();
        let is_scannable = |url: &String| url.len() <= SCANNABLE;
        let snapshot = whole.map(|payload| url(&payload)).filter(is_scannable).or_else(|| table().filter(is_scannable));
        Some((snapshot?, "Scan for the table as it is now"))
    });
    move || match link.get() {
        Some((url, caption)) => view! { <div class="wall-code"><QrImage url /><p>{caption}</p></div> }.into_any(),
        None => {
            view! { <p class="wall-code hint">"This league is too large for a QR code, until it has a live link."</p> }
                .into_any()
        }
    }
}
