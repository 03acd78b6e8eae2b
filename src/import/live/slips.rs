//! Points out the slips that members make when they enter their own results. The rows are still rated, since each
//! could be right.

use std::collections::HashMap;

use crate::import::problem::{Remark, RowProblem};
use crate::import::sheets::Sheet;
use crate::import::unattended::Imported;
use crate::league::Player;
use crate::model::day::Day;
use crate::model::game::Entry;

/// A game that is dated this long before the row above it and the row below it probably has the wrong year.
const ODD_GAP_DAYS: i32 = 300;

pub fn find(imported: &Imported, sheet: &Sheet, today: Day) -> Vec<RowProblem> {
    let mut games: Vec<(usize, &Entry)> = imported.lines.iter().copied().zip(&imported.league.log).collect();
    games.sort_by_key(|&(line, _)| line);
    let slips = [odd_dates(&games, today), repeats(imported, &games, sheet), first_names(imported, &games)].concat();
    slips.into_iter().map(|(line, message)| RowProblem { line, message, skipped: false }).collect()
}

fn odd_dates(games: &[(usize, &Entry)], today: Day) -> Vec<(usize, String)> {
    let slip = |(at, &(line, game)): (usize, &(usize, &Entry))| {
        let is_long_after =
            |other: &(usize, &Entry)| other.1.date.days_since(game.date) > ODD_GAP_DAYS && other.1.date <= today;
        if game.date > today.plus_days(1) {
            Some((line, Remark::Future(game.date).to_string()))
        } else {
            (is_long_after(&games[at.checked_sub(1)?]) && games.get(at + 1).is_none_or(is_long_after)).then(|| {
                (line, format!("{} is long before the games beside it. Check the year.", game.date.long_format()))
            })
        }
    };
    games.iter().enumerate().filter_map(slip).collect()
}

/// A row that repeats another to the second, or one score as each side would report it.
fn repeats(imported: &Imported, games: &[(usize, &Entry)], sheet: &Sheet) -> Vec<(usize, String)> {
    let rows: HashMap<usize, usize> = (0..sheet.row_count()).map(|row| (sheet.line(row), row)).collect();
    let cells = |line: usize| rows.get(&line).into_iter().flat_map(|&row| sheet.cells(row));
    let mut latest = HashMap::new();
    let slip = |&(line, game): &(usize, _)| {
        let (earlier_line, earlier): (usize, &Entry) =
            latest.insert(imported.league.fingerprint(game), (line, game))?;
        let is_copy = cells(line).eq(cells(earlier_line)) && cells(line).any(|cell| cell.matches(':').count() == 2);
        let is_mirror = game.side_count() == 2
            && !game.score.is_empty()
            && game.seats[0].player != earlier.seats[0].player
            && game.score.of_sides(&[1, 0]) == earlier.score;
        (is_copy || is_mirror).then(|| (line, "This game seems to be entered twice, and is rated twice.".to_owned()))
    };
    games.iter().filter_map(slip).collect()
}

/// A player whose whole name is another player's first name.
fn first_names(imported: &Imported, games: &[(usize, &Entry)]) -> Vec<(usize, String)> {
    let league = &imported.league;
    let full_names: HashMap<&str, _> =
        league.members().filter_map(|(index, player)| Some((player.name.key().split_once(' ')?.0, index))).collect();
    let slip = |(short, player): (_, &Player)| {
        let full = *full_names.get(player.name.key()).filter(|&&full| league.meetings(short, full).next().is_none())?;
        let (line, _) = games.iter().find(|(_, game)| game.has(short))?;
        Some((*line, Remark::NearNames(player.name.text().to_owned(), league.name_of(full).to_owned()).to_string()))
    };
    league.members().filter_map(slip).collect()
}
