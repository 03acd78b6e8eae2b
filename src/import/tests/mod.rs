//! Tests of import and export, and the helpers that they share.

mod columns;
mod existing;
mod file_formats;
mod forms;
mod game_kinds;
mod guests;
mod inputs;
mod keeper;
mod kinds;
mod layouts;
mod limits;
mod many_sides;
mod misreads;
mod more_shapes;
mod next_week;
mod real_logs;
mod reimport;
mod round_trip;
mod sentences;
mod shapes;
mod values;
mod workbooks;

use self::keeper::{Import, Importer};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::Mapping;
use crate::import::problem::{ImportError, RowProblem};
use crate::import::progress::at_once;
use crate::import::question::Topic;
use crate::import::reading::SheetReading;
use crate::import::sheets::Source;
use crate::import::unattended::Answers;
use crate::import::{guess, unattended};
use crate::league::{League, describe};
use crate::model::day::Day;
use crate::model::game::Entry;
use crate::model::number;
use crate::model::player::PlayerIndex;
use crate::systems::Rules;

#[derive(Debug)]
struct TestReading {
    league: League,
    problems: Vec<RowProblem>,
}

fn day(iso: &str) -> Day {
    Day::from_iso(iso).unwrap()
}

fn today() -> Day {
    day("2025-06-01")
}

fn open(file: &[u8]) -> Result<Source, ImportError> {
    at_once(async |on_progress| Source::of_file(file, None, on_progress).await)
}

fn answer(system: &str, file: impl AsRef<[u8]>, answers: Answers) -> Result<TestReading, ImportError> {
    let (league, problems) =
        unattended::read_bytes(file.as_ref(), Rules::from_key(system).unwrap(), &answers, today())?;
    assert_eq!(league.check(), Ok(()));
    Ok(TestReading { league, problems })
}

fn try_read(system: &str, file: impl AsRef<[u8]>) -> Result<TestReading, ImportError> {
    answer(system, file, Answers::default())
}

#[track_caller]
fn read(system: &str, file: impl AsRef<[u8]>) -> TestReading {
    try_read(system, &file).unwrap_or_else(|error| panic!("{error}\n{}", String::from_utf8_lossy(file.as_ref())))
}

/// The topic of the question raised by a file that cannot be read without an answer.
#[track_caller]
fn question(system: &str, file: impl AsRef<[u8]>) -> Topic {
    match try_read(system, &file) {
        Err(ImportError::Question(question)) => question.topic,
        other => {
            panic!("{:?}\n{}", other.map(|it| (games(&it.league), it.problems)), String::from_utf8_lossy(file.as_ref()))
        }
    }
}

/// Reads a file as a keeper would who gives these answers, in order. Every one of them must be asked for.
#[track_caller]
fn after_answers(system: &str, file: impl AsRef<[u8]>, labels: &[&str]) -> League {
    let source = open(file.as_ref()).unwrap();
    let mapping = guess::propose(&source.sheets[0], Rules::from_key(system).unwrap().system_info().games);
    answering(system, &source, mapping, labels)
}

#[track_caller]
fn answering(system: &str, source: &Source, mut mapping: Mapping, labels: &[&str]) -> League {
    let rules = Rules::from_key(system).unwrap();
    let mut labels = labels.iter();
    loop {
        let question = match at_once(async |pause| SheetReading::of(source, 0, &mapping, &rules, today(), pause).await)
        {
            Ok(reading) if reading.questions.is_empty() => {
                assert_eq!(labels.next(), None, "not asked for: {:?}", games(&reading.games));
                return reading.games;
            }
            Ok(mut reading) => reading.questions.remove(0),
            Err(ImportError::Question(question)) => question,
            Err(refusal) => panic!("{refusal}"),
        };
        let label = labels.next();
        let chosen = question.choices.iter().find(|choice| Some(&choice.label.as_str()) == label);
        mapping =
            chosen.unwrap_or_else(|| panic!("{label:?}: {} {}", question.text, question.remedy())).mapping.clone();
    }
}

/// The games that the screen shows once the keeper has changed the mapping with `edit`.
#[track_caller]
fn games_after(system: &str, file: impl AsRef<[u8]>, edit: impl Fn(&mut Mapping)) -> Vec<String> {
    games(&Importer::new(system).open_with(file, edit).outcome().league)
}

/// The standings as text, as in "Søren 1616, Jörg 1614".
fn table(league: &League) -> String {
    let standings = league.standings(league.last_day().unwrap_or(today()));
    let line = |&id: &PlayerIndex| format!("{} {}", league.name_of(id), number::plain(standings.records[id].rating));
    standings.order.iter().map(line).collect::<Vec<_>>().join(", ")
}

/// Each entry in words, without its date or its score.
fn games(league: &League) -> Vec<String> {
    let words = |entry: &Entry| {
        describe::entry(&Entry { score: Default::default(), ..entry.clone() }, &league.rules, &|id| league.name_of(id))
    };
    league.log.iter().map(words).collect()
}

fn scores(league: &League) -> Vec<String> {
    league.log.iter().map(|entry| entry.score.to_string()).collect()
}

fn dates(reading: &TestReading) -> Vec<String> {
    reading.league.log.iter().map(|entry| entry.date.to_string()).collect()
}

/// Each problem after its line number, as in "3 skipped: …" and "5: …".
fn problems(reading: &TestReading) -> Vec<String> {
    let word = |skipped| if skipped { " skipped" } else { "" };
    reading.problems.iter().map(|it| format!("{}{}: {}", it.line, word(it.skipped), it.message)).collect()
}

#[track_caller]
fn assert_refused(system: &str, file: impl AsRef<[u8]>, cause: &str) {
    let message = try_read(system, file).map(|reading| games(&reading.league)).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

/// Asserts that the file gives the `expected` games, and problems that start with the texts in `said`.
#[track_caller]
fn assert_reads(system: &str, file: &str, expected: &[&str], said: &[&str]) {
    let reading = read(system, file);
    let problems = problems(&reading);
    assert_eq!(games(&reading.league), expected, "{problems:?}\n{file}");
    let as_said = problems.len() == said.len() && problems.iter().zip(said).all(|(it, start)| it.starts_with(start));
    assert!(as_said, "{problems:?}\n{file}");
}

/// Runs every case, so that one failure does not hide the others.
fn assert_each<T: Sync>(cases: &[T], check: impl Fn(&T) + Sync) {
    let passes = |case: &&T| std::thread::scope(|scope| scope.spawn(|| check(case)).join().is_ok());
    assert_eq!(cases.iter().filter(passes).count(), cases.len());
}
