//! Reads chess games in Portable Game Notation (PGN) as a sheet of their tags. The moves are ignored.

use super::sheet::Sheet;

const HEADINGS: [&str; 6] = ["Date", "Round", "White", "Black", "Result", "Event"];

pub fn is_pgn(text: &str) -> bool {
    let has = |wanted: &str| text.lines().take(200).flat_map(tags).any(|(name, _)| name == wanted);
    has("White") && has("Black")
}

pub fn sheet(text: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.push(1, HEADINGS);
    let mut game: Option<(usize, [Option<String>; 6])> = None;
    let mut finish = |game: Option<(usize, [Option<String>; 6])>| {
        if let Some((line, cells)) = game {
            sheet.push(line, cells.map(Option::unwrap_or_default));
        }
    };
    let mut in_comment = false;
    for (number, line) in text.lines().enumerate() {
        let mut found = tags(line).filter(|_| !in_comment).peekable();
        if found.peek().is_none() {
            drop(found);
            in_comment = line.rfind(['{', '}']).map_or(in_comment, |at| line[at..].starts_with('{'));
            if !line.trim().is_empty() {
                finish(game.take());
            }
            continue;
        }
        for (name, value) in found {
            let Some(column) = HEADINGS.iter().position(|&heading| heading == name) else { continue };
            // A game may have no moves, and then only a repeated tag shows that the next game has begun.
            if game.as_ref().is_some_and(|(_, cells)| cells[column].is_some()) {
                finish(game.take());
            }
            let value = if value == "*" { String::new() } else { value.replace("\\\"", "\"").replace("\\\\", "\\") };
            game.get_or_insert((number + 1, Default::default())).1[column] = Some(value);
        }
    }
    finish(game);
    sheet
}

fn tags(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let line = if line.trim_start().starts_with('[') { line } else { "" };
    line.split_inclusive("\"]").filter_map(|tag| {
        let (name, value) = tag.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
        Some((name.trim(), value))
    })
}
