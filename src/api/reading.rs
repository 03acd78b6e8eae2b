//! Reading a file of results into a league.

use std::collections::BTreeMap;

use super::error::{Error, api_error, import_error};
use super::{League, day};
use crate::import::problem::{self, ImportError};
use crate::import::progress::{self, OnProgress};
use crate::import::sheets::Source;
use crate::import::unattended::{self, Answers};
use crate::model::hash;
use crate::model::range::Range;
use crate::systems::Rules;
use crate::systems::settings::Value;

/// How [`read`] rates a file. `None` keeps the default, and the settings of other systems are ignored.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// `jdpr`, `ladder`, `glicko`, `zone`, `backgammon` or `ghost`.
    pub system: String,
    /// For `jdpr`: `published` (the default) or `2003`.
    pub edition: Option<String>,
    /// For `ghost`: `sum-of-squares` (the default) or `draw-size`.
    pub by: Option<String>,
    /// A newcomer's rating: by default 1600 for `zone`, and 1500 for `glicko` and `backgammon`.
    pub start: Option<f64>,
    /// For `glicko`: a newcomer's deviation, by default 250.
    pub deviation: Option<f64>,
    /// For `glicko`: how far skill may wander in a year, by default 70.
    pub drift: Option<f64>,
    /// For `zone` and `backgammon`: the completed games that remove one incomplete, by default 50.
    pub forgive_every: Option<u32>,
    /// For `zone`: one K for everyone, in place of 32, 24 and 16.
    pub k: Option<f64>,
    /// For `zone`: whether changes are rounded, as they are by default.
    pub whole_numbers: Option<bool>,
    /// For `backgammon`: whether newcomers' ratings move faster, as they do by default.
    pub ramp: Option<bool>,
    /// Whether 01/02/2024 is in February. Needed only when no date in the file settles it.
    pub day_first: Option<bool>,
    /// Whether the lowest score wins. By default the highest does, and a file that looks like golf is asked about.
    pub lowest_wins: Option<bool>,
    /// The year of the oldest date, in a file whose dates have none.
    pub year: Option<i32>,
    /// Whose log it is, in a file that names only their opponents.
    pub owner: Option<String>,
    /// A workbook's sheet, by its name or else its number from 1. Needed only when several could be meant.
    pub sheet: Option<String>,
    /// For text that is not Unicode, in place of the guess: a label such as `windows-1250` or `macintosh`.
    pub encoding: Option<String>,
    /// The answers to any other question. Its error names the key, and the values to choose from.
    pub answers: BTreeMap<String, String>,
}

impl Options {
    /// A system with its default settings.
    ///
    /// ```
    /// let options = ladderbook::Options::new("backgammon");
    /// assert_eq!((options.system.as_str(), options.start), ("backgammon", None));
    /// ```
    pub fn new(system: &str) -> Self {
        Self {
            system: system.to_owned(),
            edition: None,
            by: None,
            start: None,
            deviation: None,
            drift: None,
            forgive_every: None,
            k: None,
            whole_numbers: None,
            ramp: None,
            day_first: None,
            lowest_wins: None,
            year: None,
            owner: None,
            sheet: None,
            encoding: None,
            answers: BTreeMap::new(),
        }
    }
}

/// What [`read`] made of a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    pub league: League,
    pub problems: Vec<Problem>,
}

/// A row that was skipped, or something that had to be assumed.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Counts from 1.
    pub line: usize,
    pub message: String,
    pub skipped: bool,
}

/// Reads a log of games, or opening standings, as the page's import does.
///
/// `today`, as `YYYY-MM-DD`, is the date given to whatever has none in the file. Where the page would ask a question,
/// and no option answers it, the question is the error. Workbooks need [`read_file`].
///
/// ```
/// let own_log = b"date,opponent,result\n2024-03-01,Bo,win\n";
/// let mut options = ladderbook::Options::new("zone");
/// let question = ladderbook::read(own_log, &options, "2024-03-02").unwrap_err();
/// assert!(question.to_string().contains("Whose log is it?"));
///
/// options.owner = Some("Ann".to_owned());
/// let league = ladderbook::read(own_log, &options, "2024-03-02")?.league;
/// assert_eq!(ladderbook::standings(&league, None)?[0].name, "Ann");
/// # Ok::<(), ladderbook::Error>(())
/// ```
pub fn read(file: &[u8], options: &Options, today: &str) -> Result<Reading, Error> {
    read_without_ids(file, options, today).map(with_ids)
}

/// For the JavaScript API, whose JSON leaves the ids out.
pub fn read_without_ids(file: &[u8], options: &Options, today: &str) -> Result<Reading, Error> {
    progress::at_once(async |on_progress| {
        let source = Source::of_text(file, options.encoding.as_deref(), on_progress).await;
        read_source(file, source, options, today, on_progress).await
    })
}

/// As [`read`], and .xlsx, .xls and .ods workbooks too.
///
/// ```
/// let workbook = std::fs::read("tests/inputs/two-sheets.ods")?;
/// let mut options = ladderbook::Options::new("zone");
/// options.sheet = Some("Spring".to_owned());
/// let league = ladderbook::read_file(&workbook, &options, "2024-06-01")?.league;
/// assert_eq!(ladderbook::standings(&league, None)?[0].rating, 1616.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read_file(file: &[u8], options: &Options, today: &str) -> Result<Reading, Error> {
    progress::at_once(async |on_progress| {
        let source = Source::of_file(file, options.encoding.as_deref(), on_progress).await;
        read_source(file, source, options, today, on_progress).await.map(with_ids)
    })
}

fn with_ids(mut reading: Reading) -> Reading {
    reading.league.0.assign_ids();
    reading
}

/// The rest of the reading, once a file is opened. A fault in the options is named before one in the file.
/// Its entries have no ids yet, and need none to become JSON, which leaves them out.
pub async fn read_source(
    file: &[u8],
    source: Result<Source, ImportError>,
    options: &Options,
    today: &str,
    on_progress: OnProgress<'_>,
) -> Result<Reading, Error> {
    let mut rules = Rules::parse(&options.system).map_err(api_error)?;
    let settings = [
        ("edition", options.edition.clone().map(Value::Choice)),
        ("by", options.by.clone().map(Value::Choice)),
        ("start", options.start.map(Value::Number)),
        ("deviation", options.deviation.map(Value::Number)),
        ("drift", options.drift.map(Value::Number)),
        ("k", options.k.map(Value::Number)),
        ("wholeNumbers", options.whole_numbers.map(Value::Flag)),
        ("ramp", options.ramp.map(Value::Flag)),
        ("forgiveEvery", options.forgive_every.map(|games| Value::Number(games.into()))),
    ];
    let answers = Answers {
        settings: settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect(),
        sheet: options.sheet.as_deref(),
        day_first: options.day_first,
        lowest_wins: options.lowest_wins,
        year: options.year,
        owner: options.owner.as_deref(),
        choices: options.answers.iter().map(|(key, value)| (key.as_str(), value.as_str())).collect(),
    };
    answers.settings.iter().try_for_each(|(key, value)| rules.set(key, value.clone())).map_err(api_error)?;
    options.year.map_or(Ok(()), |year| Range::YEAR.check("The year", year.into())).map_err(api_error)?;
    let today = day("today", today)?;
    let source = source.map_err(api_error)?;
    let id = format!("file-{:x}", hash::of_bytes(file));
    let (league, problems) =
        unattended::read(&source, id, rules, &answers, today, on_progress).await.map_err(import_error)?;
    let problem = |problem::RowProblem { line, message, skipped }| Problem { line, message, skipped };
    Ok(Reading { league: League(league), problems: problems.into_iter().map(problem).collect() })
}
