//! Leagues for the unit tests: made by hand, or from a seed.

pub mod club;
pub mod dated;
pub mod edits;
pub mod generate;
pub mod tournaments;
