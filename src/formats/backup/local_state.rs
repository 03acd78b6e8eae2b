//! What only the stored copy of a league holds: facts about this browser, which no backup or link carries.

use crate::model::day::Day;
use crate::model::id::Stamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LocalState {
    pub backed_up_on: Option<Day>,
    /// Each device's last stamp in that backup.
    pub backed_up_to: Vec<Stamp>,
    /// Games that no backup has and no stamp accounts for, such as a new league's. `Some(0)` is for other changes.
    pub not_backed_up: Option<u32>,
    /// The last save of each tab that has saved it lately, the latest last.
    pub saves: Vec<Stamp>,
    /// For a member's copy, the day of the link that it came from.
    pub followed_to: Option<Day>,
    /// The stamps of this browser's latest edits, from which the first code of a swap is filled.
    pub editing_periods: Vec<EditingPeriod>,
}

/// The stamps that one device used on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditingPeriod {
    pub day: Day,
    pub first: Stamp,
    pub last: Stamp,
}
