//! Finding a payload in whatever was pasted: an address, a whole post, or an email that wrapped it.

use super::envelope::{self, PREFIX};
use super::error::LinkError;

/// Longer than any header that states a length within the limits.
const HEADER_CHARS: usize = 16;

#[derive(Debug)]
pub enum PastedPart {
    Text(String),
    Payload(Result<String, LinkError>),
}

/// The first payload in the text. It is not checked here: [`super::open`] finds out whether it is whole and unaltered.
pub fn payload_in(pasted: &str) -> Result<String, LinkError> {
    let text = without_percent_escapes(pasted);
    let mut error = LinkError::NotALink;
    // The text before the first prefix may be a bare payload. If it is not, it is ordinary text and no error.
    for (position, candidate) in text.split(PREFIX).enumerate() {
        match split_payload(candidate) {
            Ok((payload, _)) => return Ok(payload),
            Err(refusal) if position > 0 => error = refusal,
            Err(_) => {}
        }
    }
    Err(error)
}

/// Splits pasted text into payloads and the text between them. The page address before each payload is dropped.
pub fn pieces_of(pasted: &str) -> Vec<PastedPart> {
    let text = without_percent_escapes(pasted);
    let mut pieces = Vec::new();
    let mut candidates = text.split(PREFIX).enumerate().peekable();
    while let Some((position, candidate)) = candidates.next() {
        let rest = match split_payload(candidate) {
            Ok((payload, rest)) if envelope::open(&payload).is_ok() => {
                pieces.push(PastedPart::Payload(Ok(payload)));
                rest
            }
            _ if position == 0 => candidate,
            // A damaged link ends at the first whitespace, or a truncated one would swallow the words after it.
            _ => {
                let (word, rest) = candidate.split_at(candidate.find(char::is_whitespace).unwrap_or(candidate.len()));
                pieces.push(PastedPart::Payload(split_payload(word).map(|(payload, _)| payload)));
                rest
            }
        };
        let words =
            if candidates.peek().is_some() { rest.trim_end_matches(|c: char| !c.is_whitespace()) } else { rest };
        pieces.push(PastedPart::Text(words.to_owned()));
    }
    pieces
}

/// The payload that a text starts with, and what follows it.
fn split_payload(text: &str) -> Result<(String, &str), LinkError> {
    let characters = || text.char_indices().filter(|&(_, c)| !is_wrapping(c)).take_while(|&(_, c)| is_payload(c));
    let start: String = characters().take(HEADER_CHARS).map(|(_, c)| c).collect();
    let mut payload = String::new();
    let mut end = 0;
    for (position, character) in characters().take(envelope::header(&start)?.length) {
        payload.push(character);
        end = position + 1;
    }
    Ok((payload, &text[end..]))
}

fn is_payload(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// Whether `c` is a character that line wrapping, email quoting or a Markdown editor may insert into a long word.
fn is_wrapping(c: char) -> bool {
    c.is_whitespace() || matches!(c, '>' | '\\' | '\u{ad}' | '\u{200b}')
}

pub fn without_percent_escapes(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut plain = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces.map(str::as_bytes) {
        let digit = |position: usize| char::from(*piece.get(position)?).to_digit(16);
        let (byte, rest) = match (digit(0), digit(1)) {
            (Some(high), Some(low)) => ((high * 16 + low) as u8, &piece[2..]),
            _ => (b'%', piece),
        };
        plain.push(byte);
        plain.extend_from_slice(rest);
    }
    String::from_utf8_lossy(&plain).into_owned()
}
