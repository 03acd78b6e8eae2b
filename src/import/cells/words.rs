//! Normalises and splits text, so that keywords match however they are typed.

use crate::model::name;

/// The most bytes that are normalised. Longer text cannot be a keyword, a date or a number.
const LONGEST: usize = 120;

/// The text in lower case, without Western accents or full-width forms. Empty if it is too long to be a keyword.
pub fn plain(text: &str) -> String {
    const UNACCENTED: &[u8; 32] = b"aaaaaaaceeeeiiiidnooooo/ouuuuyty";
    if text.len() > LONGEST {
        return String::new();
    }
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let fold = |letter: char| match letter {
        'à'..='ÿ' => char::from(UNACCENTED[letter as usize - 0xe0]),
        '−' | '‐'..='—' => '-',
        _ => narrow(letter).unwrap_or(letter),
    };
    name::key_of(text).chars().map(fold).collect()
}

/// The ASCII character that a full-width one stands for.
pub fn narrow(letter: char) -> Option<char> {
    ('！'..='～').contains(&letter).then(|| char::from((letter as u32 - 0xfee0) as u8))
}

/// The letters and digits of [`plain`], so that "Real-time." is "realtime".
pub fn squeezed(text: &str) -> String {
    let mut text = plain(text);
    text.retain(is_wordlike);
    text
}

/// Splits text into runs of letters and runs of digits. Each item is the gap before a run, and then the run.
pub fn tokens(text: &str) -> Vec<(&str, &str)> {
    let mut tokens = Vec::new();
    let mut rest = text;
    loop {
        let (gap, from_token) = split_where(rest, is_wordlike);
        let Some(first) = from_token.bytes().next() else { return tokens };
        let (token, after) =
            split_where(from_token, |c| !is_wordlike(c) || c.is_ascii_digit() != first.is_ascii_digit());
        tokens.push((gap, token));
        rest = after;
    }
}

/// Splits text just before the first character for which `passes` is true.
pub fn split_where(text: &str, passes: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(passes).unwrap_or(text.len()))
}

/// Whether `word` is in the space-separated `list`.
pub fn among(list: &str, word: &str) -> bool {
    let is_listed = || list.as_bytes().split(|&byte| byte == b' ').any(|listed| listed == word.as_bytes());
    !word.is_empty() && list.contains(word) && is_listed()
}

pub fn starts_with_ignoring_case(text: &str, start: &str) -> bool {
    text.as_bytes().get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()))
}

/// Whether more than half of the filled cells pass.
pub fn mostly(cells: &[&str], passes: impl Fn(&str) -> bool) -> bool {
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    filled().filter(|cell| passes(cell)).count() * 2 > filled().count()
}

/// A letter or a digit. ½ and its like are neither.
fn is_wordlike(c: char) -> bool {
    c.is_ascii_digit() || c.is_alphabetic()
}
