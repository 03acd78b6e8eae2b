//! Reads one log entry from its row or rows, in the way that suits the sheet's layout.

use super::entrant::Participant;
use super::reader::RowReader;
use super::table::Row;
use super::verdict::TwoSides;
use super::{contest, duel};
use crate::import::cells::lineup::Lineup;
use crate::import::cells::results::Meaning;
use crate::import::cells::{lineup, numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{RowMark, RowMeaning};
use crate::import::problem::{RowError, unreadable};
use crate::league::Draft;
use crate::model::error::ValidationError;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::limits;
use crate::model::name::Name;
use crate::model::range::Range;

pub fn entry(reader: &mut RowReader, rows: &[Row]) -> Result<Draft, RowError> {
    let mut draft = as_written(reader, rows)?;
    if draft.entry.is_game() {
        draft.entry.game_kind = reader.kinds.read(rows, reader.games, &mut reader.report);
    }
    if let EntryKind::Match(terms) = &mut draft.entry.kind {
        match rows.iter().find_map(Row::overruling_mark) {
            Some(RowMark::Drawn) => {
                *terms = MatchTerms { length: terms.length, ..MatchTerms::PLAIN };
                draft.entry.seats.iter_mut().for_each(|seat| seat.place = 1);
            }
            Some(RowMark::Reversed) => {
                draft.entry.seats.iter_mut().for_each(|seat| seat.place = 1 + u8::from(seat.place == 1))
            }
            Some(_) if draft.entry.unrated.is_none() => reader.mark_unplayed(&mut draft),
            _ => {}
        }
    }
    Ok(draft)
}

fn as_written(reader: &mut RowReader, rows: &[Row]) -> Result<Draft, RowError> {
    let row = rows[0];
    row.check_form()?;
    if row.is_adjustment() {
        let points = reader.amount(row.get(ColumnRole::Adjustment), "A bonus or penalty", Range::RATING)?;
        let sides = row.table.sides.iter().copied().map(Some).chain([None]);
        let names = sides.map(|side| reader.names(row, side)).collect::<Result<Vec<_>, _>>()?;
        reader.adjustment(row, points, names.concat())
    } else if reader.mapping.rows != RowMeaning::Games {
        of_seats(reader, rows)
    } else if row.table.has(ColumnRole::Lineup) {
        of_lineup(reader, row)
    } else if row.table.has(ColumnRole::NamedScore) {
        of_named_scores(reader, row)
    } else {
        of_columns(reader, row)
    }
}

fn of_seats(reader: &mut RowReader, rows: &[Row]) -> Result<Draft, RowError> {
    if rows.len() > limits::SEATS {
        return Err(ValidationError::TooManySeats.into());
    }
    let mut entrants = Vec::with_capacity(rows.len());
    for &row in rows {
        reader.report.line = row.line();
        row.check_form()?;
        if row.is_stray {
            return Err(RowError::Missing("game's id"));
        }
        let names = named(reader.names(row, None)?)?;
        entrants.push(Participant::read(reader, row, None, names)?);
    }
    // An export gives the whole score once, in the order of the sides.
    let mut whole =
        rows.iter().map(|row| row.get(ColumnRole::Score)).filter(|cell| numbers::points(cell, false).is_none());
    let whole = whole.find_map(numbers::score);
    let mut draft = contest::read(reader, rows, entrants, Meaning::NOTHING)?;
    if let Some(score) = whole {
        reader.keep_score(&mut draft, score);
    }
    Ok(draft)
}

fn of_columns(reader: &mut RowReader, row: Row) -> Result<Draft, RowError> {
    if let [first, second] = row.table.sides[..]
        && !reader.games.board
        && !row.table.has(ColumnRole::Place)
    {
        let sides = [named(reader.names(row, Some(first))?)?, named(reader.names(row, Some(second))?)?];
        return duel::read(reader, row, sides, &Lineup::default());
    }
    let mut entrants = Vec::new();
    for &side in &row.table.sides {
        let names = reader.names(row, Some(side))?;
        // A side's columns are all empty when fewer play. A score or a place without a name is an error.
        let has_more = [ColumnRole::Score, ColumnRole::Place, ColumnRole::Centres]
            .iter()
            .any(|&role| row.given_of(role, Some(side)).is_some_and(|(_, cell)| cell != "0"));
        if !names.is_empty() || has_more || reader.games.board {
            let entrant = Participant::read(reader, row, Some(side), named(names)?)?;
            let place = entrant.place.or(reader.mapping.in_order.then_some(f64::from(side)));
            entrants.push(Participant { place, ..entrant });
        }
    }
    if entrants.is_empty() {
        return Err(ValidationError::NameMissing.into());
    }
    name_winners(reader, row, &mut entrants)?;
    contest::read(reader, &[row], entrants, Meaning::NOTHING)
}

/// Reads a row of a sheet that has a column of scores for each player. Those with no score did not play.
fn of_named_scores(reader: &mut RowReader, row: Row) -> Result<Draft, RowError> {
    let mut entrants = Vec::new();
    for (column, cell) in row.of_side(ColumnRole::NamedScore, None).filter(|(_, cell)| !values::is_blank(cell)) {
        let names = reader.team(row.table.heading(column))?;
        let points = vec![reader.points(cell)?];
        entrants.push(Participant { line: row.line(), names, points, ..Participant::default() });
    }
    if entrants.is_empty() {
        return Err(RowError::Missing("result"));
    }
    name_winners(reader, row, &mut entrants)?;
    contest::read(reader, &[row], entrants, Meaning::NOTHING)
}

fn of_lineup(reader: &mut RowReader, row: Row) -> Result<Draft, RowError> {
    let cell = row.get(ColumnRole::Lineup);
    let mut told = lineup::read(cell).ok_or_else(|| unreadable(cell, "a game, such as “Ann beat Bo” or “Ann v Bo”"))?;
    let sign = if told.has_comma_teams { Some(",") } else { reader.mapping.team_sign.as_deref() };
    let sides = told.sides.iter().take(limits::SEATS + 1).map(|side| reader.team_by(side, sign));
    let sides = sides.collect::<Result<Vec<_>, _>>()?;
    if let Some(points) = told.adjustment {
        return reader.adjustment(row, points, sides.concat());
    }
    if let Some(places) = row.given(ColumnRole::Place) {
        told.places = listed(places, sides.len(), "a place for each side")?;
    } else if reader.mapping.in_order && !told.is_decided() {
        told.places = (0..sides.len()).map(|place| place as f64).collect();
    }
    if let Some(points) = row.given(ColumnRole::Score).filter(|cell| !numbers::is_score(cell)) {
        told.score.0 = listed(points, sides.len(), "a score for each side").into_iter().collect();
    }
    let sides = match TwoSides::try_from(sides) {
        Ok(sides) if told.places.is_empty() => return duel::read(reader, row, sides, &told),
        Ok(sides) => sides.into(),
        Err(sides) => sides,
    };
    let leavers = if told.leavers.is_empty() { Vec::new() } else { reader.team(told.leavers)? };
    let mut entrants = Vec::new();
    for (side, names) in sides.into_iter().enumerate() {
        let points: Vec<f64> = told.score.0.iter().filter_map(|set| set.get(side).copied()).collect();
        for name in names {
            let left = leavers.contains(&name);
            let place = told.places.get(side).copied();
            let names = vec![name];
            let side = side.to_string();
            let points = points.clone();
            entrants.push(Participant { line: row.line(), names, side, place, points, left, ..Participant::default() });
        }
    }
    name_winners(reader, row, &mut entrants)?;
    let mut draft = contest::read(reader, &[row], entrants, told.result)?;
    draft.entry.unrated = draft.entry.unrated.or(told.unrated.map(str::to_owned));
    Ok(draft)
}

/// Marks the winners that the row's winner or result cell names. With more than two sides, only a name can say who won.
fn name_winners(reader: &mut RowReader, row: Row, entrants: &mut [Participant]) -> Result<(), RowError> {
    let result = row.given_of(ColumnRole::Result, None).map(|(_, cell)| cell);
    let named = row.of_side(ColumnRole::Winner, None).map(|(_, cell)| cell).filter(|cell| !values::is_blank(cell));
    let named = Vec::from_iter(named).join(" + ");
    let Some(cell) = Some(named.as_str()).filter(|named| !named.is_empty()).or(result) else { return Ok(()) };
    let winners: Vec<String> =
        entrants.iter().filter(|it| it.is_named_in(reader, cell)).map(|it| it.side.clone()).collect();
    let is_ranked = |it: &Participant| it.place.is_some() || it.centres.is_some() || !it.points.is_empty();
    if winners.is_empty() {
        let is_draw = values::is_value(cell) && entrants.iter().all(is_ranked);
        return if is_draw { Ok(()) } else { Err(unreadable(cell, "a player in this game, so cannot have won it")) };
    }
    for entrant in entrants {
        let is_named = entrant.is_named_in(reader, cell) || !entrant.side.is_empty() && winners.contains(&entrant.side);
        entrant.won = Some(is_named != reader.mapping.names_loser);
    }
    Ok(())
}

fn named(names: Vec<Name>) -> Result<Vec<Name>, ValidationError> {
    if names.is_empty() { Err(ValidationError::NameMissing) } else { Ok(names) }
}

fn listed(cell: &str, count: usize, wanted: &'static str) -> Result<Vec<f64>, RowError> {
    let items = cell.split([';', ',', ' ', '/', '-']).filter(|item| !item.is_empty());
    let numbers: Option<Vec<f64>> = items.map(|item| numbers::points(item, false)).collect();
    let has_minus = cell.starts_with('-') || cell.contains([';', ',']) && cell.contains('-');
    numbers.filter(|numbers| numbers.len() == count && !has_minus).ok_or_else(|| unreadable(cell, wanted))
}
