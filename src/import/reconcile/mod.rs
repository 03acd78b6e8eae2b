//! The last stage: what a sheet has that is new to a league, and what has changed since it was last imported.

pub mod comparison;
mod counted;
pub mod home;
mod matching;
pub mod memory;
pub mod outcome;
pub mod similar_names;
mod undated;
