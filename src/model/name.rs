//! Players' names: how they are tidied, and when two spellings are one person.

use std::sync::Arc;

use crate::model::error::ValidationError;
use crate::model::guest::Guest;
use crate::model::limits;

/// The most characters in a name once it is decomposed. One composed character stands for at most four.
const LONGEST_DECOMPOSED: usize = 4 * limits::NAME_CHARS;

/// A name as it was first spelled, with the key under which other spellings find it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    text: Arc<str>,
    key: Arc<str>,
}

impl Name {
    /// Reads a name, or a guest's label.
    pub fn new(typed: &str) -> Result<Self, ValidationError> {
        if let Some(guest) = Guest::from_label(typed) {
            return Ok(guest.into());
        }
        let text = tidy(typed);
        if text.chars().nth(limits::NAME_CHARS).is_some() {
            return Err(ValidationError::NameTooLong);
        }
        let key = fold(&text);
        if key.is_empty() {
            Err(ValidationError::NameMissing)
        } else if text.split(' ').any(is_team_sign) {
            Err(ValidationError::NameLikeTeam(text))
        } else {
            Ok(Self { text: text.into(), key: key.into() })
        }
    }

    /// Reads `Ann + Bo` or `Ann & Bo`. The sign needs its spaces, so `=1+1` is one name.
    pub fn team(typed: &str) -> Result<Vec<Self>, ValidationError> {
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

    /// The guest whose label this is. `None` for a player's name.
    pub fn guest(&self) -> Option<Guest> {
        Guest::from_label(&self.text)
    }

    pub fn is_guest(&self) -> bool {
        self.guest().is_some()
    }

    /// Refuses a name with nothing visible. Call it for names that are new to a league: [`Self::new`] accepts invisible
    /// names, since a stored league may already hold one.
    pub fn check_visible(&self) -> Result<(), ValidationError> {
        check_visible(&self.text)
    }

    /// Returns the shared text and key without copying them, for use as keys in a lookup table.
    pub fn shared(&self) -> [Arc<str>; 2] {
        [Arc::clone(&self.text), Arc::clone(&self.key)]
    }
}

impl From<Guest> for Name {
    fn from(guest: Guest) -> Self {
        Self { text: guest.label().into(), key: guest.key().into() }
    }
}

fn is_team_sign(word: &str) -> bool {
    word == "+" || word == "&"
}

/// Normalises text to one line in Unicode NFC, with single spaces and no invisible characters that hide a difference.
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
    if text.is_ascii() || has_overlong_word(&text) { text } else { unicode::composed(&text) }
}

/// Whether the text is ASCII that needs no tidying. This is a fast path: a large import tidies a million such cells.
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
    Guest::from_label(typed).map_or_else(|| fold(&tidy(typed)), Guest::key)
}

fn fold(tidied: &str) -> String {
    if tidied.is_ascii() {
        return tidied.to_ascii_lowercase();
    }
    let mut key = String::with_capacity(tidied.len());
    for letter in unicode::lower_case(tidied).chars() {
        match letter {
            // Joiners affect how some scripts and emoji look, so the spelling keeps them, but the key ignores them.
            '\u{200c}' | '\u{200d}' | '\u{fe0f}' => {}
            'ß' => key.push_str("ss"),
            'ς' => key.push('σ'),
            _ => key.push(letter),
        }
    }
    tidy(&key)
}

pub fn runs_leftward(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Wraps a Hebrew or Arabic name in Unicode isolates. Otherwise numbers next to it would be drawn in the wrong order.
pub fn isolated(name: &str) -> String {
    if name.chars().any(runs_leftward) { format!("\u{2068}{name}\u{2069}") } else { name.to_owned() }
}

/// Refuses text in which nothing can be seen.
pub fn check_visible(text: &str) -> Result<(), ValidationError> {
    if text.chars().all(is_blank) { Err(ValidationError::NameInvisible) } else { Ok(()) }
}

/// Whether a character draws nothing: a space, the blank Braille pattern, the null notehead, or one of Unicode's
/// default ignorable code points.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || is_invisible(c)
        || matches!(
            c,
            '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        )
        || matches!(c, '\u{200c}' | '\u{200d}' | '\u{206a}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{ffa0}' | '\u{fff0}'..='\u{fffb}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}

/// Whether [`tidy`] removes this character. Players' keys and ids derive from tidied text, so this list must not grow.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

/// Uses the browser's Unicode tables. Shipping our own would make up a quarter of the first screen's download.
#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod unicode {
    use js_sys::JsString;

    pub fn composed(text: &str) -> String {
        JsString::from(text).normalize("NFC").into()
    }

    pub fn decomposed(text: &str) -> String {
        JsString::from(text).normalize("NFD").into()
    }

    pub fn lower_case(text: &str) -> String {
        JsString::from(text).to_lower_case().into()
    }
}

#[cfg(not(all(target_arch = "wasm32", feature = "page")))]
mod unicode {
    use unicode_normalization::UnicodeNormalization;

    pub fn composed(text: &str) -> String {
        text.nfc().collect()
    }

    pub fn decomposed(text: &str) -> String {
        text.nfd().collect()
    }

    pub fn lower_case(text: &str) -> String {
        text.to_lowercase()
    }
}

/// Separates each accent from its letter (Unicode NFD).
pub fn decomposed(text: &str) -> String {
    if has_overlong_word(text) { text.to_owned() } else { unicode::decomposed(text) }
}

/// Whether a word is too long for any name, even once composed.
/// Such text is not normalised, because that takes quadratic time on a long run of combining marks.
fn has_overlong_word(text: &str) -> bool {
    text.split(' ').any(|word| word.chars().nth(LONGEST_DECOMPOSED).is_some())
}
