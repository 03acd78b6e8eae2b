//! Native tests of the core.

mod api;
mod backgammon;
mod backup;
pub mod club;
mod compatibility;
mod fuzzed;
pub mod generate;
mod import;
mod jdpr;
mod jdpr_guide;
mod ladder;
mod league;
mod properties;
mod real_logs;
mod sharing;
mod values;
mod zone;
