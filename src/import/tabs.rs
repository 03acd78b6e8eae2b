//! Which of a workbook's sheets to read.

use super::guess;
use super::mapping::RowMeaning;
use super::origin::{ExportOrigin, Holds};
use super::problem::{ImportError, quoted};
use super::question::Topic;
use super::sheets::Source;
use crate::systems::{GameFeatures, Rules};

pub fn sheet_holding(source: &Source, holds: &Holds) -> Option<usize> {
    source.sheets.iter().position(|sheet| ExportOrigin::in_sheet(sheet).is_some_and(|origin| origin.holds == *holds))
}

/// The sheets that are most worth reading: those with games, or else those with standings, or else the first.
pub fn likeliest_sheets(source: &Source, games: GameFeatures) -> Vec<usize> {
    let exported = sheet_holding(source, &Holds::Log).or_else(|| sheet_holding(source, &Holds::Players));
    if let Some(only) = exported.or((source.sheets.len() == 1).then_some(0)) {
        return vec![only];
    }
    let worth = |sheet| guess::rows_of(sheet, games).map(|rows| rows != RowMeaning::Players);
    let worths: Vec<Option<bool>> = source.sheets.iter().map(worth).collect();
    match worths.iter().max() {
        Some(best @ Some(_)) => (0..worths.len()).filter(|&sheet| worths[sheet] == *best).collect(),
        _ => vec![0],
    }
}

/// Finds the `wanted` sheet by its name, or else by its number from 1. With `None`, it picks the likeliest sheet.
pub fn chosen_sheet(source: &Source, rules: &Rules, wanted: Option<&str>) -> Result<usize, ImportError> {
    let names = |sheets: &[usize]| quoted(sheets.iter().map(|&sheet| source.sheets[sheet].name.as_str()));
    let all: Vec<usize> = (0..source.sheets.len()).collect();
    match wanted.filter(|_| !source.sheets[0].name.is_empty()) {
        Some(wanted) => {
            let named =
                source.sheets.iter().position(|sheet| sheet.name.to_lowercase() == wanted.trim().to_lowercase());
            let numbered = || all.get(wanted.parse::<usize>().ok()?.checked_sub(1)?).copied();
            named.or_else(numbered).ok_or_else(|| ImportError::NoSuchSheet(wanted.to_owned(), names(&all)))
        }
        None => match likeliest_sheets(source, rules.system_info().games)[..] {
            [only] => Ok(only),
            ref several => Err(ImportError::Question(
                Topic::Sheet.ask(format!("Which sheet is to be read, of {}?", names(several))),
            )),
        },
    }
}
