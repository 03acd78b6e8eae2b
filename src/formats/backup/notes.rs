//! What only the stored copy of a league holds: facts about this browser, which no backup or link carries.

use crate::model::day::Day;
use crate::model::id::Stamp;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub backed_up_on: Option<Day>,
    /// Each device's last stamp in that backup.
    pub backed_up_to: Vec<Stamp>,
    /// Games that no backup has and no stamp accounts for, such as a new league's. `Some(0)` is for other changes.
    pub not_backed_up: Option<u32>,
    /// The last save of each tab that has saved it lately, the latest last.
    pub saves: Vec<Stamp>,
}
