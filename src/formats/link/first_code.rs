//! What the first QR code of a swap carries. Its phone cannot know what the other lacks, so it sends as many of its own
//! latest edits as fit. If they are too few, the other phone's reply says so, and one more code completes the swap.

use std::cmp::Reverse;

use crate::formats::backup::EditingPeriod;
use crate::league::League;
use crate::model::day::Day;
use crate::model::id::Stamp;
use crate::sync::changes::{ChangeSet, ChangeSource};

/// The longest address whose QR code has under 100 modules a side, and so scans at once from a phone's screen.
const EASY_CODE_CHARS: usize = 858;
/// The longest address that is still shown as a code on a phone's screen.
pub const LONGEST_CODE_CHARS: usize = 1500;
/// More edits than this never fit in a code.
const MOST_EDITS: usize = 400;

/// `periods` say which stamps are this browser's. `prefix_chars` is the length of the address before the payload.
pub fn first_code(league: &League, periods: &[EditingPeriod], today: Day, prefix_chars: usize) -> ChangeSet {
    let day_of =
        |stamp| periods.iter().find(|period| (period.first..=period.last).contains(&stamp)).map(|period| period.day);
    let mut own: Vec<(Day, Stamp)> = league.stamps().filter_map(|stamp| Some((day_of(stamp)?, stamp))).collect();
    own.sort_unstable_by_key(|&edit| Reverse(edit));
    own.dedup();
    own.truncate(MOST_EDITS);

    let source = ChangeSource::of(league);
    let latest = |count: usize| source.changes(&|stamp| own[..count].iter().any(|(_, sent)| sent == stamp));
    let fits = |count, chars| {
        super::of_changes(&latest(count), today).is_ok_and(|payload| prefix_chars + payload.len() <= chars)
    };
    let counts: Vec<usize> = (1..=own.len()).collect();
    let easy = counts.partition_point(|&count| fits(count, EASY_CODE_CHARS));
    // A long evening is worth a denser code. It may have run past midnight.
    let evening = own.iter().take_while(|(day, _)| *day >= own[0].0.plus_days(-1)).count();
    latest(if evening > easy && fits(evening, LONGEST_CODE_CHARS) { evening } else { easy })
}
