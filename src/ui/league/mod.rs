//! What anyone who opens a league sees, whether it is kept here or came in a link.

mod frame;
mod log;
mod needs;
mod opened;
pub mod paging;
mod player;
pub mod season;
mod stakes;
mod table;

pub use frame::{LeagueFrame, NoSuchTab};
pub use log::Log;
pub use opened::{Opened, Source, check_of};
pub use player::PlayerPage;
pub use stakes::Stakes;
pub use table::Table;
