//! Which rows belong to one game, in a log with a row for each player.

use std::collections::HashMap;

use super::dates::Calendar;
use super::layout::Role;
use super::problem::Report;
use super::row::{self, Row};
use crate::model::name;

/// For each row, the position of the first row of its game. A game's rows need not be together.
pub fn leaders(rows: &[Row], calendar: Calendar) -> Vec<usize> {
    let mut firsts: HashMap<String, usize> = HashMap::new();
    // Clubs number their games afresh each evening, so a game is a name and a day.
    let (mut by_name, mut by_day): (Vec<usize>, Vec<usize>) = ((0..rows.len()).collect(), (0..rows.len()).collect());
    let (mut game, mut date, mut above) = ("", "", None);
    for (position, row) in rows.iter().enumerate().filter(|(_, row)| !row::is_adjustment(row)) {
        let own_date = row.get(Role::Date);
        let own_game = if row.layout.has(Role::Game) { row.get(Role::Game) } else { own_date };
        if row.is_lone() && own_game != game {
            game = if own_game.is_empty() { game } else { own_game };
            above = above.filter(|_| own_game.is_empty());
            continue;
        }
        // An empty cell is a merged one, and means the same as the one above.
        let same = |own: &str, above: &str| own.is_empty() || own == above;
        if !same(own_game, game) || !same(own_date, date) || above.is_none() {
            game = if own_game.is_empty() { game } else { own_game };
            date = if own_date.is_empty() { date } else { own_date };
            let day = calendar.read(date, &mut Report::default()).map_or(0, |day| day.julian());
            let key = name::key_of(game);
            let mut first = |key: String| *firsts.entry(key).or_insert(position);
            above = Some([first(format!("{key}\n{day}")), first(key)]);
        }
        [by_day[position], by_name[position]] = above.unwrap_or([position; 2]);
    }
    // One row alone on its day is a slip in the date. It stays with its game, which is then skipped whole.
    let (mut sizes, mut slipped) = (vec![0_usize; rows.len()], vec![false; rows.len()]);
    by_day.iter().for_each(|&leader| sizes[leader] += 1);
    for position in 0..rows.len() {
        slipped[by_name[position]] |= sizes[by_day[position]] == 1;
    }
    (0..rows.len())
        .map(|position| if slipped[by_name[position]] { by_name[position] } else { by_day[position] })
        .collect()
}
