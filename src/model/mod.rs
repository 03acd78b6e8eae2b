//! What was played: days, names, games, seats, ids and limits. It knows no rating system.

pub mod centres;
pub mod day;
pub mod edits;
pub mod error;
pub mod game;
pub mod game_kind;
pub mod guest;
pub mod hash;
pub mod id;
pub mod limits;
pub mod name;
pub mod number;
pub mod player;
pub mod range;
pub mod record_key;
pub mod result;
pub mod score;
pub mod similarity;
#[cfg(test)]
mod tests;
pub mod variant;
