//! What was played: days, names, games, seats and their limits. It knows no rating system.

pub mod day;
pub mod game;
pub mod hash;
pub mod limits;
pub mod name;
pub mod number;
pub mod range;
pub mod refusal;
pub mod result;
#[cfg(test)]
mod tests;
pub mod variant;
