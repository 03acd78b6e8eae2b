//! Reads a row of standings as a player with an opening rating.

use super::reader::RowReader;
use super::table::Row;
use crate::import::cells::{dates, names};
use crate::import::column_role::ColumnRole;
use crate::import::problem::RowError;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::name::Name;
use crate::model::range::Range;

pub fn player(reader: &mut RowReader, row: Row, ratings: Range) -> Result<Player, RowError> {
    row.check_form()?;
    let typed = [row.get(ColumnRole::Player), row.get(ColumnRole::Surname)].join(" ");
    let name = reader.merged(Name::new(&typed)?);
    if names::is_nobody(name.key()) && !reader.mapping.exact_names {
        return Err(RowError::Nobody(name.text().to_owned()));
    }
    if !reader.mapping.exact_names {
        name.check_visible()?;
    }
    let retired = match row.get(ColumnRole::Retired) {
        cell if dates::is_date(cell) => day(reader, row, ColumnRole::Retired)?,
        cell => (cell.eq_ignore_ascii_case("retired") || row.is_set(ColumnRole::Retired)?).then_some(Day::FIRST),
    };
    let former = Some(row.get(ColumnRole::FormerNames)).filter(|cell| !cell.is_empty());
    Ok(Player {
        former_names: former.map(Name::team).transpose()?.unwrap_or_default(),
        rating: figure(reader, row, ColumnRole::Rating, "The rating", ratings)?,
        games: figure(reader, row, ColumnRole::Games, "The number of games", Range::COUNT)?.unwrap_or(0.0) as u32,
        experience: figure(reader, row, ColumnRole::Experience, "Experience", Range::COUNT)?.unwrap_or(0.0) as u32,
        last_played: day(reader, row, ColumnRole::LastPlayed)?,
        joined: day(reader, row, ColumnRole::Joined)?,
        retired,
        ..Player::new(name)
    })
}

fn figure(
    reader: &mut RowReader,
    row: Row,
    role: ColumnRole,
    what: &'static str,
    range: Range,
) -> Result<Option<f64>, RowError> {
    // "n/a" for a rating is more likely a broken formula than a newcomer.
    let cell = Some(row.get(role)).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
    cell.map(|cell| reader.amount(cell, what, range)).transpose()
}

fn day(reader: &mut RowReader, row: Row, role: ColumnRole) -> Result<Option<Day>, RowError> {
    let cell = row.given(role).filter(|cell| !cell.eq_ignore_ascii_case("never"));
    cell.map(|cell| reader.calendar.read(cell, &mut reader.report)).transpose()
}
