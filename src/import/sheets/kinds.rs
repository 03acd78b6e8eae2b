//! Recognises files that are not text tables, such as workbooks, PDFs and pictures.

use crate::import::cells::words::starts_with_ignoring_case;
use crate::import::problem::ImportError;

pub const ZIP: &[u8] = b"PK\x03\x04";
pub const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";

const OTHER_FILES: [(&[u8], &str); 7] = [
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF8", "a picture"),
    (b"\x1f\x8b", "a compressed archive"),
    (b"SQLite format", "a database"),
    (b"{\\rtf", "a rich text document"),
];

/// Text to look for near the start of a zip archive, each with the error that names that kind of file.
const ZIPPED: [(&[u8], ImportError); 6] = [
    (b"word/", ImportError::NotATable("a Word document")),
    (b"opendocument.text", ImportError::NotATable("a text document")),
    (b"xl/", ImportError::Workbook("an Excel workbook")),
    (b"opendocument.spreadsheet", ImportError::Workbook("an OpenDocument workbook")),
    (b".iwa", ImportError::OtherWorkbook("a Numbers workbook")),
    (b"", ImportError::Workbook("a workbook or a zip archive")),
];

pub fn refuse_other_files(bytes: &[u8]) -> Result<(), ImportError> {
    if bytes.starts_with(OLD_OFFICE) {
        return Err(ImportError::Workbook("an Excel workbook, or another Office file"));
    }
    if bytes.starts_with(ZIP) {
        let head = &bytes[..bytes.len().min(1 << 14)];
        let found = ZIPPED.into_iter().find(|(mark, _)| (0..head.len()).any(|at| head[at..].starts_with(mark)));
        return found.map_or(Ok(()), |(_, error)| Err(error));
    }
    match OTHER_FILES.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        Some((_, kind)) => Err(ImportError::NotATable(kind)),
        None => Ok(()),
    }
}

pub fn refuse_other_text(text: &str) -> Result<(), ImportError> {
    let head = &text.as_bytes()[..text.len().min(4096)];
    let text = text.trim();
    let starts = |marks: &str| marks.split(' ').any(|mark| starts_with_ignoring_case(text, mark));
    let controls = head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=26 | 28..=31)).count();
    Err(match text {
        "" => ImportError::Empty,
        _ if controls * 40 > head.len() => ImportError::NotATable("a binary file"),
        _ if head.contains(&0) => ImportError::ZeroBytes,
        _ if starts("<!doctype <html <table <meta <head <body") => ImportError::NotATable("a web page in HTML"),
        _ if starts("<?xml") => ImportError::NotATable("XML"),
        _ if starts("http:// https://") && !text.contains('\n') => ImportError::NotATable("a link"),
        _ => return Ok(()),
    })
}
