//! A row that is one game between two sides.

use super::layout::Role;
use super::problem::{RowRefusal, unreadable};
use super::results::{self, Said, Scale};
use super::row::{Row, RowReader};
use super::words::{among, plain, squeezed};
use super::{headings, near, values};
use crate::league::Draft;
use crate::model::game::{Kind, Terms};
use crate::model::limits;
use crate::model::name::Name;
use crate::model::refusal::Refusal;
use crate::model::result::Outcome;
use crate::systems::Games;

type Sides = [Vec<Name>; 2];

impl RowReader {
    pub fn pair(&mut self, row: &Row) -> Result<Draft, RowRefusal> {
        let date = self.date(row.get(Role::Date))?;
        let roles =
            if row.layout.is_winner_first() { [Role::Winner, Role::Loser] } else { [Role::Player1, Role::Player2] };
        let sides = [self.names(row, roles[0])?, self.names(row, roles[1])?];
        if sides.iter().any(Vec::is_empty) {
            return Err(Refusal::NameMissing.into());
        }
        if sides[0].len() + sides[1].len() > limits::SEATS {
            return Err(Refusal::TooManySeats.into());
        }
        let mut leavers = self.leavers(row, &sides)?;
        let said = self.result(row, &sides, !leavers.is_empty())?;
        if said.incomplete && leavers.is_empty() {
            leavers.clone_from(&sides[0]);
        }
        let places = said.outcome.map_or([1, 1], |outcome| [[1, 2], [1, 1], [2, 1]][outcome as usize]);
        let terms = Terms {
            length: self.length(row, row.get(Role::Length))?,
            decisive: self.is_decisive(said.decisive, places != [1, 1]),
            on_time: said.on_time || values::yes_or_no(row.get(Role::Timeout))?,
        };
        let mut draft = Draft::new(date, Kind::Match(terms));
        for (side, names) in sides.into_iter().enumerate() {
            for name in names {
                let left = includes(&leavers, &name);
                draft.seat(name, side as u8, places[side]).left = left;
            }
        }
        (draft.entry.unrated, draft.entry.note) = (row.unrated()?, row.note());
        Ok(draft)
    }

    fn leavers(&self, row: &Row, sides: &Sides) -> Result<Vec<Name>, RowRefusal> {
        let cell = row.get(Role::Left);
        let playing = |name: &Name| sides.iter().any(|side| includes(side, name));
        if !cell.is_empty()
            && let Some(names) = self.team(cell).ok().filter(|names| names.iter().all(playing))
        {
            return Ok(names);
        }
        let left =
            values::flag(cell).ok_or_else(|| unreadable(cell, "a player in this game, so cannot have left it"))?;
        Ok(if left { sides[0].clone() } else { Vec::new() })
    }

    /// Puts together what the result, the winner and the scores say. Its outcome is `None` only for an incomplete.
    fn result(&mut self, row: &Row, sides: &Sides, someone_left: bool) -> Result<Said, RowRefusal> {
        let cell = row.get(Role::Result);
        let winner_first = row.layout.is_winner_first();
        let written = results::said(cell, self.scale);
        let mut said = written.unwrap_or_default();
        let contradiction = || RowRefusal::Contradiction(cell.to_owned());
        if said.incomplete || someone_left {
            said.incomplete = true;
            return if said.outcome.is_some() { Err(contradiction()) } else { Ok(said) };
        }
        let by_scores = scores(row)?;
        let by_name = match row.get(Role::Winner) {
            _ if values::yes_or_no(row.get(Role::Drawn))? => Some(Outcome::Draw),
            _ if winner_first => {
                Some(said.outcome.or(by_scores).filter(|&outcome| outcome == Outcome::Draw).unwrap_or(Outcome::Win))
            }
            "" => None,
            winner => Some(self.winner(row, winner, sides)?),
        };
        let outcome = if let Some(named) = by_name {
            // A score in any form can be passed over, and a word such as "void" cannot.
            if written.is_none() && !values::is_blank(cell) && !cell.bytes().any(|byte| byte.is_ascii_digit()) {
                return Err(results::refusal(cell, "a result"));
            }
            // Beside a winner's name, "victory" is the winner's, whoever is listed first.
            let agrees = match said.outcome {
                Some(outcome) if winner_first => said.scored || outcome == named,
                Some(Outcome::Win) if !said.scored => named != Outcome::Draw,
                other => other.is_none_or(|outcome| outcome == named),
            };
            if agrees { named } else { return Err(contradiction()) }
        } else if written.is_none() && !cell.is_empty() {
            let wanted = match self.rules().about().games {
                Games { margins: true, .. } => "a result: dv, mv, d, ml or dl",
                _ => "a result, such as win, tie, loss or 1-0",
            };
            self.side_called(cell, sides).ok_or_else(|| results::refusal(cell, wanted))?
        } else {
            said.outcome.or(by_scores).or(written.and(Some(Outcome::Win))).ok_or(RowRefusal::Missing("result"))?
        };
        // A win on time or by forfeit may well go against the score.
        if !winner_first
            && !said.on_time
            && by_scores.is_some_and(|scored| scored != outcome && scored != Outcome::Draw)
        {
            return Err(RowRefusal::Contradiction(
                if by_name.is_some() { row.get(Role::Winner) } else { cell }.to_owned(),
            ));
        }
        Ok(Said { outcome: Some(outcome), ..said })
    }

    /// The first side's outcome if a cell names members of just one side, as in "Ann" or "Ann won".
    fn side_called(&self, cell: &str, sides: &Sides) -> Option<Outcome> {
        let without_verb = cell.rsplit_once(' ').filter(|(_, verb)| among("won wins", &squeezed(verb)));
        [Some(cell), without_verb.map(|(name, _)| name)].into_iter().flatten().find_map(|text| {
            let names = self.team(text).ok()?;
            let side = sides.iter().position(|side| names.iter().all(|name| includes(side, name)))?;
            Some([Outcome::Win, Outcome::Loss][side])
        })
    }

    fn winner(&mut self, row: &Row, cell: &str, sides: &Sides) -> Result<Outcome, RowRefusal> {
        let heading = |role| Some(plain(row.table.cell(row.layout.header?, row.layout.column(role)?)));
        let by_heading =
            || [Role::Player1, Role::Player2].into_iter().position(|role| heading(role) == Some(plain(cell)));
        let by_word = || {
            // "Win" and 0 do not say whose.
            let said = results::said(cell, Scale::USUAL).filter(|_| cell != "0")?;
            said.outcome.filter(|&outcome| said.scored || outcome == Outcome::Draw)
        };
        let by_side = || Some([Outcome::Win, Outcome::Loss][headings::side_named(&plain(cell)).or_else(by_heading)?]);
        if let Some(outcome) = self.side_called(cell, sides).or_else(by_side).or_else(by_word) {
            return Ok(outcome);
        }
        let mut close = sides.iter().flatten().filter(|name| near::is_near(cell, name.text()));
        match (close.next(), close.next(), Name::new(cell)) {
            (Some(meant), None, Ok(typed)) => {
                self.intake.offer(typed, meant.clone());
                Err(RowRefusal::NearlyPlayer(cell.to_owned(), meant.text().to_owned()))
            }
            _ => Err(RowRefusal::NeitherPlayer(cell.to_owned())),
        }
    }
}

fn includes(names: &[Name], name: &Name) -> bool {
    names.iter().any(|other| other.key() == name.key())
}

fn scores(row: &Row) -> Result<Option<Outcome>, RowRefusal> {
    let (Some(own), Some(other)) = (row.given(Role::Score1), row.given(Role::Score2)) else { return Ok(None) };
    Ok(Some(results::of_scores(values::score(own)?, values::score(other)?)))
}
