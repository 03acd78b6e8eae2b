//! Reads a file into a new league with no screen, as the API does. A question that `Answers` leaves open is an error.

use super::mapping::Mapping;
use super::origin::ExportOrigin;
use super::problem::{ImportError, Remark, RowProblem};
use super::progress::OnProgress;
use super::question::{ANSWERS, Question, Topic};
use super::reading::SheetReading;
use super::reconcile::memory::KnownSheet;
use super::reconcile::similar_names::{self, Merge};
use super::sheets::Source;
use super::tabs::Tabs;
use super::{guess, openings};
use crate::league::League;
use crate::model::day::Day;
use crate::model::player::PlayerIndex;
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
    /// The answers to all other questions, each as the key of its option in `answers` and its value.
    pub choices: Vec<(&'a str, &'a str)>,
}

impl Answers<'_> {
    pub fn choice(&self, key: &str) -> Option<&str> {
        self.choices.iter().rfind(|(known, _)| *known == key).map(|&(_, value)| value)
    }

    /// The mapping with the answers that hold whether or not their questions come up.
    pub fn applied_to(&self, mut mapping: Mapping) -> Mapping {
        mapping.day_first = mapping.day_first.or(self.day_first);
        mapping.year = self.year;
        if let Some(lowest_wins) = self.lowest_wins {
            mapping.lowest_wins = lowest_wins;
            mapping.rivals.iter_mut().for_each(|rival| rival.lowest_wins = lowest_wins);
            mapping.settled.insert(Topic::HighOrLow);
        }
        if let (Some(owner), Some(name)) = (&mut mapping.owner, self.owner) {
            name.clone_into(owner);
        }
        mapping
    }

    /// The mapping that the answer to a question leads to. If no answer changes anything, the question is the error.
    pub fn to(&self, mut question: Question, before: &Mapping) -> Result<Mapping, ImportError> {
        let value = question.option.strip_prefix(ANSWERS).and_then(|key| self.choice(key));
        match question
            .choices
            .iter()
            .position(|choice| Some(choice.value.as_str()) == value && choice.mapping != *before)
        {
            Some(chosen) => Ok(question.choices.swap_remove(chosen).mapping),
            None => Err(ImportError::Question(question)),
        }
    }
}

/// A file that has been read into a new league, whose entries have no ids yet.
pub struct Imported {
    pub league: League,
    pub problems: Vec<RowProblem>,
    /// The rows that are read, but look like slips, such as a name that is nearly another.
    pub slips: Vec<RowProblem>,
    /// For each entry, the line of its first row.
    pub lines: Vec<usize>,
    /// How the first sheet was read, once every question had been answered.
    pub mapping: Mapping,
}

/// Answers a question with the mapping to use in place of the present one.
pub type Answerer<'a> = &'a mut dyn FnMut(Question, &Mapping) -> Result<Mapping, ImportError>;

/// A file's sheets, and the empty league that they are read into.
pub struct Import<'a> {
    source: &'a Source,
    pub tabs: Tabs,
    pub league: League,
    pub proposed: Mapping,
}

impl<'a> Import<'a> {
    pub fn new(source: &'a Source, id: String, rules: Rules, answers: &Answers) -> Result<Self, ImportError> {
        let tabs = Tabs::chosen(source, &rules, answers.sheet)?;
        let sheet = &source.sheets[tabs.first];
        let proposed = guess::propose(sheet, rules.system_info().games);
        let exported = ExportOrigin::in_sheet(sheet).and_then(|origin| origin.empty_league(id.clone()));
        let exported = exported.filter(|league| league.rules.key() == rules.key());
        let mut league = exported.unwrap_or_else(|| League::new(id, guess::title(sheet, &proposed), rules));
        for (key, value) in &answers.settings {
            league.rules.set(key, value.clone())?;
        }
        league.check().map_err(ImportError::League)?;
        Ok(Self { source, tabs, league, proposed })
    }

    /// The mapping to start from: the layout in `answers`, or else the guess.
    pub fn mapping(&self, answers: &Answers) -> Result<Mapping, ImportError> {
        let sheet = &self.source.sheets[self.tabs.first];
        let mapping = match answers.choice("layout") {
            Some(layout) => guess::of_layout(sheet, self.league.system_info().games, layout)?,
            None => self.proposed.clone(),
        };
        Ok(answers.applied_to(mapping))
    }

    /// Reads the sheets again and again, until `answer` has settled every question.
    pub async fn read(
        self,
        mapping: Mapping,
        answer: Answerer<'_>,
        today: Day,
        on_progress: OnProgress<'_>,
    ) -> Result<Imported, ImportError> {
        let Self { source, tabs, mut league, proposed } = self;
        let games = league.system_info().games;
        let guesses: Vec<Mapping> = tabs.others.iter().map(|&tab| guess::propose(&source.sheets[tab], games)).collect();
        let mut first = KnownSheet::new("", source, tabs.first, proposed, mapping);
        let reading = loop {
            let question = match tabs.read(source, &first, &guesses, &league.rules, today, on_progress).await {
                Ok(reading) if reading.questions.is_empty() => break reading,
                Ok(mut reading) => reading.questions.remove(0),
                Err(ImportError::Question(question)) => question,
                Err(refusal) => return Err(refusal),
            };
            first.mapping = answer(question, &first.mapping)?;
        };
        let slips = if first.mapping.exact_names { Vec::new() } else { near_names(&reading, source) };
        let sources = (0..reading.games.log.len()).map(|game| reading.source_of(game));
        let lines = sources.map(|(sheet, rows)| source.sheets[sheet].line(rows[0])).collect();
        let is_export = reading.is_export();
        league.players = reading.games.players;
        league.log = reading.games.log;
        if !reading.openings.is_empty() {
            openings::apply(&mut league, reading.openings, today, is_export);
        }
        league.check_size()?;
        Ok(Imported { league, problems: reading.problems, slips, lines, mapping: first.mapping })
    }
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
    let import = Import::new(source, id, rules, answers)?;
    let mapping = import.mapping(answers)?;
    let answer = &mut |question, before: &Mapping| answers.to(question, before);
    let Imported { league, problems, slips, .. } = import.read(mapping, answer, today, on_progress).await?;
    Ok((league, [problems, slips].concat()))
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

/// Points out the names that the screen would offer to merge.
fn near_names(reading: &SheetReading, source: &Source) -> Vec<RowProblem> {
    let league = &reading.games;
    let remark = |Merge { from, into }| {
        let game =
            league.log.iter().position(|entry| entry.seats.iter().any(|it| league.players[it.player].name == from))?;
        let message = Remark::NearNames(from.text().to_owned(), into.text().to_owned()).to_string();
        let (sheet, rows) = reading.source_of(game);
        Some(RowProblem { line: source.sheets[sheet].line(rows[0]), message, skipped: false })
    };
    similar_names::offers(league, PlayerIndex(0)).into_iter().filter_map(remark).collect()
}
