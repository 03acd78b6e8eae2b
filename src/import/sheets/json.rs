//! A JSON list of flat records, as a sheet.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Value, from_str};

use super::sheet::{MOST_COLUMNS, Sheet};
use crate::import::problem::ImportError;
use crate::text::abridged;

/// An object's fields in the order in which they are written, which may be all that tells one side from the other.
struct JsonRecord<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for JsonRecord<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(JsonRecord(Vec::new()))
    }
}

impl<'de> Visitor<'de> for JsonRecord<'de> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some(field) = fields.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

pub fn is_json(text: &str) -> bool {
    let mut marks = text.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), Some(b'"' | b'}')) | (Some(b'['), Some(b'{' | b'[' | b']')))
}

/// Reads a JSON array of records, an object that holds one such array, or one record on each line.
pub fn sheet(text: &str) -> Result<Sheet, ImportError> {
    let values: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let values = values.map_err(|error| ImportError::DamagedJson(abridged(&error.to_string())))?;
    let records = match values[..] {
        [only] => only_list(only).ok_or(ImportError::Json)?,
        _ => values,
    };
    let mut keys = Vec::<String>::new();
    let mut rows = Vec::new();
    let mut line = 1;
    let mut counted = 0;
    for record in records {
        let start = record.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[counted..start].matches('\n').count();
        counted = start;
        let mut cells = Vec::new();
        for (key, value) in from_str::<JsonRecord>(record.get()).map_err(|_| ImportError::Json)?.0 {
            let column = keys.iter().position(|known| *known == key).unwrap_or(keys.len()).min(MOST_COLUMNS);
            keys.extend((column == keys.len()).then_some(key));
            cells.push((column, from_str(value.get()).ok().and_then(cell).ok_or(ImportError::Json)?));
        }
        rows.push((line, cells));
    }
    let mut sheet = Sheet::default();
    sheet.has_true_numbers = true;
    sheet.push(1, &keys);
    for (line, cells) in rows {
        let mut row = vec![""; cells.iter().map(|(column, _)| column + 1).max().unwrap_or(0)];
        cells.iter().for_each(|(column, cell)| row[*column] = cell);
        sheet.push(line, row);
        if sheet.bytes() > crate::model::limits::FILE_BYTES {
            return Err(ImportError::TooLarge);
        }
    }
    if sheet.row_count() < 2 { Err(ImportError::Json) } else { Ok(sheet) }
}

fn only_list(value: &RawValue) -> Option<Vec<&RawValue>> {
    let Ok(JsonRecord(fields)) = from_str(value.get()) else { return from_str(value.get()).ok() };
    // A Ladderbook backup also holds lists. It is refused here, so that the caller restores it instead.
    let is_backup = fields.iter().any(|(key, _)| key == "players" || key == "ladderbook");
    let mut lists = fields.into_iter().filter_map(|(_, value)| from_str(value.get()).ok());
    lists.next().filter(|_| lists.next().is_none() && !is_backup)
}

/// Turns a JSON value into a cell. A list of names becomes a team, and a list of numbers a score.
fn cell(value: Value) -> Option<String> {
    match value {
        Value::Null => Some(String::new()),
        Value::String(text) => Some(text),
        Value::Object(_) => None,
        Value::Array(items) if items.iter().any(Value::is_array) => None,
        Value::Array(items) => {
            let sign = if items.iter().all(Value::is_number) { "-" } else { " + " };
            Some(items.into_iter().map(cell).collect::<Option<Vec<_>>>()?.join(sign))
        }
        other => Some(other.to_string()),
    }
}
