//! Names as people type them in a hurry: without accents or punctuation, or with one slip.

use super::name;

/// Shorter names that differ by a letter, such as Bob and Rob, are usually two people.
const SHORTEST_WITH_A_SLIP: usize = 4;

/// Only the letters and digits, without case or accents: Álvaro is `alvaro`, and O’Neil `oneil`.
pub fn loose(typed: &str) -> String {
    let key = name::key_of(typed);
    let mut loose = String::with_capacity(key.len());
    for letter in if key.is_ascii() { key } else { name::decomposed(&key) }.chars() {
        match letter {
            // These have no accent to take off.
            'ø' => loose.push('o'),
            'ł' => loose.push('l'),
            'đ' | 'ð' => loose.push('d'),
            'ħ' => loose.push('h'),
            'ı' => loose.push('i'),
            'æ' => loose.push_str("ae"),
            'œ' => loose.push_str("oe"),
            'þ' => loose.push_str("th"),
            '\u{300}'..='\u{36f}' | '\u{2010}'..='\u{2027}' | '´' | 'ʼ' | 'ʻ' => {}
            _ if name::is_blank(letter) => {}
            _ if letter.is_ascii() && !letter.is_ascii_alphanumeric() => {}
            _ => loose.push(letter),
        }
    }
    loose
}

/// Between the letters of two names: 0 if they are equal, and 1 for a letter added, changed or swapped.
pub fn typos(one: &[char], other: &[char]) -> Option<usize> {
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let end = one[start..].iter().rev().zip(other[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let longest = one.len().max(other.len());
    let one = &one[start..one.len() - end];
    let other = &other[start..other.len() - end];
    match (one, other) {
        ([], []) => (longest > 0).then_some(0),
        _ if longest < SHORTEST_WITH_A_SLIP || one.iter().chain(other).all(char::is_ascii_digit) => None,
        ([] | [_], [] | [_]) => Some(1),
        ([a, b], [c, d]) => (a == d && b == c).then_some(1),
        _ => None,
    }
}
