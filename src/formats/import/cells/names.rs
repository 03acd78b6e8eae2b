//! What stands where a name should: a name with a rating after it, a team, or nobody.

use super::words::{among, squeezed};

/// What may part the names of a team, besides the ` + ` and ` & ` that always do.
pub const TEAM_SIGNS: [&str; 9] = [",", "/", ";", "+", "&", " and ", " und ", " et ", " - "];

/// Whether a name's key is a broken formula, or a blank to be filled in later.
pub fn is_nobody(key: &str) -> bool {
    let is_error = key.starts_with('#') && (key.ends_with(['!', '?']) || among("#n/a #nv #n/d #n/b", key));
    let is_blank = matches!(key, "-" | "n/a" | "null" | "tbd" | "tba" | "unknown" | "n.n." | "undefined");
    is_error || is_blank || key.bytes().all(|byte| byte == b'?')
}

pub fn is_bye(key: &str) -> bool {
    matches!(key.trim_matches(['(', ')', '-', '*', ' ']), "bye" | "spielfrei" | "freilos" | "exempt")
}

/// The name in "Ann (1500)", "Ann [1500?]", "Ann (5k)" or "Ann (+12)".
pub fn without_rating(cell: &str) -> Option<&str> {
    let (name, inside) = cell.strip_suffix([')', ']'])?.rsplit_once(['(', '['])?;
    let figure = inside.split([' ', '.', ',', '?']).next()?;
    let digits = figure.trim_start_matches(['+', '-', '−']);
    let is_grade = digits.strip_suffix(['k', 'd', 'p']).is_some_and(|grade| grade.parse::<u8>().is_ok());
    let is_rating = is_grade || digits.parse::<u16>().is_ok() && (digits.len() >= 3 || digits != figure);
    Some(name.trim_end()).filter(|name| is_rating && !name.is_empty())
}

pub fn letters(name: &str) -> Vec<char> {
    squeezed(name).chars().collect()
}

pub fn is_near(one: &str, other: &str) -> bool {
    slips(&letters(one), &letters(other)).is_some()
}

/// 0 for names that differ only in accents or punctuation, and 1 for a letter added, changed or swapped.
pub fn slips(one: &[char], other: &[char]) -> Option<usize> {
    let longest = one.len().max(other.len());
    let (mut one, mut other) = (one, other);
    while let ([first, rest @ ..], [other_first, other_rest @ ..]) = (one, other)
        && first == other_first
    {
        (one, other) = (rest, other_rest);
    }
    while let ([rest @ .., last], [other_rest @ .., other_last]) = (one, other)
        && last == other_last
    {
        (one, other) = (rest, other_rest);
    }
    match (one, other) {
        ([], []) => (longest > 0).then_some(0),
        _ if longest < 4 || one.iter().chain(other).all(char::is_ascii_digit) => None,
        ([] | [_], [] | [_]) => Some(1),
        ([a, b], [c, d]) => (a == d && b == c).then_some(1),
        _ => None,
    }
}
