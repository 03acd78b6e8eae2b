//! Helpers for cells that should hold a name, but may hold a name with a rating, a team or a placeholder.

use super::words::{among, narrow, squeezed};
use crate::model::similarity::typos;

/// The separators that may stand between teammates' names, besides ` + ` and ` & `, which always separate them.
pub const TEAM_SIGNS: [&str; 9] = [",", "/", ";", "+", "&", " and ", " und ", " et ", " - "];

/// Whether a normalised name is a formula error such as "#N/A", or a placeholder such as "TBD".
pub fn is_nobody(key: &str) -> bool {
    let is_error = key.starts_with('#') && (key.ends_with(['!', '?']) || among("#n/a #nv #n/d #n/b", key));
    let is_blank = matches!(key, "-" | "n/a" | "null" | "tbd" | "tba" | "unknown" | "n.n." | "undefined");
    is_error || is_blank || key.bytes().all(|byte| byte == b'?')
}

pub fn is_like_guest(key: &str) -> bool {
    matches!(key, "visitor" | "gast" | "invité" | "invitado" | "ospite" | "convidado")
}

/// The name in ordinary letters, if it has full-width ones, as Ａｄａ does.
pub fn in_narrow_letters(name: &str) -> Option<String> {
    let has_wide = name.contains(|letter| narrow(letter).is_some());
    has_wide.then(|| name.chars().map(|letter| narrow(letter).unwrap_or(letter)).collect())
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
    typos(&letters(one), &letters(other)).is_some()
}
