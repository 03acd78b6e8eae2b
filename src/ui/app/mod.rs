//! What every screen shares: the addresses, where the user is, and what the tab remembers.

mod memory;
mod navigation;
mod query;
pub mod route;

pub use memory::TabMemory;
pub use navigation::{Navigation, go, show_top};
pub use query::Query;
