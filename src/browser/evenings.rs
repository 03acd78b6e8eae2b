//! Each league's latest club night. It outlasts the tab, since a phone discards tabs that are out of sight.

use super::storage::{self, NotSaved};
use crate::league::night::Evening;
use crate::model::day::Day;

/// An evening may run on into the next day until this hour.
const LATEST_HOUR: u32 = 6;

fn key(league: &str) -> String {
    format!("ladderbook.evening.{league}")
}

pub fn read(league: &str) -> Option<(Day, Evening)> {
    let text = storage::read(&key(league))?;
    let (day, evening) = text.split_once(' ')?;
    Some((Day::from_iso(day)?, serde_json::from_str(evening).ok()?))
}

pub fn write(league: &str, day: Day, evening: &Evening) -> Result<(), NotSaved> {
    let text = serde_json::to_string(evening).ok().map(|evening| format!("{day} {evening}"));
    storage::write(&key(league), text.as_deref())
}

pub fn is_still_on(begun: Day, today: Day) -> bool {
    begun == today || (begun.plus_days(1) == today && js_sys::Date::new_0().get_hours() < LATEST_HOUR)
}
