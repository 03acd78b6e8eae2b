//! The keeper's changes to a mapping that an example row does not cover.

use std::collections::HashSet;

use super::column_role::ColumnRole;
use super::guess::day_order;
use super::mapping::{Column, Mapping};
use super::sheets::Sheet;

const MOST_VALUES: usize = 100;

/// Whether a role is one that the keeper chooses from a list. Who played and who won are taught with an example.
pub fn is_detail(role: ColumnRole) -> bool {
    !role.names_players() && !role.decides()
}

/// Gives a column a role that [is a detail](is_detail). Any other column with that role loses it, unless several can
/// share it.
pub fn set_role(sheet: &Sheet, mapping: &mut Mapping, column: usize, role: ColumnRole) {
    let is_shared = matches!(role, ColumnRole::Unused | ColumnRole::Game);
    for (index, other) in mapping.columns.iter_mut().enumerate() {
        if index == column || other.role == role && !is_shared {
            *other = Column { marks: std::mem::take(&mut other.marks), ..Column::default() };
        }
    }
    mapping.columns[column].role = role;
    if role.is_a_day() {
        mapping.day_first = day_order::weigh(sheet, mapping).unwrap_or_default();
    }
}

/// The distinct values of a column, ignoring case, up to `MOST_VALUES` of them.
pub fn values<'a>(sheet: &'a Sheet, mapping: &Mapping, column: usize) -> Vec<&'a str> {
    let mut seen = HashSet::from([String::new()]);
    let cells =
        (mapping.first_row..sheet.row_count()).filter(|&row| sheet.filled(row) > 1).map(|row| sheet.cell(row, column));
    cells.filter(|cell| seen.insert(cell.to_ascii_lowercase())).take(MOST_VALUES).collect()
}
