//! Detects how a text table is written: its separator, or Markdown, BBCode, padded columns or sentences.

use super::sheet::Sheet;
use super::splitter::{Splitter, Style};
use crate::import::cells::words::{among, starts_with_ignoring_case};
use crate::import::cells::{lineup, numbers, values};
use crate::import::problem::ImportError;

/// In order of preference: a tab or semicolon is less likely than a comma to be part of a cell.
const STYLES: [Style; 6] = [
    Style::Separated(b'\t'),
    Style::Separated(b';'),
    Style::Separated(b','),
    Style::Markdown,
    Style::BbCode,
    Style::Padded,
];
const SAMPLE_ROWS: usize = 50;

/// Detects the style. It may edit the text, to remove a `sep=` line or extra quotes, but line numbers do not change.
pub fn of(text: &mut String) -> Result<Style, ImportError> {
    if let Some(style) = declared(text).or_else(|| likeliest(text)) {
        return Ok(style);
    }
    if text.lines().take(SAMPLE_ROWS).any(lineup::names_only_winners) {
        return Err(ImportError::WinnersOnly);
    }
    // A spreadsheet that expected another separator puts each row in one cell, and saves it in quotation marks.
    let unquoted = |line: &str| Some(line.strip_prefix('"')?.strip_suffix('"')?.replace("\"\"", "\""));
    *text = text.lines().map(|line| unquoted(line).unwrap_or_else(|| line.to_owned()) + "\n").collect();
    likeliest(text).ok_or(ImportError::NoColumns)
}

/// Takes Excel's `sep=;` off the first line.
fn declared(text: &mut String) -> Option<Style> {
    let (first_line, _) = text.split_once('\n')?;
    let declaration = first_line.trim_matches('"');
    let separator = *declaration.as_bytes().get(4).filter(|_| starts_with_ignoring_case(declaration, "sep="))?;
    *text = text[first_line.len()..].to_owned();
    separator.is_ascii().then_some(Style::Separated(separator))
}

fn sample(text: &str, style: Style) -> Sheet {
    let mut splitter = Splitter::new(&text[..text.floor_char_boundary(1 << 16)], style);
    while !splitter.rest.is_empty() && splitter.sheet.row_count() < SAMPLE_ROWS {
        splitter.read_rows(1);
    }
    splitter.sheet
}

/// The style that finds the most column names, and after that the most dates, numbers and results.
fn likeliest(text: &str) -> Option<Style> {
    let mut best = None;
    let mut best_score = (0, 0);
    for style in STYLES {
        let sheet = sample(text, style);
        let mut names = 0;
        let mut signs = 0;
        let mut split_rows = 0;
        for row in (0..sheet.row_count()).filter(|&row| sheet.filled(row) >= 2) {
            names = names.max(sheet.header_strength(row));
            signs += 1 + sheet.count(row, values::is_value);
            split_rows += 1;
        }
        if (names, signs) > best_score && (names > 0 || split_rows * 2 >= sheet.row_count()) {
            best = Some(style);
            best_score = (names, signs);
        }
    }
    if text.lines().take(SAMPLE_ROWS).any(lineup::names_only_winners) && best_score.0 == 0 {
        return None;
    }
    if best_score.0 == 0 && is_sentences(text) {
        return Some(Style::Sentences);
    }
    best.or_else(|| is_spaced(text).then_some(Style::Separated(b' ')))
}

/// Whether most lines describe a game, with no extra cells that would end up in a name.
fn is_sentences(text: &str) -> bool {
    let sheet = sample(text, Style::Sentences);
    let is_name = |side: &&str| !side.contains(['\t', '|']) && !side.contains("  ") && !side.ends_with(',');
    let has_spare_cells = |side: &&str| side.split([',', ';']).nth(1).is_some_and(|cell| !cell.starts_with(' '));
    // "Ann,Bo,21-6 21-12" is three cells.
    let is_separated = |cell: &str| {
        cell.split(',')
            .zip(cell.split(',').skip(1))
            .filter(|(before, after)| before.ends_with(char::is_alphabetic) && after.starts_with(char::is_alphanumeric))
            .count()
            > 1
    };
    let is_names_and_score = |cell: &str| match Vec::from_iter(cell.split([',', ';']))[..] {
        [one, other, score] => {
            numbers::is_score(score.trim())
                && !lineup::is_game(one)
                && !lineup::is_game(other)
                && !numbers::is_score(other.trim())
        }
        _ => false,
    };
    let tells = |cell: &str| {
        !is_separated(cell)
            && !is_names_and_score(cell)
            && lineup::read(cell).is_some_and(|game| {
                game.is_decided() && game.sides.iter().all(is_name) && !game.sides.iter().any(has_spare_cells)
            })
    };
    let games = (0..sheet.row_count()).filter(|&row| sheet.count(row, tells) > 0).count();
    let others = (0..sheet.row_count()).filter(|&row| !sheet.cell(row, 1).is_empty()).count().saturating_sub(games);
    games > 0 && games >= others
}

/// Whether single spaces separate the cells. Spaces split any text, so most rows must have the same width and a value.
fn is_spaced(text: &str) -> bool {
    let sheet = sample(text, Style::Separated(b' '));
    let rows = 0..sheet.row_count();
    let width = sheet.filled(sheet.row_count() / 2);
    let has_values = |row: usize| sheet.count(row, values::is_value) > 0;
    let even = rows.clone().filter(|&row| sheet.filled(row) == width && has_values(row)).count() * 2 >= rows.len();
    // A verb or a two-word name would push a row's words into the wrong columns.
    let is_loose = |row: usize| {
        sheet.count(row, |cell| among("beat beats def defeated lost drew tied", cell)) > 0
            && sheet.count(row, values::is_value) + 2 < sheet.filled(row)
            || sheet.filled(row) > 2 && sheet.filled(row) != width && has_values(row)
    };
    even && (2..=8).contains(&width) && (sheet.header_strength(0) > 0 || !rows.into_iter().any(is_loose))
}
