//! A row of standings, as what a player opens with.

use super::layout::Role;
use super::problem::RowRefusal;
use super::row::{Row, RowReader};
use super::values;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::name::Name;
use crate::model::range::Range;

/// Near enough to any system's ratings and counts to tell 1,616 from 987.125.
const USUAL_SIZE: f64 = 1500.0;

impl RowReader {
    pub fn opening(&mut self, row: &Row) -> Result<Player, RowRefusal> {
        let ratings = self.rules().system().ratings();
        let name = self.intake.merged(Name::new(row.get(Role::Player))?);
        Ok(Player {
            rating: self.figure(row, Role::Rating, "The rating", ratings)?,
            games: self.figure(row, Role::Games, "The number of games", Range::COUNT)?.unwrap_or(0.0) as u32,
            experience: self.figure(row, Role::Experience, "Experience", Range::COUNT)?.unwrap_or(0.0) as u32,
            last_played: self.day(row, Role::LastPlayed)?,
            joined: self.day(row, Role::Joined)?,
            retired: self.retired(row)?,
            ..Player::new(name)
        })
    }

    /// A day, or a yes.
    fn retired(&mut self, row: &Row) -> Result<Option<Day>, RowRefusal> {
        let cell = row.get(Role::Retired);
        match values::flag(cell).or(cell.eq_ignore_ascii_case("retired").then_some(true)) {
            Some(retired) => Ok(retired.then_some(Day::FIRST)),
            None => self.day(row, Role::Retired),
        }
    }

    fn figure(&mut self, row: &Row, role: Role, what: &'static str, range: Range) -> Result<Option<f64>, RowRefusal> {
        // "n/a" for a rating is more likely a broken formula than a newcomer.
        let cell = Some(row.get(role)).filter(|cell| !matches!(*cell, "" | "-" | "–" | "—"));
        cell.map(|cell| values::amount(cell, what, range, USUAL_SIZE, &mut self.report)).transpose()
    }

    fn day(&mut self, row: &Row, role: Role) -> Result<Option<Day>, RowRefusal> {
        let cell = row.given(role).filter(|cell| !cell.eq_ignore_ascii_case("never"));
        cell.map(|cell| self.calendar.read(cell, &mut self.report)).transpose()
    }
}
