//! Records which rows of a sheet each entry or player was read from.

use std::ops::Index;

use super::table::Row;

/// The row numbers of each entry, or of each player in standings. They share one flat vector, as a sheet's cells do.
pub struct Sources {
    rows: Vec<usize>,
    starts: Vec<usize>,
}

impl Sources {
    pub fn of(groups: &[&[Row]]) -> Self {
        let mut rows = Vec::with_capacity(groups.len());
        let mut starts = vec![0];
        for group in groups {
            rows.extend(group.iter().map(|row| row.index));
            starts.push(rows.len());
        }
        Self { rows, starts }
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }
}

impl Index<usize> for Sources {
    type Output = [usize];

    fn index(&self, at: usize) -> &[usize] {
        &self.rows[self.starts[at]..self.starts[at + 1]]
    }
}
