//! Other copies of a league: merging them, following them, and sending this one's changes.

mod bring_back;
mod exchange;
mod following;
mod listing;
mod merge;
mod offer;
mod own_links;
mod questions;
mod received;
mod verdict;

pub use bring_back::BringBack;
pub use exchange::{DuplicatesNotice, Exchange};
pub use following::{FollowedBanner, Roles};
pub use merge::{Incoming, MergeCopy};
pub use received::{ReceivedChanges, SinceLastTime};
