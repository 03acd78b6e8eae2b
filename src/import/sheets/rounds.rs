//! Reads tournaments that have a row per player, with an opponent's number for each round. They come as crosstables, or
//! in the Tournament Report File (TRF) format of FIDE, the world chess federation.

use std::collections::HashMap;

use super::sheet::Sheet;
use crate::import::cells::words::{among, plain, tokens};
use crate::import::cells::{dates, headings, results};
use crate::import::column_role::ColumnRole;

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
            "132" => days = rounds.map(|round| format!("20{}", field(round, 1, 8))).collect(),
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
    let day = |round: usize| days.get(round).filter(|day| dates::is_date(day)).unwrap_or(&start).clone();
    games(&title, &entrants, day)
}

/// If the sheet is a crosstable, returns a sheet of its games. Its cells give an opponent's number and a result, as in
/// "W 4", "+4" or "4b½".
pub fn crosstable(sheet: &Sheet) -> Option<Sheet> {
    let is_entrant = |&row: &usize| sheet.count(row, |cell| pairing(cell).is_some()) > 0;
    let first = (1..sheet.row_count().min(20)).find(is_entrant)?;
    let is_player =
        |cell: &str| headings::read(cell).is_some_and(|it| it.part == ColumnRole::Player && it.tag.is_none());
    let names = sheet.cells(first - 1).position(is_player)?;
    let rows: Vec<usize> = (first..sheet.row_count()).filter(|&row| !sheet.cell(row, names).is_empty()).collect();
    let is_round = |&column: &usize| {
        rows.iter().take(200).filter(|&&row| pairing(sheet.cell(row, column)).is_some()).count() * 2
            >= rows.len().min(200)
    };
    let columns: Vec<usize> = (names + 1..sheet.width(first - 1)).filter(is_round).collect();
    if columns.len() < 2 {
        return None;
    }
    let entrant = |(position, &row): (usize, &usize)| CrosstablePlayer {
        line: sheet.line(row),
        number: sheet.cell(row, 0).trim_end_matches('.').parse().unwrap_or(position as u32 + 1),
        name: sheet.cell(row, names).to_owned(),
        rounds: columns.iter().map(|&column| pairing(sheet.cell(row, column))).collect(),
    };
    let entrants: Vec<CrosstablePlayer> = rows.iter().enumerate().map(entrant).collect();
    // A rating change such as "+4" looks like a pairing too, but only real opponents name each other.
    let by_number: HashMap<u32, &CrosstablePlayer> = entrants.iter().map(|entrant| (entrant.number, entrant)).collect();
    let mut mutual = 0;
    let mut all = 0;
    for entrant in &entrants {
        for (round, game) in entrant.rounds.iter().enumerate() {
            let Some(other) = game.and_then(|(number, _)| by_number.get(&number)) else { continue };
            mutual += usize::from(other.rounds[round].is_some_and(|(back, _)| back == entrant.number));
            all += 1;
        }
    }
    (mutual * 2 > all).then(|| games("", &entrants, |_| String::new()))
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
    sheet.push(1, ["Date", "Round", "Player 1", "Player 2", "Result"]);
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
            let result = match reply {
                Some((_, "loss by forfeit")) if result == "loss by forfeit" => "draw by forfeit".to_owned(),
                Some((_, reply)) if outcome(reply).map(results::opposite) != outcome(result) => {
                    format!("{result} here, and {reply} there")
                }
                None if other.is_some() => format!("{result} here, and no such game there"),
                _ => result.to_owned(),
            };
            let opponent = other.map_or("?", |other| &other.name);
            sheet.push(entrant.line, [&day, &(round + 1).to_string(), &entrant.name, opponent, &result]);
        }
    }
    sheet
}
