//! Results that members have sent: one link, or a whole thread.

mod inbox;
mod report;
mod single;
mod which;

pub use inbox::{Inbox, open_inbox};
pub use single::AcceptResult;
pub use which::{InWhichLeague, LeagueButtons};
