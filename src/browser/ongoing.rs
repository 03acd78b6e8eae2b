//! Stores the games in progress of a player's own record, each as the fields of its calculator.

use ladderbook::league::League;
use serde::{Deserialize, Serialize};

use super::records;
use super::storage::NotSaved;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeptGame {
    pub name: String,
    /// The calculator's fields, as in its address.
    pub fields: String,
    /// The id of the entry that the game was saved as. If that is undone, the game is in progress again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entry: Option<String>,
}

fn key(league: &str) -> String {
    format!("ladderbook.ongoing.{league}")
}

fn read(league: &str) -> Vec<KeptGame> {
    records::load(&key(league)).unwrap_or_default()
}

/// The games that are not finished, the oldest first.
pub fn in_progress(league: &League) -> Vec<KeptGame> {
    let is_finished =
        |game: &KeptGame| game.entry.as_ref().and_then(|id| league.position_of(id.parse().ok()?)).is_some();
    read(&league.id).into_iter().filter(|game| !is_finished(game)).collect()
}

/// Stores a game, in place of any that has its name.
pub fn keep(league: &str, game: KeptGame) -> Result<(), NotSaved> {
    let mut games = read(league);
    match games.iter_mut().find(|known| known.name == game.name) {
        Some(known) => *known = game,
        None => games.push(game),
    }
    records::save(&key(league), &games)
}

pub fn forget(league: &str, name: &str) -> Result<(), NotSaved> {
    let mut games = read(league);
    games.retain(|game| game.name != name);
    records::save(&key(league), &games)
}
