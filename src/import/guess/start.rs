//! Where in a sheet the table is.

use std::collections::HashMap;
use std::ops::Range;

use super::sample::{SAMPLE_ROWS, Sample};
use crate::import::cells::{dates, lineup, numbers, values};
use crate::import::sheets::Sheet;

/// The header, if there is one, and the first row that is neither it nor a title.
pub fn find(sheet: &Sheet) -> (Option<usize>, usize) {
    let rows = 0..sheet.row_count().min(SAMPLE_ROWS);
    let has_values = |row: usize| sheet.count(row, values::is_value) > 0;
    // The first of the strongest, since a row of group names may stand above it and repeats may follow.
    let possible = rows.clone().filter(|&row| sheet.header_strength(row) > 0 && !is_like_the_others(sheet, row));
    if let Some(header) = possible.rev().max_by_key(|&row| sheet.header_strength(row)) {
        // Sorting a sheet can move its header down among the games.
        let is_data = |&row: &usize| sheet.filled(row) >= sheet.filled(header).max(3) && has_values(row);
        // Where rows give the dates, the first may stand above the header.
        let has_dates = sheet.count(header + 1, dates::names_a_day) > 0;
        let is_date_row =
            |&row: &usize| !has_dates && sheet.filled(row) == 1 && dates::is_date(sheet.first_filled(row));
        let first = (0..header).find(is_data).or(header.checked_sub(1).filter(is_date_row));
        return (Some(header), first.unwrap_or(header + 1));
    }
    let is_sentence = |&row: &usize| sheet.width(row) == 2 && lineup::is_game(sheet.cell(row, 1));
    let is_date_row = |&row: &usize| dates::is_date(sheet.cell(row, 0));
    if let Some(first) = rows.clone().take(5).find(is_sentence) {
        return (None, (0..first).find(is_date_row).unwrap_or(first));
    }
    let usual = sheet.filled(rows.end / 2).clamp(2, 3);
    let is_full = |&row: &usize| sheet.filled(row) >= usual;
    let first_full = rows.clone().find(is_full).unwrap_or(0);
    let figures = |row: usize| sheet.count(row, |cell| numbers::is_number(cell) || dates::is_date(cell));
    if figures(first_full) == 0 && (1..=2).all(|below| figures(first_full + below) >= 2) {
        return (Some(first_full), first_full + 1);
    }
    match rows.filter(is_full).find(|&row| has_values(row)) {
        Some(first) if first > first_full && first <= first_full + 2 => (Some(first - 1), first),
        None if stands_apart(sheet, first_full) => (Some(first_full), first_full + 1),
        _ => (None, (0..first_full).find(is_date_row).unwrap_or(first_full)),
    }
}

/// Whether a row is a game whose players only sound like headings, as Drew and Victor do: it has a date or a score
/// where its neighbour does, or every one of its cells is in some other game too.
fn is_like_the_others(sheet: &Sheet, row: usize) -> bool {
    let is_fact = |cell: &str| dates::is_date(cell) || numbers::is_score(cell);
    let neighbour = if row + 1 < sheet.row_count() { row + 1 } else { row.saturating_sub(1) };
    let shares_fact = sheet.cells(row).zip(sheet.cells(neighbour)).any(|(own, other)| is_fact(own) && is_fact(other));
    let others = (0..sheet.row_count().min(SAMPLE_ROWS)).filter(|&other| !sheet.cells(other).eq(sheet.cells(row)));
    let recurs = |cell: &str| cell.is_empty() || others.clone().any(|other| sheet.cells(other).any(|it| it == cell));
    shares_fact || sheet.cells(row).all(recurs)
}

/// Whether a row in a sheet of names is its header: none of its words is used again, while nearly every row below has
/// a name that is.
fn stands_apart(sheet: &Sheet, row: usize) -> bool {
    let rows = row..sheet.row_count().min(row + SAMPLE_ROWS);
    let mut uses: HashMap<&str, usize> = HashMap::new();
    rows.clone().flat_map(|row| sheet.cells(row)).for_each(|cell| *uses.entry(cell).or_default() += 1);
    let recurs = |&row: &usize| sheet.count(row, |cell| uses[cell] > 1) > 0;
    rows.len() > 3 && !recurs(&row) && rows.clone().filter(recurs).count() * 4 >= (rows.len() - 1) * 3
}

/// The runs of columns between empty ones, each of which may be a table of its own.
pub fn blocks(columns: &[Sample]) -> Vec<Range<usize>> {
    let blocks = columns.split(|column| column.name.is_empty() && column.is_empty());
    blocks.filter_map(|block| Some(block.first()?.index..block.last()?.index + 1)).collect()
}
