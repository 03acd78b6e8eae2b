//! The first rows of a sheet, column by column: all that most guesses go by.

use std::collections::HashSet;

use crate::import::cells::headings::Heading;
use crate::import::cells::words::{among, mostly, plain, tokens};
use crate::import::cells::{dates, headings, numbers, results, values};
use crate::import::sheets::Sheet;

pub const SAMPLE_ROWS: usize = 200;

pub struct Sample<'a> {
    pub index: usize,
    pub name: &'a str,
    pub heading: Option<Heading>,
    /// Empty ones included.
    pub cells: Vec<&'a str>,
    /// The same in the form of [`plain`].
    pub folded: Vec<String>,
}

/// The rows that are sampled.
pub fn rows(sheet: &Sheet, header: Option<usize>, first_row: usize) -> Vec<usize> {
    let is_lone_game = |row: usize| sheet.width(row) == 2 && sheet.cell(row, 0).is_empty() || sheet.width(row) == 1;
    let has_cells = |row: usize| sheet.filled(row) > 1 || header.is_none() && is_lone_game(row);
    let rows = first_row..sheet.row_count().min(first_row + 10 * SAMPLE_ROWS);
    rows.filter(|&row| has_cells(row) && Some(row) != header).take(SAMPLE_ROWS).collect()
}

pub fn columns(sheet: &Sheet, header: Option<usize>, first_row: usize, width: usize) -> Vec<Sample<'_>> {
    let rows = rows(sheet, header, first_row);
    let name_of = |index| header.map_or("", |header| sheet.cell(header, index));
    let column = |index| {
        let name = name_of(index);
        let cells: Vec<&str> = rows.iter().map(|&row| sheet.cell(row, index)).collect();
        Sample {
            index,
            name,
            heading: headings::read_among(name, (0..width).map(name_of)),
            folded: cells.iter().map(|cell| plain(cell)).collect(),
            cells,
        }
    };
    (0..width).map(column).collect()
}

impl Sample<'_> {
    pub fn stem(&self) -> &str {
        self.heading.as_ref().map_or("", |heading| &heading.stem)
    }

    /// Those of its name.
    pub fn words(&self) -> HashSet<String> {
        tokens(&plain(self.name)).into_iter().map(|(_, word)| word.to_owned()).collect()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.folded.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_empty())
    }

    pub fn mostly(&self, passes: impl Fn(&str) -> bool) -> bool {
        mostly(&self.cells, passes)
    }

    pub fn is_text(&self) -> bool {
        let is_time = |cell: &str| dates::time_of_day(cell).is_some();
        self.mostly(|cell| {
            (cell == "Drew" || !values::is_value(cell)) && !is_time(cell) && !among("v v. vs vs. -", &plain(cell))
        })
    }

    pub fn is_numbers(&self) -> bool {
        self.mostly(|cell| numbers::points(cell, false).is_some())
    }

    pub fn is_dates(&self) -> bool {
        self.mostly(|cell| dates::names_a_day(cell) && !numbers::is_score(cell)) || dates::are_packed(self.filled())
    }

    pub fn is_flags(&self) -> bool {
        self.cells.iter().all(|cell| values::flag(cell).is_some())
    }

    /// Scores such as 11-7, where 1-0 and ½-½ are only results.
    pub fn is_scores(&self) -> bool {
        let is_more_than_a_point =
            |cell: &str| numbers::score(cell).is_some_and(|it| it.0.concat().iter().sum::<f64>() > 1.0);
        self.mostly(numbers::is_score) && self.cells.iter().any(|cell| is_more_than_a_point(cell))
    }

    pub fn is_results(&self) -> bool {
        self.mostly(|cell| results::is_result(cell) || numbers::is_score(cell))
    }

    pub fn numbers(&self) -> impl Iterator<Item = f64> {
        self.filled().filter_map(|cell| numbers::points(cell, true))
    }

    pub fn reaches(&self, size: f64) -> bool {
        self.numbers().any(|value| value >= size)
    }

    /// 1, 2, 3, or ranks such as 1, 2, 2, 4.
    pub fn is_index(&self) -> bool {
        let counts_from = |first: usize| {
            let in_place = |&row: &usize| numbers::points(self.cells[row], false) == Some((row + first) as f64);
            (0..self.cells.len()).filter(in_place).count() * 3 > self.cells.len() * 2
        };
        counts_from(0) || counts_from(1)
    }

    /// Whether it stays the same for two rows or more, as the name of a game does in a row for each player.
    pub fn comes_in_runs(&self) -> bool {
        let repeats = self.folded.windows(2).filter(|pair| pair[0] == pair[1]).count();
        repeats > 0 && repeats * 2 >= self.cells.len()
    }

    pub fn distinct(&self) -> HashSet<&str> {
        self.filled().collect()
    }

    /// Each different value, as it is first spelt.
    pub fn spellings(&self) -> Vec<&str> {
        let mut seen = HashSet::from([""]);
        self.cells.iter().zip(&self.folded).filter(|(_, folded)| seen.insert(folded)).map(|(&cell, _)| cell).collect()
    }

    /// Whether three rows or more all have one value.
    pub fn is_constant(&self) -> bool {
        self.filled().count() > 2 && self.distinct().len() == 1
    }

    /// Whether each value of the column just before this one always has the same value here, as a surname does.
    pub fn follows(&self, other: &Self) -> bool {
        let pairs: HashSet<_> = other.folded.iter().zip(&self.folded).collect();
        self.index == other.index + 1 && pairs.len() * 10 <= other.distinct().len() * 12
    }

    /// Whether it is mostly short for another column, as "ann" is for "Ann Lee".
    pub fn abbreviates(&self, long: &Self) -> bool {
        let rows = self.folded.iter().zip(&long.folded);
        rows.filter(|(short, long)| long.len() > short.len() && long.contains(short.as_str())).count() * 2
            > self.cells.len()
    }

    /// How many different values are in two neighbouring rows.
    pub fn repeated_values(&self) -> usize {
        self.folded.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| &pair[0]).collect::<HashSet<_>>().len()
    }

    pub fn has_repeats(&self) -> bool {
        self.distinct().len() < self.filled().count()
    }

    /// How many of its values are somewhere in another column, as players are on either side.
    pub fn overlap(&self, other: &Self) -> usize {
        let theirs = other.distinct();
        self.filled().filter(|cell| theirs.contains(cell)).count()
    }

    /// How many rows have a value that one of these columns has in the same row.
    pub fn echoes(&self, others: &[&Self]) -> usize {
        let is_echo = |row: usize| others.iter().any(|other| other.folded[row] == self.folded[row]);
        (0..self.cells.len()).filter(|&row| !self.folded[row].is_empty() && is_echo(row)).count()
    }
}
