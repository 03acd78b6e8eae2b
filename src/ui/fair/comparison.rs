//! The present table beside the one that other rules would give, and the button that adopts them.

use std::sync::Arc;

use ladderbook::league::League;
use ladderbook::league::rules_change::RatingCarryOver;
use ladderbook::model::player::PlayerIndex;
use ladderbook::systems::{Record, Rules};
use leptos::prelude::*;

use crate::ui::app::route::Tab;
use crate::ui::components::Who;
use crate::ui::context::editor::{EditorContext, SaveOptions};
use crate::ui::context::league::LeagueContext;
use crate::ui::league::paging::{More, Paging};

const PAGE: usize = 25;

#[component]
pub fn Comparison(tried: Arc<League>, way: RatingCarryOver) -> impl IntoView {
    let league_cx = LeagueContext::current();
    let paging = Paging::new(PAGE);
    let leagues = [league_cx.league(), Arc::clone(&tried)];
    // A system with its own inactivity rule may rank nobody in an old league. If so, use its last day of activity.
    let tables_on = |day| leagues.each_ref().map(|league| league.standings(day));
    let present = tables_on(league_cx.day());
    let has_ranks = present.iter().all(|table| table.ranked().next().is_some());
    let (day, tables) = match tried.last_day().filter(|_| !has_ranks) {
        Some(last) => (last, tables_on(last)),
        None => (league_cx.day(), present),
    };
    let total = tables.iter().map(|table| table.ranked().count()).max().unwrap_or(0);
    let side = |(side, heading): (usize, &'static str)| {
        let league = Arc::clone(&leagues[side]);
        let table = tables[side].clone();
        let old = tables[0].positions.clone();
        let title = league.system_info().title;
        let ranked = table.ranked().collect::<Vec<_>>();
        let row = move |&player: &PlayerIndex| {
            let rank = table.positions[player].rank.unwrap_or(0);
            let moved = old[player].rank.filter(|&old| old != rank).map(|old| {
                let (tone, sign, way) = if old > rank { ("gain", '▲', "up") } else { ("loss", '▼', "down") };
                let places = old.abs_diff(rank);
                view! { <span class=format!("moved {tone}") role="img" aria-label=format!("{way} {places}")>{format!("{sign}{places}")}</span> }
            });
            view! {
                <tr>
                    <td class="rank">{rank}{moved}</td>
                    <th scope="row" class="name"><span class="clipped"><Who name=league.name_of(player) /></span></th>
                    <td>{league.show_standing(&table.records[player])}</td>
                </tr>
            }
        };
        view! {
            <div class="trial-side">
                <h3>{heading}<span class="small">{title}</span></h3>
                <table><caption>{heading}</caption><tbody>{move || paging.of(&ranked).iter().map(&row).collect_view()}</tbody></table>
            </div>
        }
    };
    let newcomer = Record::rated(tried.system().start());
    let ranks_newcomers = tried.system().deviation(&newcomer).is_some() && !tried.system().is_provisional(&newcomer);
    let can_adopt = league_cx.is_stored();
    view! {
        <section class="card">
            <div class="row">{["Now", "Tried"].into_iter().enumerate().map(side).collect_view()}</div>
            <More paging total />
            <p class="hint">{format!("As of {}. Only the players who have a rank are listed.", day.long_format())}</p>
            {ranks_newcomers.then(|| view! { <p class="provenance">"Under these settings even a newcomer has a rank, with no “?”. The league's Settings can ask for a number of games first."</p> })}
            {can_adopt.then(|| view! { <Adopt rules=tried.rules.clone() way /> })}
        </section>
    }
}

#[component]
fn Adopt(rules: Rules, way: RatingCarryOver) -> impl IntoView {
    let editor_cx = EditorContext::current();
    let adopt = move |_| {
        let done = match editor_cx.league_cx.league().rules.key() == rules.key() {
            true => "These settings now apply.".to_owned(),
            false => format!("The league is now rated by {}.", rules.system_info().title),
        };
        let save = SaveOptions::new("adopting other rules", done);
        let edit = |league: &mut League| league.adopt_rules(rules.clone(), way).map_err(|misfit| misfit.refusal);
        editor_cx.save(save.then(editor_cx.league_cx.address(&Tab::Table)), &edit);
    };
    view! {
        <div class="actions"><button type="button" class="primary" on:click=adopt>"Adopt these rules"</button></div>
        <p class="hint">"No game changes, and the present rules are remembered: “Go back to earlier rules” on this screen restores the table."</p>
    }
}
