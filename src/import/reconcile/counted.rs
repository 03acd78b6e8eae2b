//! Finds what would count twice: games that a league's opening ratings include, and standings that include its games.

use super::matching::SheetGame;
use super::memory::Memory;
use crate::import::openings;
use crate::import::origin::Holds;
use crate::import::reading::SheetReading;
use crate::league::{League, Player};
use crate::model::day::Day;
use crate::model::game::Entry;

/// For each of a sheet's games, whether the league's opening ratings already include it.
pub fn in_openings(reading: &SheetReading, league: &League, memory: &Memory, games: &[SheetGame]) -> Vec<bool> {
    let entries = games.iter().map(|game| &game.entry).enumerate();
    // A league that was made from exports knows just which part of the exported log its openings cover.
    if reading.origin.as_ref().is_some_and(|origin| Some(&origin.league) == memory.copy_of.as_ref()) {
        let (last_day, count) = match &memory.opened_with {
            Some(Holds::Standings { day, entries }) => (Day::from_iso(day), *entries),
            _ => (None, 0),
        };
        return entries.map(|(at, entry)| at < count && Some(entry.date) <= last_day).collect();
    }
    let latest = league.players.iter().filter_map(|player| player.last_played).max();
    let is_early = |entry: &Entry| {
        let own = entry.seats.iter().filter_map(|seat| league.players[seat.player].last_played).max();
        // Other entries need not move a player's last day, so they go by the whole table's.
        let moves_last_day = entry.is_rated_game() && !entry.is_incomplete();
        Some(entry.date) <= if moves_last_day { own } else { own.and(latest) }
    };
    let count = adding_up_to_openings(league, games);
    entries.map(|(at, entry)| at < count || reading.has_dates && is_early(entry)).collect()
}

/// How many games from the top of the sheet give every player exactly their opening count of games, or 0 if none do.
fn adding_up_to_openings(league: &League, games: &[SheetGame]) -> usize {
    let mut left: Vec<u32> = league.players.iter().map(|player| player.games).collect();
    let mut unfinished = left.iter().filter(|&&games| games > 0).count();
    if unfinished < 2 {
        return 0;
    }
    for (at, game) in games.iter().enumerate().filter(|(_, game)| game.entry.is_rated_game()) {
        for seat in game.entry.seats.iter().filter(|seat| league.players[seat.player].games > 0) {
            let Some(fewer) = left[seat.player].checked_sub(1) else { return 0 };
            left[seat.player] = fewer;
            unfinished -= usize::from(fewer == 0);
        }
        if unfinished == 0 {
            return at + 1;
        }
    }
    0
}

/// Whether a sheet's standings already include the league's games.
pub fn is_already_counted(reading: &SheetReading, league: &League, memory: &Memory) -> bool {
    let origin = reading.origin.as_ref();
    let is_own = origin.is_some_and(|it| it.league == league.id || Some(&it.league) == memory.copy_of.as_ref());
    match origin.map(|origin| &origin.holds) {
        _ if reading.openings.is_empty() => return false,
        Some(Holds::Players | Holds::Log) => return is_own && memory.opened_with.is_some(),
        _ if league.log.is_empty() => return false,
        Some(Holds::Standings { .. }) if is_own => return true,
        _ => {}
    }
    // Other standings include the league's games if most players have their present rating, or last played after their
    // first game in the league.
    let index = league.index_by_name();
    let first_days = openings::first_days(league);
    let table = league.standings(Day::LAST);
    let is_counted = |player: &Player| {
        let at = *index.get(player.name.key())?;
        let is_present = player.rating.is_some_and(|rating| (rating - table.records[at].rating).abs() <= 0.5);
        Some(player.last_played > Some(first_days[at]?) || is_present)
    };
    let verdicts: Vec<bool> = reading.openings.iter().filter_map(is_counted).collect();
    verdicts.iter().filter(|&&counted| counted).count() * 2 > verdicts.len()
}
