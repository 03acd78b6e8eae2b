//! A file's rows and cells, whichever way they were written.

use super::cells::{Cutter, Style};
use super::problem::{ImportError, Remark};
use super::words::{among, starts_with_ignoring_case};
use super::{dates, decode, headings, values};

/// In order of preference: a tab or semicolon is less likely than a comma to be part of a cell.
const STYLES: [Style; 6] = [
    Style::Separated('\t'),
    Style::Separated(';'),
    Style::Separated(','),
    Style::Markdown,
    Style::BbCode,
    Style::Padded,
];
/// The rows from which the style, the header and the columns are worked out.
pub const SAMPLE_ROWS: usize = 200;
const BYTES_PER_SCAN: usize = 1 << 18;

struct Line {
    number: u32,
    first_cell: u32,
    open_quote: bool,
}

/// Empty rows, rules and code fences are left out. Cells are kept end to end, since a file may have millions.
pub struct Sheet {
    pub(super) doubt: Option<Remark<'static>>,
    style: Style,
    source: String,
    scanned: usize,
    line_number: u32,
    cutter: Cutter,
    rows: Vec<Line>,
    text: String,
    cell_ends: Vec<u32>,
}

impl Sheet {
    /// Works out the encoding and the style. The rows come with [`Self::scan`].
    pub fn open(bytes: &[u8]) -> Result<Self, ImportError> {
        let (mut source, doubt) = decode::text(bytes)?;
        remove_code_tags(&mut source);
        let style = declared_style(&mut source).or_else(|| likeliest_style(&source)).or_else(|| {
            source = unwrapped(&source);
            likeliest_style(&source)
        });
        let style = style.ok_or(ImportError::NoColumns)?;
        Ok(Self { doubt, ..Self::new(source, style) })
    }

    fn new(source: String, style: Style) -> Self {
        let (cutter, rows, text) = (Cutter::default(), Vec::new(), String::new());
        Self { doubt: None, style, source, scanned: 0, line_number: 1, cutter, rows, text, cell_ends: vec![0] }
    }

    /// Reads some more rows. Returns the part done, or `None` once all are read.
    pub fn scan(&mut self) -> Option<f64> {
        let pause = self.scanned + BYTES_PER_SCAN;
        while self.scanned < self.source.len() {
            if self.scanned > pause {
                return Some(self.scanned as f64 / self.source.len() as f64);
            }
            self.scan_row();
        }
        self.source = String::new();
        None
    }

    fn scan_row(&mut self) {
        let from_row = &self.source[self.scanned..];
        let length = from_row.len() - self.cutter.cut(from_row, self.style).len();
        if !is_decoration(&self.cutter.cells) {
            let first_cell = self.cell_ends.len() as u32 - 1;
            self.rows.push(Line { number: self.line_number, first_cell, open_quote: self.cutter.open_quote });
            for cell in &self.cutter.cells {
                self.text.push_str(cell);
                self.cell_ends.push(self.text.len() as u32);
            }
        }
        self.line_number += from_row.bytes().take(length).filter(|&byte| byte == b'\n').count() as u32;
        self.scanned += length;
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The line of the file on which a row starts.
    pub fn line(&self, row: usize) -> usize {
        self.rows.get(row).map_or(1, |line| line.number as usize)
    }

    pub(super) fn has_open_quote(&self, row: usize) -> bool {
        self.rows[row].open_quote
    }

    fn first_cell(&self, row: usize) -> usize {
        self.rows.get(row).map_or(self.cell_ends.len() - 1, |line| line.first_cell as usize)
    }

    pub(super) fn width(&self, row: usize) -> usize {
        self.first_cell(row + 1) - self.first_cell(row)
    }

    /// Empty beyond the end of the row or the table.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        if column >= self.width(row) {
            return "";
        }
        let cell = self.first_cell(row) + column;
        &self.text[self.cell_ends[cell] as usize..self.cell_ends[cell + 1] as usize]
    }

    /// How many of a row's cells are filled and pass.
    pub(super) fn count(&self, row: usize, passes: &dyn Fn(&str) -> bool) -> usize {
        (0..self.width(row))
            .map(|column| self.cell(row, column))
            .filter(|cell| !cell.is_empty() && passes(cell))
            .count()
    }

    pub(super) fn filled(&self, row: usize) -> usize {
        self.count(row, &|_| true)
    }

    pub(super) fn first_filled(&self, row: usize) -> &str {
        (0..self.width(row)).map(|column| self.cell(row, column)).find(|cell| !cell.is_empty()).unwrap_or("")
    }

    /// How many column names a row has, if it looks like a header.
    pub(super) fn header_strength(&self, row: usize) -> usize {
        let names = self.count(row, &headings::is_known);
        // "W", "Lost" and "1st" are values, but also head columns.
        let is_figure = |cell: &str| cell.as_bytes()[cell.len() - 1].is_ascii_digit() && values::is_value(cell);
        let outnumbered = || names <= self.count(row, &|cell| is_figure(cell) && !headings::is_known(cell));
        // White may well have played Black, on a day that starts the row.
        if names < 2 || outnumbered() || dates::is_date(self.first_filled(row)) { 0 } else { names }
    }
}

fn is_decoration(cells: &[String]) -> bool {
    let is_rule = |cell: &String| cell.chars().all(|c| matches!(c, '-' | '=' | '+' | ':' | '_' | ' ' | '─'..='╿'));
    let is_fence = |cell: &String| cell.starts_with("```") || cell.starts_with("~~~");
    cells.iter().all(is_rule) || matches!(cells, [only] if is_fence(only))
}

/// A forum's `[code]` may share its line with the first row, and `[/code]` with the last.
fn remove_code_tags(source: &mut String) {
    let is_at =
        |source: &str, at: usize, tag| source.get(at..).is_some_and(|rest| starts_with_ignoring_case(rest, tag));
    let starts_line = |at: usize| at == 0 || source.as_bytes()[at - 1] == b'\n';
    let Some(open) = (0..source.len().min(4096)).find(|&at| starts_line(at) && is_at(source, at, "[code]")) else {
        return;
    };
    let close = (open..source.len()).rfind(|&at| is_at(source, at, "[/code]"));
    let (inside, after) = source.split_at(close.unwrap_or(source.len()));
    *source = [&inside[..open], &inside[open + "[code]".len()..], after.get("[/code]".len()..).unwrap_or("")].concat();
}

/// Takes Excel's `sep=;` off the first line.
fn declared_style(source: &mut String) -> Option<Style> {
    let (first_line, _) = source.split_once('\n')?;
    let declaration = first_line.trim_matches('"');
    let separator = declaration.get(4..).filter(|_| starts_with_ignoring_case(declaration, "sep="))?.chars().next()?;
    *source = source[first_line.len()..].to_owned();
    Some(Style::Separated(separator))
}

fn sample(source: &str, style: Style) -> Sheet {
    let mut table = Sheet::new(source[..source.floor_char_boundary(1 << 16)].to_owned(), style);
    while table.scanned < table.source.len() && table.rows.len() < SAMPLE_ROWS / 4 {
        table.scan_row();
    }
    table
}

/// The style that finds the most column names, and after that the most dates, numbers and results.
fn likeliest_style(source: &str) -> Option<Style> {
    let (mut best, mut best_score) = (None, (0, 0));
    for style in STYLES {
        let table = sample(source, style);
        let (mut names, mut signs, mut split_rows) = (0, 0, 0);
        for row in (0..table.row_count()).filter(|&row| table.filled(row) >= 2) {
            names = names.max(table.header_strength(row));
            signs += 1 + table.count(row, &values::is_value);
            split_rows += 1;
        }
        if (names, signs) > best_score && (names > 0 || split_rows * 2 >= table.row_count()) {
            (best, best_score) = (Some(style), (names, signs));
        }
    }
    // Single spaces cut up any text at all, so they count only where they give even rows with values.
    best.or_else(|| {
        let table = sample(source, Style::Separated(' '));
        let width = table.filled(table.row_count() / 2);
        let fits = |&row: &usize| table.filled(row) == width && table.count(row, &values::is_value) > 0;
        let even = (0..table.row_count()).filter(fits).count() * 2 >= table.row_count();
        // In "Cy lost to Di", or beside a name of two words, the words are not in their columns.
        let is_sentence = |row: usize| {
            table.count(row, &|cell| among("beat beats def defeated lost drew tied", cell)) > 0
                && table.count(row, &values::is_value) + 2 < table.filled(row)
        };
        let is_ragged = |row: usize| table.filled(row) > 2 && table.filled(row) != width;
        let is_loose = |row: usize| is_sentence(row) || is_ragged(row) && table.count(row, &values::is_value) > 0;
        let loose = table.header_strength(0) == 0 && (0..table.row_count()).any(is_loose);
        (even && !loose && (2..=8).contains(&width)).then_some(table.style)
    })
}

/// A spreadsheet that expected another separator puts each row in one cell, and saves it in quotation marks.
fn unwrapped(mut rest: &str) -> String {
    let (mut cutter, mut text) = (Cutter::default(), String::new());
    while !rest.is_empty() {
        rest = cutter.cut(rest, Style::Separated(';'));
        text.push_str(&cutter.cells.concat());
        text.push('\n');
    }
    text
}
