//! Splits text into a sheet's rows, in a given style.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord};

use super::markup;
use super::sheet::Sheet;
use crate::import::cells::{dates, guard, numbers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// CSV, with this separator.
    Separated(u8),
    Markdown,
    BbCode,
    Padded,
    /// One game on each line, as a sentence that may follow a date.
    Sentences,
}

pub struct Splitter<'a> {
    pub sheet: Sheet,
    pub rest: &'a str,
    /// The first line on which a quotation mark is opened and never properly closed.
    pub open_quote: Option<usize>,
    text: &'a str,
    style: Style,
    line: usize,
    spans: Vec<[usize; 2]>,
    csv: Reader<&'a [u8]>,
    record: StringRecord,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str, style: Style) -> Self {
        let separator = if let Style::Separated(separator) = style { separator } else { b',' };
        Self {
            sheet: Sheet::default(),
            rest: text,
            open_quote: None,
            text,
            style,
            line: 1,
            spans: Vec::new(),
            csv: ReaderBuilder::new()
                .delimiter(separator)
                .has_headers(false)
                .flexible(true)
                .from_reader(text.as_bytes()),
            record: StringRecord::new(),
        }
    }

    /// Reads up to `rows` rows, empty ones included.
    pub fn read_rows(&mut self, rows: usize) {
        for _ in 0..rows {
            if self.rest.is_empty() {
                return;
            }
            let length = self.read_row();
            let (row, rest) = self.rest.split_at(length);
            self.line += row.bytes().filter(|&byte| byte == b'\n').count();
            self.rest = rest;
        }
    }

    /// Reads one row, and returns its length in bytes.
    fn read_row(&mut self) -> usize {
        let first_line = |text: &'a str| text.split_inclusive('\n').next().unwrap_or(text);
        let cells = match self.style {
            // The CSV reader would skip an empty line, but it may separate one game from the next.
            _ if self.rest.starts_with('\n') => Vec::new(),
            Style::Separated(_) => return self.read_record(),
            Style::BbCode => {
                let (cells, rest) = markup::bb_code(self.rest);
                if !cells.is_empty() {
                    self.sheet.push(self.line, cells);
                }
                return self.rest.len() - rest.len();
            }
            Style::Markdown => markup::markdown(first_line(self.rest)),
            Style::Padded => markup::padded(first_line(self.rest), &mut self.spans),
            Style::Sentences => sentence(first_line(self.rest).trim()),
        };
        self.sheet.push(self.line, cells);
        first_line(self.rest).len()
    }

    fn read_record(&mut self) -> usize {
        self.csv.read_record(&mut self.record).expect("text in memory, split at ASCII, can always be read");
        let start = self.text.len() - self.rest.len();
        let written = &self.text[start..self.csv.position().byte() as usize];
        // After a stray quotation mark, the CSV reader silently takes the rows below as part of one cell.
        let swallows_rows =
            |cell: &str| cell.contains('\n') && !written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        if self.record.iter().any(swallows_rows) {
            self.open_quote.get_or_insert(self.line);
        }
        self.sheet.push(self.line, self.record.iter().map(unwrapped));
        written.len()
    }
}

/// Removes the escaping around a cell's text: the apostrophe of `'=1+1`, or the quotes of `="007"` and `, "Ann"`.
fn unwrapped(cell: &str) -> Cow<'_, str> {
    let quoted = cell.strip_prefix(['=', ' ']).and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
    guard::unguarded(quoted.unwrap_or(cell))
}

/// Whether text ends like "21-6 21-12", whose numbers would pass for a date.
fn ends_with_sets(text: &str) -> bool {
    text.trim_end_matches(',')
        .rsplit([' ', ','])
        .filter(|word| !word.is_empty())
        .take(2)
        .filter(|word| numbers::is_score(word))
        .count()
        == 2
}

/// Splits a line into a cell for its date, which may be blank, and the rest.
fn sentence(line: &str) -> Vec<String> {
    let line = ["- ", "* ", "• ", "[*]"].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
    if line.contains(" : ") && dates::is_date(line.split(" : ").next().unwrap_or("")) {
        return line.split(" : ").map(str::to_owned).collect();
    }
    let marks = [':', ',', ';', '\t', ' '];
    let ends = line.match_indices([' ', '\t', ',', ';']).map(|(at, _)| at).take(5).chain([line.len()]);
    let date_ends =
        ends.filter(|&end| dates::is_date(line[..end].trim_end_matches(marks)) && !ends_with_sets(&line[..end]));
    let (date, rest) = line.split_at(date_ends.min().unwrap_or(0));
    let rest = rest.trim_start_matches(marks);
    let (time, game) =
        rest.split_once(' ').filter(|(time, _)| dates::time_of_day(time).is_some()).unwrap_or(("", rest));
    let game = game.strip_prefix("- ").or(game.strip_prefix("– ")).unwrap_or(game);
    vec![format!("{} {}", date.trim_end_matches(marks), time.trim_end_matches(marks)), game.to_owned()]
}
