//! A player's page: how did I get here, what is next, and what is at stake against that opponent?

mod manage;

use std::sync::Arc;

pub use manage::add;

use super::stakes;
use crate::league::career::History;
use crate::league::standings::{Standings, Status};
use crate::model::game::PlayerIndex;
use crate::model::number;
use crate::systems::{Record, Rules};
use crate::ui::chunks::chunked;
use crate::ui::kit::{
    self, Table, View, all, card, fold, group, line_chart, link, nothing, paged, pairs, para, sentences, span, text,
};
use crate::ui::opened::{Opened, Source};

chunked!(keeping, static MANAGE: fn(&Opened, PlayerIndex) -> View = manage::card);

const GAMES_PAGE: usize = 30;
const RIVALS_PAGE: usize = 10;

/// As in "12W 3D 5L". In Diplomacy a win is a solo.
pub fn results(record: &Record, rules: &Rules) -> String {
    match rules {
        Rules::Backgammon(_) => format!("{}W {}L", record.wins, record.losses),
        _ => format!("{}W {}D {}L", record.wins, record.draws, record.losses),
    }
}

pub fn tab(opened: &Opened, name: &str) -> View {
    let Some(player) = opened.league.find(name) else {
        return para(
            "empty",
            &format!("This league has no player called {name}. They may have been renamed or merged."),
        );
    };
    let (standings, history) = (Arc::new(opened.league.standings(opened.day)), Arc::new(History::of(&opened.league)));
    let seats = history.seats_of(&opened.league, player);
    let top = vec![summary(opened, &standings, player), chart(opened, &history, &seats)];
    let own = opened.clone();
    let manage = if opened.is_stored() { kit::from_chunk(&MANAGE, move |card| card(&own, player)) } else { nothing() };
    let beside = group("stack", vec![rivalries(opened, &standings, player), manage]);
    all(vec![group("columns", top), group("columns", vec![games(opened, &history, seats), beside])])
}

fn summary(opened: &Opened, standings: &Standings, player: PlayerIndex) -> View {
    let (league, record, position) = (&opened.league, &standings.records[player], standings.positions[player]);
    let rank = match (position.rank, position.status) {
        (Some(rank), _) => format!("#{rank}"),
        (None, Status::Retired) => "Retired".to_owned(),
        (None, Status::OffLadder) => "Off".to_owned(),
        (None, _) => "–".to_owned(),
    };
    let noun = if matches!(league.rules, Rules::Ladder(_)) { "Score" } else { "Rating" };
    let mut figures = vec![(noun, opened.rating(record.rating)), ("Place", rank), ("Games", record.games.to_string())];
    let mut next = Vec::new();
    if opened.source != Source::Standings {
        figures.push(("Record", results(record, &league.rules)));
        if league.rules.about().games.board {
            figures.push(("YARS", number::signed(record.running_total, 2)));
        }
    }
    // A standings link does not carry incompletes.
    let knows_outlook = opened.source != Source::Standings || matches!(league.rules, Rules::Jdpr(_) | Rules::Ladder(_));
    if position.status != Status::Retired && knows_outlook {
        next = league.system().outlook(record, opened.day);
    }
    let name = group(
        "actions",
        vec![kit::heading(league.name_of(player)), span("badge", league.system().badge(record).unwrap_or_default())],
    );
    let rival = standings.order.iter().copied().find(|&other| other != player);
    let stakes = stakes::href(opened, &standings.records, &[player].into_iter().chain(rival).collect::<Vec<_>>());
    group(
        "card",
        vec![
            name,
            pairs("figures", figures),
            sentences(&next),
            group("actions", vec![link("button", &stakes, "What is at stake?")]),
        ],
    )
}

fn chart(opened: &Opened, history: &History, seats: &[(usize, usize)]) -> View {
    let (Some(&(first, seat)), Some(&(last, _))) = (seats.first(), seats.last()) else { return nothing() };
    let after_each = seats.iter().map(|&(index, seat)| history.step(index, seat).after);
    let ratings: Vec<f64> = [history.step(first, seat).before].into_iter().chain(after_each).collect();
    let [from, to] = [first, last].map(|index| opened.league.log[index].date.spelled());
    let (opened, rows): (_, Arc<[_]>) =
        (opened.clone(), seats.iter().map(|&(index, _)| index).zip(ratings[1..].iter().copied()).collect());
    let as_table = fold(text("As a table"), false, move || {
        let (opened, rows) = (opened.clone(), Arc::clone(&rows));
        paged(rows.len(), GAMES_PAGE, move |range| {
            let mut table = Table::new("", "Rating after each game").columns(&[("Date", "name"), ("After", "")]);
            for &(index, rating) in &rows[range] {
                table.row("", vec![text(&opened.league.log[index].date.spelled()), text(&opened.rating(rating))]);
            }
            table.view()
        })
    });
    card("Game by game", vec![line_chart(&ratings, [&from, &to]), as_table])
}

fn games(opened: &Opened, history: &Arc<History>, mut seats: Vec<(usize, usize)>) -> View {
    if seats.is_empty() {
        return para(
            "empty",
            if opened.source == Source::Standings {
                "This link holds the table only, not the games."
            } else {
                "No games yet."
            },
        );
    }
    seats.reverse();
    let (opened, history) = (opened.clone(), Arc::clone(history));
    let list = paged(seats.len(), GAMES_PAGE, move |rows| {
        all(seats[rows].iter().map(|&(index, seat)| game(&opened, &history, index, seat)).collect())
    });
    card("Games", vec![para("hint", "Open a game to check its arithmetic."), group("games", vec![list])])
}

fn game(opened: &Opened, history: &Arc<History>, index: usize, seat: usize) -> View {
    let (entry, step) = (&opened.league.log[index], history.step(index, seat));
    let when = match &entry.kind {
        crate::model::game::Kind::Diplomacy(board) => {
            format!("{}, as {}", entry.date.spelled(), board.powers[usize::from(entry.seats[seat].side)])
        }
        _ => entry.date.spelled(),
    };
    let summary = all(vec![
        span("what", &opened.describe(entry)),
        kit::change(step.change(), opened.league.system().decimals()),
        span("small", &when),
        span("small after", &opened.rating(step.after)),
    ]);
    let (opened, history) = (opened.clone(), Arc::clone(history));
    fold(summary, false, move || {
        let note = &opened.league.log[index].note;
        let edit = if opened.is_stored() {
            group("actions", vec![link("button", &super::entry::href(&opened, index), "Edit")])
        } else {
            nothing()
        };
        all(vec![
            if note.is_empty() { nothing() } else { para("note", note) },
            pairs("working", history.working(&opened.league, index, seat)),
            edit,
        ])
    })
}

fn rivalries(opened: &Opened, standings: &Arc<Standings>, player: PlayerIndex) -> View {
    let rivalries = opened.league.rivalries(player);
    if rivalries.is_empty() {
        return nothing();
    }
    let [ahead, level, behind] =
        if opened.league.rules.about().games.board { ["Ahead", "Level", "Behind"] } else { ["Won", "Drawn", "Lost"] };
    let (opened, standings) = (opened.clone(), Arc::clone(standings));
    let table = paged(rivalries.len(), RIVALS_PAGE, move |rows| {
        let mut table = Table::new("wide", "Head to head").columns(&[
            ("Against", "name"),
            (ahead, ""),
            (level, ""),
            (behind, ""),
            ("Next", ""),
        ]);
        for rivalry in &rivalries[rows] {
            let stakes = link("", &stakes::href(&opened, &standings.records, &[player, rivalry.opponent]), "Stakes");
            let tally = rivalry.tally.map(|games| text(&games.to_string()));
            table.row("", [opened.player_link(rivalry.opponent)].into_iter().chain(tally).chain([stakes]).collect());
        }
        table.view()
    });
    card("Head to head", vec![table])
}
