//! A table of typed cells, and the two kinds of file that it is written to.

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, XlsxError};

use crate::formats::import::cells::guard;
use crate::model::day::Day;
use crate::model::number;

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    /// Whatever it says, it stays text.
    Text(String),
    Number(f64),
    Date(Day),
}

pub struct Table {
    pub name: &'static str,
    pub headings: Vec<&'static str>,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    /// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
    pub fn csv(&self) -> String {
        let mut text = format!("\u{feff}{}\r\n", self.headings.join(","));
        for row in &self.rows {
            text += &row.iter().map(field).collect::<Vec<_>>().join(",");
            text += "\r\n";
        }
        text
    }
}

fn field(cell: &Cell) -> String {
    match cell {
        Cell::Empty => String::new(),
        Cell::Date(day) => day.to_string(),
        // Never with exactly three decimals, which half the world reads as thousands.
        Cell::Number(value) => match number::plain(*value) {
            text if text.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3) => text + "0",
            text => text,
        },
        // A line that starts with a mark could be taken for a comment or a forum's tag.
        Cell::Text(text) if text.contains([',', ';', '"', '\t', '\n', '\r']) || text.starts_with(['#', '[', '`']) => {
            format!("\"{}\"", guard::guarded(text).replace('"', "\"\""))
        }
        Cell::Text(text) => guard::guarded(text),
    }
}

/// An .xlsx file with a sheet for each table.
pub fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let (mut workbook, bold, dated) =
        (Workbook::new(), Format::new().set_bold(), Format::new().set_num_format("yyyy-mm-dd"));
    for table in tables {
        let sheet = workbook.add_worksheet().set_name(table.name)?.set_freeze_panes(1, 0)?;
        for (column, heading) in (0..).zip(&table.headings) {
            sheet.set_column_width(column, if heading.starts_with("player") { 22 } else { 12 })?;
            sheet.write_string_with_format(0, column, *heading, &bold)?;
        }
        for (row, cells) in (1..).zip(&table.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Empty => continue,
                    Cell::Text(text) => sheet.write_string(row, column, text)?,
                    Cell::Number(value) => sheet.write_number(row, column, *value)?,
                    Cell::Date(day) => match day.parts() {
                        (year @ 1901.., month, day) => sheet.write_datetime_with_format(
                            row,
                            column,
                            ExcelDateTime::from_ymd(year as u16, month, day)?,
                            &dated,
                        )?,
                        // Excel's calendar starts in 1900, and is wrong about that year.
                        _ => sheet.write_string(row, column, day.to_string())?,
                    },
                };
            }
        }
    }
    workbook.save_to_buffer()
}
