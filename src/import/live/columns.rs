//! Pins a sheet's columns by their headings, so that a link finds them after they have moved, and notices when one is
//! gone. A heading is kept as a fingerprint of three characters, which keeps the link short.

use crate::import::column_role::ColumnRole;
use crate::import::guess::{self, start};
use crate::import::layout;
use crate::import::mapping::{Column, Mapping};
use crate::import::problem::{ImportError, excerpt};
use crate::import::question::Topic;
use crate::import::sheets::Sheet;
use crate::model::error::ValidationError;
use crate::model::{hash, name};
use crate::systems::GameFeatures;

const FINGERPRINT_CHARS: usize = 3;
/// How far down the sheet the headings are looked for.
const HEADER_ROWS: usize = 30;

/// A heading's fingerprint, which ignores case and spacing. Links hold these, so they can never change.
fn fingerprint(heading: &str) -> String {
    let hash = hash::of_bytes(name::key_of(heading).as_bytes());
    (0..FINGERPRINT_CHARS as u32)
        .filter_map(|place| char::from_digit((hash / 36_u64.pow(place) % 36) as u32, 36))
        .collect()
}

/// The fingerprints of a header's cells, as a link carries them.
pub fn fingerprints(sheet: &Sheet, header: usize) -> String {
    sheet.cells(header).map(fingerprint).collect()
}

/// The columns that a sheet had when its link was made.
pub struct Pins<'a> {
    fingerprints: Vec<&'a str>,
    layout: &'a str,
    mapping: Mapping,
}

impl<'a> Pins<'a> {
    pub fn parse(columns: &'a str, layout: &'a str) -> Result<Self, ImportError> {
        let starts = (0..columns.len()).step_by(FINGERPRINT_CHARS);
        let fingerprints: Option<Vec<_>> = starts.map(|start| columns.get(start..start + FINGERPRINT_CHARS)).collect();
        let fingerprints =
            fingerprints.ok_or_else(|| ValidationError::must_be("The link", "whole, but its end is cut off"))?;
        let mut mapping = Mapping { columns: vec![Column::default(); fingerprints.len()], ..Mapping::default() };
        layout::apply(layout, &mut mapping)?;
        Ok(Self { fingerprints, layout, mapping })
    }

    /// Whether the link reads this column of the sheet from [`Self::in_pinned_order`].
    pub fn is_used(&self, column: usize) -> bool {
        self.mapping.columns.get(column).is_some_and(|column| column.role != ColumnRole::Unused)
    }

    /// Whether this column of that sheet has been added since the link was made.
    pub fn is_new(&self, column: usize) -> bool {
        column >= self.fingerprints.len()
    }

    /// Finds the header, and where each pinned column is now. An unused column may be gone.
    fn locate(&self, sheet: &Sheet) -> Result<(usize, Vec<Option<usize>>), ImportError> {
        let in_row = |row: usize| {
            let mut headings: Vec<_> = sheet.cells(row).map(fingerprint).map(Some).collect();
            let mut claim = |wanted: &&str| {
                let found = headings.iter().position(|heading| heading.as_deref() == Some(wanted))?;
                headings[found] = None;
                Some(found)
            };
            (row, self.fingerprints.iter().map(&mut claim).collect::<Vec<_>>())
        };
        let missing = |places: &[Option<usize>]| {
            Vec::from_iter(
                (0..self.fingerprints.len()).filter(|&column| places[column].is_none() && self.is_used(column)),
            )
        };
        let rows = (0..sheet.row_count().clamp(1, HEADER_ROWS)).map(in_row);
        let (header, places) = rows.min_by_key(|(_, places)| missing(places).len()).unwrap_or_default();
        match missing(&places).first() {
            None => Ok((header, places)),
            Some(&column) => Err(ImportError::ColumnsChanged(format!(
                "column {} ({}) has been renamed or removed",
                column + 1,
                self.mapping.label(column)
            ))),
        }
    }

    /// The sheet with the pinned columns in their old order, and any new ones after them.
    pub fn in_pinned_order(&self, sheet: &Sheet) -> Result<Sheet, ImportError> {
        let (_, places) = self.locate(sheet)?;
        Ok(sheet.rewritten(|row| {
            let pinned = places.iter().map(|place| place.map_or("", |column| sheet.cell(row, column)));
            let new = sheet.cells(row).enumerate().filter(|&(column, _)| !places.contains(&Some(column)));
            (sheet.line(row), pinned.chain(new.map(|(_, cell)| cell)).collect())
        }))
    }

    /// How to read the sheet from [`Self::in_pinned_order`]. It fails if a new column could change a result.
    pub fn mapping(&self, sheet: &Sheet, games: GameFeatures) -> Result<Mapping, ImportError> {
        let (header, _) = self.locate(sheet)?;
        let start =
            Some(start::find(sheet)).filter(|start| start.0 == Some(header)).unwrap_or((Some(header), header + 1));
        let mut mapping = guess::of_layout_from(sheet, games, start, self.layout)?;
        let is_filled =
            |&column: &usize| (header + 1..sheet.row_count()).any(|row| !sheet.cell(row, column).is_empty());
        let new: Vec<usize> = (self.fingerprints.len()..mapping.columns.len()).filter(is_filled).collect();
        if !new.is_empty() {
            let guessed = guess::propose_columns(sheet, games, start.0, start.1);
            let is_harmless = |&column: &usize| {
                matches!(guessed.columns[column].role, ColumnRole::Unused | ColumnRole::Note | ColumnRole::Time)
            };
            if let Some(&column) = new.iter().find(|column| !is_harmless(column)) {
                return Err(new_column(sheet.cell(header, column)));
            }
            mapping.settled.remove(&Topic::UnusedNames);
        }
        Ok(mapping)
    }
}

/// The error for a column that has been added under this heading, and that cannot be ignored.
pub fn new_column(heading: &str) -> ImportError {
    ImportError::ColumnsChanged(format!("the new column “{}” could change results", excerpt(heading)))
}
