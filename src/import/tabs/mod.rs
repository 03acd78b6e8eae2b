//! Which of a workbook's sheets to read.

mod together;

use super::guess;
use super::mapping::RowMeaning;
use super::origin::{ExportOrigin, Holds};
use super::problem::{ImportError, quoted};
use super::question::Topic;
use super::sheets::Source;
use crate::systems::{GameFeatures, Rules};

/// The sheets that one import reads, as indexes into the file's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tabs {
    /// The sheet whose mapping the keeper sees and edits.
    pub first: usize,
    /// The further sheets of games.
    pub others: Vec<usize>,
    /// The sheets of ratings. Beside games they are only mentioned, since they may be from before those games or after.
    pub ratings: Vec<usize>,
    /// Whether the keeper picked this one sheet in place of the likeliest.
    pub is_picked: bool,
}

impl Tabs {
    pub fn picked(first: usize) -> Self {
        Self { first, is_picked: true, ..Self::default() }
    }

    /// Every sheet with games, or else the first with standings, or else the first.
    pub fn likeliest(source: &Source, games: GameFeatures) -> Self {
        let exported = sheet_holding(source, &Holds::Log).or_else(|| sheet_holding(source, &Holds::Players));
        if let Some(only) = exported.or((source.sheets.len() == 1).then_some(0)) {
            return Self { first: only, ..Self::default() };
        }
        let mut logs = Vec::new();
        let mut ratings = Vec::new();
        for (index, sheet) in source.sheets.iter().enumerate() {
            match guess::rows_of(sheet, games) {
                Some(RowMeaning::Players) => ratings.push(index),
                Some(_) => logs.push(index),
                None => {}
            }
        }
        let first = logs.first().or(ratings.first()).copied().unwrap_or(0);
        Self { first, others: logs.into_iter().skip(1).collect(), ratings, is_picked: false }
    }

    /// Finds the `wanted` sheet by its name, or else by its number from 1. With `None`, it picks the likeliest sheets.
    pub fn chosen(source: &Source, rules: &Rules, wanted: Option<&str>) -> Result<Self, ImportError> {
        let names = |sheets: &[usize]| quoted(sheets.iter().map(|&sheet| source.sheets[sheet].name.as_str()));
        if let Some(wanted) = wanted.filter(|_| !source.sheets[0].name.is_empty()) {
            let all: Vec<usize> = (0..source.sheets.len()).collect();
            let named =
                source.sheets.iter().position(|sheet| sheet.name.to_lowercase() == wanted.trim().to_lowercase());
            let numbered = || all.get(wanted.parse::<usize>().ok()?.checked_sub(1)?).copied();
            let found = named.or_else(numbered).map(Self::picked);
            return found.ok_or_else(|| ImportError::NoSuchSheet(wanted.to_owned(), names(&all)));
        }
        let tabs = Self::likeliest(source, rules.system_info().games);
        if tabs.ratings.len() > 1 && tabs.ratings[0] == tabs.first {
            let text = format!("Which sheet is to be read, of {}?", names(&tabs.ratings));
            return Err(ImportError::Question(Topic::Sheet.ask(text)));
        }
        Ok(tabs)
    }

    /// The sheets that are read, in the workbook's order.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        std::iter::once(self.first).chain(self.others.iter().copied())
    }
}

pub fn sheet_holding(source: &Source, holds: &Holds) -> Option<usize> {
    source.sheets.iter().position(|sheet| ExportOrigin::in_sheet(sheet).is_some_and(|origin| origin.holds == *holds))
}
