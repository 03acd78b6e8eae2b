//! The text around a link's bytes: version, kind, length and checksum, as in `3L96-…8f03c2aa`.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::error::LinkError;
use crate::model::hash;

/// What comes between the page's address and a payload.
pub const PREFIX: &str = "#/s/";
const VERSION: usize = 3;
/// The length of the checksum.
/// It is hexadecimal so that a link ends in a letter or digit: forums cut a final `-` or `_`.
const CHECKSUM_CHARS: usize = 8;

pub struct Header {
    pub version: usize,
    pub kind: char,
    body_start: usize,
    /// The declared length of the whole payload, including the header and the checksum.
    pub length: usize,
}

pub fn seal(kind: char, bytes: &[u8]) -> String {
    let body = URL_SAFE_NO_PAD.encode(bytes);
    format!("{VERSION}{kind}{}-{body}{}", body.len(), checksum(VERSION, kind, body.as_bytes()))
}

/// Checks a payload's length and checksum, and returns its header and decoded bytes.
pub fn open(payload: &str) -> Result<(Header, Vec<u8>), LinkError> {
    // A forum that turns a bare URL into a link may include the punctuation after it.
    let payload = payload.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
    let header = header(payload)?;
    let rest = &payload.as_bytes()[header.body_start..];
    let (body, sum) = rest.split_at(rest.len().saturating_sub(CHECKSUM_CHARS));
    let intact = sum == checksum(header.version, header.kind, body).as_bytes();
    // If the checksum matches, nothing was cut off, so a wrong length means that the header was altered.
    if payload.len() < header.length && !intact {
        return Err(LinkError::CutShort);
    }
    if payload.len() != header.length || !intact {
        return Err(LinkError::Altered);
    }
    Ok((header, URL_SAFE_NO_PAD.decode(body).map_err(|_| LinkError::Altered)?))
}

pub fn header(payload: &str) -> Result<Header, LinkError> {
    let (version, rest) = leading_number(payload.as_bytes())?;
    let [kind @ b'A'..=b'Z', rest @ ..] = rest else { return Err(LinkError::Altered) };
    if !(1..=VERSION).contains(&version) {
        return Err(if version > VERSION { LinkError::Newer } else { LinkError::Altered });
    }
    let (body_length, [b'-', rest @ ..]) = leading_number(rest)? else { return Err(LinkError::Altered) };
    let body_start = payload.len() - rest.len();
    Ok(Header {
        version,
        kind: char::from(*kind),
        body_start,
        length: body_length.saturating_add(body_start + CHECKSUM_CHARS),
    })
}

fn leading_number(text: &[u8]) -> Result<(usize, &[u8]), LinkError> {
    let digits = text.iter().position(|byte| !byte.is_ascii_digit()).ok_or(LinkError::CutShort)?;
    if digits == 0 {
        return Err(LinkError::Altered);
    }
    let append = |number: usize, digit: &u8| number.saturating_mul(10).saturating_add(usize::from(digit - b'0'));
    Ok((text[..digits].iter().fold(0, append), &text[digits..]))
}

fn checksum(version: usize, kind: char, body: &[u8]) -> String {
    let heading = (version as u64 - 1) << 8 | u64::from(kind);
    format!("{:08x}", hash::mix(hash::of_bytes(body) ^ heading) as u32)
}
