//! Which rows belong to one game, in a sheet with a row for each player.

use std::collections::HashMap;

use super::calendar::Calendar;
use super::table::Row;
use crate::import::cells::{dates, numbers, words};
use crate::import::column_role::ColumnRole;
use crate::import::mapping::Grouping;
use crate::model::guest::Guest;
use crate::model::{limits, name};

/// The most rows without a game id whose games are searched for. The search would be too slow for more.
const MOST_STRAYS: usize = 200;

pub struct Groups<'a> {
    pub games: Vec<Vec<Row<'a>>>,
    /// The first line of some rows that may be one game or several.
    pub doubtful: Option<usize>,
}

pub fn of<'a>(rows: &[Row<'a>], grouping: Grouping, calendar: &Calendar, board: bool) -> Groups<'a> {
    let (alone, rows): (Vec<Row>, Vec<Row>) = rows.iter().partition(|row| row.is_adjustment());
    let mut groups = Groups { games: Vec::new(), doubtful: None };
    match grouping {
        Grouping::ByGame => {
            let (strays, rows) = without_id(rows);
            by_game(&rows, calendar).into_iter().for_each(|rows| groups.add_split_games(rows, board));
            strays.into_iter().for_each(|stray| groups.place(stray, calendar, board));
        }
        Grouping::BetweenEmptyRows => {
            groups.games = parted(&rows, |above, row| follows_gap(row) || above.is_lone() || row.is_lone())
        }
        Grouping::FromFirstPlace => groups.games = parted(&rows, restarts),
        Grouping::Every(size) => groups.games = rows.chunks(usize::from(size.max(1))).map(Vec::from).collect(),
    }
    groups.games.extend(alone.into_iter().map(|row| vec![row]));
    groups.games.sort_by_key(|rows| rows[0].index);
    groups
}

/// Sets apart the rows that lack a game id, in a sheet in which nearly every row has one. Where more are empty, the ids
/// are in merged cells.
fn without_id(rows: Vec<Row>) -> (Vec<Row>, Vec<Row>) {
    let lacks_id =
        |row: &Row| row.table.has(ColumnRole::Game) && row.get(ColumnRole::Game).is_empty() && !row.is_lone();
    let count = rows.iter().filter(|row| lacks_id(row)).count();
    if count * 4 < rows.len() && count <= MOST_STRAYS {
        rows.into_iter().partition(lacks_id)
    } else {
        (Vec::new(), rows)
    }
}

/// Groups rows by their game id and day, since clubs number their games afresh each evening. A game's rows need not be
/// next to each other.
fn by_game<'a>(rows: &[Row<'a>], calendar: &Calendar) -> Vec<Vec<Row<'a>>> {
    let Some(table) = rows.first().map(|row| row.table) else { return Vec::new() };
    let columns = [table.columns(ColumnRole::Game), table.columns(ColumnRole::Round)].concat();
    let mut by_name = HashMap::new();
    let mut by_day = HashMap::new();
    // For each row, the position of the first row with the same game id, and of the first with the same id and day.
    let mut leaders: Vec<[usize; 2]> = (0..rows.len()).map(|position| [position; 2]).collect();
    let mut cells = vec![""; columns.len()];
    let mut day = None;
    let mut above = None;
    for (position, row) in rows.iter().enumerate() {
        let mut is_new = calendar.nearest(row) != day;
        // An empty cell is taken to be merged with the one above, and so has the same value.
        for (cell, &column) in cells.iter_mut().zip(&columns).filter(|&(_, &column)| !row.cell(column).is_empty()) {
            is_new |= std::mem::replace(cell, row.cell(column)) != row.cell(column);
        }
        let names_game = columns.iter().any(|&column| !row.cell(column).is_empty());
        if row.is_lone() && (is_new || !names_game) {
            above = above.filter(|_| !names_game);
            continue;
        }
        if is_new || above.is_none() {
            day = calendar.nearest(row);
            let dated = if columns.is_empty() { day.map(|day| day.to_string()) } else { None };
            let named =
                *by_name.entry((cells.iter().map(|cell| folded(cell)).collect::<Vec<_>>(), dated)).or_insert(position);
            above = Some([named, *by_day.entry((named, day.map(|day| day.julian()))).or_insert(position)]);
        }
        leaders[position] = above.unwrap_or([position; 2]);
    }
    // A row that is alone on its day probably has a mistyped date. It stays with its game, which is then skipped whole.
    let mut sizes = vec![0_usize; rows.len()];
    leaders.iter().for_each(|&[_, dated]| sizes[dated] += 1);
    let mut games = vec![Vec::new(); rows.len()];
    let mut last_of_name = vec![None; rows.len()];
    for &[named, dated] in leaders.iter().rev().filter(|&&[_, dated]| sizes[dated] > 1) {
        last_of_name[named] = Some(dated);
    }
    for (&row, &[named, dated]) in rows.iter().zip(&leaders) {
        let leader = if sizes[dated] > 1 { dated } else { last_of_name[named].unwrap_or(named) };
        last_of_name[named] = Some(leader);
        games[leader].push(row);
    }
    games.retain(|rows| !rows.is_empty());
    games
}

impl<'a> Groups<'a> {
    /// Adds a row without a game id to the game around it, or else to the only game of its day that lacks its seat. If
    /// several could be its game, each gets it as a stray, so that none is rated without a player.
    fn place(&mut self, mut row: Row<'a>, calendar: &Calendar, board: bool) {
        let seat = if board && row.table.has(ColumnRole::Power) { ColumnRole::Power } else { ColumnRole::Player };
        let has = |game: &[Row], index: usize| game.iter().any(|other| other.index == index);
        let is_around = |game: &[Row]| has(game, row.index.wrapping_sub(1)) && has(game, row.index + 1);
        let has_room = |game: &[Row]| {
            calendar.nearest(&game[0]) == calendar.nearest(&row)
                && (is_guest(&row, seat)
                    || game.iter().all(|other| !other.get(seat).eq_ignore_ascii_case(row.get(seat))))
                && (board || has(game, row.index.wrapping_sub(1)) || has(game, row.index + 1))
        };
        let around = self.games.iter().position(|game| is_around(game));
        let with_room = || Vec::from_iter((0..self.games.len()).filter(|&game| has_room(&self.games[game])));
        let games = around.map_or_else(with_room, |game| vec![game]);
        row.is_stray = games.len() != 1;
        for &game in &games {
            self.games[game].push(row);
            self.games[game].sort_by_key(|row| row.index);
        }
        self.games.extend(games.is_empty().then(|| vec![row]));
    }

    /// Adds rows that share a game id and a day. They are split into several games if the time or the kind changes
    /// among them, or if a player or a power appears again.
    fn add_split_games(&mut self, rows: Vec<Row<'a>>, board: bool) {
        let table = rows[0].table;
        let is_named = table.has(ColumnRole::Game) || table.has(ColumnRole::Round);
        // In Diplomacy, a power has a row for each of its players, and one player may hold two.
        if rows.len() < 4 || board && (is_named || table.has(ColumnRole::Played)) {
            return self.games.push(rows);
        }
        let seat = if board && table.has(ColumnRole::Power) { ColumnRole::Power } else { ColumnRole::Player };
        let has_repeat = |rows: &[Row]| until_repeat(rows, seat) < rows.len().min(limits::SEATS + 1);
        let are_games =
            |parts: &[Vec<Row>]| parts.len() > 1 && parts.iter().all(|rows| rows.len() > 1 && !has_repeat(rows));
        let by_time =
            parted(&rows, |above, row| time(row).is_some() && time(above).is_some() && time(row) != time(above));
        if are_games(&by_time) {
            return self.games.extend(by_time);
        }
        // Under a looser heading, such as "Type", the values may describe the players.
        if table.columns(ColumnRole::Kind).iter().any(|&column| table.heading(column).eq_ignore_ascii_case("kind")) {
            let by_kind = parted(&rows, |above, row| {
                row.given(ColumnRole::Kind).is_some_and(|kind| !kind.eq_ignore_ascii_case(above.get(ColumnRole::Kind)))
            });
            if by_kind.len() > 1 && by_kind.iter().all(|rows| rows.len() > 1) {
                return by_kind.into_iter().for_each(|rows| self.add_split_games(rows, board));
            }
        }
        let apart = parted(&rows, |above, row| row.index > above.index + 1 || follows_gap(row));
        // Rows in no order of finishing may have a first place anywhere.
        let by_place = if place_of(&rows[0]) == Some(1.0) { parted(&rows, restarts) } else { Vec::new() };
        let marked = [apart, by_place].into_iter().find(|parts| are_games(parts));
        let by_repeat = || {
            let mut parts = Vec::new();
            let mut rest = &rows[..];
            while let Some((game, after)) = rest.split_at_checked(until_repeat(rest, seat)).filter(|_| !rest.is_empty())
            {
                parts.push(game.to_vec());
                rest = after;
            }
            Some(parts).filter(|parts| are_games(parts))
        };
        let (parts, is_sure) = match (has_repeat(&rows), marked) {
            (true, Some(parts)) => (Some(parts), true),
            // Splitting at a repeated name is unsure if the games differ in size, because a new name at the top of the
            // second game would be counted into the first.
            (true, None) => by_repeat().map_or((None, true), |parts| {
                let is_even = parts.iter().all(|part| part.len() == parts[0].len());
                (Some(parts), is_even)
            }),
            // With no game id, two guests may as well be one in each of two games.
            (false, _) if !is_named && rows.iter().filter(|row| is_guest(row, seat)).count() > 1 => (None, false),
            (false, marked) => (None, marked.is_none() || table.has(ColumnRole::Side) || board),
        };
        if !is_sure {
            self.doubtful.get_or_insert(rows[0].line());
        }
        self.games.extend(parts.unwrap_or(vec![rows]));
    }
}

/// How many rows come before the first whose `role` cell repeats an earlier one. The search stops just past
/// `limits::SEATS`, since no game has more rows.
fn until_repeat(rows: &[Row], role: ColumnRole) -> usize {
    let is_same = |one: &Row, other: &Row| {
        !is_guest(one, role)
            && [role, ColumnRole::Surname].iter().all(|&it| one.get(it).eq_ignore_ascii_case(other.get(it)))
    };
    let rows = &rows[..rows.len().min(limits::SEATS + 1)];
    (0..rows.len()).find(|&at| rows[..at].iter().any(|earlier| is_same(earlier, &rows[at]))).unwrap_or(rows.len())
}

/// Whether the row's `role` cell is a guest, who is another person in each row.
fn is_guest(row: &Row, role: ColumnRole) -> bool {
    row.get(role).eq_ignore_ascii_case(Guest::WORD)
}

fn parted<'a>(rows: &[Row<'a>], starts_game: impl Fn(&Row, &Row) -> bool) -> Vec<Vec<Row<'a>>> {
    rows.chunk_by(|above, row| !starts_game(above, row)).map(Vec::from).collect()
}

fn follows_gap(row: &Row) -> bool {
    row.table.sheet.follows_gap(row.index)
}

fn restarts(above: &Row, row: &Row) -> bool {
    place_of(row) == Some(1.0) && place_of(above).is_some_and(|place| place > 1.0)
}

fn place_of(row: &Row) -> Option<f64> {
    numbers::points(row.get(ColumnRole::Place), false)
}

fn time(row: &Row) -> Option<u32> {
    dates::time_of_day(row.get(ColumnRole::Time)).or_else(|| dates::time_of_day(row.get(ColumnRole::Date)))
}

fn folded(cell: &str) -> String {
    Some(words::plain(cell)).filter(|plain| !plain.is_empty()).unwrap_or_else(|| name::key_of(cell))
}
