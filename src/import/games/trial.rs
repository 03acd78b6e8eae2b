//! Reads a few rows with a mapping that may be wrong, to see how well it fits and which games it gives.

use std::collections::HashSet;

use super::calendar::Calendar;
use super::reader::RowReader;
use super::table::{MappedSheet, Row};
use super::{grouping, openings, rows};
use crate::import::cells::numbers;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};
use crate::import::problem::{ProblemLog, RowError};
use crate::import::sheets::Sheet;
use crate::league::{Draft, Player};
use crate::model::day::Day;
use crate::model::number;
use crate::model::range::Range;
use crate::systems::GameFeatures;

#[derive(Default)]
pub struct Trial {
    pub games: Vec<TrialGame>,
    /// How many rows were tried. The next four count those among them.
    pub attempted: usize,
    pub unreadable: usize,
    pub unplayed: usize,
    /// The rows of games whose places, one to a row, lack a first or go past the number of players.
    pub odd_places: usize,
    /// The rows of games that had no loser.
    pub level: usize,
    /// How many games' scores bear out their results, and how many go against them.
    pub with_scores: usize,
    pub against_scores: usize,
    /// Whether some rows may be one game or several.
    pub has_doubtful_game: bool,
}

/// A game in the keeper's words. Two readings give the same game exactly if they give the same words.
pub struct TrialGame {
    pub rows: Vec<usize>,
    pub players: String,
    pub outcome: String,
}

impl Trial {
    pub fn of(sheet: &Sheet, mapping: &Mapping, games: GameFeatures) -> Self {
        // Neither of these is known yet, and neither changes who won.
        let owner =
            mapping.owner.as_ref().map(|owner| if owner.is_empty() { "The log's owner" } else { owner }.to_owned());
        let mapping = &Mapping { year: Some(2000), owner, rivals: Vec::new(), ..mapping.clone() };
        let table = MappedSheet::new(sheet, mapping);
        let mut rows: Vec<Row> = table.rows().filter(|row| row.left_out_by().is_none()).collect();
        let mut trial = Self::default();
        let Ok(calendar) = Calendar::new(&rows, mapping, Day::FIRST) else { return trial };
        rows.retain(|row| row.heading_date().is_none() && !row.is_total());
        let groups = match mapping.rows {
            RowMeaning::Seats(by) => grouping::of(&rows, by, &calendar, games.board),
            _ => grouping::Groups { games: rows.chunks(1).map(Vec::from).collect(), doubtful: None },
        };
        trial.has_doubtful_game = groups.doubtful.is_some();
        let mut reader = RowReader::new(mapping, games, calendar, ProblemLog::default());
        let mut listed = HashSet::new();
        // How many games go against their scores if the highest wins, and if the lowest does.
        let mut against = [0, 0];
        let mut scored = 0;
        for rows in groups.games.iter().filter(|rows| rows.len() > 1 || !rows[0].is_lone()) {
            trial.attempted += rows.len();
            trial.odd_places += if has_odd_places(rows) { rows.len() } else { 0 };
            let words = if mapping.rows == RowMeaning::Players {
                let player = openings::player(&mut reader, rows[0], Range::RATING);
                player.map(|player| listed.insert(player.name.key().to_owned()).then(|| player_words(&player)))
            } else {
                rows::entry(&mut reader, rows).map(|draft| {
                    if let Some([high, low]) = goes_against_score(&draft) {
                        against = [against[0] + usize::from(high), against[1] + usize::from(low)];
                        scored += 1;
                    }
                    trial.level += rows.len() * usize::from(draft.entry.seats.iter().all(|seat| seat.place == 1));
                    game_words(&draft, games)
                })
            };
            match words {
                Ok(Some([players, outcome])) => {
                    trial.games.push(TrialGame { rows: rows.iter().map(|row| row.index).collect(), players, outcome });
                }
                Err(refusal) if refusal.is_unplayed() => trial.unplayed += rows.len(),
                refused => {
                    trial.unreadable += rows.len();
                    trial.against_scores += usize::from(matches!(refused, Err(RowError::Contradiction(_))));
                }
            }
        }
        // Between two sides the mapping says which way scores count. Beside places, either way will do.
        let is_duel = mapping.sides().len() == 2;
        let against = if is_duel { against[usize::from(mapping.lowest_wins)] } else { against[0].min(against[1]) };
        trial.with_scores = scored - against;
        trial.against_scores += against;
        trial
    }

    pub fn game_at(&self, row: usize) -> Option<&TrialGame> {
        self.games.iter().find(|game| game.rows.contains(&row))
    }
}

fn has_odd_places(rows: &[Row]) -> bool {
    let places = Vec::from_iter(rows.iter().filter_map(|row| numbers::points(row.get(ColumnRole::Place), false)));
    places.len() > 1 && (!places.contains(&1.0) || places.iter().any(|&place| place > rows.len() as f64))
}

fn player_words(player: &Player) -> [String; 2] {
    let rating =
        player.rating.map_or("no rating".to_owned(), |rating| format!("a rating of {}", number::plain(rating)));
    [format!("Nobody: it gives {} {rating}", player.name.text()), String::new()]
}

/// Who played and who won. `None` for what cannot be a game.
fn game_words(draft: &Draft, games: GameFeatures) -> Option<[String; 2]> {
    let seats = &draft.entry.seats;
    let side = |side: u8| {
        let mut names = Vec::from_iter(seats.iter().filter(|seat| seat.side == side).map(|seat| draft.name_of(seat)));
        names.sort_unstable();
        Some((seats.iter().find(|seat| seat.side == side)?.place, names.join(" + ")))
    };
    let mut sides = Vec::from_iter((0..=seats.iter().map(|seat| seat.side).max()?).filter_map(side));
    if draft.entry.is_game() && (sides.len() < 2 || draft.names.len() < seats.len() && !games.board) {
        return None;
    }
    let mut players = Vec::from_iter(sides.iter().map(|(_, names)| names.clone()));
    players.sort_unstable();
    sides.sort_unstable();
    let ranked = |(place, names): &(u8, String)| {
        format!("{}. {names}", 1 + sides.iter().filter(|(other, _)| other < place).count())
    };
    let outcome = match &sides[..] {
        _ if draft.entry.unrated.is_some() => "It was not played, or not rated".to_owned(),
        [(first, _), .., (last, _)] if first == last => "It was a draw".to_owned(),
        [(_, winner), _] => winner.clone(),
        _ => Vec::from_iter(sides.iter().map(ranked)).join(", "),
    };
    Some([players.join(" v "), outcome])
}

/// Whether some side finished ahead of one with a higher score, and whether of one with a lower. `None` if neither did.
fn goes_against_score(draft: &Draft) -> Option<[bool; 2]> {
    let sets = &draft.entry.score.0;
    let mut against = [false; 2];
    for ahead in &draft.entry.seats {
        for behind in draft.entry.seats.iter().filter(|seat| seat.place > ahead.place) {
            let in_set = |set: &Vec<f64>| {
                Some(set.get(usize::from(ahead.side))?.total_cmp(set.get(usize::from(behind.side))?) as i32)
            };
            let lead: i32 = sets.iter().filter_map(in_set).sum();
            against = [against[0] || lead < 0, against[1] || lead > 0];
        }
    }
    against.contains(&true).then_some(against)
}
