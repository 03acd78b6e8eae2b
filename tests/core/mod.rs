//! Native tests of the core.

mod backup;
pub mod generate;
mod import;
mod sharing;
