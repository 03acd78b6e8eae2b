//! Parsers for simple cells: blanks, yes and no, the reason for an unrated game, and Diplomacy's press.

use super::words::{among, squeezed, starts_with_ignoring_case};
use super::{dates, numbers, results};
use crate::model::game::Press;
use crate::model::number;

const PRESS: [&str; 4] =
    ["partial full regular normal standard white yes", "broadcast public", "none no gunboat", "realtime rt live"];

/// Whether a cell is a date, a number or a result, and so neither a name nor a heading.
pub fn is_value(cell: &str) -> bool {
    numbers::is_number(cell) || dates::is_date(cell) || results::is_result(cell) || numbers::score(cell).is_some()
}

/// Whether a cell is empty, or holds only a dash or a word such as "n/a".
pub fn is_blank(cell: &str) -> bool {
    match cell.as_bytes() {
        [] => true,
        [b'n' | b'N', ..] => ["n/a", "na", "null"].iter().any(|word| word.eq_ignore_ascii_case(cell)),
        _ => matches!(cell, "-" | "--" | "–" | "—" | "−"),
    }
}

pub fn flag(cell: &str) -> Option<bool> {
    if is_blank(cell) {
        return Some(false);
    }
    // Programs often write 1.0 and 0.0.
    if let Some(number @ (0.0 | 1.0)) = number::parse(cell) {
        return Some(number == 1.0);
    }
    let word = squeezed(cell);
    if among("yes y true x 1 ja oui si wahr vrai verdadero waar", &word) || among("✓ ✔ ✅", cell) {
        return Some(true);
    }
    among("no n false 0 nein non nee falsch faux falso onwaar", &word).then_some(false)
}

/// Parses a cell of the `unrated` column. Returns the reason, which may be empty, or `None` for a rated game.
pub fn unrated(cell: &str) -> Option<&str> {
    match flag(cell) {
        Some(unrated) => unrated.then_some(""),
        None if starts_with_ignoring_case(cell, "yes: ") => cell.get("yes: ".len()..),
        None => Some(cell),
    }
}

pub fn press(cell: &str) -> Option<Press> {
    let word = squeezed(cell);
    let word = word.strip_suffix("press").unwrap_or(&word);
    PRESS.iter().position(|list| among(list, word)).map(|index| Press::ALL[index])
}
