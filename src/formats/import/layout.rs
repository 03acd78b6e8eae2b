//! Where a table's rows start, and what each column means.

use super::problem::ImportError;
use super::sheet::{SAMPLE_ROWS, Sheet};
use super::words::{among, squeezed};
use super::{dates, guess, headings, results, values};
use crate::model::{limits, name};
use crate::systems::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ignored,
    Date,
    Player1,
    Player2,
    Result,
    Winner,
    Loser,
    Drawn,
    Score1,
    Score2,
    Length,
    Game,
    Player,
    Side,
    Place,
    Score,
    Power,
    Played,
    Press,
    Variant,
    Factor,
    Left,
    Timeout,
    Unrated,
    Rated,
    Note,
    Adjustment,
    Rating,
    Games,
    Experience,
    LastPlayed,
    Joined,
    Retired,
}

impl Role {
    /// In the order of declaration, each with its name on screen.
    #[rustfmt::skip]
    pub const ALL: [(Self, &str); 33] = [
        (Self::Ignored, "Not used"), (Self::Date, "Date"), (Self::Player1, "Player 1"),
        (Self::Player2, "Player 2"), (Self::Result, "Result"), (Self::Winner, "Winner"),
        (Self::Loser, "Loser"), (Self::Drawn, "Drawn"), (Self::Score1, "Score 1"),
        (Self::Score2, "Score 2"), (Self::Length, "Match length"), (Self::Game, "Game"),
        (Self::Player, "Player"), (Self::Side, "Side"), (Self::Place, "Place"),
        (Self::Score, "Score"), (Self::Power, "Power"), (Self::Played, "Part played"),
        (Self::Press, "Press"), (Self::Variant, "Variant"), (Self::Factor, "Factor"),
        (Self::Left, "Left"), (Self::Timeout, "Won on time"), (Self::Unrated, "Unrated"),
        (Self::Rated, "Rated"), (Self::Note, "Note"), (Self::Adjustment, "Adjustment"),
        (Self::Rating, "Rating"), (Self::Games, "Games"), (Self::Experience, "Experience"),
        (Self::LastPlayed, "Last played"), (Self::Joined, "Joined"), (Self::Retired, "Retired"),
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Several such columns make a team.
    fn can_repeat(self) -> bool {
        matches!(self, Self::Ignored | Self::Player1 | Self::Player2 | Self::Winner | Self::Loser)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A row for each game between two sides.
    Pairs,
    /// A row for each player in each game.
    Seats,
    /// A row for each player.
    Openings,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub header: Option<usize>,
    pub first_row: usize,
    /// One for each column.
    pub roles: Vec<Role>,
    /// Columns whose meaning is a guess that the keeper should hear of.
    pub(super) doubtful: Vec<usize>,
}

impl Layout {
    /// `has_header` overrules what the first rows look like.
    pub fn guess(table: &Sheet, rules: &Rules, has_header: Option<bool>) -> Self {
        let (header, first_row) = match (find_start(table), has_header) {
            ((Some(header), first_row), Some(false)) => (None, header.min(first_row)),
            ((None, first_row), Some(true)) => (Some(first_row), first_row + 1),
            (found, _) => found,
        };
        let widest = || (first_row..first_row + SAMPLE_ROWS).map(|row| table.width(row)).max().unwrap_or(0);
        let width = header.map_or_else(widest, |header| table.width(header));
        let mut layout = Self { header, first_row, roles: vec![Role::Ignored; width], doubtful: Vec::new() };
        let unnamed = layout.read_headings(table);
        layout.settle_names(table, rules);
        guess::from_values(&mut layout, table, rules, unnamed);
        layout.drop_unused(rules);
        layout
    }

    /// The key of the system that a table's columns point to, if they point to one.
    pub fn likely_system(table: &Sheet) -> Option<&'static str> {
        let [jdpr, ladder, _, backgammon] = Rules::all();
        let diplomacy = Self::guess(table, &jdpr, None);
        let has_margin =
            |cell: &str| results::said(cell, results::Scale::USUAL).is_some_and(|said| said.decisive.is_some());
        let (pairs, matches) = (Self::guess(table, &ladder, None), Self::guess(table, &backgammon, None));
        // Every league's export has the column, but only backgammon fills it.
        let is_experienced = matches.sample(table, Role::Experience).into_iter().any(|cell| !matches!(cell, "" | "0"));
        if diplomacy.has(Role::Power) {
            Some(jdpr.key())
        } else if pairs.sample(table, Role::Result).into_iter().any(has_margin) || pairs.rates_in_points(table) {
            Some(ladder.key())
        } else {
            (matches.has(Role::Length) || is_experienced).then(|| backgammon.key())
        }
    }

    /// The first line above the table, or a name for a league that has none.
    pub fn title(&self, table: &Sheet) -> String {
        let title = name::tidy(table.first_filled(0).trim_matches(['#', '*', ' ']));
        let is_title = self.first_row > 0 && self.header != Some(0) && table.filled(0) == 1;
        let fits = (1..=limits::NAME_CHARS).contains(&title.chars().count());
        if is_title && fits { title } else { "Imported league".to_owned() }
    }

    /// Gives a column a meaning, which any other column loses unless they can share it.
    pub fn assign(&mut self, column: usize, role: Role) {
        if !role.can_repeat() {
            self.replace(role, Role::Ignored);
        }
        if let Some(slot) = self.roles.get_mut(column) {
            *slot = role;
        }
        self.doubtful.retain(|&doubtful| doubtful != column);
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().position(|&own| own == role)
    }

    pub fn has(&self, role: Role) -> bool {
        self.roles.contains(&role)
    }

    pub(super) fn has_any(&self, roles: &[Role]) -> bool {
        roles.iter().any(|&role| self.has(role))
    }

    pub(super) fn is_winner_first(&self) -> bool {
        self.has(Role::Winner) && self.has(Role::Loser)
    }

    pub fn shape(&self) -> Result<Shape, ImportError> {
        use Role::*;
        let missing = if self.is_winner_first() {
            return Ok(Shape::Pairs);
        } else if self.has(Player1) && self.has(Player2) {
            if self.has_any(&[Result, Winner]) || self.has(Score1) && self.has(Score2) {
                return Ok(Shape::Pairs);
            }
            "the result"
        } else if self.has(Player) {
            if self.has_any(&[Game, Power]) && self.has_any(&[Result, Place, Score]) || self.has(Adjustment) {
                return Ok(Shape::Seats);
            } else if self.has(Rating) {
                return Ok(Shape::Openings);
            }
            match (self.has_any(&[Game, Power]), self.has(Result)) {
                (true, _) => "the result",
                (_, true) => "the opponent or the game",
                _ => "the rating, or the opponent and the result",
            }
        } else if self.has_any(&[Player1, Player2, Winner, Loser]) {
            "the other player"
        } else {
            "the players"
        };
        Err(ImportError::MissingColumn(missing))
    }

    /// Refuses a row for each game of three players or more, which would otherwise be read as its first two.
    pub(super) fn check_width(&self, table: &Sheet) -> Result<(), ImportError> {
        let thirds = "3 3rd third 3rdplace thirdplace place3 player3 p3 name3 team3 winner3 loser3";
        for row in 0..=self.first_row {
            let is_third = |column: usize| {
                self.roles[column] == Role::Ignored
                    && among(thirds, &squeezed(table.cell(row, column)))
                    && guess::mostly(&self.cells(table, column), &|cell| !values::is_value(cell))
            };
            if table.count(row, &|cell| among(guess::POWERS, &squeezed(cell))) >= 5 {
                return Err(ImportError::ColumnForEach("power", "power, result"));
            } else if (0..self.roles.len()).any(is_third) {
                return Err(ImportError::ColumnForEach("player", "side, place"));
            }
        }
        Ok(())
    }

    /// A column's cells in the first rows, empty ones included.
    pub fn cells<'a>(&self, table: &'a Sheet, column: usize) -> Vec<&'a str> {
        let rows = (self.first_row..table.row_count()).filter(|&row| table.filled(row) > 1 && Some(row) != self.header);
        rows.take(SAMPLE_ROWS).map(|row| table.cell(row, column)).collect()
    }

    pub(super) fn sample<'a>(&self, table: &'a Sheet, role: Role) -> Vec<&'a str> {
        self.column(role).map_or(Vec::new(), |column| self.cells(table, column))
    }

    fn rates_in_points(&self, table: &Sheet) -> bool {
        let heading = self
            .header
            .zip(self.column(Role::Rating))
            .and_then(|(row, column)| headings::read(table.cell(row, column)));
        // The other systems start at 1000 or more.
        let is_low = |cell: &str| values::quantity(cell, true).is_some_and(|(rating, _)| rating < 600.0);
        heading.is_some_and(|heading| heading.role == Role::Score)
            || guess::mostly(&self.sample(table, Role::Rating), &is_low)
    }

    fn replace(&mut self, old: Role, new: Role) {
        self.roles.iter_mut().filter(|role| **role == old).for_each(|role| *role = new);
    }

    /// Returns the columns whose name says nothing.
    fn read_headings(&mut self, table: &Sheet) -> Vec<usize> {
        let (mut unnamed, mut weak) = (Vec::new(), Vec::new());
        for column in 0..self.roles.len() {
            let Some(heading) = self.header.and_then(|header| headings::read(table.cell(header, column))) else {
                unnamed.push(column);
                continue;
            };
            let holds_dates = guess::mostly(&self.cells(table, column), &dates::is_date);
            match heading.role {
                role if heading.weak => weak.push((column, role)),
                Role::Played | Role::Ignored if holds_dates => unnamed.push(column),
                role => self.roles[column] = role,
            }
        }
        weak.retain(|&(_, role)| !self.has(role));
        for (column, role) in weak {
            self.roles[column] = role;
        }
        unnamed
    }

    /// Settles names that mean different things in different company.
    fn settle_names(&mut self, table: &Sheet, rules: &Rules) {
        use Role::*;
        for (role, pair) in [(Player, [Player1, Player2]), (Score, [Score1, Score2])] {
            let columns: Vec<usize> = (0..self.roles.len()).filter(|&column| self.roles[column] == role).collect();
            match columns[..] {
                [first, second] if !self.has(Rating) => [self.roles[first], self.roles[second]] = pair,
                [first] if self.has(pair[1]) && !self.has(pair[0]) => self.roles[first] = pair[0],
                _ => {}
            }
        }
        if self.has_any(&[Player1, Winner]) {
            if rules.about().games.lengths && !self.has(Length) && self.has_any(&[Winner, Result]) {
                let sample = self.sample(table, Score);
                if let Some(column) = self.column(Score).filter(|_| guess::mostly(&sample, &values::is_number)) {
                    self.roles[column] = Length;
                    self.doubtful.push(column);
                }
            }
            self.replace(Score, if self.has(Result) { Ignored } else { Result });
        } else if !self.has_any(&[Game, Result]) {
            self.replace(Score, if self.has(Rating) { Ignored } else { Rating });
            self.replace(Played, Games);
            // The country of a player in the standings.
            self.replace(Power, if self.has(Rating) { Ignored } else { Power });
        }
        // Of "Start date" and "Date", or "Day" and "Date", the one with dates in it.
        let dated =
            |&column: &usize| self.roles[column] == Date && guess::mostly(&self.cells(table, column), &dates::is_date);
        if let Some(column) = (0..self.roles.len()).find(dated) {
            self.assign(column, Date);
        }
    }

    /// Leaves a meaning only to the columns that will be read.
    fn drop_unused(&mut self, rules: &Rules) {
        use Role::*;
        let Ok(shape) = self.shape() else { return };
        let diplomacy = rules.about().games.board;
        for column in 0..self.roles.len() {
            let role = self.roles[column];
            let used = match role {
                Player => shape != Shape::Pairs,
                Player1 | Player2 | Winner | Loser | Drawn | Score1 | Score2 => shape == Shape::Pairs,
                Game | Side | Place | Score | Power => shape == Shape::Seats,
                Played | Press | Variant | Factor => shape == Shape::Seats && diplomacy,
                Rating | Games | Experience | LastPlayed | Joined | Retired => shape == Shape::Openings,
                Length => shape != Shape::Openings && rules.about().games.lengths,
                _ => shape != Shape::Openings,
            };
            if !used || !role.can_repeat() && self.column(role) != Some(column) {
                self.roles[column] = Ignored;
            }
        }
    }
}

/// The header, if there is one, and the first row that is neither it nor a title.
fn find_start(table: &Sheet) -> (Option<usize>, usize) {
    let rows = 0..table.row_count().min(SAMPLE_ROWS);
    let has_values = |row: usize| table.count(row, &values::is_value) > 0;
    // The first of the strongest, since a row of group names may stand above it and repeats may follow.
    let strongest = rows.clone().rev().max_by_key(|&row| table.header_strength(row));
    if let Some(header) = strongest.filter(|&row| table.header_strength(row) > 0) {
        // Sorting a sheet can move its header down among the games.
        let is_data = |&row: &usize| table.filled(row) >= table.filled(header).max(3) && has_values(row);
        return (Some(header), (0..header).find(is_data).unwrap_or(header + 1));
    }
    let usual = table.filled(rows.end / 2).clamp(2, 3);
    let is_full = |&row: &usize| table.filled(row) >= usual;
    let first_full = rows.clone().find(is_full).unwrap_or(0);
    match rows.filter(is_full).find(|&row| has_values(row)) {
        Some(first) if first > first_full && first <= first_full + 2 => (Some(first - 1), first),
        _ => (
            None,
            (0..first_full)
                .find(|&row| table.filled(row) > 1 && dates::is_date(table.cell(row, 0)))
                .unwrap_or(first_full),
        ),
    }
}
