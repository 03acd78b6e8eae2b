//! Reads a row that is one game between two sides, by combining its result, its winner and its score.

use super::guests;
use super::reader::{RowReader, includes, not_a_result};
use super::table::Row;
use super::verdict::{TwoSides, named_winner, written};
use crate::import::cells::lineup::Lineup;
use crate::import::cells::results::Meaning;
use crate::import::cells::{numbers, results, values};
use crate::import::column_role::ColumnRole;
use crate::import::problem::{Remark, RowError, unreadable};
use crate::league::Draft;
use crate::model::game::EntryKind;
use crate::model::name::Name;
use crate::model::result::Outcome;
use crate::model::score::Score;

/// Builds the game. If one cell named both sides, as in "Ann beat Bo 3-1", `told` is what that cell said.
pub fn read(reader: &mut RowReader, row: Row, sides: TwoSides, told: &Lineup) -> Result<Draft, RowError> {
    let date = reader.calendar.day(&row, &mut reader.report)?;
    let mut leavers =
        leavers(reader, if told.leavers.is_empty() { row.get(ColumnRole::Left) } else { told.leavers }, &sides)?;
    let (mut said, score) = result(reader, row, &sides, told, !leavers.is_empty())?;
    if said.incomplete && leavers.is_empty() {
        leavers.clone_from(&sides[0]);
    }
    said.on_time |= row.is_set(ColumnRole::Timeout)?;
    let places = said.outcome.map_or([1, 1], |outcome| [[1, 2], [1, 1], [2, 1]][outcome as usize]);
    let length = Some(told.length)
        .filter(|it| !it.is_empty())
        .or(row.table.has(ColumnRole::Length).then(|| row.get(ColumnRole::Length)));
    let mut draft = Draft::new(date, EntryKind::Match(reader.terms(said, places != [1, 1], length)?));
    draft.entry.seats.reserve_exact(sides[0].len() + sides[1].len());
    for (side, names) in sides.into_iter().enumerate() {
        let guest = guests::in_row(reader, row, &names)?;
        for name in names {
            let left = includes(&leavers, &name);
            let name = guests::seated_as(reader, &draft, name, guest);
            draft.seat(name, side as u8, places[side]).left = left;
        }
    }
    draft.entry.unrated = row.unrated()?.or(told.unrated.map(str::to_owned));
    draft.entry.note = row.note();
    if said.unplayed {
        reader.mark_unplayed(&mut draft);
    } else {
        reader.keep_score(&mut draft, score);
    }
    Ok(draft)
}

fn leavers(reader: &mut RowReader, cell: &str, sides: &TwoSides) -> Result<Vec<Name>, RowError> {
    let playing = |name: &Name| sides.iter().any(|side| includes(side, name));
    if !cell.is_empty()
        && let Some(names) = reader.team(cell).ok().filter(|names| names.iter().all(playing))
    {
        return Ok(names);
    }
    let left = values::flag(cell).ok_or_else(|| unreadable(cell, "a player in this game, so cannot have left it"))?;
    Ok(if left { sides[0].clone() } else { Vec::new() })
}

/// Works out the row's result and score. The outcome is `None` only for an incomplete game.
fn result(
    reader: &mut RowReader,
    row: Row,
    sides: &TwoSides,
    told: &Lineup,
    someone_left: bool,
) -> Result<(Meaning, Score), RowError> {
    let (mut score, remark_in_score) = score(reader, row, told)?;
    let result = row.table.columns(ColumnRole::Result).first().map(|&column| (column, row.cell(column)));
    let (column, mut cell) = result.filter(|(_, cell)| !cell.is_empty()).or(remark_in_score).unwrap_or((0, ""));
    // A cell in the result column may hold set scores, such as "6-4 6-2", instead of a result.
    if score.is_empty()
        && cell.contains(' ')
        && let Some(sets) = numbers::score(cell).filter(|score| score.0.len() > 1)
    {
        score = sets;
        cell = "";
    }
    let written = written(reader, row, column, cell, sides).or(Some(told.result).filter(|&it| it != Meaning::NOTHING));
    let mut said = written.unwrap_or_default();
    let winner = row.get(ColumnRole::Winner);
    let contradiction = |cell: &str| RowError::Contradiction(cell.to_owned());
    // Beside a winner's name, "abandoned" is how the game was won.
    if someone_left || said.incomplete && winner.is_empty() {
        return if said.outcome.is_some() {
            Err(contradiction(cell))
        } else {
            Ok((Meaning { incomplete: true, ..said }, score))
        };
    }
    said.incomplete = false;
    let by_score = by_score(&score, reader.mapping.lowest_wins);
    let in_order = reader.mapping.in_order;
    let by_name = match row.table.columns(ColumnRole::Winner).first() {
        _ if row.is_set(ColumnRole::Drawn)? => Some(Outcome::Draw),
        _ if in_order => {
            let level = by_score.filter(|_| score.0.len() == 1 && !said.unplayed && said.outcome.is_none());
            Some(said.outcome.or(level).filter(|&outcome| outcome == Outcome::Draw).unwrap_or(Outcome::Win))
        }
        Some(&column) if !winner.is_empty() && (winner != "-" || by_score.is_none()) => {
            let named = named_winner(reader, column, winner, sides)?;
            said.on_time = said.on_time || named.on_time;
            said.unplayed = said.unplayed || named.unplayed;
            named.outcome.map(|outcome| if reader.mapping.names_loser { results::opposite(outcome) } else { outcome })
        }
        _ => None,
    };
    let outcome = match by_name {
        _ if results::is_void(cell) && written.is_none() => return Err(unreadable(cell, "a result")),
        Some(named) => {
            // Beside a winner's name, "victory" is the winner's, whoever is listed first.
            let agrees = match said.outcome {
                Some(outcome) if in_order => said.names_side || outcome == named,
                Some(Outcome::Win) if !said.names_side => named != Outcome::Draw,
                other => other.is_none_or(|outcome| outcome == named),
            };
            if agrees { named } else { return Err(contradiction(cell)) }
        }
        None if written.is_none() && !values::is_blank(cell) => return Err(not_a_result(cell, reader.games)),
        None if said.outcome.is_none() && score.0.len() > 1 && by_score == Some(Outcome::Draw) => {
            return Err(RowError::LevelSets);
        }
        None if said.unplayed => {
            // Where every score has the first side ahead, the winner is listed first.
            let is_winner_first = reader.mapping.winners_score_first && reader.mapping.is_decided_by_scores();
            said.outcome.or(by_score).unwrap_or(if is_winner_first { Outcome::Win } else { Outcome::Draw })
        }
        None if written.is_none() && reader.mapping.nil_is_unplayed == Some(true) && numbers::is_nil(&score) => {
            return Err(RowError::NilScore);
        }
        None => said.outcome.or(by_score).or(written.and(Some(Outcome::Win))).ok_or(RowError::Missing("result"))?,
    };
    if by_score.is_some_and(|scored| scored != outcome && scored != Outcome::Draw) {
        let is_whole = row.given_of(ColumnRole::Score, Some(0)).is_none();
        let is_winners_first =
            reader.mapping.winners_score_first || in_order || told.result.outcome == Some(Outcome::Loss);
        if outcome != Outcome::Draw && is_whole && is_winners_first {
            score = score.of_sides(&[1, 0]);
        } else if in_order || by_name.is_none() && is_whole {
            // `exact_names` marks a Ladderbook export, whose scores are as the keeper typed them.
            if !reader.mapping.exact_names {
                reader.report.remark_once(Remark::ScoreAgainstResult);
            }
        } else if !said.on_time && !said.unplayed {
            // A win on time or by forfeit may well go against the score.
            return Err(contradiction(if by_name.is_some() { winner } else { cell }));
        }
    }
    Ok((Meaning { outcome: Some(outcome), ..said }, score))
}

/// A row's score, and the column and text of any score cell that holds words instead, such as "forfeit".
type Scored<'a> = (Score, Option<(usize, &'a str)>);

fn score<'a>(reader: &mut RowReader, row: Row<'a>, told: &Lineup) -> Result<Scored<'a>, RowError> {
    let mut score = told.score.clone();
    let mut words = None;
    if !row.table.has(ColumnRole::Score) {
        return Ok((score, None));
    }
    let [first, second] =
        [0, 1].map(|side| row.of_side(ColumnRole::Score, Some(row.table.sides.get(side).map_or(side as u8, |&it| it))));
    for ((_, own), (_, other)) in
        first.zip(second).filter(|((_, own), (_, other))| !values::is_blank(own) && !values::is_blank(other))
    {
        score.0.push(vec![reader.points(own)?, reader.points(other)?]);
    }
    for (column, cell) in row.of_side(ColumnRole::Score, None).filter(|(_, cell)| !values::is_blank(cell)) {
        match numbers::score(cell).filter(|score| score.0.iter().all(|set| set.len() == 2)) {
            Some(sets) => score.0.extend(sets.0),
            // The cell is a list of points, which the caller has already read into `told`.
            None if !told.score.is_empty() => {}
            None => words = Some((column, cell)),
        }
    }
    Ok((score, words))
}

/// The first side's outcome according to the score: whoever took more sets wins.
fn by_score(score: &Score, lowest_wins: bool) -> Option<Outcome> {
    let lead: i32 = score.0.iter().filter_map(|set| Some(set.first()?.total_cmp(set.get(1)?) as i32)).sum();
    (!score.is_empty()).then(|| results::of_points(f64::from(if lowest_wins { -lead } else { lead }), 0.0))
}
