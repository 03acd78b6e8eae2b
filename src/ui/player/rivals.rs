//! What is next for a player, and how they have done against each opponent.

use std::sync::Arc;

use ladderbook::analysis::career::Rivalry;
use ladderbook::analysis::standings::Status;
use ladderbook::model::player::PlayerIndex;
use ladderbook::model::{name, number};
use leptos::prelude::*;

use super::career::Career;
use crate::ui::components::{Change, Face, Sentences, Who};
use crate::ui::league::needs::Goals;
use crate::ui::league::paging::{More, Paging};

const SUGGESTED: usize = 3;
/// The number of opponents on a Standard Diplomacy board.
const BOARD_OPPONENTS: usize = 6;
const RIVALS_PAGE: usize = 5;

#[component]
pub fn Next<'a>(career: &'a Career) -> impl IntoView + use<> {
    let Career { league, standings, player, .. } = career;
    let games = career.league.system_info().games;
    if standings.positions[*player].status == Status::Retired {
        return ().into_any();
    }
    let decimals = league.system().decimals();
    let above = standings.next_place(*player).map(|(above, points)| {
        let name = name::isolated(league.name_of(above));
        let rank = standings.positions[above].rank.unwrap_or(0);
        format!("{} behind {name}, in place {rank}.", number::quantity(points, decimals.max(2), "point"))
    });
    // A standings link does not carry incompletes, so the outlook is hidden where it would depend on them.
    let outlook =
        (career.league_cx.has_log() || !games.leavers || league.system().deviation(career.record()).is_some())
            .then(|| league.rules.explainer().outlook(career.record(), career.day));
    let settling = league.games_to_settle(career.record());
    let settling = settling.map(|games| {
        format!("The rating is provisional, and should settle in about {}.", number::counted(games, "more game"))
    });
    let sentences: Vec<String> = above.into_iter().chain(settling).chain(outlook.into_iter().flatten()).collect();
    let opponents = standings.opponents_for(*player, if games.board { BOARD_OPPONENTS } else { SUGGESTED });
    let line = |against: &[PlayerIndex]| {
        let names = against.iter().map(|&other| name::isolated(league.name_of(other))).collect::<Vec<_>>().join(", ");
        let face = (against.len() == 1).then(|| view! { <Face name=league.name_of(against[0]) /> });
        let rated = (against.len() == 1).then(|| league.show_standing(&standings.records[against[0]]));
        let [win, loss] = league.at_stake(&standings.records, &[&[*player], against].concat());
        view! {
            <tr>
                <th scope="row" class="name"><a href=career.stakes_href(against)>{face}{names}</a><span class="small">{rated}</span></th>
                <td><Change points=win decimals /></td>
                <td><Change points=loss decimals /></td>
            </tr>
        }
    };
    let lines: Vec<_> = opponents.chunks(if games.board { BOARD_OPPONENTS } else { 1 }).map(line).collect();
    let table = (!lines.is_empty()).then(|| {
        view! {
            <table class="prospects">
                <caption>"Whom to play next"</caption>
                <thead><tr><th scope="col" class="name">"Play next"</th><th scope="col">"Win"</th><th scope="col">"Lose"</th></tr></thead>
                <tbody>{lines}</tbody>
            </table>
            <p class="hint">{format!("The closest in rating who are still playing. {}", league.describe_usual_game())}</p>
        }
    });
    let goals = league.goals(standings, *player, career.day);
    let goals = (!goals.is_empty() && league.owner().is_none()).then(|| view! { <Goals league goals season=None /> });
    let is_empty = sentences.is_empty() && goals.is_none() && table.is_none();
    view! { <section class="card" hidden=is_empty><h2>"What is next"</h2><Sentences sentences />{goals}{table}</section> }.into_any()
}

#[component]
pub fn HeadToHead(career: Arc<Career>) -> impl IntoView {
    let rivalries = career.league.rivalries(career.player);
    let paging = Paging::new(RIVALS_PAGE);
    let total = rivalries.len();
    let games = career.league.system_info().games;
    let has_many_sides = games.board || career.league.has_placed_games();
    let [ahead, level, behind] = if has_many_sides { ["Ahead", "Level", "Behind"] } else { ["Won", "Drawn", "Lost"] };
    let line = move |&Rivalry { opponent, tally: [ahead, level, behind] }: &Rivalry| {
        let name = career.league.name_of(opponent).to_owned();
        view! {
            <tr>
                <th scope="row" class="name"><a href=career.league_cx.player_href(&name)><Who name=&name /></a></th>
                <td class:strong={ahead > behind}>{ahead}</td>
                {games.ties.then(|| view! { <td>{level}</td> })}
                <td class:strong={behind > ahead}>{behind}</td>
                <td><a href=career.stakes_href(&[opponent])>"Stakes"</a></td>
            </tr>
        }
    };
    (total > 0).then(|| {
        view! {
            <section class="card">
                <h2>"Head to head"</h2>
                <table class="rivals">
                    <caption>"Head to head"</caption>
                    <thead>
                        <tr>
                            <th scope="col" class="name">"Against"</th>
                            <th scope="col">{ahead}</th>
                            {games.ties.then(|| view! { <th scope="col">{level}</th> })}
                            <th scope="col">{behind}</th>
                            <th scope="col">"Next"</th>
                        </tr>
                    </thead>
                    <tbody>{move || paging.of(&rivalries).iter().map(&line).collect_view()}</tbody>
                </table>
                <More paging total />
            </section>
        }
    })
}
