//! Matches names that were typed in a hurry: without accents or punctuation, or with one typo.

use super::name;

/// The shortest name that can have a typo. Shorter names one letter apart, such as Bob and Rob, are usually two people.
const MIN_LENGTH_FOR_TYPO: usize = 4;

/// Reduces a name to its letters and digits, without case or accents: Álvaro is `alvaro`, and O’Neil `oneil`.
pub fn loose(typed: &str) -> String {
    let key = name::key_of(typed);
    let mut loose = String::with_capacity(key.len());
    for letter in if key.is_ascii() { key } else { name::decomposed(&key) }.chars() {
        match letter {
            // Unicode does not decompose these into a plain letter and an accent.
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

/// Counts the typos between two names: 0 if they are equal, and 1 for a letter added, changed or swapped.
/// `None` means that they are different names.
pub fn typos(one: &[char], other: &[char]) -> Option<usize> {
    let start = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    let end = one[start..].iter().rev().zip(other[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let longest = one.len().max(other.len());
    let one = &one[start..one.len() - end];
    let other = &other[start..other.len() - end];
    match (one, other) {
        ([], []) => (longest > 0).then_some(0),
        _ if longest < MIN_LENGTH_FOR_TYPO || one.iter().chain(other).all(char::is_ascii_digit) => None,
        ([] | [_], [] | [_]) => Some(1),
        ([a, b], [c, d]) => (a == d && b == c).then_some(1),
        _ => None,
    }
}
