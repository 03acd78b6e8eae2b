//! The limits on the parts of a zipped workbook, .xlsx or .ods.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::MOST_TEXTS;
use crate::import::problem::ImportError;
use crate::import::progress::OnProgress;
use crate::import::sheets::workbook::damaged;
use crate::model::limits;

/// The most that an archive may unpack to. XML takes about ten times the room of the cells in it.
const XML_BYTES: u64 = 10 * limits::FILE_BYTES as u64;
/// The most bytes that calamine may read without a pause. Excel's 1,048,576 rows, all empty, are well within it.
const BYTES_AT_ONCE: u64 = 64 << 20;
const ELEMENTS_AT_ONCE: usize = 3_000_000;
/// The name endings of the parts that calamine reads in one go. The sheets of an .xlsx file are read cell by cell.
const READ_WHOLE: [&str; 8] = [
    "sharedstrings.xml",
    "styles.xml",
    "theme1.xml",
    "workbook.xml",
    ".rels",
    "content.xml",
    "manifest.xml",
    "meta.xml",
];
const BYTES_PER_PAUSE: usize = 1 << 18;

/// Checks the limits by unpacking every part, since a declared size may be false. That also detects a damaged archive.
/// Returns whether an .xlsx sheet may have merged cells, which take a second pass to find.
pub async fn check(archive: &mut ZipArchive<Cursor<&[u8]>>, on_progress: OnProgress<'_>) -> Result<bool, ImportError> {
    let mut room = XML_BYTES;
    let mut has_merges = false;
    let mut buffer = vec![0; BYTES_PER_PAUSE];
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        let is_read_whole = READ_WHOLE.iter().any(|ending| name.ends_with(ending));
        let is_never_read = !is_read_whole && (name.contains("pivotcache/") || name.contains("media/"));
        room.checked_sub(part.size()).ok_or(ImportError::UnpacksTooLarge)?;
        if is_read_whole && part.size() > BYTES_AT_ONCE {
            return Err(ImportError::PartTooLarge);
        }
        let mut tally = ElementCounter { pauses_at_cells: !is_read_whole, ..ElementCounter::default() };
        while let unpacked @ 1.. = part.read(&mut buffer).map_err(damaged)? {
            room = room.checked_sub(unpacked as u64).ok_or(ImportError::UnpacksTooLarge)?;
            if !is_never_read {
                tally.add(&buffer[..unpacked])?;
            }
            on_progress(0.0).await;
        }
        has_merges |= tally.has_merges;
    }
    Ok(has_merges)
}

/// Counts a part's elements as it is unpacked. Parsing them would take as long as the freeze that this prevents.
#[derive(Default)]
struct ElementCounter {
    pauses_at_cells: bool,
    /// The name of the element that is being read, without its prefix.
    name: Option<ShortName>,
    texts: usize,
    has_merges: bool,
    /// The elements since the last point at which calamine could pause. `bytes` is counted from there too.
    elements: usize,
    bytes: u64,
}

/// A name's last four bytes, which is enough to tell `c` and `si` from all others.
type ShortName = u32;

const CELL: ShortName = u32::from_be_bytes(*b"\0\0\0c");
const MERGE_CELL: ShortName = u32::from_be_bytes(*b"Cell");
const SHARED_TEXT: ShortName = u32::from_be_bytes(*b"\0\0si");

impl ElementCounter {
    fn add(&mut self, xml: &[u8]) -> Result<(), ImportError> {
        self.bytes += xml.len() as u64;
        for &byte in xml {
            self.name = match (byte, self.name) {
                (b'<', _) | (b':', Some(_)) => Some(0),
                (_, None) | (b'/', Some(0)) => None,
                (b'>' | b'/' | ..=b' ', Some(name)) => {
                    self.count(name);
                    None
                }
                (_, Some(name)) => Some(name << 8 | u32::from(byte)),
            };
        }
        if self.texts > MOST_TEXTS {
            Err(ImportError::TooManyTexts)
        } else if self.elements > ELEMENTS_AT_ONCE || self.bytes > BYTES_AT_ONCE {
            Err(ImportError::PartTooLarge)
        } else {
            Ok(())
        }
    }

    fn count(&mut self, name: ShortName) {
        self.elements += 1;
        self.texts += usize::from(name == SHARED_TEXT);
        self.has_merges |= name == MERGE_CELL && self.pauses_at_cells;
        if name == CELL && self.pauses_at_cells {
            self.elements = 0;
            self.bytes = 0;
        }
    }
}
