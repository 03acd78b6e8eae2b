//! A game of any number of sides, from its entrants: who placed where or, in Diplomacy, who shared the draw.

use std::sync::Arc;

use super::calendar::Dated;
use super::entrant::Entrant;
use super::reader::Reader;
use super::table::Row;
use crate::formats::import::cells::results::Meaning;
use crate::formats::import::cells::{numbers, values};
use crate::formats::import::part::Part;
use crate::formats::import::problem::{Remark, RowRefusal, unreadable};
use crate::league::Draft;
use crate::model::day::Day;
use crate::model::game::{Board, Kind, Press, Terms};
use crate::model::refusal::Refusal;
use crate::model::result::Outcome;
use crate::model::score::Score;
use crate::model::variant::Variant;
use crate::model::{limits, name};

/// `said` is what is told of the game as a whole. On failure, the report's line is that of the row at fault.
pub fn read(reader: &mut Reader, rows: &[Row], entrants: Vec<Entrant>, mut said: Meaning) -> Result<Draft, RowRefusal> {
    if entrants.iter().map(|entrant| entrant.names.len()).sum::<usize>() > limits::SEATS {
        return Err(Refusal::TooManySeats.into());
    }
    let mut draft = Draft::new(day(reader, rows)?, Kind::Match(Terms::PLAIN));
    for row in rows {
        reader.report.line = row.line();
        let (note, entry) = (row.note(), &mut draft.entry);
        if !entry.note.contains(&note) {
            entry.note = if entry.note.is_empty() { note } else { format!("{}; {note}", entry.note) };
        }
        if entry.note.len() > 4 * limits::NOTE_CHARS {
            return Err(Refusal::NoteTooLong.into());
        }
        entry.unrated = entry.unrated.take().max(row.unrated()?);
        said.on_time |= row.is_set(Part::Timeout)?;
    }
    for result in entrants.iter().filter_map(|entrant| entrant.result) {
        said.decisive = said.decisive.or(result.decisive);
        (said.on_time, said.unplayed) = (said.on_time || result.on_time, said.unplayed || result.unplayed);
    }
    let (sides, labels) = sides(&entrants);
    let setup = if reader.games.board { Some(board(reader, rows, labels)?) } else { None };
    let places = match &setup {
        Some(setup) => shares(reader, &entrants, &sides, setup)?,
        None => places(reader, &entrants, &sides)?,
    };
    reader.report.line = rows[0].line();
    for (entrant, (&side, &place)) in entrants.iter().zip(sides.iter().zip(&places)) {
        for name in &entrant.names {
            let seat = draft.seat(name.clone(), side, place);
            (seat.left, seat.played) = (entrant.left, entrant.played.unwrap_or(1.0));
        }
    }
    if let Some(setup) = setup {
        review_board(reader, &draft, &entrants)?;
        draft.entry.kind = Kind::Diplomacy(setup);
        return Ok(draft);
    }
    let length =
        if rows[0].table.has(Part::Length) { Some(shared(reader, rows, Part::Length, "length")?) } else { None };
    draft.entry.kind = Kind::Match(reader.terms(said, draft.entry.winners() == 1, length)?);
    reader.report.line = rows[0].line();
    let has_lost = |it: &Entrant| {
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
fn sides(entrants: &[Entrant]) -> (Vec<u8>, Vec<String>) {
    let mut labels: Vec<String> = Vec::new();
    let side_of = |(position, entrant): (usize, &Entrant)| {
        let label = if entrant.side.is_empty() { &format!("Power {}", position + 1) } else { &entrant.side };
        let side = labels.iter().position(|known| known.eq_ignore_ascii_case(label)).unwrap_or(labels.len());
        labels.extend((side == labels.len()).then(|| label.clone()));
        side as u8
    };
    (entrants.iter().enumerate().map(side_of).collect(), labels)
}

/// A date may be given once or in every row.
fn day(reader: &mut Reader, rows: &[Row]) -> Result<Day, RowRefusal> {
    let (mut found, mut above) = (None, None);
    for row in rows {
        let dated = reader.calendar.of(row);
        if matches!(dated, Dated::Own(_) | Dated::Unreadable) && above.replace(dated) != Some(dated) {
            reader.report.line = row.line();
            let day = reader.calendar.day(row, &mut reader.report)?;
            if *found.get_or_insert(day) != day {
                return Err(RowRefusal::RowsDiffer("date"));
            }
        }
    }
    reader.report.line = rows[0].line();
    found.map_or_else(|| reader.calendar.day(&rows[0], &mut reader.report), Ok)
}

/// Any other cell that belongs to the whole game.
fn shared<'a>(reader: &mut Reader, rows: &[Row<'a>], part: Part, what: &'static str) -> Result<&'a str, RowRefusal> {
    let is_same = |one: &str, other: &str| {
        one.eq_ignore_ascii_case(other) || values::press(one).is_some_and(|press| values::press(other) == Some(press))
    };
    let mut found = "";
    for row in rows.iter().filter(|row| !row.get(part).is_empty()) {
        if found.is_empty() {
            (found, reader.report.line) = (row.get(part), row.line());
        } else if !is_same(found, row.get(part)) {
            reader.report.line = row.line();
            return Err(RowRefusal::RowsDiffer(what));
        }
    }
    Ok(found)
}

/// By the places given; else by the results, with scores to order those who lost; else by the scores.
fn places(reader: &mut Reader, entrants: &[Entrant], sides: &[u8]) -> Result<Vec<u8>, RowRefusal> {
    if entrants.iter().any(|entrant| entrant.left) {
        return Ok(vec![1; entrants.len()]);
    }
    let outcome = |it: &Entrant| {
        let flagged = it.won.map(|won| if won { Outcome::Win } else { Outcome::Loss });
        it.result.map(|result| result.outcome.unwrap_or(Outcome::Win)).or(flagged)
    };
    let sign = if reader.mapping.lowest_wins { 1.0 } else { -1.0 };
    let points = |it: &Entrant| (!it.points.is_empty()).then(|| sign * it.points.iter().sum::<f64>());
    let teams_agree = (0..sides.len()).all(|one| {
        (0..one).all(|other| sides[one] != sides[other] || points(&entrants[one]) == points(&entrants[other]))
    });
    let scores_count = teams_agree && entrants.iter().all(|entrant| points(entrant).is_some());
    let (by_place, by_outcome) =
        (entrants.iter().any(|it| it.place.is_some()), entrants.iter().any(|it| outcome(it).is_some()));
    let mut ranks = Vec::with_capacity(entrants.len());
    for entrant in entrants {
        reader.report.line = entrant.line;
        ranks.push(if by_place {
            (entrant.place.ok_or(RowRefusal::Missing("place"))?, 0.0)
        } else if by_outcome {
            let outcome = outcome(entrant).ok_or(RowRefusal::Missing("result"))?;
            (
                f64::from(outcome as u8),
                points(entrant).filter(|_| scores_count && outcome == Outcome::Loss).unwrap_or(0.0),
            )
        } else {
            let missing = if entrants.iter().any(|it| points(it).is_some()) {
                "score"
            } else if reader.mapping.has(Part::Place) {
                "place"
            } else {
                "result"
            };
            (points(entrant).ok_or(RowRefusal::Missing(missing))?, 0.0)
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

fn keep_score(reader: &mut Reader, draft: &mut Draft, entrants: &[Entrant], sides: &[u8]) {
    let sets = entrants.iter().map(|entrant| entrant.points.len()).max().unwrap_or(0);
    let of_side = |set: usize, side: u8| {
        let mut members = entrants.iter().zip(sides).filter(|&(_, &own)| own == side).map(|(it, _)| it.points.get(set));
        let first = members.next().flatten();
        first.copied().filter(|_| members.all(|other| other.is_none() || other == first))
    };
    let set = |set| (0..draft.entry.side_count() as u8).filter_map(|side| of_side(set, side)).collect();
    let score = Score((0..sets).map(set).collect());
    reader.keep_score(draft, score);
}

/// 1 for a solo or a share of the draw, and 2 for a loss. Where only centres are given, the survivors draw.
fn shares(reader: &mut Reader, entrants: &[Entrant], sides: &[u8], board: &Board) -> Result<Vec<u8>, RowRefusal> {
    let variant = Variant::named(&board.variant);
    let centres_of =
        |side: u8| entrants.iter().zip(sides).filter(|&(_, &own)| own == side).find_map(|(it, _)| it.centres);
    let counts: Vec<Option<u32>> = (0..board.powers.len() as u8).map(centres_of).collect();
    let total = counts.iter().flatten().sum();
    if let Some(variant) = variant.filter(|variant| total > variant.centres) {
        reader.report.line = entrants[0].line;
        return Err(RowRefusal::TooManyCentres(total, variant.centres));
    }
    let to_win = variant.map_or(total / 2 + 1, |variant| variant.to_win);
    let least = if counts.iter().flatten().any(|&count| count >= to_win) { to_win } else { 1 };
    let mut places = Vec::with_capacity(entrants.len());
    for (entrant, &side) in entrants.iter().zip(sides) {
        reader.report.line = entrant.line;
        if entrant.centres.is_some() {
            reader.report.remark_once(Remark::CentresIgnored);
        }
        let by_result = entrant.result.and_then(|result| result.outcome).map(|outcome| outcome != Outcome::Loss);
        let by_centres = counts[usize::from(side)].map(|count| count >= least);
        let shared = by_result.or(entrant.won).or(by_centres).ok_or(RowRefusal::Missing("result"))?;
        places.push(if shared { 1 } else { 2 });
    }
    Ok(places)
}

fn board(reader: &mut Reader, rows: &[Row], powers: Vec<String>) -> Result<Arc<Board>, RowRefusal> {
    let press = match shared(reader, rows, Part::Press, "press")? {
        "" => Press::Partial,
        cell => {
            values::press(cell).ok_or_else(|| unreadable(cell, "a press: partial, broadcast, none or real-time"))?
        }
    };
    let factor = match shared(reader, rows, Part::Factor, "factor")? {
        cell if values::is_blank(cell) => None,
        cell => Some(numbers::part(cell).ok_or_else(|| unreadable(cell, "a factor from 0 to 1"))?),
    };
    let mut variant = name::tidy(shared(reader, rows, Part::Variant, "variant")?);
    if variant.is_empty() {
        Variant::STANDARD.name.clone_into(&mut variant);
    }
    let key = format!("{variant}\n{:?}\n{}\n{}", factor.map(f64::to_bits), press.key(), powers.join("\n"));
    if !reader.boards.contains_key(&key) && factor.is_none() && Variant::named(&variant).is_none() {
        reader.report.remark(Remark::UnknownVariant(variant.clone()));
    }
    Ok(Arc::clone(reader.boards.entry(key).or_insert_with(|| Arc::new(Board { variant, factor, press, powers }))))
}

fn review_board(reader: &mut Reader, draft: &Draft, entrants: &[Entrant]) -> Result<(), RowRefusal> {
    let (seats, winners) = (&draft.entry.seats, draft.entry.winners());
    if draft.entry.unrated.is_some() {
        return Ok(());
    }
    if winners > 1 && entrants.iter().any(|entrant| entrant.is_solo) {
        return Err(RowRefusal::Contradiction("solo".to_owned()));
    }
    if winners == 1 && entrants.iter().any(|it| it.result.is_some_and(|it| it.outcome == Some(Outcome::Draw))) {
        reader.report.remark(Remark::DrawOfOne);
    }
    let twice =
        seats.iter().find(|seat| seats.iter().any(|other| other.player == seat.player && other.side != seat.side));
    if let Some(seat) = twice {
        reader.report.remark(Remark::TwoPowers(draft.name_of(seat).to_owned()));
    }
    Ok(())
}
