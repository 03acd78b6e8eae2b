//! The ways in which text is cut into cells.

use unicode_width::UnicodeWidthChar;

use super::words::{among, split_where, starts_with_ignoring_case};
use crate::formats::export;

/// Cells further right are not read.
pub const MOST_COLUMNS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// CSV, with this separator.
    Separated(char),
    Markdown,
    BbCode,
    /// Lined up with two or more spaces.
    Padded,
}

#[derive(Default)]
pub struct Cutter {
    pub cells: Vec<String>,
    pub open_quote: bool,
    /// Where the cells of a padded table's first full row start and end on screen.
    spans: Vec<[usize; 2]>,
}

impl Cutter {
    /// Fills `cells` with the first row of `text`, and returns the text after it.
    pub fn cut<'a>(&mut self, text: &'a str, style: Style) -> &'a str {
        self.cells.clear();
        self.open_quote = false;
        let first_line = || text.split_once('\n').unwrap_or((text, ""));
        match style {
            Style::Separated(separator) => self.separated(text, separator),
            Style::BbCode => self.bb_code(text),
            Style::Markdown | Style::Padded => {
                let (line, rest) = first_line();
                if style == Style::Padded {
                    self.padded(line)
                } else {
                    self.markdown(line)
                }
                rest
            }
        }
    }

    fn push(&mut self, cell: &str) {
        if self.cells.len() < MOST_COLUMNS {
            self.cells.push(cell.trim().to_owned());
        }
    }

    fn separated<'a>(&mut self, mut rest: &'a str, separator: char) -> &'a str {
        loop {
            rest = split_where(rest, &|c| c != ' ').1;
            if let Some((cell, after)) = quoted(rest, separator) {
                self.push(export::unguarded(&cell));
                rest = after;
            } else {
                let (cell, after) = split_where(rest, &|c| c == separator || c == '\n');
                self.open_quote |= cell.strip_prefix('"').is_some_and(|inside| !inside.contains('"'));
                self.push(export::unguarded(cell));
                rest = after;
            }
            match rest.strip_prefix(separator) {
                Some(after) => rest = after,
                None => return rest.get(1..).unwrap_or(""),
            }
        }
    }

    fn markdown(&mut self, line: &str) {
        let is_bar = |c: char| matches!(c, '|' | '│' | '║');
        let line = line.trim();
        let (mut cell, mut letters) = (String::new(), line.strip_prefix(is_bar).unwrap_or(line).chars());
        while let Some(letter) = letters.next() {
            if is_bar(letter) {
                self.push(&unmarked(&cell));
                cell.clear();
            } else if letter == '\\' && letters.as_str().starts_with(|c: char| c.is_ascii_punctuation()) {
                // As an entity, an escaped character is safe from being taken for emphasis.
                cell.push_str(&format!("&#{};", letters.next().map_or(0, u32::from)));
            } else {
                cell.push(letter);
            }
        }
        if !cell.is_empty() {
            self.push(&unmarked(&cell));
        }
    }

    fn bb_code<'a>(&mut self, mut rest: &'a str) -> &'a str {
        let mut cell = String::new();
        while let Some((before, after)) = rest.split_once('[') {
            cell.push_str(before);
            let (tag, after_tag) = split_where(after, &|c| matches!(c, '[' | ']' | '\n'));
            let name = split_where(tag, &|c| c == '=' || c == ' ').0.to_ascii_lowercase();
            let known =
                among("table tr td th b i u url color size font center left right", name.trim_start_matches('/'));
            let Some(after_tag) = after_tag.strip_prefix(']').filter(|_| known) else {
                cell.push('[');
                rest = after;
                continue;
            };
            rest = after_tag;
            match name.as_str() {
                "td" | "th" => cell.clear(),
                "/td" | "/th" => self.push(&std::mem::take(&mut cell)),
                // Ending a row at its opening tag too makes each row start on its own line.
                "tr" | "/tr" => return rest,
                _ => {}
            }
        }
        ""
    }

    fn padded(&mut self, line: &str) {
        let (mut pieces, mut column, mut spaces) = (Vec::<(String, [usize; 2])>::new(), 0, 2);
        for letter in line.chars() {
            let end = column + letter.width().unwrap_or(1);
            if letter.is_whitespace() {
                spaces += if letter == '\t' { 2 } else { 1 };
            } else {
                if spaces >= 2 {
                    if pieces.len() == MOST_COLUMNS {
                        break;
                    }
                    pieces.push((String::new(), [column, end]));
                }
                if let Some((text, span)) = pieces.last_mut() {
                    text.extend((spaces == 1).then_some(' '));
                    text.push(letter);
                    span[1] = end;
                }
                spaces = 0;
            }
            column = end;
        }
        if pieces.len() > self.spans.len() {
            self.spans = pieces.iter().map(|piece| piece.1).collect::<Vec<_>>();
        }
        // An empty cell leaves only a wider gap, so the cells of a short row go under the columns that they overlap.
        let mut missing = if pieces.len() > 1 { self.spans.len() - pieces.len() } else { 0 };
        for (text, [start, end]) in pieces {
            while missing > 0
                && let Some([here, next]) = self.spans.get(self.cells.len()..self.cells.len() + 2)
                && start >= here[1]
                && end > next[0]
            {
                self.push("");
                missing -= 1;
            }
            self.push(&text);
        }
    }
}

/// A cell in quotation marks and the text after it. `None` leaves the marks as text, as in `"Ace" Smith`.
fn quoted(text: &str, separator: char) -> Option<(String, &str)> {
    // Spreadsheets are often given `="007"` to keep it as text.
    let mut rest = text.strip_prefix('=').unwrap_or(text).strip_prefix('"')?;
    let mut cell = String::new();
    loop {
        let (part, after) = rest.split_once('"')?;
        cell.push_str(part);
        let Some(after_pair) = after.strip_prefix('"') else {
            let after = split_where(after, &|c| c != ' ' || c == separator).1;
            return after.chars().next().is_none_or(|c| c == separator || c == '\n').then_some((cell, after));
        };
        cell.push('"');
        rest = after_pair;
    }
}

/// A Markdown cell without its emphasis or link, and with its entities spelled out.
fn unmarked(cell: &str) -> String {
    let mut rest = cell.trim();
    for mark in ["**", "__", "*", "`"] {
        let inside = rest.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
        rest = inside.filter(|inside| !inside.trim_matches(['*', '_', '`']).is_empty()).unwrap_or(rest);
    }
    if let Some((label, target)) = rest.strip_prefix('[').and_then(|rest| rest.split_once(']'))
        && starts_with_ignoring_case(target, "(http")
    {
        rest = label;
    }
    let mut text = String::new();
    while let Some((before, after)) = rest.split_once('&') {
        let (entity, after_entity) = split_where(after, &|c| c == ';' || c == '&');
        let letter = match entity {
            "amp" => Some('&'),
            "nbsp" => Some(' '),
            _ => entity.strip_prefix('#').and_then(|code| char::from_u32(code.parse().ok()?)),
        };
        let (letter, after) = letter.zip(after_entity.strip_prefix(';')).unwrap_or(('&', after));
        text.push_str(before);
        text.push(letter);
        rest = after;
    }
    text + rest
}
