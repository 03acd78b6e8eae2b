//! Reads Diplomacy results as clubs post them, with a line for each power: "Austria (Ann): 12; 45.860 points." A line
//! may also give the centres year by year.

use super::columns::Columns;
use super::sheet::Sheet;
use crate::import::cells::words::split_where;
use crate::import::cells::{dates, headings};
use crate::import::problem::ImportError;

/// The supply centres on the standard board.
const CENTRES: u32 = 34;
/// The most columns of whole numbers after the last year, such as a score and a rank.
const MOST_AFTER_YEARS: usize = 2;

struct Seat<'a> {
    power: &'a str,
    player: &'a str,
    /// The whole numbers that follow the name. The first is a count of centres.
    numbers: Vec<u16>,
}

pub fn is_report(text: &str) -> bool {
    text.lines().take(50).filter_map(seat).count() >= 5
}

/// Makes a row for each power. Any other line of text separates one game from the next, and may give its date.
pub fn sheet(text: &str) -> Result<Sheet, ImportError> {
    let mut columns = Columns::default();
    let mut game = 1;
    let mut date = "";
    let mut board: Vec<(usize, Seat)> = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        // An unreadable power still gets a row, so that its game is skipped and not rated with a power missing.
        let unreadable = || headings::is_power(line).then(|| Seat { power: line, player: "", numbers: Vec::new() });
        let found = seat(line).or_else(unreadable);
        let starts_board = match &found {
            Some(found) => board.iter().any(|(_, seat)| seat.power == found.power) || board.len() > CENTRES as usize,
            None => !board.is_empty() && !line.is_empty(),
        };
        if starts_board {
            push_board(&mut columns, game, date, &std::mem::take(&mut board))?;
            game += 1;
        }
        match found {
            Some(seat) => board.push((number, seat)),
            None if dates::is_date(line) => date = line,
            None => {}
        }
    }
    push_board(&mut columns, game, date, &board)?;
    Ok(columns.finish())
}

fn push_board(columns: &mut Columns, game: usize, date: &str, board: &[(usize, Seat)]) -> Result<(), ImportError> {
    let count = |seat: &Seat, year: usize| u32::from(seat.numbers.get(year).copied().unwrap_or(0));
    let total = |year| board.iter().map(|(_, seat)| count(seat, year)).sum::<u32>();
    let width = board.iter().map(|(_, seat)| seat.numbers.len()).max().unwrap_or(0);
    // A centre never becomes neutral again, so a column whose total falls, or is too large, is not another year.
    let last = (1..width).take_while(|&year| (total(year - 1)..=CENTRES).contains(&total(year))).count();
    let game = game.to_string();
    if let Some(&(line, _)) = board.first() {
        // A line that stops early must be that of an eliminated power.
        let is_cut = |(_, seat): &(usize, Seat)| {
            seat.numbers.len() <= last && seat.numbers.last().is_some_and(|&centres| centres > 3)
        };
        if width > last + 1 + MOST_AFTER_YEARS || board.iter().any(is_cut) {
            columns.skip(line, "This board's centres do not add up from year to year, so it is left out.".to_owned());
            return Ok(());
        } else if last > 0 && width > last + 1 {
            columns
                .remark(line, "The last numbers on these lines do not add up as centres, so those before them count.");
        }
    }
    for (line, seat) in board {
        let centres = if seat.numbers.is_empty() { String::new() } else { count(seat, last).to_string() };
        let row = [
            ("Game", game.as_str()),
            ("Date", date),
            ("Power", seat.power),
            ("Player", seat.player),
            ("Centres", &centres),
        ];
        columns.push(*line, row)?;
    }
    Ok(())
}

fn seat(line: &str) -> Option<Seat<'_>> {
    let (power, rest) = line.trim_start_matches(['*', '-', ' ']).split_once('(')?;
    let (player, rest) = rest.split_once("):").or_else(|| rest.split_once(')'))?;
    let rest = rest.trim_start_matches([':', '-', '–', ' ', '\t']);
    let first =
        if rest.to_ascii_lowercase().starts_with("elim") { "0" } else { split_where(rest, |c| !c.is_ascii_digit()).0 };
    // A single comma within a word is a decimal mark.
    let words = rest
        .split([' ', '\t', '/', '-', '|'])
        .flat_map(|word| word.splitn(if word.matches(',').count() > 1 { usize::MAX } else { 1 }, ','));
    let later = words.filter(|word| !word.is_empty()).map_while(|word| word.trim_end_matches(',').parse().ok()).skip(1);
    let numbers = std::iter::once(first.parse().ok()?).chain(later.take(100)).collect();
    headings::is_power(power.trim()).then_some(Seat { power: power.trim(), player, numbers })
}
