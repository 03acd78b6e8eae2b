//! The binary format of a link. Each field has its own column of bytes, deflated separately because its values are
//! alike. Defaults are written as 0 and a column reads as 0 past its end, so an unused field takes no space.

use miniz_oxide::{deflate, inflate};

use super::error::Limit;
use super::error::LinkError::{self, Altered};
use crate::model::day::Day;
use crate::model::{limits, number};

/// The columns of a link. Their numbers are written into links, so they can never change.
#[derive(Clone, Copy)]
pub enum LinkColumn {
    Head = 0,
    Names = 1,
    PlayerFlags = 2,
    Ratings = 3,
    Games = 4,
    Experience = 5,
    LastPlayed = 6,
    Joined = 7,
    Dates = 8,
    EntryFlags = 9,
    Lengths = 10,
    Boards = 11,
    Amounts = 12,
    Texts = 13,
    /// Only version 1 links have this column.
    Receipts = 14,
    SeatCounts = 15,
    SeatPlayers = 16,
    SeatFlags = 17,
    Ranking = 18,
    Retired = 19,
    FormerNames = 20,
    Scores = 21,
    Ids = 22,
    Turns = 23,
    Revisions = 24,
    Devices = 25,
    Counts = 26,
    Hashes = 27,
    Centres = 28,
    Eliminated = 29,
    Settings = 30,
    Omitted = 31,
    Records = 32,
    Kinds = 33,
    Tournaments = 34,
    Rounds = 35,
}

const COLUMNS: usize = 36;
/// The byte that ends a string. It never occurs in UTF-8.
const END_OF_TEXT: u8 = 0xff;
/// The units of an encoded decimal, in millionths. Its two low bits are an index into this array, or `RAW_BITS` if the
/// 64 bits of an `f64` follow instead.
const UNITS: [i64; 3] = [1_000_000, 10_000, 1];
const RAW_BITS: u64 = 3;
const DEFLATE_LEVEL: u8 = 9;

pub struct ColumnWriter {
    columns: [Vec<u8>; COLUMNS],
    /// The link's own date. Other days are written as their distance from it.
    pub date: Day,
}

impl ColumnWriter {
    pub fn new(date: Day) -> Self {
        let mut writer = Self { columns: [const { Vec::new() }; COLUMNS], date };
        writer.signed(LinkColumn::Head, date.julian());
        writer
    }

    pub fn unsigned(&mut self, column: LinkColumn, value: u32) {
        self.wide(column, value.into());
    }

    pub fn wide(&mut self, column: LinkColumn, value: u64) {
        push_varint(&mut self.columns[column as usize], value);
    }

    /// The number of bytes that a reader would have to unpack: the total before compression.
    pub fn size(&self) -> usize {
        self.columns.iter().map(|column| column.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)).sum()
    }

    pub fn count(&mut self, column: LinkColumn, count: usize) {
        self.unsigned(column, count as u32);
    }

    pub fn signed(&mut self, column: LinkColumn, value: i32) {
        self.unsigned(column, zigzag(value.into()) as u32);
    }

    pub fn decimal(&mut self, column: LinkColumn, value: f64) {
        let bytes = &mut self.columns[column as usize];
        let millionths = number::to_millionths(value);
        let exact = value.abs() <= limits::RATING && number::from_millionths(millionths) == value;
        match UNITS.iter().position(|unit| exact && millionths % unit == 0) {
            Some(unit) => push_varint(bytes, zigzag(millionths / UNITS[unit]) << 2 | unit as u64),
            None => {
                push_varint(bytes, RAW_BITS);
                push_varint(bytes, value.to_bits());
            }
        }
    }

    pub fn optional_decimal(&mut self, column: LinkColumn, value: Option<f64>) {
        self.unsigned(column, value.is_some().into());
        if let Some(value) = value {
            self.decimal(column, value);
        }
    }

    pub fn optional_day(&mut self, column: LinkColumn, day: Option<Day>) {
        self.unsigned(column, day.map_or(0, |day| 1 + zigzag(self.date.days_since(day).into()) as u32));
    }

    pub fn text(&mut self, column: LinkColumn, text: &str) {
        let bytes = &mut self.columns[column as usize];
        bytes.extend_from_slice(text.as_bytes());
        bytes.push(END_OF_TEXT);
    }

    pub fn pack(self) -> Vec<u8> {
        let mut packed = Vec::new();
        for (key, column) in self.columns.iter().enumerate() {
            let Some(last) = column.iter().rposition(|&byte| byte != 0) else { continue };
            let plain = &column[..=last];
            let deflated = deflate::compress_to_vec(plain, DEFLATE_LEVEL);
            let stored = if deflated.len() < plain.len() { &deflated } else { plain };
            for value in [key, plain.len(), stored.len()] {
                push_varint(&mut packed, value as u64);
            }
            packed.extend_from_slice(stored);
        }
        packed
    }
}

pub struct ColumnReader {
    columns: [Vec<u8>; COLUMNS],
    positions: [usize; COLUMNS],
    pub date: Day,
}

impl ColumnReader {
    pub fn unpack(packed: &[u8]) -> Result<Self, LinkError> {
        let mut reader = Self { columns: [const { Vec::new() }; COLUMNS], positions: [0; COLUMNS], date: Day::FIRST };
        for (column, (size, stored)) in reader.columns.iter_mut().zip(directory(packed)?) {
            *column = if stored.len() == size {
                stored.to_vec()
            } else {
                inflate::decompress_to_vec_with_limit(stored, size).map_err(|_| Altered)?
            };
            if column.len() != size {
                return Err(Altered);
            }
        }
        reader.date = Day::from_julian(reader.signed(LinkColumn::Head)?).ok_or(Altered)?;
        Ok(reader)
    }

    #[cfg(any(fuzzing, test))]
    pub fn into_columns(self) -> Vec<Vec<u8>> {
        self.columns.into()
    }

    pub fn wide(&mut self, column: LinkColumn) -> Result<u64, LinkError> {
        next_varint(&self.columns[column as usize], &mut self.positions[column as usize])
    }

    pub fn unsigned(&mut self, column: LinkColumn) -> Result<u32, LinkError> {
        u32::try_from(self.wide(column)?).map_err(|_| Altered)
    }

    pub fn count(&mut self, column: LinkColumn) -> Result<usize, LinkError> {
        Ok(self.unsigned(column)? as usize)
    }

    pub fn signed(&mut self, column: LinkColumn) -> Result<i32, LinkError> {
        Ok(unzigzag(self.unsigned(column)?.into()) as i32)
    }

    pub fn decimal(&mut self, column: LinkColumn) -> Result<f64, LinkError> {
        let value = self.wide(column)?;
        match UNITS.get((value & 3) as usize) {
            Some(&unit) => Ok(number::from_millionths(unzigzag(value >> 2).saturating_mul(unit))),
            None => Ok(f64::from_bits(self.wide(column)?)),
        }
    }

    pub fn optional_decimal(&mut self, column: LinkColumn) -> Result<Option<f64>, LinkError> {
        Ok(if self.unsigned(column)? == 0 { None } else { Some(self.decimal(column)?) })
    }

    pub fn optional_day(&mut self, column: LinkColumn) -> Result<Option<Day>, LinkError> {
        let Some(distance) = self.unsigned(column)?.checked_sub(1) else { return Ok(None) };
        let julian = self.date.julian().saturating_sub(unzigzag(distance.into()) as i32);
        Day::from_julian(julian).map(Some).ok_or(Altered)
    }

    pub fn text(&mut self, column: LinkColumn) -> Result<String, LinkError> {
        let position = &mut self.positions[column as usize];
        let rest = self.columns[column as usize].get(*position..).ok_or(Altered)?;
        let length = rest.iter().position(|&byte| byte == END_OF_TEXT).ok_or(Altered)?;
        *position += length + 1;
        str::from_utf8(&rest[..length]).map(str::to_owned).map_err(|_| Altered)
    }

    /// Returns the link's date. Fails if any bytes are unread, since the reader may then have only part of the league.
    pub fn finish(self) -> Result<Day, LinkError> {
        let all_read = self.columns.iter().zip(self.positions).all(|(column, position)| position >= column.len());
        if all_read { Ok(self.date) } else { Err(Altered) }
    }
}

/// Each column's declared size and its stored bytes. Nothing is inflated until all the sizes are known to fit.
fn directory(packed: &[u8]) -> Result<[(usize, &[u8]); COLUMNS], LinkError> {
    let mut columns = [(0, &packed[..0]); COLUMNS];
    let mut position = 0;
    let mut total = 0_usize;
    while position < packed.len() {
        let mut next = || next_varint(packed, &mut position).map(|value| usize::try_from(value).unwrap_or(usize::MAX));
        let key = next()?;
        let size = next()?;
        let stored_size = next()?;
        total = Limit::Bytes.check(total.saturating_add(size))?;
        let stored = packed.get(position..position.saturating_add(stored_size)).ok_or(Altered)?;
        *columns.get_mut(key).ok_or(LinkError::Newer)? = (size, stored);
        position += stored_size;
    }
    Ok(columns)
}

/// LEB128: seven bits a byte, lowest first.
pub fn push_varint(bytes: &mut Vec<u8>, mut value: u64) {
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80);
        value >>= 7;
    }
    bytes.push(value as u8);
}

fn next_varint(bytes: &[u8], position: &mut usize) -> Result<u64, LinkError> {
    let mut value = 0;
    for group in 0..10 {
        let byte = bytes.get(*position).copied().unwrap_or(0);
        *position += 1;
        value |= u64::from(byte & 0x7f) << (7 * group);
        if byte < 0x80 {
            return Ok(value);
        }
    }
    Err(Altered)
}

/// 0, −1, 1, −2 become 0, 1, 2, 3, so that small numbers of either sign are short.
fn zigzag(value: i64) -> u64 {
    (value << 1 ^ value >> 63) as u64
}

fn unzigzag(value: u64) -> i64 {
    (value >> 1) as i64 ^ -((value & 1) as i64)
}
