//! Sheets that list each game once for each side.

use std::collections::HashMap;

use crate::league::League;
use crate::model::game::Entry;

/// For each entry, whether it is an earlier one again with its sides swapped.
pub fn reflections(league: &League) -> Vec<bool> {
    let mut unmatched: HashMap<_, isize> = HashMap::with_capacity(league.log.len());
    let is_reflection = |entry: &Entry| {
        let lowest = entry.seats.iter().min_by_key(|seat| seat.player);
        let facing = if lowest.is_some_and(|seat| seat.side == 0) { 1 } else { -1 };
        let balance = unmatched.entry(league.fingerprint(entry)).or_default();
        *balance += facing;
        *balance * facing <= 0
    };
    league.log.iter().map(is_reflection).collect()
}
