//! Reads a log in which blank lines separate games. Each game is a block of lines such as "Ann 10" or "1. Ann", which
//! a date or the game's name may head.

use std::collections::HashSet;

use super::columns::Columns;
use super::list_line::ListLine;
use super::sheet::Sheet;
use crate::import::cells::words::{among, squeezed};
use crate::import::cells::{dates, headings};
use crate::import::problem::{ImportError, excerpt};
use crate::model::limits;

/// The most lines in a row that are no player's. A file with more is something else, and is not read any further.
const MOST_STRAY_LINES: usize = 12;
/// Words that count games, so that "Game 2" is no player with 2 points.
const COUNTERS: &str = "game match round table board week session night day race heat spiel partie runde total";
/// Words in a title that mark standings, which look just like a game.
const STANDINGS: &str = "standings ratings rating elo ranking rankings leaderboard rangliste tabelle classement";
/// Months that are nobody's name, unlike Jan, May and June.
const PLAIN_MONTHS: &str =
    "january february march july september october november december feb apr aug sep sept oct nov dec";

#[derive(Default)]
struct Block<'a> {
    date: String,
    kind: String,
    seats: Vec<(usize, ListLine<'a>)>,
    /// A line among the players that is none of them.
    stray: Option<(usize, &'a str)>,
}

/// `None` if the text is not such a log.
pub fn sheet(text: &str) -> Option<Result<Sheet, ImportError>> {
    let blocks = blocks(text)?;
    let is_whole = |block: &&Block| block.seats.len() > 1 && block.stray.is_none();
    let names = || blocks.iter().flat_map(|block| &block.seats).map(|(_, seat)| seat.name);
    let players: HashSet<&str> = names().collect();
    let first_names: HashSet<&str> = players.iter().filter_map(|name| name.split([' ', '+']).next()).collect();
    // In "Ann Miners 131" and "Ann Farmers 122", the second word is a column of its own.
    let has_more_columns = first_names.len() * 3 <= players.len() * 2 && !names().any(|name| name.contains(['+', '&']));
    // Without a date or a player who plays again, the blocks may be the divisions of a table of standings.
    let is_log = match &blocks[..] {
        [only] => {
            !only.date.is_empty()
                && only
                    .seats
                    .iter()
                    .all(|(_, seat)| seat.points.is_empty() || seat.place.is_empty() && seat.points.len() < 4)
        }
        _ => players.len() < names().count() || blocks.iter().any(|block| !block.date.is_empty()),
    };
    let is_read = is_log && !has_more_columns && blocks.iter().filter(is_whole).count() * 2 > blocks.len();
    is_read.then(|| rows(&blocks))
}

fn rows(blocks: &[Block]) -> Result<Sheet, ImportError> {
    let may_be_day = |(_, seat): &(usize, ListLine)| dates::names_a_day(&format!("{} {}", seat.name, seat.points));
    if blocks.len() > limits::GAMES {
        return Err(ImportError::TooManyGames);
    } else if blocks.iter().all(|block| block.date.is_empty() && block.seats.len() > 2 && may_be_day(&block.seats[0])) {
        return Err(ImportError::NotATable(
            "a log in which a line such as “May 10” could be a date or a player's score",
        ));
    }
    let mut columns = Columns::default();
    columns.remark(blocks[0].seats[0].0, "Each block of lines is read as one game.");
    for (block, game) in blocks.iter().zip(1_usize..) {
        if let Some((line, text)) = block.stray {
            columns.skip(
                line,
                format!("“{}” is not a player with a score or a place, so its game is left out.", excerpt(text)),
            );
            continue;
        }
        let game = game.to_string();
        for (line, seat) in &block.seats {
            let shared = [("game", game.as_str()), ("date", &block.date), ("type", &block.kind)];
            let own = [("player", seat.name), ("place", seat.place), ("score", seat.points)];
            columns.push_filled(*line, shared.into_iter().chain(own))?;
        }
    }
    Ok(columns.finish())
}

fn blocks(text: &str) -> Option<Vec<Block<'_>>> {
    let mut blocks = Vec::new();
    let mut block = Block::default();
    let mut strays = 0;
    for (number, line) in (1..).zip(text.lines().map(str::trim).chain([""])) {
        let first_word = squeezed(line.split([' ', ':']).next().unwrap_or(line));
        let entry = ListLine::read(line);
        // "2. Jan 10" would pass for a date, but not where second place is due.
        let is_due = |entry: ListLine| {
            entry.place.parse().is_ok_and(|place: usize| place <= block.seats.len() + 1) && entry.points.len() < 4
        };
        let is_day = !entry.is_some_and(is_due) && is_day(line, &first_word);
        let seat = entry.filter(|seat| seat.has_result() && !is_day && !among(COUNTERS, &first_word));
        let is_blank = !line.contains(char::is_alphanumeric);
        if (is_blank || is_day) && !block.seats.is_empty() {
            let next = Block { date: block.date.clone(), ..Block::default() };
            blocks.push(std::mem::replace(&mut block, next));
        }
        strays = if seat.is_some() { 0 } else { strays + usize::from(!is_blank) };
        match seat {
            _ if strays > MOST_STRAY_LINES || block.seats.len() > limits::SEATS => return None,
            Some(seat) => block.seats.push((number, seat)),
            None if is_blank || first_word == "total" => {}
            None if !block.seats.is_empty() => block.stray = block.stray.or(Some((number, line))),
            None if line.split(' ').any(|word| among(STANDINGS, &squeezed(word))) => return None,
            // Column headings mark a table.
            None if line
                .split([' ', '\t', ',', ';', '|'])
                .filter(|word| !among(COUNTERS, &squeezed(word)) && headings::is_known(word))
                .count()
                > 1 =>
            {
                return None;
            }
            None => block.read_heading(line, is_day),
        }
    }
    Some(blocks)
}

fn is_day(line: &str, first_word: &str) -> bool {
    // One large number is a score, although it could be a spreadsheet's serial number for a date.
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).count();
    numbers > 1 && dates::is_date(line)
        || dates::names_a_day(line) && (among(PLAIN_MONTHS, first_word) || is_day_first(line))
}

/// Whether a line starts like "5 March" or "5th March", and not like "5. Jan", which is a place.
fn is_day_first(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    rest != line && (rest.starts_with(' ') || rest.split(' ').any(|word| among(PLAIN_MONTHS, &squeezed(word))))
}

impl Block<'_> {
    /// Takes the date and the game's name from a line such as "Azul, 5 March 2024".
    fn read_heading(&mut self, line: &str, is_day: bool) {
        let mut words: Vec<&str> = line.split_whitespace().take(20).collect();
        if is_day {
            let spans = (1..=words.len()).flat_map(|length| (0..=words.len() - length).map(move |at| at..at + length));
            let is_date = if dates::is_date(line) { dates::is_date } else { dates::names_a_day };
            let span = spans.into_iter().find(|span| is_date(&words[span.clone()].join(" "))).unwrap_or(0..words.len());
            self.date = words.drain(span).collect::<Vec<_>>().join(" ").trim_matches([',', ':', '(', ')']).to_owned();
            words.retain(|word| {
                !squeezed(word).ends_with("day") && dates::time_of_day(word).is_none() && squeezed(word) != "date"
            });
        }
        if words.first().is_some_and(|word| among(COUNTERS, &squeezed(word))) {
            let counted = words.get(1).is_some_and(|word| squeezed(word).parse::<u32>().is_ok());
            words.drain(..if counted { 2 } else { usize::from(words[0].ends_with(':')) });
        }
        let kind = words.join(" ");
        let kind = kind.trim_matches(|c: char| !c.is_alphanumeric());
        if !kind.is_empty() {
            self.kind = kind.chars().take(limits::NAME_CHARS).collect();
        }
    }
}
