//! Decodes a file's bytes to text, and guesses the encoding if necessary.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::import::problem::ImportError;

/// How many bytes the encoding detector is given. It is slow, and needs far fewer than this.
const DETECTED_BYTES: usize = 1 << 18;

/// The text with `\n` for every line end, and the encoding that it was in.
pub fn text(bytes: &[u8], chosen: Option<&str>) -> Result<(String, &'static Encoding), ImportError> {
    let encoding = match chosen {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| ImportError::NoSuchEncoding(label.to_owned()))?,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => {
            let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(&bytes[..end], end == bytes.len());
            detector.guess(None, Utf8Detection::Deny)
        }
    };
    let (text, encoding, _) = encoding.decode(bytes);
    // MS-DOS ended files with Ctrl-Z, and files that were concatenated have a byte order mark in the middle.
    let mut text = text.trim_end_matches(['\u{1a}', '\0']).to_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    if text.contains('\u{feff}') {
        text = text.replace('\u{feff}', "");
    }
    Ok((text, encoding))
}
