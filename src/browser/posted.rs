//! Stores the history of the forum posts that this browser has recently made for each league.

use ladderbook::formats::post::PostHistory;
use ladderbook::league::League;
use ladderbook::model::day::Day;

use super::records;

fn key(league: &League) -> String {
    format!("ladderbook.posted.{}", league.id)
}

pub fn history(league: &League) -> PostHistory {
    records::load(&key(league)).unwrap_or_default()
}

/// Adds today's post to the history. A failed write is ignored, since the league's own `last_post` still records it.
pub fn note(league: &League, today: Day) {
    let _ = records::save(&key(league), &history(league).with_post(league, today));
}
