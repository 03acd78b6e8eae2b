//! The only clock that Ladderbook reads.

use ladderbook::model::day::Day;

/// Today's date in the user's own time zone.
pub fn today() -> Day {
    let now = js_sys::Date::new_0();
    Day::new(now.get_full_year() as i32, now.get_month() as u8 + 1, now.get_date() as u8).unwrap_or(Day::LAST)
}

/// The time in the user's own time zone, as in "19:05".
pub fn time_of_day() -> String {
    let now = js_sys::Date::new_0();
    format!("{:02}:{:02}", now.get_hours(), now.get_minutes())
}

/// Whether `day` is later than tomorrow. One day is allowed, since it may have begun in another time zone.
pub fn is_future(day: Day) -> bool {
    day > today().plus_days(1)
}

/// A monotonic clock, for measuring short intervals.
pub fn milliseconds() -> f64 {
    super::dom::window().performance().map_or(0.0, |performance| performance.now())
}
