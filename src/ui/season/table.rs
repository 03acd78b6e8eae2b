//! A season's table, and its best countries.

use std::sync::Arc;

use ladderbook::analysis::seasons::honours::BestCountry;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use super::SeasonData;
use crate::ui::app::route::Tab;
use crate::ui::components::Who;
use crate::ui::context::league::LeagueContext;
use crate::ui::league::paging::{More, Paging};
use crate::ui::season::SeasonFields;

const PAGE: usize = 100;

#[component]
pub(super) fn Table(sheet: Arc<SeasonData>) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let paging = Paging::new(PAGE);
    let SeasonData { league, season, table } = &*sheet;
    if table.lines.is_empty() {
        return view! { <NoGames sheet=sheet.clone() /> }.into_any();
    }
    let totals = table.describe_totals(league, season);
    let above = table.lines_above(season);
    let total = table.lines.len();
    let measure = season.measure();
    let tops = table.board_tops(league);
    let rows = move || {
        let lines = &sheet.table.lines;
        let me = league_cx.me(&sheet.league);
        let shown = paging.of(lines).len();
        let pinned = lines.iter().position(|line| Some(line.player) == me).filter(|&own| own >= shown);
        let row = |position: usize| {
            let line = &lines[position];
            let name = sheet.league.name_of(line.player).to_owned();
            let is_me = me == Some(line.player);
            let tops = Some(tops[line.player]).filter(|&tops| tops > 0.0).map(|tops| match number::brief(tops, 2) {
                tops if tops == "1" => " · 1 board top".to_owned(),
                tops => format!(" · {tops} board tops"),
            });
            view! {
                <tr class:me=is_me class:under-line={above == Some(position)} data-medal=line.rank.filter(|&rank| rank <= 3)>
                    <td class="rank"><span class="place">{line.rank.map_or("–".to_owned(), |rank| rank.to_string())}</span></td>
                    <th scope="row" class="name">
                        <a href=league_cx.player_href(&name)><Who name=&name /></a>
                        {is_me.then(|| view! { <span class="badge">"you"</span> })}
                        {(above == Some(position)).then(|| view! { <span class="unseen">", the first under the line"</span> })}
                        <span class="small">{number::counted(line.scores.len(), "game")}{tops}</span>
                    </th>
                    <td class="rating"><b>{totals[position].clone()}</b></td>
                </tr>
            }
        };
        (0..shown).chain(pinned).map(row).collect_view()
    };
    view! {
        <table class="ranking">
            <caption>"The season's table"</caption>
            <thead>
                <tr>
                    <th scope="col" class="rank">"Place"</th>
                    <th scope="col" class="name">"Player"</th>
                    <th scope="col" class="rating">{measure}</th>
                </tr>
            </thead>
            <tbody>{rows}</tbody>
        </table>
        <More paging total />
    }
    .into_any()
}

/// The message for an empty season. If the season is unnamed and all games are earlier, it links to their last year.
#[component]
fn NoGames(sheet: Arc<SeasonData>) -> impl IntoView {
    let latest = sheet.league.log.iter().filter(|entry| entry.is_rated_game()).map(|game| game.date).max();
    let offer = latest.filter(|&latest| latest < sheet.season.from && sheet.season.name.is_empty()).map(|latest| {
        let [from, to] = super::CalendarPeriod::Year.around(latest);
        let mut fields = SeasonFields::texts_of_days(from, to);
        fields.extend(&SeasonFields::texts_of_rule(&sheet.league.usual_season(from, to)));
        let href = fields.after(&LeagueContext::current().href(&Tab::Season(None)));
        view! { " "<a href=href>{format!("See {}", latest.parts().0)}</a> }
    });
    view! { <p class="empty">"No games in these days."{offer}</p> }
}

#[component]
pub(super) fn BestCountries(sheet: Arc<SeasonData>) -> impl IntoView {
    let line = |best: BestCountry| {
        let names: Vec<_> = best.players.iter().map(|&player| name::isolated(sheet.league.name_of(player))).collect();
        view! { <li><span><b>{best.power}</b>" "{names.join(" and ")}</span><span class="small">{best.summary_text()}</span></li> }
    };
    let lines: Vec<_> = sheet.table.best_countries(&sheet.league, &sheet.season).into_iter().map(line).collect();
    (!lines.is_empty())
        .then(|| view! { <section class="card"><h2>"Best countries"</h2><ul class="lines">{lines}</ul></section> })
}
