//! Tells an undated sheet that has grown from one that was cleared and filled again. Without dates, a result that both
//! weeks have proves nothing, so the evidence is how much of the old list is still there, and in what order.

use std::collections::{HashMap, HashSet};

/// This many games in the same order are no coincidence.
pub const LONG_RUN: usize = 8;

/// Whether `new` is the list of games `old`, after additions and a few corrections.
pub fn continues(old: &[u64], new: &[u64]) -> bool {
    let from_top = old.iter().zip(new).filter(|(old, new)| old == new).count();
    let from_bottom = old.iter().rev().zip(new.iter().rev()).filter(|(old, new)| old == new).count();
    let has_long_run = || {
        let runs: HashSet<&[u64]> = old.windows(LONG_RUN).collect();
        new.windows(LONG_RUN).any(|run| runs.contains(run))
    };
    let is_in_place = from_top.max(from_bottom) * 3 >= old.len() * 2;
    !old.is_empty()
        && (is_in_place || has_long_run() || is_one_row_short(old, new) || shared(old, new) * 10 >= old.len() * 9)
}

/// Whether `new` starts with all of `old` but one row, and that leaves at least three.
fn is_one_row_short(old: &[u64], new: &[u64]) -> bool {
    let same = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    old.len() > 3 && old.get(same + 1..).is_some_and(|rest| new[same..].starts_with(rest))
}

/// How many games both lists have, in any order.
fn shared(old: &[u64], new: &[u64]) -> usize {
    let mut counts: HashMap<u64, [usize; 2]> = HashMap::new();
    old.iter().for_each(|&game| counts.entry(game).or_default()[0] += 1);
    new.iter().for_each(|&game| counts.entry(game).or_default()[1] += 1);
    counts.values().map(|&[old, new]| old.min(new)).sum()
}
