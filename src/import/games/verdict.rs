//! Reads a cell that decides a game between two sides: a result, or the name of whoever won.

use super::reader::{RowReader, includes};
use super::table::Row;
use crate::import::cells::results::Meaning;
use crate::import::cells::words::{among, plain, squeezed};
use crate::import::cells::{names, results};
use crate::import::column_role::ColumnRole;
use crate::import::problem::RowError;
use crate::model::name::{self, Name};
use crate::model::result::Outcome;

pub type TwoSides = [Vec<Name>; 2];

/// Reads a result cell from the first side's point of view. A player's name beats a result that is spelt the same.
pub fn written(reader: &mut RowReader, row: Row, column: usize, cell: &str, sides: &TwoSides) -> Option<Meaning> {
    if cell.is_empty() {
        return None;
    }
    let is_plain_word =
        reader.mapping.exact_names || cell.len() <= 2 && reader.mapping.columns[column].meanings.contains_key(cell);
    if !is_plain_word && let Some(meaning) = about_a_player(reader, cell, sides, reader.meaning(column, cell).is_none())
    {
        return Some(meaning);
    }
    let meaning = reader.meaning(column, cell)?;
    // "Drew" may be a draw, or a win for Drew Smith, so it is not read.
    if meaning.outcome == Some(Outcome::Draw) && !is_plain_word && side_of_first_name(cell, sides).is_some() {
        return None;
    }
    let had_black = among("black b schwarz s noir noirs negras nero zwart", &plain(row.get(ColumnRole::Colour)));
    let is_second_sides =
        reader.mapping.columns[column].side.is_some_and(|side| Some(&side) != row.table.sides.first());
    Some(if is_second_sides != had_black { meaning.for_other_side() } else { meaning })
}

/// Reads a result that starts with a player's name, as in "Ann", "Ann won on time" or "Bo resigned". With
/// `by_first_name`, "Ann" also matches Ann Lee.
fn about_a_player(reader: &mut RowReader, cell: &str, sides: &TwoSides, by_first_name: bool) -> Option<Meaning> {
    // This is a fast path: most cells are short words that start with no player's initial.
    let initial = |text: &str| text.bytes().next().map(|byte| byte.to_ascii_lowercase()).filter(u8::is_ascii);
    let is_possible =
        |name: &Name| initial(cell).is_none() || initial(name.key()).is_none() || initial(name.key()) == initial(cell);
    if reader.mapping.merges.is_empty() && !sides.iter().flatten().any(is_possible) {
        return None;
    }
    let ends = [cell.len()].into_iter().chain(cell.rmatch_indices(char::is_whitespace).map(|(at, _)| at).take(8));
    ends.into_iter().find_map(|end| {
        let name = &cell[..end];
        let rest = cell[end..].trim();
        let side =
            side_called(reader, name, sides).or_else(|| side_of_first_name(name, sides).filter(|_| by_first_name))?;
        let meaning = match squeezed(rest) {
            word if among("resigned resigns retired", &word) => Meaning::of(Outcome::Loss),
            _ if rest.is_empty() => Meaning::of(Outcome::Win),
            // "Ann lost 1-3" and "Ann beat Bo" are read by their first word.
            _ => results::meaning(rest)
                .or_else(|| results::meaning(rest.split(' ').next()?))
                .filter(|it| !it.incomplete)?,
        };
        let outcome = meaning.outcome.filter(|_| !meaning.names_side || !rest.starts_with(char::is_numeric));
        let outcome = outcome.unwrap_or(if meaning.unplayed { Outcome::Loss } else { Outcome::Win });
        let meaning = Meaning { outcome: Some(outcome), names_side: true, ..meaning };
        Some(if side == 0 { meaning } else { meaning.for_other_side() })
    })
}

/// The side that contains everyone whom the cell names.
fn side_called(reader: &mut RowReader, cell: &str, sides: &TwoSides) -> Option<usize> {
    let names = reader.team(cell).ok()?;
    sides.iter().position(|side| names.iter().all(|name| includes(side, name)))
}

fn side_of_first_name(cell: &str, sides: &TwoSides) -> Option<usize> {
    let key = name::key_of(cell);
    let has = |side: usize| sides[side].iter().any(|name| name.key().split(' ').next() == Some(&key));
    (key.len() > 1 && has(0) != has(1)).then(|| usize::from(has(1)))
}

pub fn named_winner(reader: &mut RowReader, column: usize, cell: &str, sides: &TwoSides) -> Result<Meaning, RowError> {
    if reader.mapping.winner_by_initials {
        let key = name::key_of(cell);
        match sides.each_ref().map(|side| side.iter().any(|name| name.key().starts_with(&key))) {
            [true, true] => return Err(RowError::EitherPlayer(cell.to_owned())),
            [first, second] if first || second => return Ok(Meaning::win_for(second.into())),
            _ => {}
        }
    }
    // A word such as "Win" does not say which side won, so it is no use in a column of winners.
    let tells_side = |meaning: &Meaning| meaning.names_side || meaning.outcome == Some(Outcome::Draw);
    let by_word = reader.meaning(column, cell).filter(tells_side);
    let is_open = by_word.is_none_or(|meaning| meaning.outcome == Some(Outcome::Draw));
    if let Some(meaning) = about_a_player(reader, cell, sides, is_open).or(by_word) {
        return Ok(meaning);
    }
    let mut close = sides.iter().flatten().filter(|name| names::is_near(cell, name.text()));
    match (close.next(), close.next(), Name::new(cell)) {
        (Some(meant), None, Ok(typed)) => {
            reader.misspelt.push((typed, meant.clone()));
            Err(RowError::NearlyPlayer(cell.to_owned(), meant.text().to_owned()))
        }
        _ => Err(RowError::NeitherPlayer(cell.to_owned())),
    }
}
