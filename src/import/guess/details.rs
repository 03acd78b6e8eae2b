//! Guesses the columns that say neither who played nor who won, in a sheet without headings.

use super::table::Table;
use crate::import::cells::{numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};

/// Adds the columns that a sheet without headings can only have in the order of the documented layouts.
pub fn with_details(table: &Table, mut mapping: Mapping) -> Mapping {
    match mapping.rows {
        _ if table.has_header() || table.example.is_some() => {}
        RowMeaning::Games if table.scene.games.lengths => {
            let first = mapping.find(ColumnRole::Player).unwrap_or(0);
            table
                .fill(&mut mapping, ColumnRole::Length, |it| it.index > first && it.is_numbers() && !it.reaches(100.0));
        }
        RowMeaning::Seats(_) if mapping.has(ColumnRole::Power) => {
            let is_part = |cell: &str| numbers::part(cell).is_some_and(|part| part <= 1.0);
            table.fill(&mut mapping, ColumnRole::Played, |it| it.mostly(is_part));
            table.fill(&mut mapping, ColumnRole::Press, |it| it.mostly(|cell| values::press(cell).is_some()));
            if mapping.has(ColumnRole::Press) {
                table.fill(&mut mapping, ColumnRole::Variant, |it| it.is_text());
                table.fill(&mut mapping, ColumnRole::Factor, |it| it.is_numbers());
            }
        }
        RowMeaning::Seats(_) => {
            let place = mapping.find(ColumnRole::Place);
            table.fill(&mut mapping, ColumnRole::Side, |it| Some(it.index + 1) == place && it.is_text());
        }
        _ => {}
    }
    if let Some(first) = mapping.find(ColumnRole::Player).filter(|_| mapping.in_order && !table.has_header()) {
        mapping.columns[first].guessed = table.example.is_none();
    }
    mapping
}
