//! A table's columns, sorted by what they could hold, and what their headings count for as evidence.

use super::sample::Sample;
use super::shape::{self, Scene};
use super::{Example, named, sides};
use crate::import::cells::headings;
use crate::import::column_role::ColumnRole;
use crate::import::mapping::{Column, Mapping};

/// The most columns of names, and of numbers, that are tried in every combination.
const MOST_COMBINED: usize = 12;
/// The evidence of a heading that names the role that its column is given, and of one that names another.
pub const HEADED: f64 = 4.0;
const CONTRADICTED: f64 = -6.0;

pub struct Table<'a> {
    pub scene: Scene<'a>,
    /// The columns that a reading may use.
    pub columns: Vec<&'a Sample<'a>>,
    /// Those that could hold players.
    pub names: Vec<&'a Sample<'a>>,
    /// Those that could hold scores, places or ratings.
    pub figures: Vec<&'a Sample<'a>>,
    /// The role that each heading names, taken by itself.
    named: Mapping,
    /// The reading that the headings give together. It may be incomplete.
    pub by_headings: Mapping,
    pub example: Option<&'a Example>,
}

impl<'a> Table<'a> {
    pub fn new(blank: &Mapping, scene: Scene<'a>, columns: Vec<&'a Sample<'a>>) -> Self {
        let mut named = blank.clone();
        let headed = named::read(&columns);
        let is_unnamed = |column: &&&Sample| headed.iter().all(|it| it.sample.index != column.index);
        let date = columns.iter().filter(is_unnamed).filter(|column| column.is_dates());
        // A bare number is a date only if nothing looks more like one.
        let date = date.min_by_key(|column| column.is_numbers()).map(|column| column.index);
        sides::assign(headed, &mut named);
        if let Some(date) = date.filter(|_| !named.has(ColumnRole::Date)) {
            named.columns[date] = Column::new(ColumnRole::Date, None);
        }
        let mut by_headings = named.clone();
        shape::settle(&mut by_headings, scene);
        let mut table = Self { scene, columns, names: vec![], figures: vec![], named, by_headings, example: None };
        table.columns.retain(|column| !column.is_empty() && Some(column.index) != table.named.find(ColumnRole::Date));
        table.names = table.those(ColumnRole::Player, |column| {
            table.named.columns[column.index].role == ColumnRole::Player || column.is_text()
        });
        table.figures = table.those(ColumnRole::Score, |column| {
            let counts_rows = (column.index == 0 || column.cells.len() > 8) && column.is_index();
            column.is_numbers() && !counts_rows
        });
        table
    }

    /// The table as the keeper's example shows it: only the tapped columns hold players and results, whatever their
    /// headings say.
    pub fn taught(mut self, example: &'a Example) -> Self {
        let tapped = |columns: &[usize]| Vec::from_iter(columns.iter().filter_map(|&it| self.scene.columns.get(it)));
        self.names = tapped(&example.players);
        self.columns = tapped(&example.result);
        self.columns.sort_by_key(|column| column.index);
        self.figures = self.columns.iter().copied().filter(|column| column.is_numbers()).collect();
        for (index, column) in self.named.columns.iter_mut().enumerate() {
            if example.date == Some(index) {
                *column = Column::new(ColumnRole::Date, None);
            } else if example.game == Some(index) {
                *column = Column::new(ColumnRole::Game, None);
            } else if example.players.contains(&index)
                || example.result.contains(&index)
                || matches!(column.role, ColumnRole::Date | ColumnRole::Rating)
                || column.role == ColumnRole::Game && example.game.is_some()
            {
                *column = Column::default();
            }
        }
        self.by_headings = self.bare();
        self.example = Some(example);
        self
    }

    fn those(&self, role: ColumnRole, fits: impl Fn(&Sample) -> bool) -> Vec<&'a Sample<'a>> {
        let is_possible = |column: &&Sample| self.heading(column, role) > CONTRADICTED && fits(column);
        self.columns.iter().copied().filter(is_possible).take(MOST_COMBINED).collect()
    }

    pub fn has_header(&self) -> bool {
        self.named.header.is_some()
    }

    /// A mapping with the columns that say when and where, and none that say who played or who won.
    pub fn bare(&self) -> Mapping {
        let mut bare = Mapping { in_order: false, owner: None, doubts: Default::default(), ..self.named.clone() };
        bare.clear(|role| role.decides() || role.names_players() || role.takes_side() && !self.scene.games.board);
        bare
    }

    /// How far a column's heading speaks for giving it this role.
    pub fn heading(&self, column: &Sample, role: ColumnRole) -> f64 {
        let given = self.named.columns[column.index].role;
        let mentions_scores =
            || column.words().iter().any(|word| headings::read(word).is_some_and(|it| it.role == ColumnRole::Score));
        match column.heading.as_ref().map(|heading| heading.role) {
            _ if self.example.is_some() => 0.0,
            _ if given == role => HEADED,
            None if role == ColumnRole::Score && mentions_scores() => HEADED - 1.0,
            None => 0.0,
            // A team's name or an id, beside a better column for the same side.
            Some(ColumnRole::Player) if role == ColumnRole::Player => -1.0,
            Some(named) if named == role => HEADED,
            Some(named) if role.decides() && (named.decides() || given.decides()) => HEADED / 2.0,
            Some(_) => CONTRADICTED,
        }
    }

    /// Gives a column a role. The preview mentions a role that neither a heading nor the values make plain.
    pub fn give(&self, mapping: &mut Mapping, column: &Sample, role: ColumnRole, side: Option<u8>) {
        let is_plain = match role {
            ColumnRole::Result | ColumnRole::Winner | ColumnRole::Power | ColumnRole::Press | ColumnRole::Lineup => {
                true
            }
            ColumnRole::Player | ColumnRole::Game => !self.has_header(),
            ColumnRole::Score => !column.is_numbers(),
            _ => false,
        };
        let guessed = !is_plain && self.example.is_none() && self.heading(column, role) < HEADED - 1.0;
        mapping.columns[column.index] = Column { guessed, ..Column::new(role, side) };
    }

    /// Gives a role that no column has to the first unused one that fits.
    pub fn fill(&self, mapping: &mut Mapping, role: ColumnRole, fits: impl Fn(&Sample) -> bool) {
        let is_free = |column: &&Sample| {
            mapping.columns[column.index].role == ColumnRole::Unused && column.heading.is_none() && !column.is_empty()
        };
        let found = self.scene.columns.iter().filter(is_free).find(|column| fits(column));
        if let Some(column) = found.filter(|_| !mapping.has(role)) {
            self.give(mapping, column, role, None);
        }
    }
}
