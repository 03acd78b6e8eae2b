//! Reads a hand-typed list of players as opening standings: numbered lines with ratings, or only names.

use std::collections::HashSet;

use super::columns::Columns;
use super::list_line::ListLine;
use super::sheet::Sheet;
use crate::import::cells::headings;
use crate::import::cells::words::among;
use crate::import::problem::{ImportError, excerpt};

/// The words that start with a small letter within a name.
const PARTICLES: &str = "van von de der den del della di da dos du la le ten ter bin al el y";

/// Reads lines such as "1. Ann - 437 pts", under at most one title.
pub fn standings(text: &str) -> Option<Result<Sheet, ImportError>> {
    let is_ranked = |entry: &ListLine| !entry.place.is_empty() && !entry.points.is_empty();
    let (line, first) = lines(text).next()?;
    let has_title = !ListLine::read(first).is_some_and(|entry| is_ranked(&entry));
    if has_title && first.split([' ', '\t', ',', ';']).filter(|word| headings::is_known(word)).count() > 1 {
        return None;
    }
    let entries =
        lines(text).skip(has_title.into()).map(|(line, text)| Some((line, ListLine::read(text).filter(is_ranked)?)));
    let entries: Vec<_> = entries.collect::<Option<_>>()?;
    let mut columns = Columns::default();
    if has_title {
        let title = excerpt(first);
        columns.remark(line, format!("The list under “{title}” is read as standings, and not as a game."));
    }
    let is_one_list = entries.is_sorted_by_key(|(_, entry)| entry.place.parse::<u32>().ok());
    (entries.len() > 1 && is_one_list).then(|| sheet(columns, &entries))
}

/// Reads a name on each line. Prose is told apart by its small letters and its punctuation.
pub fn names(text: &str) -> Option<Result<Sheet, ImportError>> {
    let has_heading = headings::is_known(lines(text).next()?.1);
    let is_bare = |entry: &ListLine| entry.points.is_empty() && is_name(entry.name);
    let entries =
        lines(text).skip(has_heading.into()).map(|(line, text)| Some((line, ListLine::read(text).filter(is_bare)?)));
    let entries: Vec<_> = entries.collect::<Option<_>>()?;
    // A name that recurs, whole or at the other end of a line, suggests games: "Ann Bo", and then "Bo Cy".
    let names: HashSet<&str> = entries.iter().map(|(_, entry)| entry.name).collect();
    let (firsts, lasts): (HashSet<&str>, HashSet<&str>) = names.iter().filter_map(|name| name.split_once(' ')).unzip();
    let are_players = names.len() == entries.len() && firsts.intersection(&lasts).count() * 10 <= names.len();
    (entries.len() > 1 && are_players).then(|| sheet(Columns::default(), &entries))
}

fn is_name(text: &str) -> bool {
    let words: Vec<&str> = text.split(' ').collect();
    let is_capitalised = |word: &&str| !word.starts_with(char::is_lowercase) || among(PARTICLES, word);
    let ends_sentence = text.ends_with('.') && words.last().is_some_and(|word| word.chars().count() > 3);
    words.len() <= 5
        && (words.len() == 1 || words.iter().all(is_capitalised))
        && !ends_sentence
        && !text.contains(['!', '?', '。', '，'])
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| line.contains(char::is_alphanumeric))
}

fn sheet(mut columns: Columns, entries: &[(usize, ListLine)]) -> Result<Sheet, ImportError> {
    for (line, entry) in entries {
        columns.push(*line, [("player", entry.name), ("rating", entry.points)])?;
    }
    Ok(columns.finish())
}
