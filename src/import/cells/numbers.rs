//! Numbers and scores as spreadsheets show them.

use super::words::{among, plain, split_where};
use crate::model::number;
use crate::model::score::Score;

pub fn is_number(cell: &str) -> bool {
    quantity(cell, false).is_some()
}

/// Parses a number that may be written as a fraction: 0.5, 50%, 1/2 or ½.
pub fn part(cell: &str) -> Option<f64> {
    if let Ok(whole) = cell.parse::<i32>() {
        return Some(whole.into());
    }
    let text = plain(cell);
    let value = if let Some(percent) = text.strip_suffix('%') {
        number::parse(percent)? / 100.0
    } else if let Some(whole) = text.strip_suffix('½') {
        0.5 + if whole.is_empty() { 0.0 } else { number::parse(whole)? }
    } else if let Some((above, below)) = text.split_once('/') {
        number::parse(above)? / number::parse(below).filter(|&below| below > 0.0)?
    } else {
        number::parse(&text)?
    };
    Some(number::kept(value))
}

/// Parses a number as a spreadsheet shows it. Also returns whether it is ambiguous, like 1,616, whose comma may be a
/// decimal mark or a thousands separator. With `grouped`, such a mark is read as a thousands separator.
pub fn quantity(cell: &str, grouped: bool) -> Option<(f64, bool)> {
    if let Ok(whole) = cell.parse::<i32>() {
        return Some((whole.into(), false));
    }
    let text = plain(cell);
    let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let (figure, unit) = split_where(bracketed.unwrap_or(&text), |c| !c.is_ascii_digit() && !"+-.,'’ ".contains(c));
    if !(unit.is_empty() || unit.starts_with('(') || among("* ? p pt pts point points elo games st nd rd th", unit)) {
        return None;
    }
    let figure = figure.trim();
    let is_mark = |c: char| !c.is_ascii_digit() && c != '+' && c != '-';
    let groups: Vec<&str> = figure.split(is_mark).collect();
    let marks: Vec<char> = figure.chars().filter(|&c| is_mark(c)).collect();
    let lead = groups.first()?.trim_start_matches(['+', '-']);
    let could_group = (1..=3).contains(&lead.len()) && !lead.starts_with('0');
    let doubt = could_group && matches!(marks[..], ['.' | ',']) && groups.last()?.len() == 3;
    let has_fraction = match marks[..] {
        ['.' | ','] => !(doubt && grouped),
        [first, .., last @ ('.' | ',')] => first != last,
        _ => false,
    };
    let (whole, fraction) = groups.split_at(groups.len() - usize::from(has_fraction));
    if whole.len() > 1 && !(could_group && whole[1..].iter().all(|group| group.len() == 3)) {
        return None;
    }
    let value = number::parse(&format!("{}.{}", whole.concat(), fraction.concat()))?;
    Some((if bracketed.is_some() { 0.0 - value } else { value }, doubt))
}

/// Parses one side's points, which may be a fraction such as ½.
pub fn points(cell: &str, grouped: bool) -> Option<f64> {
    quantity(cell, grouped).map(|(value, _)| value).or_else(|| part(cell)).or_else(|| race_time(cell))
}

/// Parses a time such as 2:30.524 into seconds. The decimals tell it from a score such as 2:30.
fn race_time(cell: &str) -> Option<f64> {
    let (minutes, seconds) =
        cell.split_once(':').filter(|(_, seconds)| seconds.find('.') == Some(2) && seconds.len() > 4)?;
    Some(f64::from(minutes.parse::<u16>().ok()?) * 60.0 + number::parse(seconds)?)
}

/// Whether the mark in a column's ambiguous numbers, such as 1,616, separates thousands. A column has one notation, so
/// its other cells decide if they can. Otherwise the reading nearer to the `usual` size wins.
pub fn has_thousands<'a>(cells: impl Iterator<Item = &'a str>, usual: Option<f64>) -> bool {
    let mut open = None;
    let mut decimal_marks = Vec::new();
    let mut plain_sizes = Vec::new();
    for cell in cells {
        let mark = cell.chars().rfind(|c| matches!(c, '.' | ','));
        match quantity(cell, false) {
            Some((value, true)) => open = open.or(mark.zip(Some(value.abs()))),
            Some((value, false)) if mark.is_some() && !number::is_whole(value) => decimal_marks.extend(mark),
            Some((value, false)) => plain_sizes.push(value.abs()),
            None => {}
        }
    }
    let Some((mark, small)) = open else { return false };
    if !decimal_marks.is_empty() {
        return !decimal_marks.contains(&mark);
    }
    // The two readings differ by a factor of 1,000, so 30 times the smaller is about halfway between them.
    let largest = plain_sizes.into_iter().reduce(f64::max);
    usual.or(largest).map_or(mark == ',', |size| size > small * 30.0)
}

/// Parses a whole score, as in "11-7" or "6-4, 6-7(5), 6-2". Details in round brackets are ignored.
pub fn score(cell: &str) -> Option<Score> {
    if cell.contains('/') && cell.contains(':') || !cell.starts_with(|c: char| c.is_numeric() || matches!(c, '-' | '−'))
    {
        return None;
    }
    let outside: String = cell.split(['(', ')']).step_by(2).collect();
    let has_slashes = outside.matches('/').count() > 1 && outside.contains(' ') && !outside.contains(['-', '–', ':']);
    let outside =
        if has_slashes { outside.replace('/', "-") } else { outside.replace("1/2", "½") }.replace(['[', ']'], " ");
    // Commas separate sets. If that fails, as in 0,5-0,5, they are read as decimal marks.
    let score = Score::parse(&outside).or_else(|_| Score::parse(&outside.replace(',', "."))).ok()?;
    (!score.is_empty()).then_some(score)
}

/// Whether a score is 0–0 throughout, which may stand for a game that was not played.
pub fn is_nil(score: &Score) -> bool {
    !score.is_empty() && score.0.iter().flatten().all(|&points| points == 0.0)
}

/// Whether a cell is a score between two sides.
pub fn is_score(cell: &str) -> bool {
    score(cell).is_some_and(|score| score.0.iter().all(|part| part.len() == 2))
}
