//! Stores each league's latest club night in `localStorage`, since a phone may discard a background tab.

use ladderbook::formats::evening::StoredEvening;

use super::records;

/// An evening may run on into the next day until this hour.
const LATEST_HOUR: u32 = 6;

fn key(league: &str) -> String {
    format!("ladderbook.evening.{league}")
}

pub fn read(league: &str) -> Option<StoredEvening> {
    records::load(&key(league)).or_else(|| StoredEvening::from_version_2(&records::read(&key(league))?))
}

/// Saves the evening. If the write fails, the tab keeps the evening in memory to retry, and the page shows a warning.
pub fn write(league: &str, evening: &StoredEvening) {
    let _ = records::save(&key(league), evening);
}

/// Whether yesterday's evening may still be going on.
pub fn is_before_dawn() -> bool {
    js_sys::Date::new_0().get_hours() < LATEST_HOUR
}
