//! Players' names: how they are tidied, and when two spellings are one person.

use crate::model::limits;
use crate::model::refusal::Refusal;

/// One composed character stands for at most four.
const LONGEST_DECOMPOSED: usize = 4 * limits::NAME_CHARS;

/// A name as it was first spelled, with the key under which other spellings find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    text: Box<str>,
    key: Box<str>,
}

impl Name {
    pub fn new(typed: &str) -> Result<Self, Refusal> {
        let text = tidy(typed);
        if text.chars().nth(limits::NAME_CHARS).is_some() {
            return Err(Refusal::NameTooLong);
        }
        let key = fold(&text);
        if key.is_empty() {
            Err(Refusal::NameMissing)
        } else if text.split(' ').any(is_team_sign) {
            Err(Refusal::NameLikeTeam(text))
        } else {
            Ok(Self { text: text.into(), key: key.into() })
        }
    }

    /// Reads `Ann + Bo` or `Ann & Bo`. The sign needs its spaces, so `=1+1` is one name.
    pub fn team(typed: &str) -> Result<Vec<Self>, Refusal> {
        if !typed.bytes().any(|byte| byte == b'+' || byte == b'&') {
            return Ok(vec![Self::new(typed)?]);
        }
        let text = tidy(typed);
        let words: Vec<&str> = text.split(' ').collect();
        let members = words.split(|word| is_team_sign(word));
        members.take(limits::SEATS + 1).map(|words| Self::new(&words.join(" "))).collect()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn key(&self) -> &str {
        &self.key
    }
}

fn is_team_sign(word: &str) -> bool {
    word == "+" || word == "&"
}

/// One line of composed text with single spaces, and nothing invisible that could hide a difference.
pub fn tidy(typed: &str) -> String {
    if is_tidy_ascii(typed.as_bytes()) {
        return typed.to_owned();
    }
    let mut text = String::with_capacity(typed.len());
    for word in typed.split(|c: char| c.is_whitespace() || c.is_control()) {
        let mut visible = word.chars().filter(|&c| !is_invisible(c)).peekable();
        if visible.peek().is_some() && !text.is_empty() {
            text.push(' ');
        }
        text.extend(visible);
    }
    // Composing takes time with the square of a run of marks. No name has so long a word, however it is composed.
    let is_endless = |word: &str| word.chars().nth(LONGEST_DECOMPOSED).is_some();
    if text.is_ascii() || text.split(' ').any(is_endless) { text } else { composed(&text) }
}

/// Most text is, and a large import tidies a million cells.
fn is_tidy_ascii(text: &[u8]) -> bool {
    let mut previous = b' ';
    for &byte in text {
        if !(b' '..=b'~').contains(&byte) || (byte == b' ' && previous == b' ') {
            return false;
        }
        previous = byte;
    }
    previous != b' '
}

/// The form in which typed text is compared: tidied, and without case.
pub fn key_of(typed: &str) -> String {
    fold(&tidy(typed))
}

fn fold(tidied: &str) -> String {
    if tidied.is_ascii() {
        return tidied.to_ascii_lowercase();
    }
    let mut key = String::with_capacity(tidied.len());
    for letter in lower_case(tidied).chars() {
        match letter {
            // Joiners shape some scripts and emoji, so they stay in the spelling but tell nobody apart.
            '\u{200c}' | '\u{200d}' | '\u{fe0f}' => {}
            'ß' => key.push_str("ss"),
            'ς' => key.push('σ'),
            _ => key.push(letter),
        }
    }
    tidy(&key)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// The browser already has Unicode's tables, which would otherwise be a fifth of the download.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(all(target_arch = "wasm32", feature = "page"))]
fn lower_case(text: &str) -> String {
    js_sys::JsString::from(text).to_lower_case().into()
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn lower_case(text: &str) -> String {
    text.to_lowercase()
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
fn composed(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}
