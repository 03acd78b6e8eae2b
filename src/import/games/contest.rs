//! Builds a game of any number of sides from its participants: who placed where or, in Diplomacy, who shared the draw.

use super::calendar::Dated;
use super::entrant::Participant;
use super::reader::RowReader;
use super::table::Row;
use super::{board, guests};
use crate::import::cells::results::Meaning;
use crate::import::column_role::ColumnRole;
use crate::import::problem::{Remark, RowError};
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::game::{EntryKind, MatchTerms};
use crate::model::limits;
use crate::model::result::Outcome;
use crate::model::score::{Score, ScoreRule};

/// Builds the game. `said` is the result that the sheet gives for the game as a whole. After an error,
/// `reader.report.line` is the line of the row at fault.
pub fn read(
    reader: &mut RowReader,
    rows: &[Row],
    entrants: Vec<Participant>,
    mut said: Meaning,
) -> Result<Draft, RowError> {
    if entrants.iter().map(|entrant| entrant.names.len()).sum::<usize>() > limits::SEATS {
        return Err(ValidationError::TooManySeats.into());
    }
    let mut draft = Draft::new(day(reader, rows)?, EntryKind::Match(MatchTerms::PLAIN));
    for row in rows {
        reader.report.line = row.line();
        let note = row.note();
        let entry = &mut draft.entry;
        if !entry.note.contains(&note) {
            entry.note = if entry.note.is_empty() { note } else { format!("{}; {note}", entry.note) };
        }
        if entry.note.len() > 4 * limits::NOTE_CHARS {
            return Err(ValidationError::NoteTooLong.into());
        }
        entry.unrated = entry.unrated.take().max(row.unrated()?);
        said.on_time |= row.is_set(ColumnRole::Timeout)?;
    }
    for result in entrants.iter().filter_map(|entrant| entrant.result) {
        said.decisive = said.decisive.or(result.decisive);
        said.on_time = said.on_time || result.on_time;
        said.unplayed = said.unplayed || result.unplayed;
    }
    let (sides, labels) = sides(&entrants);
    let setup = if reader.games.board { Some(board::setup(reader, rows, labels)?) } else { None };
    let holdings = setup.as_ref().map(|setup| board::holdings(&entrants, &sides, setup)).unwrap_or_default();
    let places = match &setup {
        Some(setup) => board::places(reader, &entrants, &sides, setup, &holdings)?,
        None => places(reader, &entrants, &sides)?,
    };
    for (entrant, (&side, &place)) in entrants.iter().zip(sides.iter().zip(&places)) {
        reader.report.line = entrant.line;
        let row = rows.iter().find(|row| row.line() == entrant.line).unwrap_or(&rows[0]);
        let guest = guests::in_row(reader, *row, &entrant.names)?;
        for name in &entrant.names {
            let name = guests::seated_as(reader, &draft, name.clone(), guest);
            let seat = draft.seat(name, side, place);
            seat.left = entrant.left;
            seat.played = entrant.played.unwrap_or(1.0);
            seat.points = entrant.season_points.filter(|_| setup.is_some());
        }
    }
    reader.report.line = rows[0].line();
    if let Some(setup) = setup {
        board::review(reader, &draft, &entrants)?;
        board::keep_holdings(reader, &mut draft, holdings);
        draft.entry.kind = EntryKind::Diplomacy(setup);
        return Ok(draft);
    }
    let length = if rows[0].table.has(ColumnRole::Length) {
        Some(reader.shared(rows, ColumnRole::Length, "length")?)
    } else {
        None
    };
    draft.entry.kind = EntryKind::Match(reader.terms(said, draft.entry.winners() == 1, length)?);
    reader.report.line = rows[0].line();
    let has_lost = |it: &Participant| {
        it.place.is_none()
            && it.result.map_or(it.won == Some(false) && it.points.is_empty(), |it| it.outcome == Some(Outcome::Loss))
    };
    if said.unplayed {
        reader.mark_unplayed(&mut draft);
    } else if entrants.iter().all(has_lost) {
        reader.report.remark(Remark::EveryoneLost);
        draft.entry.unrated.get_or_insert_with(|| "everyone lost".to_owned());
    }
    keep_score(reader, &mut draft, &entrants, &sides);
    Ok(draft)
}

/// Each entrant's side, and each side's name.
fn sides(entrants: &[Participant]) -> (Vec<u8>, Vec<String>) {
    let mut labels: Vec<String> = Vec::new();
    let side_of = |(position, entrant): (usize, &Participant)| {
        let label = if entrant.side.is_empty() { &format!("Power {}", position + 1) } else { &entrant.side };
        let side = labels.iter().position(|known| known.eq_ignore_ascii_case(label)).unwrap_or(labels.len());
        labels.extend((side == labels.len()).then(|| label.clone()));
        side as u8
    };
    (entrants.iter().enumerate().map(side_of).collect(), labels)
}

/// The date of a game with several rows. It may be given once or in every row, but the rows must agree.
fn day(reader: &mut RowReader, rows: &[Row]) -> Result<Day, RowError> {
    let mut found = None;
    let mut above = None;
    for row in rows {
        let dated = reader.calendar.of(row);
        if matches!(dated, Dated::Own(_) | Dated::Unreadable) && above.replace(dated) != Some(dated) {
            reader.report.line = row.line();
            let day = reader.calendar.day(row, &mut reader.report)?;
            if *found.get_or_insert(day) != day {
                return Err(RowError::RowsDiffer("date"));
            }
        }
    }
    reader.report.line = rows[0].line();
    found.map_or_else(|| reader.calendar.day(&rows[0], &mut reader.report), Ok)
}

/// Each participant's place. It comes from the places given, or else from the results, with scores to order the losers,
/// or else from the scores alone.
fn places(reader: &mut RowReader, entrants: &[Participant], sides: &[u8]) -> Result<Vec<u8>, RowError> {
    if entrants.iter().any(|entrant| entrant.left) {
        return Ok(vec![1; entrants.len()]);
    }
    let outcome = |it: &Participant| {
        let flagged = it.won.map(|won| if won { Outcome::Win } else { Outcome::Loss });
        it.result.map(|result| result.outcome.unwrap_or(Outcome::Win)).or(flagged)
    };
    let sign = if reader.mapping.lowest_wins { 1.0 } else { -1.0 };
    let points = |it: &Participant| (!it.points.is_empty()).then(|| sign * it.points.iter().sum::<f64>());
    let teams_agree = (0..sides.len()).all(|one| {
        (0..one).all(|other| sides[one] != sides[other] || points(&entrants[one]) == points(&entrants[other]))
    });
    let scores_count = teams_agree && entrants.iter().all(|entrant| points(entrant).is_some());
    let by_place = entrants.iter().any(|it| it.place.is_some());
    let by_outcome = entrants.iter().any(|it| outcome(it).is_some());
    let mut ranks = Vec::with_capacity(entrants.len());
    for entrant in entrants {
        reader.report.line = entrant.line;
        ranks.push(if by_place {
            (entrant.place.ok_or(RowError::Missing("place"))?, 0.0)
        } else if by_outcome {
            let outcome = outcome(entrant).ok_or(RowError::Missing("result"))?;
            (
                f64::from(outcome as u8),
                points(entrant).filter(|_| scores_count && outcome == Outcome::Loss).unwrap_or(0.0),
            )
        } else {
            let missing = if entrants.iter().any(|it| points(it).is_some()) {
                "score"
            } else if reader.mapping.has(ColumnRole::Place) {
                "place"
            } else {
                "result"
            };
            (points(entrant).ok_or(RowError::Missing(missing))?, 0.0)
        });
    }
    if !by_place && !by_outcome {
        reader.report.line = entrants[0].line;
        if !reader.mapping.lowest_wins {
            reader.report.remark_once(Remark::HighestWins);
        }
    }
    Ok(ranks.iter().map(|own| 1 + ranks.iter().filter(|&other| other < own).count() as u8).collect())
}

fn keep_score(reader: &mut RowReader, draft: &mut Draft, entrants: &[Participant], sides: &[u8]) {
    let sets = entrants.iter().map(|entrant| entrant.points.len()).max().unwrap_or(0);
    let of_side = |set: usize, side: u8| {
        let mut members = entrants.iter().zip(sides).filter(|&(_, &own)| own == side).map(|(it, _)| it.points.get(set));
        let first = members.next().flatten();
        first.copied().filter(|_| members.all(|other| other.is_none() || other == first))
    };
    let set = |set| (0..draft.entry.side_count() as u8).filter_map(|side| of_side(set, side)).collect();
    let score = Score((0..sets).map(set).collect());
    reader.keep_score(draft, score);
    let fits = |reading: &ScoreRule| reading.lowest_wins == reader.mapping.lowest_wins && reading.fits(&draft.entry);
    // `exact_names` marks a Ladderbook export, whose scores are as the keeper typed them and need no warning.
    if draft.entry.is_decided_by_score() && !reader.mapping.exact_names && !ScoreRule::ALL.iter().any(fits) {
        reader.report.remark_once(Remark::ScoreAgainstResult);
    }
}
