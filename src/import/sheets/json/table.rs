//! Lays JSON records out as a sheet, with a row for each record or for each of its players.

use std::collections::BTreeSet;

use super::record::{Cells, Flattener, Record, is_outcome};
use super::search::{Found, is_kind};
use crate::import::cells::{results, values};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{ImportError, excerpt, quoted};
use crate::import::sheets::columns::Columns;
use crate::import::sheets::sheet::Sheet;
use crate::model::result::Outcome;

pub fn sheet(found: Vec<Found>, flattener: &mut Flattener) -> Result<Sheet, ImportError> {
    let mut columns = Columns::default();
    let groups: BTreeSet<String> = found.iter().map(|found| found.group.name.clone()).collect();
    if groups.len() > 1 {
        let names = quoted(groups.iter().map(String::as_str));
        columns.remark(1, format!("The file has several lists, which are read together: {names}."));
    }
    let has_seats = found.iter().any(|found| !found.record.seats.is_empty());
    for (Found { line, mut record, group }, game) in found.into_iter().zip(1..) {
        let event = if groups.len() > 1 { group.name } else { String::new() };
        let around = [
            ("date", group.date, ColumnRole::Date),
            ("type", group.kind, ColumnRole::Kind),
            ("event", event, ColumnRole::Unused),
        ];
        for (heading, cell, role) in around.into_iter().filter(|(_, cell, _)| !cell.is_empty()) {
            let is_own = |key: &str, flattener: &mut Flattener| {
                key == heading || role == ColumnRole::Date && flattener.role(key).0 == role
            };
            if !record.cells.iter().any(|(key, cell)| is_own(key, flattener) && !cell.is_empty()) {
                record.cells.push((heading.to_owned(), cell));
            }
        }
        if !has_seats {
            columns.push(line, record.cells)?;
            continue;
        }
        match seat_rows(record, game, flattener) {
            Ok(rows) => rows.into_iter().try_for_each(|row| columns.push(line, row))?,
            Err(reason) => columns.skip(line, reason),
        }
    }
    let mut sheet = columns.finish();
    sheet.has_true_numbers = true;
    Ok(sheet)
}

/// A row for each seat, which repeats what the record says of the whole game. The error is why there can be none.
fn seat_rows(record: Record, game: usize, flattener: &mut Flattener) -> Result<Vec<Cells>, String> {
    let Record { cells, mut seats, .. } = record;
    if seats.is_empty() {
        return Err("This game does not list its players with their results, as the others do.".to_owned());
    }
    let mut shared = vec![("game".to_owned(), game.to_string())];
    for (key, cell) in cells.into_iter().filter(|(_, cell)| !values::is_blank(cell)) {
        let role = flattener.role(&key).0;
        if key.to_lowercase().starts_with("winn") && role == ColumnRole::Player || role == ColumnRole::Result {
            mark_winners(&mut seats, &cell, flattener)?;
        } else if is_kind(&key, &cell) {
            shared.push(("type".to_owned(), cell));
        } else if key == "name" {
            shared.push(("event".to_owned(), cell));
        } else if !is_outcome(role) && !matches!(role, ColumnRole::Player | ColumnRole::Game | ColumnRole::Side) {
            shared.push((key, cell));
        }
    }
    Ok(seats.into_iter().map(|seat| [shared.clone(), seat].concat()).collect())
}

/// Gives each seat its result, from a cell that names the winners or says that the game was drawn.
fn mark_winners(seats: &mut [Cells], cell: &str, flattener: &mut Flattener) -> Result<(), String> {
    let is_named = |name: &str| name == cell || cell.split(" + ").any(|winner| winner == name);
    let has_won = |seat: &Cells| {
        seat.iter().any(|(key, name)| ["player", "team", "color", "colour"].contains(&key.as_str()) && is_named(name))
    };
    let won: Vec<bool> = seats.iter().map(has_won).collect();
    let is_draw = results::meaning(cell).is_some_and(|meaning| meaning.outcome == Some(Outcome::Draw));
    if won.contains(&true) || is_draw {
        for (seat, won) in seats.iter_mut().zip(won) {
            seat.push(("won".to_owned(), if won || is_draw { "yes" } else { "no" }.to_owned()));
        }
    } else if results::is_void(cell) || !seats.iter().flatten().any(|(key, _)| is_outcome(flattener.role(key).0)) {
        return Err(format!("“{}” does not say which of this game's players won.", excerpt(cell)));
    } else if results::meaning(cell).is_some_and(|meaning| meaning.unplayed || meaning.incomplete) {
        seats.iter_mut().for_each(|seat| seat.push(("unrated".to_owned(), cell.to_owned())));
    }
    Ok(())
}
