//! What every screen shares: the addresses, where the user is, and what the tab remembers.

pub mod double_tap;
mod memory;
mod navigation;
mod query;
pub mod route;

pub use memory::TabMemory;
pub use navigation::{Navigation, go};
pub use query::Query;
