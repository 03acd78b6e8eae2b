//! Seats the people whom a sheet calls "guest".

use super::reader::{RowReader, includes};
use super::table::Row;
use crate::import::cells::{names, numbers};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{Remark, RowError};
use crate::league::Draft;
use crate::model::guest::Guest;
use crate::model::limits;
use crate::model::name::Name;
use crate::model::range::Range;

/// The guest whom the word "guest" stands for in this row. `None` if it is a player's name.
pub fn in_row(reader: &mut RowReader, row: Row, names: &[Name]) -> Result<Option<Guest>, RowError> {
    let has_column = row.table.has(ColumnRole::GuestRating);
    let rating = row.given(ColumnRole::GuestRating);
    // An export that has any guests has the column for their ratings.
    let is_player = rating.is_some_and(|cell| cell.eq_ignore_ascii_case(Guest::NOT_A_GUEST))
        || reader.mapping.exact_names && !has_column;
    if is_player || names.iter().all(|name| name.key() != Guest::WORD) {
        return Ok(None);
    }
    if !has_column {
        reader.report.remark_once(Remark::Guest);
    }
    let rating = rating.map(|cell| read_rating(reader, row, cell)).transpose()?;
    let games = row.given(ColumnRole::GuestGames).map(|cell| reader.amount(cell, "A guest's games", Range::COUNT));
    Ok(Some(Guest { number: 0, rating, games: games.transpose()?.map(|games| games as u32) }))
}

/// Nobody is rated 1.1, so the mark in "1,100" or "1.100" separates thousands. In "112.630" it is a decimal point.
fn read_rating(reader: &mut RowReader, row: Row, cell: &str) -> Result<f64, RowError> {
    let is_typed = !reader.mapping.exact_names && !row.table.sheet.has_true_numbers;
    let is_grouped = numbers::quantity(cell, false).is_some_and(|(value, doubt)| doubt && value.abs() < 10.0);
    let figure = if is_typed && is_grouped { cell.replace(['.', ','], "") } else { cell.to_owned() };
    if figure != cell {
        reader.report.remark_once(Remark::NumberReadAs(cell.to_owned(), figure.clone()));
    }
    reader.amount(&figure, "A guest's rating", Range::RATING)
}

/// The name under which someone takes a seat in `draft`. `guest` comes from [`in_row`].
/// Another word for a guest, such as "visitor", may be a real name. It stays a player's, and is numbered if it repeats.
pub fn seated_as(reader: &mut RowReader, draft: &Draft, name: Name, guest: Option<Guest>) -> Name {
    if let Some(guest) = guest.filter(|_| name.key() == Guest::WORD) {
        return guest.numbered_apart_from(&draft.names).into();
    }
    if !names::is_like_guest(name.key()) || reader.games.board || !includes(&draft.names, &name) {
        return name;
    }
    reader.report.remark_once(Remark::Guests(name.text().to_owned()));
    let mut numbered = (2..=limits::SEATS).filter_map(|number| Name::new(&format!("{} {number}", name.text())).ok());
    numbered.find(|numbered| !includes(&draft.names, numbered)).unwrap_or(name)
}
