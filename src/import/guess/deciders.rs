//! Finds the columns that could decide a game, each with the evidence of its values.

use super::figures::{figure_for_each_side, is_like_ratings, of_one_player, score_pair, whole_scores};
use super::players::pairs;
use super::sample::Sample;
use super::table::{HEADED, Table};
use crate::import::cells::results;
use crate::import::cells::words::among;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMeaning};

/// With less evidence than this for what decides a game, the keeper is asked who won.
pub const CONVINCING: f64 = 2.5;

/// Some columns that could decide a game, each with its side.
pub struct Decider<'a> {
    pub role: ColumnRole,
    pub columns: Vec<(&'a Sample<'a>, Option<u8>)>,
    /// What the values say for it, apart from the headings.
    pub fit: f64,
}

impl<'a> Decider<'a> {
    pub fn single(role: ColumnRole, column: &'a Sample<'a>, fit: f64) -> Self {
        Self { role, columns: vec![(column, None)], fit }
    }

    pub fn heading(&self, table: &Table) -> f64 {
        self.columns.iter().map(|(column, _)| table.heading(column, self.role)).fold(HEADED, f64::min)
    }

    pub fn apply(&self, table: &Table, mapping: &mut Mapping) {
        self.columns.iter().for_each(|&(column, side)| table.give(mapping, column, self.role, side));
    }
}

pub fn find<'a>(table: &Table<'a>, mapping: &Mapping) -> Vec<Decider<'a>> {
    let is_free = |column: &&Sample| mapping.columns[column.index].role == ColumnRole::Unused;
    // Under a heading that does not call them scores, such numbers are not worth asking about.
    let is_rating = |column: &Sample| {
        let is_unexplained =
            table.has_header() && table.example.is_none() && table.heading(column, ColumnRole::Score) <= 0.0;
        mapping.rows != RowMeaning::Players && is_unexplained && is_like_ratings(column)
    };
    let figures = Vec::from_iter(table.figures.iter().copied().filter(is_free).filter(|it| !is_rating(it)));
    let free = Vec::from_iter(table.columns.iter().copied().filter(is_free));
    let players = Vec::from_iter(mapping.all(ColumnRole::Player).map(|column| &table.scene.columns[column]));
    let mut found = Vec::new();
    match mapping.rows {
        RowMeaning::Players => {
            let rating =
                |it: &'a Sample<'a>| Decider::single(ColumnRole::Rating, it, if it.reaches(100.0) { 3.0 } else { 0.0 });
            found.extend(figures.into_iter().map(rating));
            // The first large number is the rating, and any others are its history.
            found.iter_mut().filter(|it| it.fit > 0.0).skip(1).for_each(|later| later.fit -= 1.0);
        }
        RowMeaning::Seats(_) => {
            let needs_opponent = |cell: &str| cell.split(' ').any(|word| among("beat beats def to with against", word));
            found
                .extend(free.iter().filter(|it| !it.mostly(needs_opponent)).filter_map(|column| result(table, column)));
            found.extend(figures.iter().flat_map(|column| of_one_player(table, column)));
        }
        RowMeaning::Games => {
            found.extend(winners(table, &free, &players));
            if mapping.sides().len() > 2 {
                let are_alone = players.len() == mapping.sides().len();
                found.extend(figure_for_each_side(&figures, &players).into_iter().filter(|_| are_alone));
            } else {
                found.extend(free.iter().filter_map(|column| result(table, column)));
                let whole = whole_scores(table, &free, &players);
                let is_rare = |it: &Decider| it.columns.iter().all(|(it, _)| it.filled().count() * 2 < it.cells.len());
                // Beside two columns of goals, a score in a few rows is the shoot-out that decided a level game.
                for shoot_out in whole.iter().filter(|it| is_rare(it)) {
                    for pair in pairs(&figures) {
                        let mut both = score_pair(table, mapping, [pair[0], pair[1]], figures.len());
                        both.columns.extend(&shoot_out.columns);
                        found.push(both);
                    }
                }
                found.extend(whole.filter(|it| !is_rare(it) || figures.len() < 2));
                if table.example.is_some() && figures.len() > 2 && figures.len().is_multiple_of(2) {
                    let sets = figures.iter().copied().zip([Some(0), Some(1)].into_iter().cycle());
                    found.push(Decider { role: ColumnRole::Score, columns: sets.collect(), fit: CONVINCING });
                }
                found.extend(pairs(&figures).map(|pair| score_pair(table, mapping, [pair[0], pair[1]], figures.len())));
            }
        }
    }
    found.retain(|decider| decider.heading(table) >= 0.0);
    found
}

/// The columns that repeat a name from their own row. Under an unknown heading, that could as well be the loser's.
fn winners<'a>(table: &Table, free: &[&'a Sample<'a>], players: &[&Sample]) -> Vec<Decider<'a>> {
    let is_headed = |column: &Sample| table.heading(column, ColumnRole::Winner) == HEADED;
    let columns =
        free.iter().copied().filter(|it| is_headed(it) || it.echoes(players) * 2 >= it.filled().count().max(1));
    let columns = Vec::from_iter(columns);
    let fit = |column: &Sample| if is_headed(column) || !table.has_header() { 5.0 } else { 2.0 };
    if players.len() > 2 && columns.len() > 1 {
        let fit = fit(columns[0]);
        return vec![Decider {
            role: ColumnRole::Winner,
            columns: columns.iter().map(|&it| (it, None)).collect(),
            fit,
        }];
    }
    columns.into_iter().map(|column| Decider::single(ColumnRole::Winner, column, fit(column))).collect()
}

fn result<'a>(table: &Table, column: &'a Sample<'a>) -> Option<Decider<'a>> {
    let is_power_result = || table.scene.games.board && column.mostly(|cell| results::of_power(cell).is_some());
    let is_full = column.filled().count() * 2 > column.cells.len();
    let is_tapped = table.example.is_some() && table.columns.len() == 1;
    let fit = if column.is_scores() {
        return None;
    } else if table.heading(column, ColumnRole::Result) == HEADED {
        4.0
    } else if !is_full || column.is_constant() && (column.is_numbers() || column.is_flags()) {
        is_tapped.then_some(0.0)?
    } else if column.is_numbers() {
        let is_usual = column.numbers().all(|number| [0.0, 0.5, 1.0].contains(&number));
        match column.numbers().any(|number| number == 0.5) {
            true if is_usual => 4.0,
            false if is_usual && !table.has_header() => 3.0,
            _ => (!column.reaches(4.0)).then_some(1.0)?,
        }
    } else if column.is_flags() {
        2.0
    } else if column.is_results() || is_power_result() {
        4.0
    } else {
        is_tapped.then_some(0.0)?
    };
    Some(Decider::single(ColumnRole::Result, column, fit))
}
