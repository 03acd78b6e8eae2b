//! The tables of forums and notes: Markdown, BBCode, and columns padded with spaces.

use unicode_width::UnicodeWidthChar;

use super::sheet::MOST_COLUMNS;
use crate::import::cells::words::{among, split_where, starts_with_ignoring_case};

pub fn markdown(line: &str) -> Vec<String> {
    let mut cells = Vec::new();
    let is_bar = |c: char| matches!(c, '|' | '│' | '║');
    let line = line.trim();
    let mut cell = String::new();
    let mut letters = line.strip_prefix(is_bar).unwrap_or(line).chars();
    while let Some(letter) = letters.next() {
        if is_bar(letter) {
            cells.push(unmarked(&cell));
            cell.clear();
        } else if letter == '\\' && letters.as_str().starts_with(|c: char| c.is_ascii_punctuation()) {
            // Write an escaped character as an HTML entity, so that `unmarked` does not take it for emphasis.
            cell.push_str(&format!("&#{};", letters.next().map_or(0, u32::from)));
        } else {
            cell.push(letter);
        }
    }
    if !cell.is_empty() {
        cells.push(unmarked(&cell));
    }
    cells
}

/// Parses one row of a BBCode table. Returns its cells, and the text after it.
pub fn bb_code(mut rest: &str) -> (Vec<String>, &str) {
    let mut cells = Vec::new();
    let mut cell = String::new();
    while let Some((before, after)) = rest.split_once('[') {
        cell.push_str(before);
        let (tag, after_tag) = split_where(after, |c| matches!(c, '[' | ']' | '\n'));
        let name = split_where(tag, |c| c == '=' || c == ' ').0.to_ascii_lowercase();
        let known = among("table tr td th b i u url color size font center left right", name.trim_start_matches('/'));
        let Some(after_tag) = after_tag.strip_prefix(']').filter(|_| known) else {
            cell.push('[');
            rest = after;
            continue;
        };
        rest = after_tag;
        match name.as_str() {
            "td" | "th" => cell.clear(),
            "/td" | "/th" => cells.push(std::mem::take(&mut cell)),
            // Stopping at `[tr]` too means that each row gets the number of the line on which it starts.
            "tr" | "/tr" => return (cells, rest),
            _ => {}
        }
    }
    (cells, "")
}

/// Splits a line at runs of two or more spaces. `spans` holds the start and end, in screen columns, of each cell of the
/// fullest row so far.
pub fn padded(line: &str, spans: &mut Vec<[usize; 2]>) -> Vec<String> {
    let mut cells = Vec::new();
    let mut pieces = Vec::<(String, [usize; 2])>::new();
    let mut column = 0;
    let mut spaces = 2;
    for letter in line.chars() {
        let end = column + letter.width().unwrap_or(1);
        if letter.is_whitespace() {
            spaces += if letter == '\t' { 2 } else { 1 };
        } else {
            if spaces >= 2 {
                if pieces.len() > MOST_COLUMNS {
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
    if pieces.len() > spans.len() {
        *spans = pieces.iter().map(|piece| piece.1).collect();
    }
    // An empty cell leaves only a wider gap, so the cells of a short row go under the columns that they overlap.
    let mut missing = if pieces.len() > 1 { spans.len() - pieces.len() } else { 0 };
    for (text, [start, end]) in pieces {
        while missing > 0
            && let Some([here, next]) = spans.get(cells.len()..cells.len() + 2)
            && start >= here[1]
            && end > next[0]
        {
            cells.push(String::new());
            missing -= 1;
        }
        cells.push(text);
    }
    cells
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
        let (entity, after_entity) = split_where(after, |c| c == ';' || c == '&');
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

/// Removes a forum's `[code]` and `[/code]` tags, which may share their lines with the first and last rows.
pub fn remove_code_tags(source: &mut String) {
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
