//! The limits on an .xls workbook. Its records are described in Microsoft's [MS-XLS], section 2.4.

use std::io::{Cursor, Read};

use super::{MOST_SHEETS, MOST_TEXTS};
use crate::import::problem::ImportError;
use crate::model::limits;

const BOF: u16 = 0x0809;
const EOF: u16 = 0x000A;
const FILE_PASS: u16 = 0x002F;
const BOUND_SHEET: u16 = 0x0085;
const SST: u16 = 0x00FC;
const CONTINUE: u16 = 0x003C;
const LABEL_SST: u16 = 0x00FD;
/// The records that fill a cell. Each starts with its row and its column.
const CELLS: [u16; 8] = [0x0006, 0x00BD, 0x00D6, LABEL_SST, 0x0203, 0x0204, 0x0205, 0x027E];

struct XlsRecord<'a> {
    kind: u16,
    data: &'a [u8],
}

/// Refuses a file that expands too far. A cell of 14 bytes can refer to a string of 32,767 characters, and calamine
/// would make every copy. A damaged or locked file is left for calamine to report.
pub fn check(file: &[u8]) -> Result<(), ImportError> {
    let stream = workbook_stream(file).unwrap_or_default();
    let globals = || records(&stream).take_while(|record| record.kind != EOF);
    if globals().any(|record| record.kind == FILE_PASS) {
        return Ok(());
    }
    let mut lengths = Vec::new();
    let mut rest = globals().peekable();
    while let Some(first) = rest.find(|record| record.kind == SST) {
        let more = std::iter::from_fn(|| rest.next_if(|record| record.kind == CONTINUE).map(|record| record.data));
        let mut table = SharedTexts { data: first.data.get(8..).unwrap_or_default(), more };
        lengths = std::iter::from_fn(|| table.next_length()).take(MOST_TEXTS + 1).collect();
        if lengths.len() > MOST_TEXTS {
            return Err(ImportError::TooManyTexts);
        }
    }
    let sheets = || globals().filter(|record| record.kind == BOUND_SHEET);
    if sheets().count() > MOST_SHEETS {
        return Err(ImportError::TooManySheets);
    }
    let mut size = WorkbookSize::default();
    for start in sheets().filter_map(|sheet| number::<4>(sheet.data, 0)) {
        size.add_sheet(stream.get(start..).unwrap_or_default(), &lengths)?;
    }
    Ok(())
}

fn workbook_stream(file: &[u8]) -> Option<Vec<u8>> {
    let mut container = cfb::CompoundFile::open(Cursor::new(file)).ok()?;
    let name = ["Workbook", "Book"].into_iter().find(|name| container.is_stream(name))?;
    let mut stream = Vec::new();
    container.open_stream(name).ok()?.take(file.len() as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

fn records(mut stream: &[u8]) -> impl Iterator<Item = XlsRecord<'_>> {
    std::iter::from_fn(move || {
        let kind = number::<2>(stream, 0)? as u16;
        let (data, rest) = stream.get(4..)?.split_at_checked(number::<2>(stream, 2)?)?;
        stream = rest;
        Some(XlsRecord { kind, data })
    })
}

/// A little-endian number of this many bytes.
fn number<const BYTES: usize>(data: &[u8], start: usize) -> Option<usize> {
    Some(data.get(start..start + BYTES)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

/// Running totals over the sheets. Several sheets may point to the same records, so even `records` can
/// exceed the file's size.
#[derive(Default)]
struct WorkbookSize {
    records: usize,
    texts: usize,
    /// The cells in the sheets' bounding rectangles. Calamine allocates them all, even the empty ones.
    area: u64,
}

impl WorkbookSize {
    fn add_sheet(&mut self, sheet: &[u8], lengths: &[usize]) -> Result<(), ImportError> {
        let mut depth = 0;
        let mut corner = [0, 0];
        for XlsRecord { kind, data } in records(sheet) {
            self.records += 4 + data.len();
            if kind == LABEL_SST {
                self.texts += number::<4>(data, 6).and_then(|index| lengths.get(index)).unwrap_or(&0);
            }
            if self.records.max(self.texts) > limits::FILE_BYTES {
                return Err(ImportError::UnpacksTooLarge);
            }
            match kind {
                BOF => depth += 1,
                EOF if depth <= 1 => break,
                EOF => depth -= 1,
                _ if CELLS.contains(&kind) => {
                    corner = [0, 1].map(|axis| corner[axis].max(1 + number::<2>(data, 2 * axis).unwrap_or(0) as u64));
                }
                _ => {}
            }
        }
        self.area += corner[0] * corner[1];
        if self.area > limits::FILE_BYTES as u64 { Err(ImportError::UnpacksTooLarge) } else { Ok(()) }
    }
}

/// A reader for the shared string table (SST), which may run on through `CONTINUE` records.
struct SharedTexts<'a, More> {
    data: &'a [u8],
    more: More,
}

impl<'a, More: Iterator<Item = &'a [u8]>> SharedTexts<'a, More> {
    /// Passes over one text, and gives its length in characters.
    fn next_length(&mut self) -> Option<usize> {
        while self.data.is_empty() {
            self.data = self.more.next()?;
        }
        let length = self.take::<2>()?;
        let flags = self.take::<1>()?;
        let runs = if flags & 0b1000 == 0 { 0 } else { self.take::<2>()? };
        let phonetic_bytes = if flags & 0b100 == 0 { 0 } else { self.take::<4>()? };
        self.skip_characters(length, flags)?;
        self.skip(phonetic_bytes.saturating_add(4 * runs))?;
        Some(length)
    }

    /// Skips a string's characters. Each `CONTINUE` record repeats the flag for whether a character takes two bytes.
    fn skip_characters(&mut self, mut count: usize, mut flags: usize) -> Option<()> {
        loop {
            let width = 1 + (flags & 1);
            let here = count.min(self.data.len() / width);
            self.data = &self.data[here * width..];
            count -= here;
            if count == 0 {
                return Some(());
            }
            self.data = self.more.next()?;
            flags = self.take::<1>()?;
        }
    }

    fn skip(&mut self, mut bytes: usize) -> Option<()> {
        while bytes > self.data.len() {
            bytes -= self.data.len();
            self.data = self.more.next()?;
        }
        self.data = &self.data[bytes..];
        Some(())
    }

    fn take<const BYTES: usize>(&mut self) -> Option<usize> {
        let taken = number::<BYTES>(self.data, 0)?;
        self.data = &self.data[BYTES..];
        Some(taken)
    }
}
