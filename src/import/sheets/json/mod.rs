//! Reads the games in a JSON file, or failing that its other lists of records, as sheets.

mod bg_stats;
mod record;
mod roster;
mod search;
mod table;
mod value;

use self::search::{Found, Search};
use self::value::{Fields, Json, Lines};
use super::limits::MOST_SHEETS;
use super::sheet::Sheet;
use crate::import::problem::ImportError;
use crate::text::abridged;

pub fn is_json(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'{' | b'[' | b']')))
}

/// Reads one JSON value, or one on each line.
pub fn sheets(text: &str) -> Result<Vec<Sheet>, ImportError> {
    let values: Result<Vec<Json>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| ImportError::DamagedJson(abridged(&error.to_string())))?;
    let root = values.first().ok_or(ImportError::Json)?.fields();
    // A backup also holds lists. It is refused here, so that the caller restores it instead.
    if is_backup(&root) {
        return Err(ImportError::Json);
    }
    let lines = Lines::of(text);
    if bg_stats::is_export(&root) {
        return Ok(vec![bg_stats::sheet(&root, &lines)?]);
    }
    let mut games = Search::run(&values, &lines, true)?;
    if !games.found.is_empty() {
        return Ok(vec![table::sheet(games.found, &mut games.flattener)?]);
    }
    let mut records = Search::run(&values, &lines, false)?;
    let lists = lists(records.found)?;
    let has_several = lists.len() > 1;
    let sheet = |list: Vec<Found>| {
        let name = if has_several { list[0].group.name.clone() } else { String::new() };
        let mut sheet = table::sheet(list, &mut records.flattener)?;
        sheet.name = name;
        Ok(sheet)
    };
    lists.into_iter().map(sheet).collect()
}

fn is_backup(fields: &Fields) -> bool {
    fields.text("format").starts_with("ladderbook")
        || ["version", "system", "log"].iter().all(|key| fields.get(key).is_some())
}

/// Sorts records into lists by the keys that lead to them. Lists whose records have the same fields are one list.
fn lists(records: Vec<Found>) -> Result<Vec<Vec<Found>>, ImportError> {
    let mut lists: Vec<Vec<Found>> = Vec::new();
    for found in records {
        let is_alike = |other: &Found| {
            let [own, others] = [&found, other].map(|it| it.record.cells.iter().map(|(key, _)| key));
            other.group.name == found.group.name || own.eq(others)
        };
        match lists.iter_mut().find(|list| list.last().is_some_and(is_alike)) {
            Some(list) => list.push(found),
            None => lists.push(vec![found]),
        }
        if lists.len() > MOST_SHEETS {
            return Err(ImportError::Json);
        }
    }
    if lists.is_empty() { Err(ImportError::Json) } else { Ok(lists) }
}
