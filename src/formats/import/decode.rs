//! Bytes to text, or the name of what they are instead.

use super::problem::{ImportError, Remark};
use super::words::starts_with_ignoring_case;
use crate::model::limits;

/// The encodings in which Excel saves CSV in the West, by the characters of their bytes from 0x80.
/// Those left off the end of Windows-1252 are as in Unicode.
const CODE_PAGES: [(&str, &str); 3] = [
    ("Windows-1252", "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ"),
    (
        "Mac Roman",
        "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚„‰ÂÊÁËÈÍÎÏÌÓÔ�ÒÚÛÙıˆ˜¯˘˙˚¸˝˛ˇ",
    ),
    (
        "MS-DOS 850",
        "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»�����ÁÂÀ©����¢¥�������ãÃ�������¤ðÐÊËÈıÍÎÏ����¦Ì�ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u{ad}±‗¾¶§÷¸°¨·¹³²■\u{a0}",
    ),
];

const OTHER_FILES: [(&[u8], &str); 8] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format", "a database"),
    (b"{\\rtf", "a rich text document"),
    (b"[Event \"", "a PGN file of chess games"),
];

/// What the first entries of a zip archive say about it.
const ZIPPED: [(&[u8], ImportError); 5] = [
    (b"word/", ImportError::NotATable("a Word document")),
    (b"xl/", ImportError::Workbook("an Excel workbook")),
    (b"opendocument.spreadsheet", ImportError::Workbook("an OpenDocument workbook")),
    (b".iwa", ImportError::Workbook("a Numbers workbook")),
    (b"", ImportError::Workbook("a workbook or a zip archive")),
];

/// The text with `\n` for every line end, and any doubt about its letters.
pub fn text(bytes: &[u8]) -> Result<(String, Option<Remark<'static>>), ImportError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    refuse_other_files(bytes)?;
    let (decoded, doubt) = match wide_units(bytes) {
        Some((width, big_endian)) => (from_wide(bytes, width, big_endian), None),
        None => from_narrow(bytes)?,
    };
    let (mut text, mut previous, mut damaged) = (String::with_capacity(decoded.len()), ' ', false);
    for letter in decoded.chars() {
        // UTF-8 that was once opened as Windows-1252 has "Ã¶" for "ö".
        damaged |= letter == char::REPLACEMENT_CHARACTER || previous == 'Ã' && ('\u{a1}'..='¿').contains(&letter);
        match letter {
            '\n' if previous == '\r' => {}
            '\u{feff}' | '\u{1a}' | '\0' => {}
            '\r' => text.push('\n'),
            _ => text.push(letter),
        }
        previous = letter;
    }
    refuse_other_text(text.trim())?;
    Ok((text, doubt.or(damaged.then_some(Remark::DamagedLetters))))
}

fn refuse_other_files(bytes: &[u8]) -> Result<(), ImportError> {
    if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(ImportError::Workbook("an Excel workbook, or another Office file"));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        let head = &bytes[..bytes.len().min(1 << 14)];
        let found = ZIPPED.into_iter().find(|(mark, _)| (0..head.len()).any(|at| head[at..].starts_with(mark)));
        return found.map_or(Ok(()), |(_, error)| Err(error));
    }
    match OTHER_FILES.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        Some((_, kind)) => Err(ImportError::NotATable(kind)),
        None => Ok(()),
    }
}

fn refuse_other_text(text: &str) -> Result<(), ImportError> {
    let starts = |marks: &str| marks.split(' ').any(|mark| starts_with_ignoring_case(text, mark));
    let opening: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).take(2).collect();
    Err(ImportError::NotATable(match opening[..] {
        [] => return Err(ImportError::Empty),
        _ if is_binary(text.as_bytes()) => "a binary file",
        [b'{', b'"' | b'}'] | [b'[', b'{' | b'[' | b']'] => return Err(ImportError::Json),
        _ if starts("<!doctype <html <table <meta <head <body") => "a web page in HTML",
        _ if starts("<?xml") => "XML",
        _ if starts("http:// https://") && !text.contains('\n') => "a link",
        _ => return Ok(()),
    }))
}

fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(4096)];
    head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=26 | 28..=31)).count() * 40 > head.len()
}

/// The width and byte order of UTF-16 or UTF-32, from its mark or from where its zero bytes fall.
fn wide_units(bytes: &[u8]) -> Option<(usize, bool)> {
    let head = &bytes[..bytes.len().min(2000)];
    let zeros = |parity: usize| (0..head.len()).filter(|&at| at % 2 == parity && head[at] == 0).count();
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => Some((4, false)),
        [0, 0, 0xfe, 0xff, ..] => Some((4, true)),
        [0xff, 0xfe, ..] => Some((2, false)),
        [0xfe, 0xff, ..] => Some((2, true)),
        _ => (zeros(0).abs_diff(zeros(1)) * 8 > head.len()).then(|| (2, zeros(0) > zeros(1))),
    }
}

fn from_wide(bytes: &[u8], width: usize, big_endian: bool) -> String {
    let (mut text, mut high_surrogate) = (String::with_capacity(bytes.len() / width), 0);
    for unit in bytes.chunks_exact(width) {
        let byte = |place: usize| u32::from(unit[if big_endian { place } else { width - 1 - place }]);
        let code = match (0..width).fold(0, |code, place| code << 8 | byte(place)) {
            high @ 0xd800..=0xdbff => {
                high_surrogate = high - 0xd800;
                continue;
            }
            low @ 0xdc00..=0xdfff => 0x10000 + (high_surrogate << 10) + (low - 0xdc00),
            code => code,
        };
        text.push(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    text
}

/// UTF-8, a code page, or one appended to the other.
fn from_narrow(bytes: &[u8]) -> Result<(String, Option<Remark<'static>>), ImportError> {
    if let Ok(text) = str::from_utf8(bytes) {
        return Ok((text.to_owned(), None));
    }
    if is_binary(bytes) {
        return Err(ImportError::NotATable("a binary file"));
    }
    // Each stray byte, and whether it follows a small letter.
    let (mut strays, mut crowded) = (Vec::new(), 0);
    for chunk in bytes.utf8_chunks().take(10_000) {
        let before = chunk.valid().bytes().last();
        crowded += usize::from(before.is_none_or(|byte| !byte.is_ascii()));
        strays.extend(chunk.invalid().iter().map(|&byte| (byte, before.is_some_and(|byte| byte.is_ascii_lowercase()))));
    }
    // Western words have an accent here and there. Cyrillic, Greek and Asian ones are such bytes throughout.
    if crowded > 2 && crowded * 3 > strays.len() {
        return Err(ImportError::Encoding);
    }
    let (mut best_name, mut best_letters, mut best_score) = ("", Vec::new(), 0);
    for (name, listed) in CODE_PAGES {
        let mut letters: Vec<char> = listed.chars().collect();
        letters.extend((letters.len()..128).map(|offset| char::from(128 + offset as u8)));
        let each = strays.iter().map(|&(byte, mid_word)| likelihood(letters[usize::from(byte & 127)], mid_word));
        let score = 1 + each.sum::<usize>();
        if score > best_score {
            (best_name, best_letters, best_score) = (name, letters, score);
        }
    }
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(|&byte| best_letters[usize::from(byte & 127)]));
    }
    let is_likely = |&(byte, mid_word): &(u8, bool)| likelihood(best_letters[usize::from(byte & 127)], mid_word) >= 2;
    let sure = best_name == CODE_PAGES[0].0 && strays.iter().all(is_likely);
    Ok((text, (!sure).then_some(Remark::Encoding(best_name))))
}

/// How much a character looks like part of a table of names, from 0 to 3.
fn likelihood(letter: char, mid_word: bool) -> usize {
    match letter {
        'ã' | 'ì' | 'î' | 'ð' | 'ò' | 'õ' | 'ù' | 'û' => 2,
        'ß'..='ö' | 'ø'..='ü' | '½' | '’' | '\u{a0}' => 3,
        'À'..='Ü' | '–' | '“' if !mid_word => 3,
        'š' | 'ž' | 'œ' | 'ý' | 'þ' | '”' => 1,
        _ => 0,
    }
}
