//! Reads a club's table as it is: bytes become a [`Sheet`], a [`Layout`] says what its columns mean, and a [`Job`]
//! turns its rows into a league.

mod cells;
mod dates;
mod decode;
mod grouping;
mod guess;
mod headings;
mod intake;
mod job;
mod layout;
mod near;
mod openings;
mod pairs;
mod problem;
mod results;
mod row;
mod seats;
mod sheet;
#[cfg(test)]
mod tests;
mod values;
mod words;

use std::sync::Arc;

pub use job::{Choices, Job, Preview};
pub use layout::{Layout, Role};
pub use near::Merge;
pub use problem::{ImportError, Problem, excerpt};
pub use sheet::Sheet;
pub(super) use values::reads_as_reason;

use crate::league::League;
use crate::model::day::Day;
use crate::systems::Rules;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub league: League,
    pub problems: Vec<Problem>,
}

/// Reads a file into a new league, with every choice made automatically.
pub fn read(bytes: &[u8], rules: Rules, day_first: Option<bool>, today: Day) -> Result<Reading, ImportError> {
    let mut table = Sheet::open(bytes)?;
    while table.scan().is_some() {}
    let layout = Layout::guess(&table, &rules, None);
    let league = League::new(format!("file-{:x}", crate::model::hash::of_bytes(bytes)), layout.title(&table), rules);
    let mut job = Job::new(Arc::new(table), layout, league, Choices { day_first, ..Choices::default() }, today)?;
    while job.step()?.is_some() {}
    let Preview { league, problems, .. } = job.finish();
    Ok(Reading { league, problems })
}
