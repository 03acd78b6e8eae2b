//! Finds the league that a sheet belongs to by its games, whatever has changed in the cells around them.

use std::collections::HashSet;

use super::comparison::Comparison;
use super::memory::{self, Memory};
use crate::import::mapping::Mapping;
use crate::import::progress::at_once;
use crate::import::reading::SheetReading;
use crate::import::sheets::{Sheet, Source};
use crate::league::League;
use crate::model::day::Day;

/// How many rows are read at each end of a sheet. The old games are at one end or the other.
const ROWS_READ: usize = 300;
/// This many games in common are no coincidence, however many others the sheet and the league have.
const CONVINCING: usize = 3;

/// The index of the league that the sheet belongs to. One that remembers the sheet goes before a copy that does not.
pub fn of(sheet: &Sheet, leagues: &[(&League, Memory)], today: Day) -> Option<usize> {
    let rows = std::cell::LazyCell::new(|| memory::row_hashes(sheet));
    leagues.iter().position(|(_, memory)| !memory.sheets.is_empty() && memory.has_seen(&rows)).or_else(|| {
        let sample = Source { sheets: vec![ends(sheet)], ..Source::default() };
        let ends = &sample.sheets[0];
        let cells = (0..ends.row_count()).flat_map(|row| ends.cells(row));
        let written: HashSet<String> = cells.flat_map(words).map(str::to_lowercase).collect();
        // Reading is slow, so it is tried only for the leagues whose players the sheet mentions.
        let is_mentioned = |league: &League| {
            league.players.iter().any(|player| words(player.name.key()).all(|word| written.contains(word)))
        };
        let evidence = |(at, (league, memory)): (usize, &(&League, Memory))| {
            let shared = is_mentioned(league).then(|| shared_games(&sample, league, memory, today))??;
            Some(((shared, !memory.sheets.is_empty()), at))
        };
        leagues.iter().enumerate().rev().filter_map(evidence).max_by_key(|&(weight, _)| weight).map(|(_, at)| at)
    })
}

/// How many of the sample's games the league has. `None` if they are too few to tell.
fn shared_games(sample: &Source, league: &League, memory: &Memory, today: Day) -> Option<usize> {
    let first_year = league.log.first()?.date.parts().0;
    let (_, mapping) = memory.propose(&sample.sheets[0], league.system_info().games);
    let shared = |day_first: bool| {
        let year = mapping.year.or(Some(first_year));
        let mapping = Mapping { day_first: Some(day_first), year, ..mapping.clone() };
        let reading =
            at_once(async |on_progress| SheetReading::of(sample, 0, &mapping, &league.rules, today, on_progress).await);
        let comparison = Comparison::of(&mut reading.ok()?, league, memory, None);
        let shared = comparison.unchanged();
        (shared >= CONVINCING || shared * 2 > comparison.games.len().min(league.log.len())).then_some(shared)
    };
    shared(true).max(shared(false))
}

fn ends(sheet: &Sheet) -> Sheet {
    let mut ends = sheet.head(ROWS_READ);
    for row in ROWS_READ.max(sheet.row_count().saturating_sub(ROWS_READ))..sheet.row_count() {
        if sheet.follows_gap(row) {
            ends.push_gap();
        }
        ends.push(sheet.line(row), sheet.cells(row));
    }
    ends
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
