//! A tournament as a post: its standings or its results, and the games that are still to be played.

use super::{Block, LabelledLink, Post};
use crate::league::League;
use crate::league::tournament::Presence;
use crate::model::number::grouped;
use crate::pairing::tournament::{Row, TieBreak, TournamentView, words};

/// Versions of the post from the fullest to the briefest. The link goes before any of the first twenty lines does.
pub fn of_tournament(league: &League, view: &TournamentView, url: Option<&str>) -> Vec<Post> {
    [(usize::MAX, url), (20, url), (usize::MAX, None), (20, None)]
        .map(|(top, url)| post(league, view, top, url))
        .to_vec()
}

fn post(league: &League, view: &TournamentView, top: usize, url: Option<&str>) -> Post {
    let mut blocks = vec![Block::Text(format!("{}. {}.", view.about(), view.status()))];
    if !view.format().is_knockout() {
        blocks.push(standings(view, top));
        let more = view.standings.len().saturating_sub(top);
        blocks.extend((more > 0).then(|| Block::Text(format!("And {} more.", grouped(more)))));
    }
    for round in &view.progress.rounds {
        let is_being_played = round.games.iter().any(|game| game.is_open()) && !view.progress.is_over();
        if (view.format().is_knockout() && round.games.len() <= top) || (is_being_played && top == usize::MAX) {
            let items = round.games.iter().map(|game| view.describe_game(game)).collect();
            blocks.push(Block::List { heading: view.round_name(round.number), items });
        }
    }
    Post {
        title: format!("{}: {}", league.name, view.tournament.name),
        blocks,
        link: url.map(|url| LabelledLink { label: "See the tournament", url: url.to_owned() }),
    }
}

fn standings(view: &TournamentView, top: usize) -> Block {
    let tie_breaks = view.tie_breaks();
    let row = |row: &Row| {
        let remark = if view.progress.setup.presence[row.entrant] == Presence::Withdrawn { " (withdrew)" } else { "" };
        let figures = tie_breaks.iter().map(|tie_break| tie_break.of(row).map(words::points).unwrap_or_default());
        [row.rank.to_string(), view.plain_name_of(row.entrant) + remark, view.points_of(row)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    let head = ["#", "Entrant", "Points"].into_iter().chain(tie_breaks.iter().copied().map(TieBreak::short_name));
    Block::Table {
        head: head.map(String::from).collect(),
        rows: view.standings.iter().take(top).map(row).collect(),
        text_columns: vec![1],
    }
}
