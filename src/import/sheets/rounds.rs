//! Reads tournaments that have a row per player, with an opponent's number for each round. They come as crosstables, or
//! in the Tournament Report File (TRF) format of FIDE, the world chess federation.

use std::collections::HashMap;

use super::sheet::{MOST_COLUMNS, Sheet};
use crate::import::cells::words::{among, plain, split_where, tokens};
use crate::import::cells::{dates, headings, results};
use crate::import::column_role::ColumnRole;
use crate::import::problem::RowProblem;

struct CrosstablePlayer {
    line: usize,
    number: u32,
    name: String,
    /// By round: the opponent's number, and the result as a word.
    rounds: Vec<Option<(u32, &'static str)>>,
}

pub fn is_trf(text: &str) -> bool {
    text.lines().take(200).any(|line| line.starts_with("001 ") && line.chars().count() > 89 && !line.contains('\t'))
}

/// Reads the games of a TRF file. The character positions are those of the 2016 format.
pub fn trf(text: &str) -> Sheet {
    let field = |line: &[char], from: usize, to: usize| -> String {
        line.iter().take(to).skip(from - 1).collect::<String>().trim().to_owned()
    };
    let mut title = String::new();
    let mut start = String::new();
    let mut days = Vec::new();
    let mut entrants = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let line: Vec<char> = line.chars().take(2_000).collect();
        let rounds = line.get(91..).unwrap_or_default().chunks(10);
        match field(&line, 1, 3).as_str() {
            "012" => title = field(&line, 5, 200),
            "042" => start = field(&line, 5, 40),
            // Record 132 holds the date of each round, as YY/MM/DD.
            "132" => days = rounds.map(|round| field(round, 1, 8)).collect(),
            "001" => {
                let game = |round: &[char]| {
                    let result = match round.get(7)?.to_ascii_uppercase() {
                        '1' => "win",
                        '=' => "draw",
                        '0' => "loss",
                        '+' | 'W' => "win by forfeit",
                        'D' => "draw by forfeit",
                        '-' | 'L' => "loss by forfeit",
                        _ => return None,
                    };
                    Some((field(round, 1, 4).parse().ok()?, result))
                };
                let number = field(&line, 5, 8).parse().unwrap_or(0);
                let name = field(&line, 15, 47);
                entrants.push(CrosstablePlayer { line: index + 1, number, name, rounds: rounds.map(game).collect() });
            }
            _ => {}
        }
    }
    let day = |round: usize| days.get(round).and_then(|day| round_date(day, &start)).unwrap_or_else(|| start.clone());
    games(&title, &entrants, day)
}

/// Gives a round's date its century. Some programs write the year last, which shows if the start has that year.
fn round_date(written: &str, start: &str) -> Option<String> {
    let parts: Vec<u32> = written.split(['/', '.', '-']).map(|part| part.trim().parse().ok()).collect::<Option<_>>()?;
    let &[first, month, last] = &parts[..] else { return None };
    let start_year = tokens(start).iter().find_map(|(_, word)| word.parse::<u32>().ok().filter(|&year| year > 1900));
    let in_full = |short: u32| start_year.and_then(|start| (start..=start + 1).find(|year| year % 100 == short));
    let (year, day) = match (in_full(first), in_full(last)) {
        (Some(year), _) => (year, last),
        (None, Some(year)) => (year, first),
        (None, None) => (first % 100 + if first < 70 { 2000 } else { 1900 }, last),
    };
    Some(format!("{year}-{month:02}-{day:02}")).filter(|date| dates::is_date(date))
}

/// If the sheet is a crosstable, returns a sheet of its games. Its cells give an opponent's number and a result, as in
/// "W 4", "+4" or "4b½".
pub fn crosstable(sheet: &Sheet) -> Option<Sheet> {
    let is_entrant = |&row: &usize| sheet.count(row, |cell| pairing(cell).is_some()) > 0;
    let first = (1..sheet.row_count().min(40)).find(is_entrant)?;
    let is_player =
        |cell: &str| headings::read(cell).is_some_and(|it| it.role == ColumnRole::Player && it.tag.is_none());
    // US Chess has two lines of headings, and a second line for each player with no number and no pairings.
    let names = (first.saturating_sub(2)..first).rev().find_map(|row| sheet.cells(row).position(is_player))?;
    let own_number = |row: usize| sheet.cell(row, 0).trim_end_matches('.').parse::<u16>().ok().map(u32::from);
    let is_listed = |row: &usize| {
        !sheet.cell(*row, names).is_empty()
            && (own_number(first).is_none() || own_number(*row).is_some() || is_entrant(row))
    };
    let is_round =
        |&column: &usize| (first..sheet.row_count().min(400)).any(|row| pairing(sheet.cell(row, column)).is_some());
    let columns: Vec<usize> = (names + 1..MOST_COLUMNS).filter(is_round).collect();
    if columns.len() < 2 {
        return None;
    }
    let mut entrants: Vec<CrosstablePlayer> = Vec::new();
    // Each section of a tournament numbers its players from 1, so a later section's numbers are moved past the others.
    let mut offset = 0;
    let mut highest = 0;
    let mut above = first;
    for row in (first..sheet.row_count()).filter(is_listed) {
        if own_number(row) == Some(1) && (above..row).any(|row| sheet.cells(row).any(is_player)) {
            offset = highest;
        }
        let number = own_number(row).map_or(entrants.len() as u32 + 1, |number| number.saturating_add(offset));
        highest = highest.max(number);
        above = row;
        let game = |&column: &usize| {
            pairing(sheet.cell(row, column))
                .filter(|&(other, _)| other > 0)
                .map(|(other, result)| (other.saturating_add(offset), result))
        };
        let name = sheet.cell(row, names).to_owned();
        entrants.push(CrosstablePlayer {
            line: sheet.line(row),
            number,
            name,
            rounds: columns.iter().map(game).collect(),
        });
    }
    // A rating change such as "+4" looks like a pairing too, but only real opponents name each other.
    let by_number: HashMap<u32, &CrosstablePlayer> = entrants.iter().map(|entrant| (entrant.number, entrant)).collect();
    let is_mutual = |&round: &usize| {
        let answers = entrants.iter().filter_map(|entrant| {
            let other = by_number.get(&entrant.rounds[round]?.0)?;
            Some(other.number != entrant.number && other.rounds[round].is_some_and(|(back, _)| back == entrant.number))
        });
        answers.clone().filter(|&is_mutual| is_mutual).count() * 2 >= answers.count().max(1)
    };
    let rounds: Vec<usize> = (0..columns.len()).filter(is_mutual).collect();
    for entrant in &mut entrants {
        entrant.rounds = rounds.iter().map(|&round| entrant.rounds[round]).collect();
    }
    (rounds.len() > 1).then(|| games("", &entrants, |_| String::new()))
}

/// The ratings in a US Chess crosstable, where the line under each name has "12345678 / R: 1794 ->1817". The rating
/// before the tournament is taken, so that its games can be rated on top.
pub fn us_chess_ratings(crosstable: &Sheet) -> Option<Sheet> {
    let mut sheet = Sheet::default();
    sheet.name.clone_from(&crosstable.name);
    sheet.push(1, ["player", "rating"]);
    for row in 1..crosstable.row_count() {
        let rated = crosstable.cells(row).filter(|cell| cell.contains("->")).find_map(|cell| cell.split_once(':'));
        if let Some((_, ratings)) = rated {
            let before = split_where(ratings.trim(), |c| !c.is_ascii_digit()).0;
            let name = crosstable.cell(row - 1, 1);
            if crosstable.cell(row - 1, 0).parse::<u32>().is_ok() {
                sheet.push(crosstable.line(row - 1), [name, before]);
            }
        }
    }
    (sheet.row_count() > 1).then_some(sheet)
}

/// Whether a sheet lists its players both down the side and along the top, by name or by number.
pub fn is_player_by_player_grid(sheet: &Sheet) -> bool {
    (0..sheet.row_count().min(5)).any(|top| {
        let rows = top + 1..sheet.row_count().min(top + 101);
        let heads_column = |row: usize| {
            let labels = sheet.cells(row).take(2).filter(|label| !label.is_empty());
            labels.filter_map(|label| sheet.cells(top).position(|cell| cell == label)).find(|&column| column > 0)
        };
        let columns: Vec<(usize, usize)> = rows.filter_map(|row| Some((row, heads_column(row)?))).collect();
        let is_blank = |cell: &str| !cell.contains(char::is_alphanumeric) || among("x xx xxx", &plain(cell));
        let is_diagonal = columns.windows(2).all(|pair| pair[0].1 + 1 == pair[1].1);
        columns.len() >= 3 && is_diagonal && columns.iter().all(|&(row, column)| is_blank(sheet.cell(row, column)))
    })
}

fn pairing(cell: &str) -> Option<(u32, &'static str)> {
    let text = plain(cell).replace('½', "=");
    let (opponent, mark) = match tokens(&text)[..] {
        [("", opponent), ("", "w" | "b" | "s"), ..] => (opponent, text.get(opponent.len() + 1..)?),
        [("", letter), (_, opponent), ..] if letter.len() == 1 && letter.parse::<u8>().is_err() => (opponent, letter),
        [(sign, opponent), ..] => (opponent, sign.trim()),
        _ => return None,
    };
    let forfeit = text.ends_with(['+', '-']);
    let result = match mark {
        "+" if forfeit => "win by forfeit",
        "-" if forfeit => "loss by forfeit",
        "w" | "+" | "1" => "win",
        "d" | "=" => "draw",
        "l" | "-" | "0" => "loss",
        "x" => "win by forfeit",
        "f" => "loss by forfeit",
        _ => return None,
    };
    Some((opponent.parse().ok()?, result))
}

/// Makes a sheet that lists each game once, round by round. Byes are left out.
fn games(title: &str, entrants: &[CrosstablePlayer], day: impl Fn(usize) -> String) -> Sheet {
    let by_number: HashMap<u32, &CrosstablePlayer> = entrants.iter().map(|entrant| (entrant.number, entrant)).collect();
    let mut sheet = Sheet::default();
    sheet.push(1, [title]);
    sheet.push(1, ["Date", "Round", "Player 1", "Player 2", "Result", "Unrated"]);
    for round in 0..entrants.iter().map(|entrant| entrant.rounds.len()).max().unwrap_or(0) {
        let day = day(round);
        let game_of = |entrant: &CrosstablePlayer| entrant.rounds.get(round).copied().flatten();
        for entrant in entrants {
            let Some((number @ 1.., result)) = game_of(entrant) else { continue };
            let other = by_number.get(&number);
            let reply = other.and_then(|other| game_of(other)).filter(|&(back, _)| back == entrant.number);
            // Some programs write a bye as -1.
            if reply.map_or((number, result) == (1, "loss"), |_| number < entrant.number) {
                continue;
            }
            let outcome = |word: &str| results::meaning(word).and_then(|meaning| meaning.outcome);
            let mut unrated = "";
            let result = match reply {
                Some((_, "loss by forfeit")) if result == "loss by forfeit" => "draw by forfeit".to_owned(),
                Some((_, "loss")) if result == "loss" => {
                    let message = "Both players lost this game, so it is kept as unrated.".to_owned();
                    sheet.remarks.push(RowProblem { line: entrant.line, message, skipped: false });
                    unrated = "both players lost";
                    "draw".to_owned()
                }
                Some((_, reply)) if outcome(reply).map(results::opposite) != outcome(result) => {
                    format!("{result} here, and {reply} there")
                }
                None if other.is_some() => format!("{result} here, and no such game there"),
                _ => result.to_owned(),
            };
            let opponent = other.map_or("?", |other| &other.name);
            sheet.push(entrant.line, [&day, &(round + 1).to_string(), &entrant.name, opponent, &result, unrated]);
        }
    }
    sheet
}
