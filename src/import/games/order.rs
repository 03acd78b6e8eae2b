//! The order in which one day's games were played, which affects ratings.

use std::collections::{BTreeMap, HashSet};

use super::table::{MappedSheet, Row};
use crate::import::cells::dates;
use crate::import::cells::words::tokens;
use crate::import::column_role::ColumnRole;
use crate::import::problem::{ProblemLog, Remark};
use crate::model::day::Day;
use crate::model::game::Entry;

const HOUR: u32 = 3600;

/// Returns the log's indexes in the order played: by time, or else by round, or else as listed. `rows` holds the first
/// row of each entry.
pub fn played(
    table: &MappedSheet,
    log: &[Entry],
    rows: &[Row],
    is_newest_first: bool,
    report: &mut ProblemLog,
) -> Vec<usize> {
    let mut order: Vec<usize> = (0..log.len()).collect();
    if table.mapping.from_bottom {
        order.reverse();
    }
    let times = times(rows);
    let mut is_open = is_newest_first && !table.mapping.from_bottom;
    if !is_open && !table.has(ColumnRole::Round) && times.iter().all(Option::is_none) {
        return order;
    }
    let mut days: BTreeMap<Day, Vec<usize>> = BTreeMap::new();
    for (slot, &game) in order.iter().enumerate() {
        days.entry(log[game].date).or_default().push(slot);
    }
    for slots in days.values().filter(|slots| slots.len() > 1) {
        let games: Vec<usize> = slots.iter().map(|&slot| order[slot]).collect();
        let by_time: Option<Vec<u32>> = games.iter().map(|&game| times[game]).collect();
        let by_time = by_time.filter(|times| times.iter().any(|&time| time != times[0])).map(|keys| (keys, "times"));
        report.line = rows[games[0]].line();
        let Some((keys, what)) = by_time.or_else(|| Some((rounds(&games, log, rows)?, "rounds"))) else {
            if std::mem::take(&mut is_open) {
                report.remark(Remark::NewestFirst);
            }
            continue;
        };
        if !keys.is_sorted() {
            report.remark_once(Remark::Reordered(what));
            let mut sorted: Vec<(u32, usize)> = keys.into_iter().zip(games).collect();
            sorted.sort_by_key(|&(key, _)| key);
            slots.iter().zip(sorted).for_each(|(&slot, (_, game))| order[slot] = game);
        }
    }
    order
}

/// Whether the days mostly run backwards.
pub fn is_newest_first(log: &[Entry]) -> bool {
    log.windows(2).map(|pair| pair[1].date.cmp(&pair[0].date) as i64).sum::<i64>() < 0
}

/// Each row's time, in seconds, for sorting. A time in its own column is taken to be part of an evening, so 00:30 sorts
/// after 23:00, and 7:30 on a twelve-hour clock is 19:30.
fn times(rows: &[Row]) -> Vec<Option<u32>> {
    let is_plain = |cell: &str| cell.is_empty() || !cell.starts_with('0') && !cell.contains(['m', 'M']);
    let own: Vec<Option<u32>> = rows.iter().map(|row| dates::time_of_day(row.get(ColumnRole::Time))).collect();
    let is_twelve_hours = own.iter().flatten().all(|&time| time < 13 * HOUR)
        && rows.iter().all(|row| is_plain(row.get(ColumnRole::Time)));
    let in_evening = |time: u32| match time / HOUR {
        ..8 if is_twelve_hours => time + 12 * HOUR,
        ..5 => time + 24 * HOUR,
        _ => time,
    };
    let stamped = |cell: &str| if cell.len() > 10 { dates::time_of_day(cell) } else { None };
    rows.iter().zip(own).map(|(row, own)| own.map(in_evening).or_else(|| stamped(row.get(ColumnRole::Date)))).collect()
}

/// Each game's round number. `None` if one is unreadable, or if someone plays twice in a round, since the day then has
/// two tournaments or the column does not hold rounds.
fn rounds(games: &[usize], log: &[Entry], rows: &[Row]) -> Option<Vec<u32>> {
    let round = |&game: &usize| match tokens(rows[game].get(ColumnRole::Round))[..] {
        [(_, number)] | [(_, "R" | "Round" | "round" | "Rd"), (_, number)] | [(_, number), (".", _)] => {
            number.parse().ok()
        }
        _ => None,
    };
    let rounds: Vec<u32> = games.iter().map(round).collect::<Option<_>>()?;
    let mut seated = HashSet::new();
    let is_free =
        |(&game, &round): (&usize, &u32)| log[game].seats.iter().all(|seat| seated.insert((round, seat.player)));
    games.iter().zip(&rounds).all(is_free).then_some(rounds)
}
