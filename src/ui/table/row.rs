//! One player's line of the table.

use ladderbook::analysis::chart;
use ladderbook::analysis::leaderboard::{Finish, Leaderboard, Movement};
use ladderbook::league::League;
use ladderbook::model::number;
use ladderbook::model::player::PlayerIndex;
use leptos::prelude::*;

use crate::ui::components::{Results, Who};
use crate::ui::context::league::LeagueContext;

/// Everything that a row shows. It is the row's key, so the row is redrawn only when some of it changes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StandingsRow {
    name: String,
    rank: Option<usize>,
    medal: Option<usize>,
    movement: Movement,
    rating: String,
    /// The rating change with its sign. It is empty when there is no change to show.
    points: String,
    badge: Option<&'static str>,
    about: String,
    results: String,
    form: Vec<Finish>,
    trend: String,
    is_me: bool,
}

impl StandingsRow {
    pub fn of(
        league: &League,
        board: &Leaderboard,
        player: PlayerIndex,
        has_log: bool,
        me: Option<PlayerIndex>,
    ) -> Self {
        let record = &board.now.records[player];
        let earlier = board.earlier.as_ref().map(|(_, earlier)| earlier);
        let points = earlier.map_or(0.0, |earlier| record.rating - earlier.records[player].rating);
        let points = number::signed(points, league.system().table_decimals());
        let total = league.system_info().running_total.filter(|_| has_log);
        let about = [
            Some(number::counted(record.games as usize, "game")),
            league.games_to_settle(record).map(|games| format!("about {games} to settle")),
            total.map(|name| format!("{name}\u{a0}{}", number::signed(record.running_total, 1))),
        ];
        Self {
            name: league.name_of(player).to_owned(),
            rank: board.now.positions[player].rank,
            medal: league.medal(&board.now, player),
            movement: match earlier.map(|earlier| Movement::of(player, earlier, &board.now)) {
                Some(Movement::New) if board.is_first_month => Movement::None,
                movement => movement.unwrap_or(Movement::None),
            },
            badge: league.system().badge(record),
            rating: league.show_standing(record),
            points: if points.starts_with(['+', '−']) { points } else { String::new() },
            about: about.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            results: league.results(player, record, board.has_places).unwrap_or_default(),
            form: board.recent_form[player].form.clone(),
            trend: chart::sparkline(&board.recent_form[player].trend),
            is_me: me == Some(player),
        }
    }
}

#[component]
pub fn Row(league_cx: LeagueContext, line: StandingsRow) -> impl IntoView {
    let StandingsRow { name, rank, medal, movement, rating, points, badge, about, results, form, trend, is_me } = line;
    let (way, moved, summary_text) = match movement {
        Movement::None => ("", String::new(), String::new()),
        Movement::Up(places) => ("gain", format!("▲{places}"), format!("up {}", number::counted(places, "place"))),
        Movement::Down(places) => ("loss", format!("▼{places}"), format!("down {}", number::counted(places, "place"))),
        Movement::New => ("even", "new".to_owned(), "new in the table".to_owned()),
        Movement::Back => ("even", "back".to_owned(), "back in the table".to_owned()),
    };
    let moved = (!moved.is_empty())
        .then(|| view! { <span class=format!("moved {way}") role="img" aria-label=summary_text>{moved}</span> });
    let href = league_cx.player_href(&name);
    let tone = if points.starts_with('+') { "small gain" } else { "small loss" };
    view! {
        <tr class:me=is_me data-medal=medal>
            <td class="rank"><span class="place">{rank.map_or("–".to_owned(), |rank| rank.to_string())}</span>{moved}</td>
            <th scope="row" class="name">
                <a href=href><Who name=&name /></a>
                {badge.map(|badge| view! { " "<span class="hint">{badge}</span> })}
                {is_me.then(|| view! { <span class="badge">"you"</span> })}
                <span class="small"><Results finishes=form /><span class="about">{about}</span></span>
            </th>
            <td class="roomy">{results}</td>
            <td class="roomy"><svg class="spark" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true"><path d=trend /></svg></td>
            <td class="rating"><b>{rating}</b><span class=tone>{points}</span></td>
        </tr>
    }
}
