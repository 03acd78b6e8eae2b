//! Reads a file into a new league with no screen, as the API does. A question that `Answers` leaves open is an error.

use super::mapping::Mapping;
use super::origin::ExportOrigin;
use super::problem::{ImportError, RowProblem};
use super::progress::OnProgress;
use super::question::Topic;
use super::reconcile::memory::KnownSheet;
use super::sheets::Source;
use super::tabs::Tabs;
use super::{guess, openings};
use crate::league::League;
use crate::model::day::Day;
use crate::systems::Rules;
use crate::systems::settings::Value;

/// The answers to what the screen would ask.
#[derive(Clone, Debug, Default)]
pub struct Answers<'a> {
    /// The rating system's settings, which overrule an export's own.
    pub settings: Vec<(&'static str, Value)>,
    pub sheet: Option<&'a str>,
    /// Whether 03/04 means 3 April. It is used only if the sheet's dates do not settle that.
    pub day_first: Option<bool>,
    pub lowest_wins: Option<bool>,
    pub year: Option<i32>,
    pub owner: Option<&'a str>,
}

/// Reads the file into a new league, whose entries have no ids yet, and returns it with the rows' problems.
pub async fn read(
    source: &Source,
    id: String,
    rules: Rules,
    answers: &Answers<'_>,
    today: Day,
    on_progress: OnProgress<'_>,
) -> Result<(League, Vec<RowProblem>), ImportError> {
    let tabs = Tabs::chosen(source, &rules, answers.sheet)?;
    let sheet = &source.sheets[tabs.first];
    let games = rules.system_info().games;
    let proposed = guess::propose(sheet, games);
    let mapping = answered(proposed.clone(), answers);
    let guesses: Vec<Mapping> = tabs.others.iter().map(|&tab| guess::propose(&source.sheets[tab], games)).collect();
    let exported = ExportOrigin::in_sheet(sheet).and_then(|origin| origin.empty_league(id.clone()));
    let exported = exported.filter(|league| league.rules.key() == rules.key());
    let mut league = exported.unwrap_or_else(|| League::new(id, guess::title(sheet, &mapping), rules));
    for (key, value) in &answers.settings {
        league.rules.set(key, value.clone())?;
    }
    league.check().map_err(ImportError::League)?;
    let first = KnownSheet::new("", source, tabs.first, proposed, mapping);
    let reading = tabs.read(source, &first, &guesses, &league.rules, today, on_progress).await?;
    let is_export = reading.is_export();
    if let Some(question) = reading.questions.into_iter().next() {
        return Err(ImportError::Question(question));
    }
    league.players = reading.games.players;
    league.log = reading.games.log;
    if !reading.openings.is_empty() {
        openings::apply(&mut league, reading.openings, today, is_export);
    }
    league.check_size()?;
    Ok((league, reading.problems))
}

#[cfg(any(test, fuzzing))]
pub fn read_bytes(
    bytes: &[u8],
    rules: Rules,
    answers: &Answers,
    today: Day,
) -> Result<(League, Vec<RowProblem>), ImportError> {
    super::progress::at_once(async |on_progress| {
        let source = Source::of_file(bytes, None, on_progress).await?;
        let id = format!("file-{:x}", crate::model::hash::of_bytes(bytes));
        let (mut league, problems) = read(&source, id, rules, answers, today, on_progress).await?;
        league.assign_ids();
        Ok((league, problems))
    })
}

fn answered(mut mapping: Mapping, answers: &Answers) -> Mapping {
    mapping.day_first = mapping.day_first.or(answers.day_first);
    mapping.year = answers.year;
    if let Some(lowest_wins) = answers.lowest_wins {
        mapping.lowest_wins = lowest_wins;
        mapping.settled.insert(Topic::HighOrLow);
    }
    if let (Some(owner), Some(name)) = (&mut mapping.owner, answers.owner) {
        name.clone_into(owner);
    }
    mapping
}
