//! Reads a pasted list of names, in which each name may have a rating.

use super::{League, Player};
use crate::model::day::Day;
use crate::model::error::ValidationError;
use crate::model::name::{self, Name};
use crate::model::player::PlayerIndex;
use crate::model::{number, similarity};
use crate::systems::System;
use crate::text::excerpt;

/// The most names in one list. A longer one belongs in the importer.
pub const MOST_NAMES: usize = 1000;
/// After nothing but a space, a number is a rating only from this size on, so that "Player 2" is a name.
const LEAST_BARE_RATING: f64 = 100.0;
const SEPARATORS: [char; 10] = ['\t', ',', ';', ':', '=', '|', '-', '–', '—', '('];
const BULLETS: [char; 6] = ['-', '–', '*', '•', '·', '>'];
const HEADINGS: [&str; 12] =
    ["name", "names", "player", "players", "member", "members", "rating", "ratings", "elo", "score", "rank", "#"];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NameListError {
    #[error("A list can have at most {} names. Import a longer one as a file.", number::grouped(MOST_NAMES))]
    TooLong,
    #[error("“{}” has more than one number. Keep only the name and the rating.", excerpt(.0))]
    SeveralNumbers(String),
    #[error("{0} is listed twice. If they are two people, tell them apart with an initial.")]
    Twice(String),
    #[error("“{}”: {}", excerpt(.0), .1)]
    Invalid(String, ValidationError),
    #[error("“{}” is not a team of {}. Put one whole team on each line.", excerpt(.0), .1)]
    UnevenTeam(String, usize),
}

/// Reads one name on each line, or several that are separated by commas. A list's numbers, bullets, emoji and heading are left
/// out.
pub fn read(text: &str, system: &dyn System) -> Result<Vec<Player>, NameListError> {
    read_among(text, system, &|_| false)
}

/// As [`read`], but for an existing league. A number that ends one of its players' names is not a rating.
pub fn read_for(text: &str, league: &League) -> Result<Vec<Player>, NameListError> {
    read_among(text, league.system(), &|name| league.find(name).is_some())
}

fn read_among(text: &str, system: &dyn System, is_known: &dyn Fn(&str) -> bool) -> Result<Vec<Player>, NameListError> {
    let lines = lines_of(text);
    // One comma on every line of several is "Smith, John".
    let are_surname_first = lines.len() > 1 && lines.iter().all(|line| items(line).len() == 2);
    let items = lines.into_iter().flat_map(|line| if are_surname_first { vec![line] } else { items(line) });
    let items: Vec<&str> = items.take(MOST_NAMES + 1).collect();
    if items.len() > MOST_NAMES {
        return Err(NameListError::TooLong);
    }
    let mut players: Vec<Player> = Vec::new();
    for item in items {
        let player = player(item, system, is_known)?;
        if players.iter().any(|earlier| earlier.name.key() == player.name.key()) {
            return Err(NameListError::Twice(player.name.text().to_owned()));
        }
        players.push(player);
    }
    Ok(players)
}

/// As [`read_for`], but each line may be a team, as in "Ann + Bo". It returns the players team by team, and the teams' size.
pub fn read_teams(text: &str, league: &League) -> Result<(Vec<Player>, usize), NameListError> {
    let lines = lines_of(text);
    let teams = Vec::from_iter(lines.iter().map(|line| line.replace(" & ", "\n").replace(" + ", "\n")));
    let size = teams.iter().map(|team| team.lines().count()).max().unwrap_or(1);
    if size == 1 {
        return Ok((read_for(text, league)?, 1));
    }
    let players = read_for(&teams.join("\n"), league)?;
    match teams
        .iter()
        .position(|team| team.lines().count() != size || players.len() != size * teams.len() && items(team).len() > 1)
    {
        Some(uneven) => Err(NameListError::UnevenTeam(lines[uneven].to_owned(), size)),
        None => Ok((players, size)),
    }
}

/// The lines that name someone.
fn lines_of(text: &str) -> Vec<&str> {
    let lines = text.lines().map(|line| without_decoration(without_marker(line.trim())));
    let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
    if lines.len() > 1 && is_heading(lines[0]) {
        lines.remove(0);
    }
    lines
}

fn is_heading(line: &str) -> bool {
    let key = name::key_of(line);
    line.ends_with(':')
        || (line.ends_with(['?', '!']) && key.split(' ').count() > 2)
        || key.split([' ', ',', ';']).all(|word| word.is_empty() || HEADINGS.contains(&word))
}

/// Splits a line at each comma or semicolon that a name follows. A spreadsheet's row, which has tabs, is one item.
fn items(line: &str) -> Vec<&str> {
    let is_before_name = |&end: &usize| {
        let next = line[end + 1..].split([',', ';']).next().unwrap_or_default();
        !line.contains('\t') && rating(next.trim().trim_end_matches(')')).is_none()
    };
    let mut items = Vec::new();
    let mut start = 0;
    for end in line.match_indices([',', ';']).map(|(end, _)| end).filter(is_before_name).chain([line.len()]) {
        items.push(line[start..end].trim());
        start = end + 1;
    }
    items.retain(|item| !item.is_empty());
    items
}

fn player(item: &str, system: &dyn System, is_known: &dyn Fn(&str) -> bool) -> Result<Player, NameListError> {
    let invalid = |refusal| NameListError::Invalid(item.to_owned(), refusal);
    let least = LEAST_BARE_RATING.min(system.start());
    let text = without_decoration(item);
    let (name, rating) = split_rating(text, least)
        .filter(|_| !is_known(text))
        .map_or((text, None), |(name, rating)| (name, Some(rating)));
    let name = without_decoration(name);
    if split_rating(name, LEAST_BARE_RATING).is_some() && !is_known(name) {
        return Err(NameListError::SeveralNumbers(item.to_owned()));
    }
    let player = Player { rating, ..Player::new(Name::new(name).map_err(invalid)?) };
    player.name.check_visible().and(player.check(system)).map_err(invalid)?;
    Ok(player)
}

/// Removes the bullet or the number that starts an item, as in "- Ann", "3. Ann", or a spreadsheet's column of ranks.
fn without_marker(item: &str) -> &str {
    let after_number = item.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = match item.len() - after_number.len() {
        0 => item.strip_prefix(BULLETS).filter(|rest| rest.starts_with(char::is_whitespace)),
        _ => after_number.strip_prefix(['.', ')', ':', '\t']).or(after_number.trim_start().strip_prefix("- ")),
    };
    rest.map_or(item, str::trim)
}

/// Removes the emoji and the @ with which a chat decorates a name, unless they are all that it has.
fn without_decoration(item: &str) -> &str {
    let is_emoji =
        |letter| matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' | '\u{200d}' | '\u{fe0f}');
    let bare = item.trim_matches(|letter: char| is_emoji(letter) || letter.is_whitespace()).trim_start_matches('@');
    if bare.is_empty() { item } else { bare }
}

/// Splits off the rating that ends an item, if there is one. `least` is the smallest that needs no separator.
fn split_rating(item: &str, least: f64) -> Option<(&str, f64)> {
    let item = item.trim_end_matches([')', '?']);
    let digits_start = item.trim_end_matches(|letter: char| letter.is_ascii_digit() || ".,".contains(letter)).len();
    let figure = item[digits_start..].trim_start_matches(['.', ',']);
    let before = &item[..item.len() - figure.len()];
    let size = rating(figure)?;
    let unsigned = before.strip_suffix(['-', '−']).filter(|rest| rest.ends_with(char::is_whitespace));
    let name = unsigned
        .unwrap_or(before)
        .trim_end_matches(|letter: char| letter.is_whitespace() || SEPARATORS.contains(&letter));
    let gap = &before[name.len()..];
    let is_separated = gap.contains(SEPARATORS) && gap != "-";
    let is_rating = !name.is_empty() && (is_separated || (gap.contains(char::is_whitespace) && size >= least));
    is_rating.then_some((name, if unsigned.is_some() { -size } else { size }))
}

/// Reads a rating. One digit and then three, as in "1,650" or "1.650", are thousands.
fn rating(text: &str) -> Option<f64> {
    let is_grouped = text.len() == 5 && text.find([',', '.']) == Some(1);
    number::parse(&if is_grouped { text.replace([',', '.'], "") } else { text.to_owned() })
}

impl League {
    /// The member whom a listed name may mean, although it is not their name: it may be a former name, have a slip or
    /// a remark in brackets, or be only a first name. Members in `apart` are listed already, and so are not meant.
    pub fn likely_member(&self, listed: &Name, apart: &[PlayerIndex]) -> Option<PlayerIndex> {
        if self.find_key(listed.key()).is_some() {
            return self.former_holder(listed);
        }
        let bare = |name: &str| similarity::loose(without_decoration(name.split(['(', '[']).next().unwrap_or(name)));
        let first_word = |name: &str| bare(name.split(' ').next().unwrap_or(name));
        let (whole, first) = (bare(listed.text()), first_word(listed.text()));
        let is_alike = |member: &str| {
            !whole.is_empty() && (bare(member) == whole || bare(member) == first || first_word(member) == whole)
        };
        let mut others = self.members().map(|(member, _)| member).filter(|member| !apart.contains(member));
        self.near_name(listed, apart).or_else(|| others.find(|&member| is_alike(self.name_of(member))))
    }

    /// Adds all of these players, or none if any is refused.
    pub fn add_players(&mut self, players: &[Player], today: Day) -> Result<(), ValidationError> {
        let mut league = self.clone();
        players.iter().try_for_each(|player| league.add_player(player.clone(), today))?;
        *self = league;
        Ok(())
    }
}
