//! A table of typed cells, and how it is written as CSV.

use crate::import::cells::guard;
use crate::model::day::Day;
use crate::model::number;

#[derive(Clone, Debug, PartialEq)]
pub enum ExportCell {
    Empty,
    /// Text that a spreadsheet must not interpret, even if it looks like a formula or a number.
    Text(String),
    Number(f64),
    Date(Day),
}

pub struct ExportTable {
    pub name: &'static str,
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<ExportCell>>,
}

impl ExportTable {
    /// The table as CSV. It starts with a byte-order mark, because Excel needs one to read a file as UTF-8.
    pub fn csv(&self) -> String {
        let mut text = format!("\u{feff}{}\r\n", self.headings.join(","));
        for row in &self.rows {
            text += &row.iter().map(field).collect::<Vec<_>>().join(",");
            text += "\r\n";
        }
        text
    }

    /// The table as a spreadsheet takes it from the clipboard.
    pub fn tab_separated(&self) -> String {
        let rows = self.rows.iter().map(|row| row.iter().map(pasted_field).collect::<Vec<_>>().join("\t"));
        [self.headings.join("\t")].into_iter().chain(rows).collect::<Vec<_>>().join("\n")
    }
}

fn pasted_field(cell: &ExportCell) -> String {
    match cell {
        // A fraction is pasted as text, because some locales would take 1.5 for the first of May.
        ExportCell::Number(value) if value.fract() != 0.0 => guard::guarded(&field(cell)),
        ExportCell::Text(text) if text.contains(['\t', '\n', '\r']) || text.starts_with('"') => {
            format!("\"{}\"", guard::guarded(text).replace('"', "\"\""))
        }
        ExportCell::Text(text) => guard::guarded(text),
        _ => field(cell),
    }
}

fn field(cell: &ExportCell) -> String {
    match cell {
        ExportCell::Empty => String::new(),
        ExportCell::Date(day) => day.to_string(),
        // Three decimals are padded to four, because many locales would read 1.234 as 1234.
        ExportCell::Number(value) => match number::plain(*value) {
            text if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => text + "0",
            text => text,
        },
        // Text that starts with `#`, `[` or a backtick is quoted too,
        // or its line could be read as a comment or forum markup.
        ExportCell::Text(text)
            if text.contains([',', ';', '"', '\t', '\n', '\r']) || text.starts_with(['#', '[', '`']) =>
        {
            format!("\"{}\"", guard::guarded(text).replace('"', "\"\""))
        }
        ExportCell::Text(text) => guard::guarded(text),
    }
}
