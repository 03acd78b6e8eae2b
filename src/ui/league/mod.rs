//! What surrounds a league's screens, and the pieces that several of them share.

pub mod chances;
pub mod frame;
mod guest;
pub mod kinds;
pub mod needs;
pub mod paging;
pub mod pasted;
pub mod picker;
pub mod stakes;
pub mod stored;
pub mod url;
