//! Reads chess games in Portable Game Notation (PGN) as a sheet of their tags. The moves are ignored.

use super::columns::Columns;
use super::sheet::Sheet;
use crate::import::cells::dates;
use crate::import::cells::words::among;
use crate::import::problem::ImportError;
use crate::model::limits;

const STANDARD: &str = "Standard";
const PARTIAL_DATE: &str = "This date lacks its day or month. Such a game takes the date of the game above if that \
                            fits, or else the first day that does.";
const TAGS: &str = "Date UTCDate UTCTime Time StartTime Round White Black Result Event Variant WhiteTitle BlackTitle \
                    WhiteType BlackType";

struct Game<'a> {
    line: usize,
    tags: Vec<(&'a str, &'a str)>,
}

pub fn is_pgn(text: &str) -> bool {
    let has = |wanted: &str| text.lines().take(200).flat_map(tags).any(|(name, _)| name == wanted);
    has("White") && has("Black")
}

pub fn sheet(text: &str) -> Result<Sheet, ImportError> {
    let games = games(text)?;
    let has_variants = games.iter().any(|game| game.variant() != STANDARD);
    let mut columns = Columns::default();
    let mut above = String::new();
    for game in &games {
        let mut date = game.date();
        if let Some((known, first_day)) = partial(&date) {
            columns.remark(game.line, PARTIAL_DATE);
            date = if above.starts_with(known) { above.clone() } else { first_day };
        }
        above.clone_from(&date);
        let unrated = game.stranger("White").or(game.stranger("Black"));
        if unrated.is_some() {
            columns.remark(game.line, "Games against an anonymous player or a computer are kept as unrated.");
        }
        let text = |tag| game.tag(tag).replace("\\\"", "\"").replace("\\\\", "\\");
        let mut row =
            vec![("Date", date), ("Round", text("Round")), ("White", text("White")), ("Black", text("Black"))];
        row.extend([("Result", text("Result").replace('*', "")), ("Event", text("Event"))]);
        row.extend(has_variants.then(|| ("Type", game.variant().to_owned())));
        row.extend(unrated.map(|reason| ("Unrated", reason.to_owned())));
        columns.push(game.line, row)?;
    }
    Ok(columns.finish())
}

fn games(text: &str) -> Result<Vec<Game<'_>>, ImportError> {
    let mut games: Vec<Game> = Vec::new();
    let mut in_tags = false;
    let mut in_comment = false;
    for (index, line) in text.lines().enumerate() {
        // A game's first tag ends a comment that was never closed, which would otherwise swallow every later game.
        in_comment &= !line.starts_with("[Event \"");
        if in_comment || tags(line).next().is_none() {
            in_tags &= !in_comment && (line.trim().is_empty() || line.starts_with([';', '%']));
            in_comment = ends_in_comment(line, in_comment);
            continue;
        }
        for tag in tags(line).filter(|(name, _)| among(TAGS, name)) {
            // A game may have no moves, and then only a repeated tag shows that the next game has begun.
            match games.last_mut().filter(|game| in_tags && game.tags.iter().all(|(name, _)| *name != tag.0)) {
                Some(game) => game.tags.push(tag),
                None => games.push(Game { line: index + 1, tags: vec![tag] }),
            }
            in_tags = true;
            if games.len() > limits::GAMES {
                return Err(ImportError::TooManyGames);
            }
        }
    }
    Ok(games)
}

/// Whether a line of moves leaves a `{` comment open. Braces mean nothing after `;`, or on a line that starts with `%`.
fn ends_in_comment(line: &str, mut in_comment: bool) -> bool {
    for (at, byte) in line.bytes().enumerate() {
        match byte {
            b'{' | b'}' => in_comment = byte == b'{',
            b';' if !in_comment => break,
            b'%' if !in_comment && at == 0 => break,
            _ => {}
        }
    }
    in_comment
}

fn tags(line: &str) -> impl Iterator<Item = (&str, &str)> {
    let line = if line.trim_start().starts_with('[') { line } else { "" };
    line.split_inclusive("\"]").filter_map(|tag| {
        let (name, value) = tag.trim().strip_prefix('[')?.strip_suffix("\"]")?.split_once('"')?;
        Some((name.trim(), value))
    })
}

/// For a date such as "2026.06.??", the part that is known and the first day that fits it.
fn partial(date: &str) -> Option<(&str, String)> {
    let (known, _) = date.split_once('?')?;
    [5, 8].contains(&known.len()).then(|| (known, date.replace("??", "01")))
}

impl Game<'_> {
    fn tag(&self, wanted: &str) -> &str {
        self.tags.iter().find(|(name, _)| *name == wanted).map_or("", |(_, value)| value)
    }

    /// The date, with its time if there is one. A time in UTC goes only with the date in UTC.
    fn date(&self) -> String {
        let utc_date = if self.tag("UTCDate").is_empty() { "Date" } else { "UTCDate" };
        let pairs = [(utc_date, "UTCTime"), ("Date", "Time"), ("Date", "StartTime")];
        let timed = pairs.map(|(date, time)| (self.tag(date), self.tag(time)));
        let is_whole = |date: &str| !date.contains('?') && dates::is_date(date);
        match timed.iter().find(|(date, time)| dates::time_of_day(time).is_some() && is_whole(date)) {
            Some((date, time)) => format!("{date} {time}"),
            None if !is_whole(self.tag("Date")) && is_whole(self.tag("UTCDate")) => self.tag("UTCDate").to_owned(),
            None => self.tag("Date").to_owned(),
        }
    }

    fn variant(&self) -> &str {
        let variant = self.tag("Variant");
        if variant.is_empty() || among("standard chess normal ?", &variant.to_lowercase()) { STANDARD } else { variant }
    }

    /// Why the player of this colour cannot be rated, if that is so.
    fn stranger(&self, colour: &str) -> Option<&'static str> {
        let name = self.tag(colour).to_lowercase();
        let is_computer = self.tag(&format!("{colour}Title")) == "BOT"
            || self.tag(&format!("{colour}Type")).eq_ignore_ascii_case("program")
            || name == "computer"
            || ["lichess ai level", "stockfish level", "computer level"].iter().any(|start| name.starts_with(start));
        if among("anonymous anon nn", &name) {
            Some("anonymous opponent")
        } else {
            is_computer.then_some("against a computer")
        }
    }
}
