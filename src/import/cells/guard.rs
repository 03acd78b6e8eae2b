//! Adds and removes the leading apostrophe that stops a spreadsheet from running text as a formula or converting it.
//!
//! A spreadsheet that expects another separator ignores the quotation marks around a cell and cuts it up, so every
//! piece that it could cut out needs guarding, and not only the cell's start.

use std::borrow::Cow;

const SEPARATORS: [char; 6] = [',', ';', '\t', '|', '\n', '\r'];

pub fn guarded(text: &str) -> String {
    let pieces = text.split_inclusive(SEPARATORS).enumerate();
    let guard = |at: usize, piece: &str| if is_formula(piece) || at == 0 && is_converted(text) { "'" } else { "" };
    pieces.flat_map(|(at, piece)| [guard(at, piece), piece]).collect()
}

pub fn unguarded(cell: &str) -> Cow<'_, str> {
    if !cell.as_bytes().contains(&b'\'') {
        return cell.into();
    }
    if let Some(text) = cell.strip_prefix('\'').filter(|text| is_converted(text)) {
        return text.into();
    }
    let pieces = cell.split_inclusive(SEPARATORS);
    pieces.map(|piece| piece.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(piece)).collect()
}

fn is_formula(text: &str) -> bool {
    text.trim_start_matches(['\'', '"', ' ']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// Whether a spreadsheet would turn this into a number, a date or a truth value.
fn is_converted(text: &str) -> bool {
    let bare = text.trim_start_matches('\'');
    let is_figures = bare.starts_with(|c: char| c.is_ascii_digit())
        && bare.bytes().all(|byte| b"0123456789.,:/-+%eE ".contains(&byte))
        && !bare.split(',').any(is_formula);
    is_figures || bare.eq_ignore_ascii_case("true") || bare.eq_ignore_ascii_case("false")
}
