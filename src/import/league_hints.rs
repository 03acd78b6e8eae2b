//! Guesses the rating system for a new league from the sheet that is imported into it.

use super::cells::{headings, lineup, numbers, results};
use super::column_role::ColumnRole;
use super::guess::{propose_columns, sample, start};
use super::origin::ExportOrigin;
use super::sheets::Sheet;
use crate::league::League;
use crate::systems::{GameFeatures, Rules};

/// An empty league for the sheet: the one that it was exported from, or else one with no name and the likely rules.
pub fn likely_league(sheet: &Sheet) -> League {
    let exported = ExportOrigin::in_sheet(sheet).and_then(|origin| origin.empty_league("copy".to_owned()));
    exported.unwrap_or_else(|| League::new(String::new(), String::new(), likely_rules(sheet)))
}

/// The rating system whose features best match the sheet's columns. In a tie, the first in `Rules::all` wins.
pub fn likely_rules(sheet: &Sheet) -> Rules {
    let (header, first_row) = start::find(sheet);
    let [boards, matches] =
        [GameFeatures::BOARD, GameFeatures::DUEL].map(|games| propose_columns(sheet, games, header, first_row));
    let columns = sample::columns(sheet, header, first_row, matches.columns.len());
    let any = |role, passes: &dyn Fn(&str) -> bool| {
        matches.all(role).any(|it| columns[it].cells.iter().any(|cell| passes(cell)))
    };
    let has_powers =
        boards.all(ColumnRole::Power).any(|it| columns[it].mostly(headings::is_power) || columns[it].stem() == "power");
    let board =
        has_powers || boards.all(ColumnRole::Player).filter(|&it| headings::is_power(columns[it].name)).count() > 4;
    let margins = any(ColumnRole::Result, &|cell| results::meaning(cell).is_some_and(|it| it.decisive.is_some()))
        || any(ColumnRole::Lineup, &|cell| lineup::read(cell).is_some_and(|it| it.result.decisive.is_some()));
    // Every exported list of players has a column for experience, but only systems with match lengths fill it.
    let lengths = any(ColumnRole::Length, &|cell| numbers::is_number(cell))
        || any(ColumnRole::Experience, &|cell| !matches!(cell, "" | "0"))
        || any(ColumnRole::Lineup, &|cell| lineup::read(cell).is_some_and(|it| !it.length.is_empty()));
    let is_low = |cell: &str| numbers::points(cell, true).is_some_and(|rating| rating < 600.0);
    let counts_up =
        matches.all(ColumnRole::Rating).any(|it| columns[it].mostly(is_low) || columns[it].stem() == "points");
    let fit = |rules: &Rules| {
        let games = rules.system_info().games;
        [
            games.board == board,
            counts_up && rules.system().start() == 0.0 || margins && games.margins,
            games.lengths == lengths,
            games.places,
        ]
    };
    let [first, rest @ ..] = Rules::all();
    rest.into_iter().fold(first, |best, rules| if fit(&rules) > fit(&best) { rules } else { best })
}
