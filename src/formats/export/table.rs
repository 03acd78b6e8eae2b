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
