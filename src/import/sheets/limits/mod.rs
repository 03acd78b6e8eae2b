//! Refuses a workbook that would freeze the page, before the calamine crate reads it. A small file can unpack to a
//! great deal, and calamine reads most of a workbook in one go.

pub mod archive;
pub mod ods;
pub mod xls;

/// The most distinct strings in a workbook, which allows five for each game of the largest league.
const MOST_TEXTS: usize = 1_000_000;
pub const MOST_SHEETS: usize = 1_000;
