//! The rating systems. They share no arithmetic, only the cycle: record, replay, rank, explain.

mod about;
pub mod board;
pub mod ghost;
pub mod glicko;
pub mod jdpr;
pub mod json;
pub mod ladder;
mod record;
mod replay;
mod rules;
pub mod settings;
mod system;
pub mod zone;

pub use about::{GameFeatures, SystemInfo};
pub use record::{GuestRecord, Incompletes, Record};
pub use replay::{Replay, Step};
pub use rules::Rules;
pub use system::{Explain, System, WorkingStep};
