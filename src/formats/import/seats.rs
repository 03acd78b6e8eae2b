//! The rows that together are one game: of Diplomacy, or between any number of sides.

use std::sync::Arc;

use super::layout::Role;
use super::problem::{Remark, RowRefusal, unreadable};
use super::results;
use super::row::{Row, RowReader};
use super::values;
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::{Board, Kind, Press, Terms};
use crate::model::range::Range;
use crate::model::refusal::Refusal;
use crate::model::result::Outcome;
use crate::model::variant::Variant;
use crate::model::{limits, name};

const PLACE: Range = Range::whole(1.0, limits::SEATS as f64);

/// What a game's rows have said so far.
#[derive(Default)]
struct Tally {
    /// The name of each side or power.
    sides: Vec<String>,
    /// By row, where the places follow from them.
    scores: Vec<f64>,
    /// The first line with no place, which is right only if someone left.
    unplaced: Option<usize>,
    decisive: Option<bool>,
    on_time: bool,
    solo: bool,
    draw: bool,
}

impl RowReader {
    /// On failure, the report's line is that of the row at fault.
    pub fn game(&mut self, rows: &[Row]) -> Result<Draft, RowRefusal> {
        let Some(first) = rows.first() else { return Err(Refusal::NameMissing.into()) };
        if rows.len() > limits::SEATS {
            return Err(Refusal::TooManySeats.into());
        }
        let diplomacy = self.rules().about().games.board;
        let mut tally = Tally::default();
        for row in rows {
            self.report.line = row.line();
            row.check_form()?;
            if !diplomacy && !row.layout.has_any(&[Role::Place, Role::Result]) {
                tally.scores.push(row.given(Role::Score).map_or(Ok(f64::MIN), values::score)?);
            }
        }
        let mut draft = Draft::new(self.date_of(rows)?, Kind::Match(Terms::PLAIN));
        for (position, row) in rows.iter().enumerate() {
            self.report.line = row.line();
            self.seat(row, position, &mut draft, &mut tally)?;
            let (note, entry) = (row.note(), &mut draft.entry);
            if !entry.note.contains(&note) {
                entry.note = if entry.note.is_empty() { note } else { format!("{}; {note}", entry.note) };
            }
            entry.unrated = entry.unrated.take().max(row.unrated()?);
            if entry.note.len() > 4 * limits::NOTE_CHARS {
                return Err(Refusal::NoteTooLong.into());
            }
        }
        if let Some(line) = tally.unplaced.filter(|_| !draft.entry.is_incomplete()) {
            self.report.line = line;
            return Err(RowRefusal::Missing("place"));
        }
        draft.entry.kind = if diplomacy {
            let board = self.board(rows, std::mem::take(&mut tally.sides))?;
            self.report.line = first.line();
            self.review_diplomacy(&draft, &tally)?;
            Kind::Diplomacy(board)
        } else {
            let length = self.shared(rows, Role::Length, "length")?;
            let decisive = self.is_decisive(tally.decisive, draft.entry.winners() == 1);
            Kind::Match(Terms { length: self.length(first, length)?, decisive, on_time: tally.on_time })
        };
        self.report.line = first.line();
        Ok(draft)
    }

    fn date_of(&mut self, rows: &[Row]) -> Result<Day, RowRefusal> {
        let (mut found, mut above) = (None, "");
        for row in rows {
            let cell = row.get(Role::Date);
            if !cell.is_empty() && cell != above {
                self.report.line = row.line();
                let date = self.date(cell)?;
                if *found.get_or_insert(date) != date {
                    return Err(RowRefusal::RowsDiffer("date"));
                }
                above = cell;
            }
        }
        found.map_or_else(|| self.date(""), Ok)
    }

    /// A cell that belongs to the whole game, and so may be given once or in every row.
    fn shared<'a>(&mut self, rows: &[Row<'a>], role: Role, what: &'static str) -> Result<&'a str, RowRefusal> {
        let mut found = "";
        for row in rows.iter().filter(|row| !row.get(role).is_empty()) {
            if found.is_empty() {
                (found, self.report.line) = (row.get(role), row.line());
            } else if !is_same(found, row.get(role)) {
                self.report.line = row.line();
                return Err(RowRefusal::RowsDiffer(what));
            }
        }
        Ok(found)
    }

    fn seat(&mut self, row: &Row, position: usize, draft: &mut Draft, tally: &mut Tally) -> Result<(), RowRefusal> {
        let diplomacy = self.rules().about().games.board;
        let names = self.team(row.get(Role::Player))?;
        let side_role = if row.layout.has(Role::Power) { Role::Power } else { Role::Side };
        let label = match name::tidy(row.get(side_role)) {
            label if !label.is_empty() => label,
            _ if diplomacy && row.layout.has(side_role) => return Err(RowRefusal::Missing("power")),
            _ => format!("Power {}", position + 1),
        };
        let side = tally.sides.iter().position(|known| known.eq_ignore_ascii_case(&label)).unwrap_or_else(|| {
            tally.sides.push(label);
            tally.sides.len() - 1
        });
        let mut left = values::yes_or_no(row.get(Role::Left))?;
        tally.on_time |= values::yes_or_no(row.get(Role::Timeout))?;
        let (result, mut played) = (row.get(Role::Result), 1.0);
        let place = if diplomacy {
            let outcome =
                results::of_power(result).ok_or_else(|| results::refusal(result, "a result: solo, draw or loss"))?;
            tally.solo |= result.eq_ignore_ascii_case("solo");
            tally.draw |= outcome == Outcome::Draw;
            if let Some(cell) = row.given(Role::Played) {
                played = values::part(cell).ok_or_else(|| unreadable(cell, "a part played, such as 0.5 or 50%"))?;
                Range::PART.check("The part played", played)?;
            }
            Some(1 + u8::from(outcome == Outcome::Loss))
        } else if let Some(cell) = row.given(Role::Place) {
            Some(values::amount(cell.trim_matches(['=', 'T', '#']), "A place", PLACE, 1.0, &mut self.report)? as u8)
        } else if let Some(&own) = tally.scores.get(position).filter(|&&own| own > f64::MIN) {
            Some(1 + tally.scores.iter().filter(|&&other| other > own).count() as u8)
        } else if result.is_empty() {
            tally.unplaced.get_or_insert(row.line());
            None
        } else {
            let said = results::said(result, self.scale)
                .ok_or_else(|| results::refusal(result, "a result: win, tie or loss"))?;
            left |= said.incomplete;
            tally.on_time |= said.on_time;
            tally.decisive = tally.decisive.or(said.decisive);
            Some(1 + said.outcome.unwrap_or(Outcome::Win) as u8)
        };
        if draft.entry.seats.len() + names.len() > limits::SEATS {
            return Err(Refusal::TooManySeats.into());
        }
        for name in names {
            let seat = draft.seat(name, side as u8, place.unwrap_or(1));
            (seat.left, seat.played) = (left, played);
        }
        Ok(())
    }

    fn board(&mut self, rows: &[Row], powers: Vec<String>) -> Result<Arc<Board>, RowRefusal> {
        let press = match self.shared(rows, Role::Press, "press")? {
            "" => Press::Partial,
            cell => {
                values::press(cell).ok_or_else(|| unreadable(cell, "a press: partial, broadcast, none or real-time"))?
            }
        };
        let factor = match self.shared(rows, Role::Factor, "factor")? {
            cell if values::is_blank(cell) => None,
            cell => Some(values::part(cell).ok_or_else(|| unreadable(cell, "a factor from 0 to 1"))?),
        };
        let mut variant = name::tidy(self.shared(rows, Role::Variant, "variant")?);
        if variant.is_empty() {
            Variant::STANDARD.name.clone_into(&mut variant);
        }
        let (board, is_new) = self.intake.shared_board(Board { variant, factor, press, powers });
        if is_new && factor.is_none() && Variant::named(&board.variant).is_none() {
            self.report.remark(Remark::UnknownVariant(&board.variant));
        }
        Ok(board)
    }

    fn review_diplomacy(&mut self, draft: &Draft, tally: &Tally) -> Result<(), RowRefusal> {
        let (seats, winners) = (&draft.entry.seats, draft.entry.winners());
        if draft.entry.unrated.is_some() {
            return Ok(());
        }
        if tally.solo && winners > 1 {
            return Err(RowRefusal::Contradiction("solo".to_owned()));
        }
        if tally.draw && winners == 1 {
            self.report.remark(Remark::DrawOfOne);
        }
        if let Some(seat) =
            seats.iter().find(|seat| seats.iter().any(|other| other.player == seat.player && other.side != seat.side))
        {
            self.report.remark(Remark::TwoPowers(draft.name_of(seat)));
        }
        Ok(())
    }
}

fn is_same(one: &str, other: &str) -> bool {
    one.eq_ignore_ascii_case(other) || values::press(one).is_some_and(|press| values::press(other) == Some(press))
}
