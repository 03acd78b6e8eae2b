//! A view of a sheet through its mapping, in which cells are looked up by their column's role.

use crate::import::cells::words::{among, plain, tokens};
use crate::import::cells::{dates, game_names, results, values};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Mapping, RowMark, RowMeaning};
use crate::import::problem::{RowError, unreadable};
use crate::import::sheets::Sheet;
use crate::model::number;

pub struct MappedSheet<'a> {
    pub sheet: &'a Sheet,
    pub mapping: &'a Mapping,
    pub sides: Vec<u8>,
    /// The `Game` column whose heading suggests names, such as Catan, and not only ids.
    pub game_names: Option<usize>,
    /// The columns that have each role. They are cached so that each row need not search for them.
    by_role: [Vec<usize>; ColumnRole::ALL.len()],
    used: Vec<usize>,
    marked: Vec<usize>,
    /// Whether it is a list of players with nothing but their names.
    is_list: bool,
}

impl<'a> MappedSheet<'a> {
    pub fn new(sheet: &'a Sheet, mapping: &'a Mapping) -> Self {
        let columns = 0..mapping.columns.len();
        Self {
            sheet,
            mapping,
            sides: mapping.sides(),
            game_names: mapping.header.and_then(|header| {
                mapping.all(ColumnRole::Game).find(|&column| game_names::is_heading(sheet.cell(header, column)))
            }),
            is_list: mapping.rows == RowMeaning::Players
                && (mapping.first_row..sheet.row_count()).all(|row| sheet.filled(row) == 1),
            by_role: ColumnRole::ALL.map(|(role, _)| mapping.all(role).collect()),
            used: columns.clone().filter(|&column| mapping.columns[column].role != ColumnRole::Unused).collect(),
            marked: columns.filter(|&column| !mapping.columns[column].marks.is_empty()).collect(),
        }
    }

    pub fn columns(&self, role: ColumnRole) -> &[usize] {
        &self.by_role[role as usize]
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        !self.columns(role).is_empty()
    }

    pub fn heading(&self, column: usize) -> &'a str {
        self.mapping.header.map_or("", |header| self.sheet.cell(header, column))
    }

    pub fn row(&'a self, index: usize) -> Row<'a> {
        let is_lone = !self.is_list
            && self.sheet.filled(index) == 1
            && self.columns(ColumnRole::Lineup).iter().all(|&it| self.sheet.cell(index, it).is_empty());
        Row { table: self, index, is_lone, is_stray: false }
    }

    /// The rows to read. It skips comments, repeats of the header, and rows that are empty in every used column.
    pub fn rows(&'a self) -> impl Iterator<Item = Row<'a>> {
        (self.mapping.first_row..self.sheet.row_count()).map(|index| self.row(index)).filter(|row| !row.is_ignored())
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub table: &'a MappedSheet<'a>,
    pub index: usize,
    is_lone: bool,
    /// Whether it lacks its game's id, and may belong to another game than the one that it is listed with.
    pub is_stray: bool,
}

impl<'a> Row<'a> {
    pub fn cell(&self, column: usize) -> &'a str {
        self.table.sheet.cell(self.index, column)
    }

    /// The cell in the first column with this role. Empty if no column has the role.
    pub fn get(&self, role: ColumnRole) -> &'a str {
        self.table.columns(role).first().map_or("", |&column| self.cell(column))
    }

    /// Like [`Self::get`], but `None` for a blank cell, which includes a dash and "n/a".
    pub fn given(&self, role: ColumnRole) -> Option<&'a str> {
        Some(self.get(role)).filter(|cell| !values::is_blank(cell))
    }

    /// The index and cell of each column with this role and side. `None` selects the columns that have no side.
    pub fn of_side(self, role: ColumnRole, side: Option<u8>) -> impl Iterator<Item = (usize, &'a str)> {
        let columns = self.table.columns(role).iter().copied();
        columns.filter(move |&it| self.table.mapping.columns[it].side == side).map(move |it| (it, self.cell(it)))
    }

    /// The first cell from [`Self::of_side`] that is not blank.
    pub fn given_of(self, role: ColumnRole, side: Option<u8>) -> Option<(usize, &'a str)> {
        self.of_side(role, side).find(|(_, cell)| !values::is_blank(cell))
    }

    pub fn is_set(&self, role: ColumnRole) -> Result<bool, RowError> {
        values::flag(self.get(role)).ok_or_else(|| unreadable(self.get(role), "yes or no"))
    }

    pub fn line(&self) -> usize {
        self.table.sheet.line(self.index)
    }

    /// Whether the row has only one filled cell, and that cell is not in a `Lineup` column.
    pub fn is_lone(&self) -> bool {
        self.is_lone
    }

    /// The date, if the row holds nothing else. Such a row is a heading for that day's games.
    pub fn heading_date(&self) -> Option<&'a str> {
        self.is_lone.then(|| self.table.sheet.first_filled(self.index)).filter(|cell| dates::names_a_day(cell))
    }

    /// Refuses a row with a single cell or with too many, since its cells may be in the wrong columns.
    pub fn check_form(&self) -> Result<(), RowError> {
        let ends_in_note = || self.table.mapping.columns.last().is_some_and(|last| last.role == ColumnRole::Note);
        if self.is_lone() {
            Err(RowError::LoneCell(self.table.sheet.first_filled(self.index).to_owned()))
        } else if self.extra_cells().next().is_some() && !ends_in_note() {
            Err(RowError::ExtraCells)
        } else {
            Ok(())
        }
    }

    /// The row's note. Extra cells are joined to it, because unquoted commas split a note in the last column.
    pub fn note(&self) -> String {
        self.extra_cells().fold(self.get(ColumnRole::Note).to_owned(), |note, cell| note + ", " + cell)
    }

    pub fn unrated(&self) -> Result<Option<String>, RowError> {
        if !self.table.has(ColumnRole::Rated) && !self.table.has(ColumnRole::Unrated) && self.table.marked.is_empty() {
            return Ok(None);
        }
        let denied = self.given(ColumnRole::Rated).is_some() && !self.is_set(ColumnRole::Rated)?;
        let marked = self.marks().any(|(_, mark)| mark == Some(RowMark::Unrated));
        Ok(values::unrated(self.get(ColumnRole::Unrated)).or((denied || marked).then_some("")).map(str::to_owned))
    }

    /// Whether a remark makes the game drawn, unplayed, or a win for the other side. Either the keeper has
    /// said so, or the remark is nothing but a word for a forfeit.
    pub fn overruling_mark(&self) -> Option<RowMark> {
        let table = self.table;
        let mut remarks = table.columns(ColumnRole::Unused).iter().chain(table.columns(ColumnRole::Note));
        let is_forfeit = |&column: &usize| {
            let cell = self.cell(column);
            results::is_forfeit(cell) && !table.mapping.columns[column].marks.contains_key(cell)
        };
        let marked = self.marks().find_map(|(_, mark)| {
            mark.filter(|it| matches!(it, RowMark::Drawn | RowMark::Reversed | RowMark::Unplayed))
        });
        marked.or_else(|| (!table.mapping.exact_names && remarks.any(is_forfeit)).then_some(RowMark::Unplayed))
    }

    /// Whether the row is a bonus or penalty. A 0 beside a game is not one: the column was only filled with zeros.
    pub fn is_adjustment(&self) -> bool {
        let has_game = || {
            let second_side = self.of_side(ColumnRole::Player, Some(1)).any(|(_, cell)| !cell.is_empty());
            second_side || [ColumnRole::Result, ColumnRole::Place].iter().any(|&role| !self.get(role).is_empty())
        };
        self.given(ColumnRole::Adjustment).is_some_and(|cell| number::parse(cell) != Some(0.0) || !has_game())
    }

    /// If the keeper's filters leave this row out, the column whose value does so.
    pub fn left_out_by(&self) -> Option<usize> {
        let is_picky =
            |column: usize| self.table.mapping.columns[column].marks.values().any(|&mark| mark == RowMark::Only);
        let is_out = |&(column, mark): &(usize, Option<RowMark>)| {
            mark.map_or_else(|| is_picky(column), |it| it == RowMark::LeftOut)
        };
        self.marks().find(is_out).map(|(column, _)| column)
    }

    /// Whether the row is a total or an average. A player called Total is told apart by a date, or a
    /// rank before the name.
    pub fn is_total(&self) -> bool {
        let text = plain(self.table.sheet.first_filled(self.index));
        let words = tokens(&text);
        let totals = "total totals subtotal grand sum average mean count summe gesamt totaal totale";
        (1..=2).contains(&words.len())
            && among(totals, words[0].1)
            && words.get(1).is_none_or(|(_, word)| among("total games players rating", word))
            && self.table.sheet.count(self.index, dates::is_date) == 0
    }

    fn marks(&self) -> impl Iterator<Item = (usize, Option<RowMark>)> {
        self.table.marked.iter().map(|&column| {
            let mut marks = self.table.mapping.columns[column].marks.iter();
            (column, marks.find(|(value, _)| value.eq_ignore_ascii_case(self.cell(column))).map(|(_, &mark)| mark))
        })
    }

    fn extra_cells(&self) -> impl Iterator<Item = &'a str> {
        let row = *self;
        let sheet = self.table.sheet;
        let width = if sheet.has_true_numbers { 0 } else { sheet.width(self.index) };
        (self.table.mapping.columns.len()..width)
            .map(move |column| row.cell(column))
            .take_while(|cell| !cell.is_empty())
    }

    fn is_ignored(&self) -> bool {
        let start = self.cell(0);
        let mapping = self.table.mapping;
        let is_marked =
            start.starts_with('#') && !start.ends_with(['!', '#']) && start != "#N/A" || start.starts_with("//");
        let is_comment = is_marked && (self.is_lone() || self.table.columns(ColumnRole::Date) == [0]);
        let is_header = |&column: &usize| self.cell(column).eq_ignore_ascii_case(self.table.heading(column));
        is_comment
            || mapping.header.is_some() && self.table.used.iter().all(is_header)
            || self.table.used.iter().all(|&column| self.cell(column).is_empty()) && self.heading_date().is_none()
    }
}
