//! A tournament in brief.

use super::{Highlight, Recap, TableLine};
use crate::league::League;
use crate::model::number::counted;
use crate::pairing::tournament::{Row, TournamentView};

const TABLE_LINES: usize = 8;
const LAST_GAMES: usize = 8;

impl Recap {
    pub fn of_tournament(league: &League, view: &TournamentView) -> Self {
        let is_knockout = view.format().is_knockout();
        let winners = view.winners();
        let highlight = (!winners.is_empty()).then(|| Highlight {
            label: if winners.len() == 1 { "Winner" } else { "Joint winners" },
            who: Vec::from_iter(winners.iter().map(|&winner| view.name_of(winner))).join(", "),
            what: if is_knockout {
                "won the final".to_owned()
            } else {
                format!("scored {}", view.points_of(&view.standings[0]))
            },
        });
        let line = |row: &Row| TableLine {
            rank: row.rank,
            name: view.plain_name_of(row.entrant),
            figure: if is_knockout { String::new() } else { view.points_of(row) },
            movement: String::new(),
        };
        let mut results = view.results();
        let size = format!("{}, {}", counted(results.len(), "game"), counted(view.teams.len(), "entrant"));
        results.drain(..results.len().saturating_sub(LAST_GAMES));
        let words = |position: usize| view.describe_entry(league, position);
        let is_over = view.progress.is_over();
        Self {
            league: league.name.clone(),
            look: league.look.clone(),
            period: if is_over { view.tournament.name.clone() } else { format!("{} so far", view.tournament.name) },
            size,
            highlights: highlight.into_iter().collect(),
            players: Vec::new(),
            others: None,
            results: results.into_iter().rev().filter(|_| is_knockout).map(words).collect(),
            table_heading: if is_over { "Top of the final standings" } else { "Top of the standings" },
            table: view.standings.iter().take(TABLE_LINES).filter(|_| is_over || !is_knockout).map(line).collect(),
            table_leads: true,
        }
    }
}
