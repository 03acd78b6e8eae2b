//! Parses a whole game from one cell or one clause of a chat: "Ann v Bo", "Ann 10, Bo 8, Cy 5", "Ann lost 1-3 to Bo",
//! or a sentence from Ladderbook's own log.

use super::results::{self, Meaning};
use super::{numbers, words};
use crate::model::number;
use crate::model::result::Outcome;
use crate::model::score::Score;

/// The longest cell that is parsed, in bytes. It is enough for a hundred names.
const LONGEST: usize = 12_000;
/// Each kind of verb, the words of which one must follow it if there are any, and the outcome for its subject.
const VERBS: [(&str, &str, Outcome); 4] = [
    ("beat beats beaten defeated defeats def def. bt bt. thrashed crushed edged bested", "", Outcome::Win),
    ("won wins dv mv", "against over v vs vs.", Outcome::Win),
    ("lost loses", "to against v vs vs.", Outcome::Loss),
    ("drew draws tied ties", "with against v vs vs.", Outcome::Draw),
];
/// The words that end "Ann and Bo drew". They must be in lower case, since Drew is also a name.
const DRAWS: [&str; 5] = [" drew", " tied", " draw", " drawn", " tie"];
const VERSUS: [&str; 7] = [" vs ", " vs. ", " v ", " v. ", " versus ", " - ", " – "];
const MANNERS: [&str; 6] =
    [" decisively", " marginally", ", won on time", " on time", " by forfeit", " by resignation"];

#[derive(Debug, Default, PartialEq)]
pub struct Lineup<'a> {
    /// The text of each side, which is one name or a team.
    pub sides: Vec<&'a str>,
    /// The finishing place of each side. Empty if the cell gives no places.
    pub places: Vec<f64>,
    /// The points in the order of the sides, except that "Ann lost to Bo 3-1" may give the winner's first.
    pub score: Score,
    pub result: Meaning,
    pub length: &'a str,
    pub leavers: &'a str,
    pub unrated: Option<&'a str>,
    pub adjustment: Option<f64>,
    /// Whether semicolons separate the sides, in which case commas separate the members of each.
    pub has_comma_teams: bool,
}

impl Lineup<'_> {
    /// Whether it says who won, and not only who played.
    pub fn is_decided(&self) -> bool {
        let has_result = self.result.outcome.is_some() || self.result.incomplete;
        has_result || !self.places.is_empty() || !self.score.is_empty() || self.adjustment.is_some()
    }
}

pub fn read(cell: &str) -> Option<Lineup<'_>> {
    if cell.len() > LONGEST {
        return None;
    }
    let mut lineup = Lineup::default();
    let mut text = cell.trim();
    if let Some((game, reason)) = text.strip_suffix(')').and_then(|text| text.split_once(" (unrated")) {
        text = game;
        lineup.unrated = Some(reason.trim_start_matches(": "));
    }
    if let Some((points, player)) = adjustment(text) {
        return Some(Lineup { sides: vec![player], adjustment: Some(points), ..lineup });
    }
    let to_length = text.strip_suffix("-point match").or(text.strip_suffix("pt match"));
    if let Some((game, length)) = to_length.and_then(|text| text.rsplit_once(" in a ").or(text.rsplit_once(", "))) {
        text = game;
        lineup.length = length;
    }
    if let Some((game, leavers)) = text.strip_suffix(" left").and_then(|text| text.split_once(", incomplete: ")) {
        lineup.result.incomplete = true;
        return Some(Lineup { sides: game.split(" v ").collect(), leavers, ..lineup });
    }
    // A full stop ends the sentence, unless it follows an initial.
    text = text.strip_suffix('.').filter(|text| !text.ends_with(char::is_uppercase)).unwrap_or(text);
    if let Some((game, manner)) = MANNERS.iter().find_map(|manner| Some((text.strip_suffix(manner)?, manner))) {
        text = game;
        lineup.result =
            Meaning { outcome: None, ..results::meaning(manner.trim_matches([',', ' '])).unwrap_or_default() };
    }
    let (players, score) = without_score(text);
    lineup.score = score;
    if let Some((sides, said, score)) = around_verb(players).or_else(|| drawn(players)) {
        let decisive = said.decisive.or(lineup.result.decisive);
        lineup.result = Meaning { outcome: said.outcome, names_side: true, decisive, ..lineup.result };
        lineup.sides = sides.into();
        // In "Ann won 2-0 against Bo 11-7, 11-5", the sets say more than their count.
        if lineup.score.is_empty() {
            lineup.score = score;
        }
    } else if let Some((places, sides)) = ranked(players.trim_end_matches(':')) {
        lineup.places = places;
        lineup.sides = sides;
    } else if let Some((sides, score)) = around_score(players).filter(|_| lineup.score.is_empty()) {
        lineup.sides = sides.into();
        lineup.score = score;
    } else {
        let versus = VERSUS.iter().find_map(|word| either_side(players, word));
        lineup.has_comma_teams = versus.is_none() && players.contains(';');
        let sign = if lineup.has_comma_teams { ';' } else { ',' };
        lineup.sides = versus.map_or_else(|| players.split(sign).map(str::trim).collect(), Vec::from);
        let scored: Option<Vec<(&str, f64)>> = lineup.sides.iter().map(|side| with_points(side)).collect();
        // In "Table 1 v Table 2", the numbers are part of the names.
        if let Some(scored) = scored.filter(|_| versus.is_none() && lineup.score.is_empty()) {
            let (sides, points) = scored.into_iter().unzip();
            lineup.sides = sides;
            lineup.score = Score(vec![points]);
        }
    }
    (lineup.sides.len() > 1 && !lineup.sides.contains(&"")).then_some(lineup)
}

/// Whether a cell has two sides with "v" between them, or says who won.
pub fn is_game(cell: &str) -> bool {
    read(cell).is_some_and(|lineup| lineup.is_decided() || VERSUS.iter().any(|word| either_side(cell, word).is_some()))
}

/// Whether a line is the page's own summary of a Diplomacy game.
pub fn names_only_winners(line: &str) -> bool {
    (line.contains("Solo for ") || line.contains("-way draw: ")) && line.contains(" press")
}

/// Whether a word is one of the verbs that say who won.
pub fn is_verb(word: &str) -> bool {
    VERBS.iter().any(|(verbs, ..)| verbs.split(' ').any(|verb| verb.eq_ignore_ascii_case(word)))
}

/// Parses two sides with a verb between them, and perhaps a score, as in "Ann lost 7-11 to Bo".
fn around_verb(text: &str) -> Option<([&str; 2], Meaning, Score)> {
    let at_space = |at: usize| {
        let (typed, rest) = text[at + 1..].split_once(' ')?;
        let verb = typed.to_ascii_lowercase();
        let &(_, links, outcome) = VERBS.iter().find(|(verbs, ..)| words::among(verbs, &verb))?;
        let margin = words::among("dv mv", &verb).then(|| verb == "dv");
        let said = Meaning { decisive: margin, ..Meaning::of(outcome) };
        let is_capitalised = typed != verb && margin.is_none();
        if links.is_empty() {
            let is_passive = rest.starts_with("by ");
            return (!is_passive).then(|| (is_capitalised, ([text[..at].trim(), rest.trim()], said, Score::default())));
        }
        let (figures, rest) = words::split_where(rest, char::is_alphabetic);
        let score = if figures.trim().is_empty() { Score::default() } else { numbers::score(figures.trim())? };
        let (link, second) = rest.split_once(' ')?;
        // In "Ji Won v Bo", Won is part of a name.
        let is_linked =
            words::among(links, &link.to_ascii_lowercase()) && !(is_capitalised && link.starts_with(['v', 'V']));
        is_linked.then(|| (is_capitalised, ([text[..at].trim(), second.trim()], said, score)))
    };
    let readings = text.match_indices(' ').filter_map(|(at, _)| at_space(at));
    readings.min_by_key(|&(is_capitalised, _)| is_capitalised).map(|(_, reading)| reading)
}

/// Parses "Ann and Bo drew" and "Ann v Bo: draw".
fn drawn(text: &str) -> Option<([&str; 2], Meaning, Score)> {
    let players = DRAWS.iter().find_map(|word| text.strip_suffix(word))?.trim_end_matches([':', ',']);
    let sides = VERSUS.iter().chain(&[" and "]).find_map(|word| either_side(players, word))?;
    Some((sides, Meaning::of(Outcome::Draw), Score::default()))
}

fn adjustment(text: &str) -> Option<(f64, &str)> {
    let bonus = text.strip_prefix("Bonus of ").map(|rest| (1.0, rest));
    let (sign, rest) = bonus.or_else(|| Some((-1.0, text.strip_prefix("Penalty of ")?)))?;
    let (points, player) = rest.split_once(" for ")?;
    Some((sign * number::parse(points)?, player))
}

fn either_side<'a>(text: &'a str, word: &str) -> Option<[&'a str; 2]> {
    let at = text.find(word).or_else(|| text.to_ascii_lowercase().find(word))?;
    Some([text[..at].trim(), text[at + word.len()..].trim()])
}

/// Splits the longest possible score off the end of the text. The score is empty if there is none.
fn without_score(text: &str) -> (&str, Score) {
    let is_figure = |c: char| c.is_numeric() || "-–−:,. ()/".contains(c);
    let figures_from = text.trim_end_matches(is_figure).len();
    let spaces = text[figures_from..].match_indices(' ').map(|(at, _)| figures_from + at).take(8);
    let found = spaces.into_iter().find_map(|at| {
        let figures = text[at..].trim();
        let bare = figures.strip_prefix('(').and_then(|inside| inside.strip_suffix(')')).unwrap_or(figures);
        let score = numbers::score(bare).filter(|score| score.0.iter().flatten().all(|&points| points < 1900.0))?;
        Some((text[..at].trim_end_matches([',', ':', ' ']), score))
    });
    found.filter(|(players, _)| players.contains(' ')).unwrap_or((text, Score::default()))
}

/// Parses two sides with the score between them, as in "Ann 3-1 Bo".
fn around_score(text: &str) -> Option<([&str; 2], Score)> {
    let (first, rest) = words::split_where(text, char::is_numeric);
    let (figures, second) = words::split_where(rest, char::is_alphabetic);
    let is_apart = first.ends_with(' ') && figures.ends_with(' ') && numbers::is_score(figures.trim());
    Some(([first.trim(), second], numbers::score(figures.trim()).filter(|_| is_apart)?))
}

/// Parses a ranked list such as "1. Bo, 2. Ann, 2. Cy" into places and names. A name may hold a comma.
fn ranked(text: &str) -> Option<(Vec<f64>, Vec<&str>)> {
    let place_at = |at: usize| {
        let (digits, rest) = words::split_where(&text[at..], |c| !c.is_ascii_digit());
        Some((at, f64::from(digits.parse::<u8>().ok()?), text.len() - rest.strip_prefix(". ")?.len()))
    };
    let mut starts = vec![place_at(0)?];
    starts.extend(text.match_indices(", ").filter_map(|(at, _)| place_at(at + 2)));
    let ends = starts.iter().skip(1).map(|&(at, ..)| at - 2).chain([text.len()]);
    starts.iter().zip(ends).map(|(&(_, place, from), end)| Some((place, text.get(from..end)?))).collect()
}

/// Parses a name and its points, as in "Ann 10", "Ann: 10" or "Ann (10)".
fn with_points(side: &str) -> Option<(&str, f64)> {
    let (name, points) = side.trim_end_matches(')').rsplit_once([' ', '(', ':', '='])?;
    Some((name.trim_end_matches([' ', ':', '=']), number::parse(points)?))
}
