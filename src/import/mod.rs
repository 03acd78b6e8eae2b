//! Imports a club's spreadsheet without asking for it to be rearranged. Each stage feeds the next:
//!
//! 1. [`sheets`]: bytes become sheets of cells.
//! 2. [`guess`]: a sheet gets a proposed [`mapping`], which the keeper may change.
//! 3. `games`: its rows are read by that mapping, and [`review`] asks about whatever looks misread.
//! 4. [`reconcile`]: the games are compared with a league, to find what is new and what has changed.

pub mod cells;
pub mod chat;
pub mod column_role;
pub mod editing;
mod games;
pub mod guess;
pub mod layout;
pub mod league_hints;
pub mod live;
pub mod mapping;
pub mod openings;
pub mod origin;
pub mod problem;
pub mod progress;
pub mod question;
pub mod reading;
pub mod reconcile;
pub mod reports;
pub mod review;
pub mod sheets;
pub mod tabs;
#[cfg(test)]
mod tests;
pub mod unattended;
