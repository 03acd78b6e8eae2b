//! Reads the parts of a game that only Diplomacy has: its board, its centres, and who shared the draw.

use std::sync::Arc;

use super::entrant::Participant;
use super::reader::RowReader;
use super::table::Row;
use crate::import::cells::{numbers, values};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{Remark, RowError, unreadable};
use crate::league::Draft;
use crate::model::centres::{self, Holding};
use crate::model::game::{Board, Press};
use crate::model::name;
use crate::model::result::Outcome;
use crate::model::variant::Variant;

/// Each power's holding, or `None` if the sheet does not give it. A missing count is taken as 0 if the power was
/// eliminated, or if the other powers hold all the board's centres.
pub fn holdings(entrants: &[Participant], sides: &[u8], board: &Board) -> Vec<Option<Holding>> {
    let of_power = |side: u8| {
        let holders = || entrants.iter().zip(sides).filter(move |&(_, &own)| own == side).map(|(holder, _)| holder);
        let centres = holders().find_map(|it| it.centres).or(holders().any(|it| it.is_out).then_some(0))?;
        Some(Holding { centres, out_in: holders().find_map(|it| it.out_in).filter(|_| centres == 0) })
    };
    let given: Vec<Option<Holding>> = (0..board.powers.len() as u8).map(of_power).collect();
    let total = centres::total(&given.iter().flatten().copied().collect::<Vec<_>>());
    let is_full = Variant::named(&board.variant).is_some_and(|variant| total >= variant.centres);
    given.into_iter().map(|holding| holding.or(is_full.then(Holding::default))).collect()
}

/// Each participant's place: 1 for a solo or a share of the draw, and 2 for a loss. A solo by centres overrules the
/// sheet's results. Otherwise the results decide, and [`centres::decide`] decides for a power that has none.
pub fn places(
    reader: &mut RowReader,
    entrants: &[Participant],
    sides: &[u8],
    board: &Board,
    holdings: &[Option<Holding>],
) -> Result<Vec<u8>, RowError> {
    let counts: Vec<Holding> = holdings.iter().map(|holding| holding.unwrap_or_default()).collect();
    let named = Variant::named(&board.variant);
    // This rule is our own: on an unknown variant with no results, more than half of the centres is a solo.
    let presumed = Variant { to_win: centres::total(&counts) / 2 + 1, ..Variant::STANDARD };
    let by_centres = centres::decide(&counts, None, named.or(Some(presumed)));
    let soloist = centres::soloist(&counts, named);
    let mut is_overruled = false;
    let mut places = Vec::with_capacity(entrants.len());
    for (entrant, &side) in entrants.iter().zip(sides) {
        reader.report.line = entrant.line;
        let side = usize::from(side);
        let by_result = entrant.result.and_then(|result| result.outcome).map(|outcome| outcome != Outcome::Loss);
        let marked = by_result.or(entrant.won).or(holdings[side].map(|_| by_centres[side]));
        let marked = marked.ok_or(RowError::Missing("result"))?;
        let won = if soloist.is_some() { by_centres[side] } else { marked };
        is_overruled |= won != marked;
        places.push(if won { 1 } else { 2 });
    }
    if let Some(soloist) = soloist.filter(|_| is_overruled) {
        reader.report.line = entrants[0].line;
        reader.report.remark(Remark::SoloByCentres(board.powers[soloist].clone(), counts[soloist].centres));
    }
    Ok(places)
}

/// Stores the holdings only if every power has one, because a game has either all the counts or none.
pub fn keep_holdings(reader: &mut RowReader, draft: &mut Draft, holdings: Vec<Option<Holding>>) {
    let is_given = holdings.iter().flatten().any(|holding| holding.centres > 0 || holding.out_in.is_some());
    match holdings.into_iter().collect::<Option<Vec<_>>>() {
        Some(all) if centres::total(&all) > 0 => draft.entry.holdings = all,
        _ if is_given => reader.report.remark(Remark::SomeCentres),
        _ => {}
    }
}

pub fn setup(reader: &mut RowReader, rows: &[Row], powers: Vec<String>) -> Result<Arc<Board>, RowError> {
    let press = match reader.shared(rows, ColumnRole::Press, "press")? {
        "" => Press::Partial,
        cell => {
            values::press(cell).ok_or_else(|| unreadable(cell, "a press: partial, broadcast, none or real-time"))?
        }
    };
    let factor = match reader.shared(rows, ColumnRole::Factor, "factor")? {
        cell if values::is_blank(cell) => None,
        cell => Some(numbers::part(cell).ok_or_else(|| unreadable(cell, "a factor from 0 to 1"))?),
    };
    let mut variant = name::tidy(reader.shared(rows, ColumnRole::Variant, "variant")?);
    if variant.is_empty() {
        Variant::STANDARD.name.clone_into(&mut variant);
    }
    let key = format!("{variant}\n{:?}\n{}\n{}", factor.map(f64::to_bits), press.key(), powers.join("\n"));
    if !reader.boards.contains_key(&key) && factor.is_none() && Variant::named(&variant).is_none() {
        reader.report.remark(Remark::UnknownVariant(variant.clone()));
    }
    Ok(Arc::clone(reader.boards.entry(key).or_insert_with(|| Arc::new(Board { variant, factor, press, powers }))))
}

pub fn review(reader: &mut RowReader, draft: &Draft, entrants: &[Participant]) -> Result<(), RowError> {
    let seats = &draft.entry.seats;
    let winners = draft.entry.winners();
    if entrants.iter().any(|entrant| !entrant.points.is_empty()) {
        reader.report.remark_once(Remark::BoardScoresIgnored);
    }
    if seats.iter().any(|seat| seat.points.is_some()) && !reader.mapping.exact_names {
        reader.report.remark_once(Remark::PointsOverrule);
    }
    if draft.entry.unrated.is_some() {
        return Ok(());
    }
    if winners > 1 && entrants.iter().any(|entrant| entrant.is_solo) {
        return Err(RowError::Contradiction("solo".to_owned()));
    }
    let drew = |it: &&Participant| it.result.is_some_and(|it| it.outcome == Some(Outcome::Draw));
    let mut drawers = entrants.iter().filter(drew).map(|it| &it.side);
    if winners == 1 && drawers.next().is_some_and(|first| drawers.all(|other| other.eq_ignore_ascii_case(first))) {
        reader.report.remark(Remark::DrawOfOne);
    }
    let twice =
        seats.iter().find(|seat| seats.iter().any(|other| other.player == seat.player && other.side != seat.side));
    if let Some(seat) = twice {
        reader.report.remark(Remark::TwoPowers(draft.name_of(seat).to_owned()));
    }
    Ok(())
}
