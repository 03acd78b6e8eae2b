//! Results that members have sent: one link, or a whole thread.

mod inbox;
mod mention;
mod report;
mod reports;
mod single;
mod thread_input;
mod which;

pub use inbox::{Inbox, open_inbox};
pub use single::AcceptResult;
pub use thread_input::ThreadInput;
pub use which::{InWhichLeague, LeagueButtons};
