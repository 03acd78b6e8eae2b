//! What a column holds, going by its values, where its name does not say.

use super::layout::{Layout, Role, Shape};
use super::sheet::Sheet;
use super::words::{among, plain};
use super::{dates, results, values};
use crate::systems::Rules;

/// Only so many nameless columns are compared, since each is compared with every other.
const MOST_UNNAMED: usize = 16;
pub const POWERS: &str = "austria england france germany italy russia turkey";

struct Column {
    index: usize,
    /// In the form of [`plain`].
    cells: Vec<String>,
}

impl Column {
    fn mostly(&self, passes: &dyn Fn(&str) -> bool) -> bool {
        mostly(&self.cells.iter().map(String::as_str).collect::<Vec<_>>(), passes)
    }

    fn is_text(&self) -> bool {
        self.mostly(&|cell| !values::is_value(cell) && !among("v v. vs vs. -", cell))
    }

    fn is_numbers(&self) -> bool {
        self.mostly(&values::is_number)
    }

    fn reaches(&self, size: f64) -> bool {
        self.cells.iter().any(|cell| values::quantity(cell, true).is_some_and(|(value, _)| value >= size))
    }

    /// 1, 2, 3, or ranks such as 1, 2, 2, 4.
    fn is_index(&self) -> bool {
        let number = |row: usize| values::quantity(&self.cells[row], false).map(|(value, _)| value);
        let counts_from = |first: usize| {
            let in_place = |&row: &usize| number(row) == Some((row + first) as f64);
            (0..self.cells.len()).filter(in_place).count() * 3 > self.cells.len() * 2
        };
        counts_from(0) || counts_from(1)
    }

    /// How many rows have the value of the row above.
    fn repeats(&self) -> usize {
        self.cells.windows(2).filter(|pair| pair[0] == pair[1]).count()
    }

    /// How many of its values are somewhere in another column, as players are on either side.
    fn overlap(&self, other: &Self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty() && other.cells.contains(cell)).count()
    }

    /// How many rows name one of that row's two players.
    fn naming(&self, first: &Self, second: &Self) -> usize {
        let names = |row: usize| self.cells[row] == first.cells[row] || self.cells[row] == second.cells[row];
        (0..self.cells.len()).filter(|&row| !self.cells[row].is_empty() && names(row)).count()
    }
}

/// Whether more than half of the filled cells pass.
pub fn mostly(cells: &[&str], passes: &dyn Fn(&str) -> bool) -> bool {
    let filled = || cells.iter().filter(|cell| !cell.is_empty());
    filled().filter(|cell| passes(cell)).count() * 2 > filled().count()
}

struct Guesser<'a> {
    layout: &'a mut Layout,
    table: &'a Sheet,
    /// The columns that have no meaning yet.
    free: Vec<Column>,
}

pub fn from_values(layout: &mut Layout, table: &Sheet, rules: &Rules, unnamed: Vec<usize>) {
    let mut guesser = Guesser { layout, table, free: Vec::new() };
    guesser.free = unnamed.into_iter().take(MOST_UNNAMED).map(|index| guesser.column(index)).collect::<Vec<_>>();
    if guesser.layout.shape() != Ok(Shape::Openings) {
        guesser.take(Role::Date, &|column| column.mostly(&dates::is_date));
    }
    if guesser.layout.shape().is_err() {
        guesser.free.retain(|column| column.index > 0 || !column.is_index());
        if rules.about().games.board {
            guesser.take(Role::Power, &|column| column.mostly(&|cell| among(POWERS, cell)));
        }
        if !guesser.layout.has_any(&[Role::Power, Role::Game, Role::Rating]) && guesser.find_players() {
            guesser.pairs(rules);
        } else {
            guesser.row_per_player();
        }
    }
    guesser.winner_under_result();
}

impl Guesser<'_> {
    fn column(&self, index: usize) -> Column {
        Column { index, cells: self.layout.cells(self.table, index).into_iter().map(plain).collect() }
    }

    fn holder(&self, role: Role) -> Option<Column> {
        self.layout.column(role).map(|index| self.column(index))
    }

    /// Gives a role that no column has to the first free one that fits. Returns whether any has it now.
    fn take(&mut self, role: Role, fits: &dyn Fn(&Column) -> bool) -> bool {
        if !self.layout.has(role)
            && let Some(position) = self.free.iter().position(fits)
        {
            let index = self.free.remove(position).index;
            self.layout.roles[index] = role;
            let self_evident = matches!(role, Role::Date | Role::Result | Role::Winner | Role::Power | Role::Press);
            let expected = self.layout.header.is_none()
                && matches!(role, Role::Player | Role::Player1 | Role::Player2 | Role::Game);
            if !self_evident && !expected {
                self.layout.doubtful.push(index);
            }
        }
        self.layout.has(role)
    }

    fn change(&mut self, old: Role, new: Role) {
        if let Some(index) = self.layout.column(old) {
            self.layout.roles[index] = new;
        }
    }

    /// Looks for two columns of players, and returns whether the table has them.
    fn find_players(&mut self) -> bool {
        let named =
            [Role::Player1, Role::Player2, Role::Player, Role::Loser].into_iter().find(|&role| self.layout.has(role));
        if self.layout.has(Role::Player1) && self.layout.has(Role::Player2) {
            return true;
        }
        if let Some((role, known)) = named.and_then(|role| Some((role, self.holder(role)?))) {
            let other = match role {
                Role::Player2 => Role::Player1,
                Role::Loser => Role::Winner,
                _ => Role::Player2,
            };
            let found = self.take(other, &|column| column.overlap(&known) > 0);
            self.change(Role::Player, if found { Role::Player1 } else { Role::Player });
            return found;
        }
        // A single letter may be a name, but “beat” and “lost to” are not.
        let is_verb = |cell: &str| cell.len() > 2 && results::is_result(cell);
        let texts: Vec<&Column> =
            self.free.iter().filter(|column| column.is_text() && !column.mostly(&is_verb)).collect();
        let mut best = None;
        for (position, first) in texts.iter().enumerate() {
            // The winner's column overlaps with both players', but has their names in the same rows.
            for second in
                texts[position + 1..].iter().filter(|second| second.naming(first, first) * 4 <= first.cells.len())
            {
                let overlap = first.overlap(second);
                if best.is_none_or(|(most, _)| overlap > most * 2) {
                    best = Some((overlap, [first.index, second.index]));
                }
            }
        }
        let Some((overlap, pair)) = best else { return false };
        // With no name on both sides, these may as well be a game and its player, or a player and a club.
        let has_result = self.free.iter().any(|column| column.mostly(&results::is_result))
            || self.layout.has_any(&[Role::Result, Role::Winner]);
        let dated_first = self.layout.column(Role::Date).is_some_and(|date| date < pair[0]);
        let is_sentence = pair[1] == pair[0] + 2
            && self.column(pair[0] + 1).mostly(&|cell| cell == "beat" || cell.contains(' ') && is_verb(cell));
        (overlap > 0 || is_sentence || (has_result || dated_first) && !self.free.iter().any(is_game))
            && self.take(Role::Player1, &|column| column.index == pair[0])
            && self.take(Role::Player2, &|column| column.index == pair[1])
    }

    fn pairs(&mut self, rules: &Rules) {
        let (Some(first), Some(second)) = (self.holder(Role::Player1), self.holder(Role::Player2)) else { return };
        let backgammon = rules.about().games.lengths;
        // What comes before the players is a round or a time of day, unless the columns are in reverse.
        let reversed = self.layout.column(Role::Date).is_some_and(|date| date > second.index);
        self.free.retain(|column| (reversed || column.index > first.index) && !column.reaches(600.0));
        if self.layout.shape().is_err() {
            let numbers = self.free.iter().filter(|column| column.is_numbers()).count();
            let is_result = |column: &Column| {
                column.mostly(&results::is_result)
                    && (!column.is_numbers() || !column.reaches(2.0) && (numbers == 1 || backgammon))
            };
            let found = self
                .take(Role::Winner, &|column| column.naming(&first, &second) * 2 >= column.cells.len().max(1))
                || self.take(Role::Result, &is_result)
                || numbers >= 2
                    && self.take(Role::Score1, &Column::is_numbers)
                    && self.take(Role::Score2, &Column::is_numbers)
                || !backgammon && self.take(Role::Result, &Column::is_numbers);
            if !found && self.layout.header.is_none() {
                self.change(Role::Player1, Role::Winner);
                self.change(Role::Player2, Role::Loser);
                self.layout.doubtful.push(first.index);
            }
        }
        if backgammon && self.layout.header.is_none() {
            self.take(Role::Length, &Column::is_numbers);
        }
    }

    fn row_per_player(&mut self) {
        let diplomacy = self.layout.has(Role::Power);
        let in_games = !self.layout.has(Role::Rating) && self.take(Role::Game, &is_game) || diplomacy;
        self.take(Role::Player, &Column::is_text);
        if !in_games {
            let large = |column: &Column| column.is_numbers() && column.reaches(100.0);
            if !self.layout.has(Role::Result)
                && (self.take(Role::Rating, &large) || self.take(Role::Rating, &Column::is_numbers))
            {
                self.change(Role::Date, Role::LastPlayed);
            }
        } else if diplomacy {
            self.take(Role::Result, &|column| column.mostly(&|cell| results::of_power(cell).is_some()));
            self.take(Role::Played, &|column| {
                column.mostly(&|cell| values::part(cell).is_some_and(|part| part <= 1.0))
            });
            // With no header, the rest can only be in the order of the export.
            if self.take(Role::Press, &|column| column.mostly(&|cell| values::press(cell).is_some()))
                && self.layout.header.is_none()
            {
                self.take(Role::Variant, &Column::is_text);
                self.take(Role::Factor, &Column::is_numbers);
            }
        } else if self.layout.shape().is_err() {
            let last = self
                .free
                .iter()
                .rfind(|column| column.is_numbers() && !column.reaches(101.0))
                .map(|column| column.index);
            self.take(Role::Result, &|column| !column.is_numbers() && column.mostly(&results::is_result));
            if !self.layout.has(Role::Result) && self.take(Role::Place, &|column| Some(column.index) == last) {
                self.take(Role::Side, &|column| Some(column.index + 1) == last);
            }
        }
    }

    /// A column called "Result" may give the winner's name.
    fn winner_under_result(&mut self) {
        if let [Some(result), Some(first), Some(second)] =
            [Role::Result, Role::Player1, Role::Player2].map(|role| self.holder(role))
            && !self.layout.has(Role::Winner)
            && result.naming(&first, &second) > result.cells.iter().filter(|cell| results::is_result(cell)).count()
        {
            self.change(Role::Result, Role::Winner);
        }
    }
}

/// A game's name comes first in its row, and stays the same for two rows or more.
fn is_game(column: &Column) -> bool {
    column.index <= 1 && column.repeats() > 0 && column.repeats() * 2 >= column.cells.len()
}
