//! What every screen shares: routing, navigation, and the state that is kept for the browser tab.

pub mod choices;
pub mod chunks;
pub mod double_tap;
mod field_key;
pub mod frame;
mod memory;
mod navigation;
mod query;
pub mod route;
pub mod router;

pub use field_key::FieldKey;
pub use memory::TabMemory;
pub use navigation::{Navigation, go};
pub use query::Query;
