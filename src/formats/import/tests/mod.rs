//! Import and export.

mod columns;
mod existing;
mod forms;
mod inputs;
mod limits;
mod many_sides;
mod misreads;
mod real_logs;
mod round_trip;
mod values;

use std::sync::Arc;

use crate::formats::import::{self, Choices, ImportError, Job, Layout, Preview, Reading, Sheet};
use crate::league::{League, describe};
use crate::model::day::Day;
use crate::model::number;
use crate::systems::Rules;

fn day(iso: &str) -> Day {
    Day::from_iso(iso).unwrap()
}

fn today() -> Day {
    day("2025-06-01")
}

fn try_read(system: &str, file: impl AsRef<[u8]>) -> Result<Reading, ImportError> {
    let reading = import::read(file.as_ref(), Rules::from_key(system).unwrap(), None, today())?;
    assert_eq!(reading.league.check(), Ok(()));
    Ok(reading)
}

#[track_caller]
fn read(system: &str, file: impl AsRef<[u8]>) -> Reading {
    try_read(system, &file).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())))
}

/// Imports as the screen does, into a league that may have a history.
fn add(league: &League, file: &str, choices: Choices) -> Preview {
    let mut table = Sheet::open(file.as_bytes()).unwrap();
    while table.scan().is_some() {}
    let layout = Layout::guess(&table, &league.rules, None);
    let mut job = Job::new(Arc::new(table), layout, league.clone(), choices, today()).unwrap();
    while job.step().unwrap().is_some() {}
    let preview = job.finish();
    assert_eq!(preview.league.check(), Ok(()));
    preview
}

/// As in "Søren 1616, Jörg 1614".
fn table(league: &League) -> String {
    let standings = league.standings(league.last_day().unwrap_or(today()));
    let line = |&id: &usize| format!("{} {}", league.name_of(id), number::plain(standings.records[id].rating));
    standings.order.iter().map(line).collect::<Vec<_>>().join(", ")
}

/// Each entry in words, without its date.
fn games(league: &League) -> Vec<String> {
    league.log.iter().map(|entry| describe::entry(entry, &league.rules, &|id| league.name_of(id))).collect()
}

/// As in "3 skipped: …" and "5: …".
fn problems(reading: &Reading) -> Vec<String> {
    let word = |skipped| if skipped { " skipped" } else { "" };
    reading.problems.iter().map(|it| format!("{}{}: {}", it.line, word(it.skipped), it.message)).collect()
}

#[track_caller]
fn assert_refused(system: &str, file: impl AsRef<[u8]>, cause: &str) {
    let message = try_read(system, file).map(|reading| games(&reading.league)).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// The file gives these games, and these problems, each named by its start.
#[track_caller]
fn assert_reads(system: &str, file: &str, expected: &[&str], said: &[&str]) {
    let reading = read(system, file);
    let problems = problems(&reading);
    assert_eq!(games(&reading.league), expected, "{problems:?}\n{file}");
    let as_said = problems.len() == said.len() && problems.iter().zip(said).all(|(it, start)| it.starts_with(start));
    assert!(as_said, "{problems:?}\n{file}");
}
