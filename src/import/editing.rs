//! The keeper's changes to a mapping, where one change has consequences for the rest.

use std::collections::HashSet;

use super::cells::numbers;
use super::column_role::ColumnRole;
use super::guess::{day_order, meanings};
use super::mapping::{Column, Mapping, RowMeaning};
use super::sheets::Sheet;
use crate::systems::GameFeatures;

const MOST_VALUES: usize = 100;

pub struct MappingEditor<'a> {
    pub sheet: &'a Sheet,
    pub games: GameFeatures,
    pub mapping: &'a mut Mapping,
}

impl MappingEditor<'_> {
    /// Gives a column a role. Any other column with that role loses it, unless the role can be shared. A column of
    /// players or scores is given to the first side that lacks one.
    pub fn set_role(&mut self, column: usize, part: ColumnRole) {
        let mapping = &mut *self.mapping;
        let is_shared = part == ColumnRole::Unused
            || part == ColumnRole::Game
            || part.repeats() && part != ColumnRole::Result && mapping.rows == RowMeaning::Games;
        for (index, other) in mapping.columns.iter_mut().enumerate() {
            if index == column || other.part == part && !is_shared {
                *other = Column { marks: std::mem::take(&mut other.marks), ..Column::default() };
            }
        }
        let is_whole =
            part == ColumnRole::Score && values(self.sheet, mapping, column).iter().any(|cell| numbers::is_score(cell));
        let is_sided = part.takes_side()
            && part != ColumnRole::Result
            && !is_whole
            && mapping.rows == RowMeaning::Games
            && !mapping.has(ColumnRole::Lineup);
        let taken = if part == ColumnRole::Player { mapping.sides() } else { mapping.sides_with(part) };
        mapping.columns[column].side = (0..u8::MAX).find(|side| !taken.contains(side)).filter(|_| is_sided);
        mapping.columns[column].part = part;
        // A `Winner` column says who won, so the order of the columns no longer does.
        mapping.in_order &= part != ColumnRole::Winner;
        meanings::list(self.sheet, mapping, column, self.games);
        if part.is_a_day() {
            mapping.day_first = day_order::weigh(self.sheet, mapping).unwrap_or_default();
        }
    }

    pub fn set_rows(&mut self, rows: RowMeaning) {
        let had_sides = std::mem::replace(&mut self.mapping.rows, rows) == RowMeaning::Games;
        if had_sides != (rows == RowMeaning::Games) {
            let parts: Vec<ColumnRole> = self.mapping.columns.iter().map(|column| column.part).collect();
            self.mapping.columns.iter_mut().for_each(|column| column.side = None);
            self.mapping.in_order = false;
            self.mapping.owner = None;
            for (column, part) in
                parts.into_iter().enumerate().filter(|&(_, part)| part.takes_side() || part == ColumnRole::Winner)
            {
                self.set_role(column, part);
            }
        }
    }

    /// Swaps the first two sides, so that results are read from the other side's point of view.
    pub fn swap_sides(&mut self) {
        for side in self.mapping.columns.iter_mut().filter_map(|column| column.side.as_mut()).filter(|side| **side < 2)
        {
            *side = 1 - *side;
        }
    }
}

/// The distinct values of a column, ignoring case, up to `MOST_VALUES` of them.
pub fn values<'a>(sheet: &'a Sheet, mapping: &Mapping, column: usize) -> Vec<&'a str> {
    let mut seen = HashSet::from([String::new()]);
    let cells =
        (mapping.first_row..sheet.row_count()).filter(|&row| sheet.filled(row) > 1).map(|row| sheet.cell(row, column));
    cells.filter(|cell| seen.insert(cell.to_ascii_lowercase())).take(MOST_VALUES).collect()
}
