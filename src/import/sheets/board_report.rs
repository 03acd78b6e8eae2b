//! Reads Diplomacy results as clubs post them, with a line for each power: "Austria (Ann): 12; 45.860 points."

use super::sheet::Sheet;
use crate::import::cells::words::split_where;
use crate::import::cells::{dates, headings};

pub fn is_report(text: &str) -> bool {
    text.lines().take(50).filter_map(seat).count() >= 5
}

/// Makes a row for each power. Any other line of text separates one game from the next, and may give its date.
pub fn sheet(text: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.push(1, ["Game", "Date", "Power", "Player", "Centres"]);
    let mut game = 1;
    let mut date = "";
    let mut powers = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let found = seat(line);
        let starts_board = match found {
            Some([power, ..]) => powers.contains(&power),
            None => !powers.is_empty() && !line.trim().is_empty() && !headings::is_power(line.trim()),
        };
        if starts_board {
            game += 1;
            powers.clear();
        }
        match found {
            Some([power, player, centres]) => {
                powers.push(power);
                sheet.push(index + 1, [&game.to_string(), date, power, player, centres]);
            }
            // An unreadable power still gets a row, so that its game is skipped and not rated with a power missing.
            None if headings::is_power(line.trim()) => sheet.push(index + 1, [&game.to_string(), date, line, "", ""]),
            None if dates::is_date(line.trim()) => date = line,
            None => {}
        }
    }
    sheet
}

/// Parses a line into the power, its player and its centres.
fn seat(line: &str) -> Option<[&str; 3]> {
    let (power, rest) = line.trim_start_matches(['*', '-', ' ']).split_once('(')?;
    let (player, rest) = rest.split_once("):").or_else(|| rest.split_once(')'))?;
    let rest = rest.trim_start_matches([':', '-', '–', ' ']);
    let centres =
        if rest.to_ascii_lowercase().starts_with("elim") { "0" } else { split_where(rest, |c| !c.is_ascii_digit()).0 };
    (headings::is_power(power.trim()) && !centres.is_empty()).then_some([power.trim(), player, centres])
}
