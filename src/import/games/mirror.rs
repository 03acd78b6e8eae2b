//! Finds the duplicates in sheets that list each game twice, once for each side.

use foldhash::{HashMap, HashMapExt};

use crate::league::League;

/// For each entry, whether it repeats an earlier one with the sides swapped.
pub fn reflections(league: &League) -> Vec<bool> {
    let mut reflections = vec![false; league.log.len()];
    for day in league.days() {
        let mut unmatched: HashMap<_, isize> = HashMap::with_capacity(day.len());
        for index in day {
            let entry = &league.log[index];
            let lowest = entry.seats.iter().min_by_key(|seat| seat.player);
            let facing = if lowest.is_some_and(|seat| seat.side == 0) { 1 } else { -1 };
            let balance = unmatched.entry(league.fingerprint(entry)).or_default();
            *balance += facing;
            reflections[index] = *balance * facing <= 0;
        }
    }
    reflections
}
