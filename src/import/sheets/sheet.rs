//! The table of text cells that every file format is read into.

use crate::import::cells::{dates, headings, values};
use crate::import::problem::RowProblem;

/// The most columns in a sheet. Cells further right are not read.
pub const MOST_COLUMNS: usize = 100;

#[derive(Clone, Debug)]
struct RowStart {
    line: u32,
    first_cell: u32,
    after_gap: bool,
}

/// A table without its empty rows, ruled lines and code fences. The cells share one string, since a
/// file may have millions.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    pub name: String,
    /// Whether the file stored numbers as numbers, as workbooks and JSON do, so that none has a thousands separator.
    pub has_true_numbers: bool,
    /// The first line with something past the last column that is read.
    pub overflow: Option<usize>,
    /// What the file's reader had to assume or leave out.
    pub remarks: Vec<RowProblem>,
    rows: Vec<RowStart>,
    text: String,
    cell_ends: Vec<u32>,
    in_gap: bool,
}

impl Sheet {
    /// Adds the row that starts on this line of the file.
    pub fn push<S: AsRef<str>>(&mut self, line: usize, cells: impl IntoIterator<Item = S>) {
        let first_cell = self.cell_ends.len();
        let start = self.text.len();
        for (column, cell) in cells.into_iter().enumerate() {
            let cell = cell.as_ref().trim();
            if column < MOST_COLUMNS {
                self.text.push_str(cell);
                self.cell_ends.push(self.text.len() as u32);
            } else if !cell.is_empty() {
                self.overflow.get_or_insert(line);
            }
        }
        if is_decoration(&self.text[start..], self.cell_ends.len() - first_cell) {
            self.text.truncate(start);
            self.cell_ends.truncate(first_cell);
            self.in_gap = true;
        } else {
            let after_gap = std::mem::take(&mut self.in_gap);
            self.rows.push(RowStart { line: line as u32, first_cell: first_cell as u32, after_gap });
        }
    }

    /// Notes an empty row.
    pub fn push_gap(&mut self) {
        self.in_gap = true;
    }

    /// A copy of the first `count` rows.
    pub fn head(&self, count: usize) -> Self {
        let cell_ends = self.cell_ends[..self.first_cell(count)].to_vec();
        Self {
            has_true_numbers: self.has_true_numbers,
            rows: self.rows.iter().take(count).cloned().collect(),
            text: self.text[..cell_ends.last().map_or(0, |&end| end as usize)].to_owned(),
            cell_ends,
            ..Self::default()
        }
    }

    /// A copy in which each row has the line number and the cells that `rewrite` gives for it.
    pub fn rewritten<S: AsRef<str>>(&self, rewrite: impl Fn(usize) -> (usize, Vec<S>)) -> Self {
        let mut copy = Self {
            name: self.name.clone(),
            has_true_numbers: self.has_true_numbers,
            overflow: self.overflow,
            remarks: self.remarks.clone(),
            ..Self::default()
        };
        for row in 0..self.row_count() {
            copy.in_gap |= self.follows_gap(row);
            let (line, cells) = rewrite(row);
            copy.push(line, cells);
        }
        copy
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The size that the sheet would have as a CSV file.
    pub fn bytes(&self) -> usize {
        self.text.len() + self.cell_ends.len()
    }

    /// The line of the file on which a row starts.
    pub fn line(&self, row: usize) -> usize {
        self.rows.get(row).map_or(1, |row| row.line as usize)
    }

    pub fn follows_gap(&self, row: usize) -> bool {
        self.rows[row].after_gap
    }

    fn first_cell(&self, row: usize) -> usize {
        self.rows.get(row).map_or(self.cell_ends.len(), |row| row.first_cell as usize)
    }

    pub fn width(&self, row: usize) -> usize {
        self.first_cell(row + 1) - self.first_cell(row)
    }

    fn text_of(&self, cell: usize) -> &str {
        let start = if cell == 0 { 0 } else { self.cell_ends[cell - 1] };
        &self.text[start as usize..self.cell_ends[cell] as usize]
    }

    /// A cell's text. It is empty beyond the end of the row or the sheet.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        let cell = self.first_cell(row) + column;
        if cell < self.first_cell(row + 1) { self.text_of(cell) } else { "" }
    }

    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        (self.first_cell(row)..self.first_cell(row + 1)).map(|cell| self.text_of(cell))
    }

    /// How many of a row's cells are filled and pass.
    pub fn count(&self, row: usize, passes: impl Fn(&str) -> bool) -> usize {
        self.cells(row).filter(|cell| !cell.is_empty() && passes(cell)).count()
    }

    pub fn filled(&self, row: usize) -> usize {
        let first = self.first_cell(row);
        let end = self.first_cell(row + 1);
        (first..end).filter(|&cell| self.cell_ends[cell] > if cell == 0 { 0 } else { self.cell_ends[cell - 1] }).count()
    }

    pub fn first_filled(&self, row: usize) -> &str {
        self.cells(row).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// How many known headings a row has, or 0 if it does not look like a header.
    pub fn header_strength(&self, row: usize) -> usize {
        // "W", "Lost" and "1st" are values, but also head columns.
        let is_figure = |cell: &str| cell.ends_with(|c: char| c.is_ascii_digit()) && values::is_value(cell);
        let is_figures_only = |cell: &str| !cell.contains(char::is_alphabetic);
        // A row that starts with a date is a game, even if its players are called White and Black.
        if dates::is_date(self.first_filled(row)) {
            return 0;
        }
        // One power in a row is a value, and a row of them is a header.
        let powers = Some(self.count(row, headings::is_power)).filter(|&powers| powers > 2).unwrap_or(0);
        let names = powers
            + self.count(row, |cell| !is_figures_only(cell) && !headings::is_power(cell) && headings::is_known(cell));
        let figures =
            || self.count(row, |cell| is_figure(cell) && (is_figures_only(cell) || !headings::is_known(cell)));
        if names < 2 || names <= figures() { 0 } else { names }
    }
}

fn is_decoration(text: &str, cells: usize) -> bool {
    let is_fence = cells == 1 && (text.starts_with("```") || text.starts_with("~~~"));
    is_fence || text.chars().all(|c| matches!(c, '-' | '=' | '+' | ':' | '_' | ' ' | '─'..='╿'))
}
