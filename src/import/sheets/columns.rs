//! Builds a sheet from rows whose cells each name their column, for formats that are not tables themselves.

use super::sheet::{MOST_COLUMNS, Sheet};
use crate::import::problem::{ImportError, RowProblem};
use crate::model::limits;

/// The most that a sheet may grow to. A game's date and kind are repeated for each of its players.
const MOST_BYTES: usize = 2 * limits::FILE_BYTES;

#[derive(Default)]
pub struct Columns {
    headings: Vec<String>,
    rows: Sheet,
    remarks: Vec<RowProblem>,
    skipped: Vec<RowProblem>,
}

impl Columns {
    /// Adds a row of cells, each after its heading. The columns come in the order in which they are first met.
    pub fn push<H: AsRef<str>, C: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = (H, C)>,
    ) -> Result<(), ImportError> {
        let mut row: Vec<Option<C>> = Vec::new();
        for (heading, cell) in cells {
            let known = self.headings.iter().position(|known| known == heading.as_ref());
            let column = known.unwrap_or(self.headings.len()).min(MOST_COLUMNS);
            if column == self.headings.len() {
                self.headings.push(heading.as_ref().to_owned());
            }
            row.resize_with(row.len().max(column + 1), || None);
            row[column] = Some(cell);
        }
        self.rows.push(line, row.iter().map(|cell| cell.as_ref().map_or("", C::as_ref)));
        if self.rows.bytes() > MOST_BYTES { Err(ImportError::TooLarge) } else { Ok(()) }
    }

    /// Like [`Self::push`], but a column that no row fills is left out.
    pub fn push_filled<C: AsRef<str>>(
        &mut self,
        line: usize,
        cells: impl IntoIterator<Item = (&'static str, C)>,
    ) -> Result<(), ImportError> {
        self.push(line, cells.into_iter().filter(|(_, cell)| !cell.as_ref().is_empty()))
    }

    /// Says what was assumed, on the first line to which it applies.
    pub fn remark(&mut self, line: usize, message: impl AsRef<str>) {
        if !self.remarks.iter().any(|remark| remark.message == message.as_ref()) {
            self.remarks.push(RowProblem { line, message: message.as_ref().to_owned(), skipped: false });
        }
    }

    /// Says why the game on this line has no rows.
    pub fn skip(&mut self, line: usize, message: String) {
        self.skipped.push(RowProblem { line, message, skipped: true });
    }

    pub fn finish(self) -> Sheet {
        let mut sheet = Sheet::default();
        sheet.push(1, &self.headings);
        for row in 0..self.rows.row_count() {
            sheet.push(self.rows.line(row), self.rows.cells(row));
        }
        sheet.remarks = [self.remarks, self.skipped].concat();
        sheet
    }
}
