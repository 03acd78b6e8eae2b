//! Native tests of the core.

mod backgammon;
mod backup;
pub mod club;
pub mod generate;
mod import;
mod jdpr;
mod jdpr_guide;
mod ladder;
mod league;
mod properties;
mod sharing;
mod values;
mod zone;
