//! Finding a payload in whatever was pasted: an address, a whole post, or an email that wrapped it.

use super::envelope::{self, PREFIX};
use super::error::LinkError;

/// Longer than any header that states a length within the limits.
const HEADER_CHARS: usize = 16;

/// The first payload in the text. Whether it is whole and unaltered is for [`super::open`] to say.
pub fn payload_in(pasted: &str) -> Result<String, LinkError> {
    let text = without_percent_escapes(pasted);
    let mut error = LinkError::NotALink;
    // What precedes the first prefix can only be a payload on its own.
    for (position, candidate) in text.split(PREFIX).enumerate() {
        let characters = || candidate.chars().filter(|&c| !is_wrapping(c)).take_while(|&c| is_payload(c));
        let start: String = characters().take(HEADER_CHARS).collect();
        match envelope::header(&start) {
            Ok(header) => return Ok(characters().take(header.length).collect()),
            Err(refusal) if position > 0 => error = refusal,
            Err(_) => {}
        }
    }
    Err(error)
}

fn is_payload(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// What line wrapping, quoting and Markdown editors put inside a long word.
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
