//! Numbers, yes and no, and the other small things that cells hold.

use super::problem::{Remark, Report, RowRefusal, unreadable};
use super::words::{among, plain, split_where, squeezed, starts_with_ignoring_case};
use super::{dates, results};
use crate::model::game::Press;
use crate::model::number;
use crate::model::range::Range;

const PRESS: [&str; 4] =
    ["partial full regular normal standard white yes", "broadcast public", "none no gunboat", "realtime rt live"];

/// Whether a cell is a date, a number or a result, and so neither a name nor a heading.
pub fn is_value(cell: &str) -> bool {
    is_number(cell) || dates::is_date(cell) || results::is_result(cell)
}

pub fn is_number(cell: &str) -> bool {
    quantity(cell, false).is_some()
}

/// Whether a cell says that it has nothing to say.
pub fn is_blank(cell: &str) -> bool {
    cell.is_empty() || cell.len() <= 4 && among("- -- n/a na null", &plain(cell))
}

pub fn flag(cell: &str) -> Option<bool> {
    if is_blank(cell) {
        return Some(false);
    }
    let word = squeezed(cell);
    if among("yes y true x 1 ja oui si wahr vrai verdadero waar", &word) || among("✓ ✔ ✅", cell) {
        return Some(true);
    }
    among("no n false 0 nein non nee falsch faux falso onwaar", &word).then_some(false)
}

pub fn yes_or_no(cell: &str) -> Result<bool, RowRefusal> {
    flag(cell).ok_or_else(|| unreadable(cell, "yes or no"))
}

/// The reason, which may be empty, if a cell of the `unrated` column says that the game is.
pub fn unrated(cell: &str) -> Option<&str> {
    match flag(cell) {
        Some(unrated) => unrated.then_some(""),
        None if starts_with_ignoring_case(cell, "yes: ") => cell.get("yes: ".len()..),
        None => Some(cell),
    }
}

/// Whether a reason can stand alone in the `unrated` column. Any other comes after "yes: ".
pub fn reads_as_reason(reason: &str) -> bool {
    unrated(reason) == Some(reason)
}

pub fn press(cell: &str) -> Option<Press> {
    let word = squeezed(cell);
    let word = word.strip_suffix("press").unwrap_or(&word);
    PRESS.iter().position(|list| among(list, word)).map(|index| Press::ALL[index])
}

/// A part of a whole: 0.5, 50%, 1/2 or ½.
pub fn part(cell: &str) -> Option<f64> {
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

/// A number as a spreadsheet shows it, and whether its one mark could be either kind, as in 1,616.
/// `grouped` settles that doubt in favour of thousands.
pub fn quantity(cell: &str, grouped: bool) -> Option<(f64, bool)> {
    let text = plain(cell);
    let bracketed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
    let (figure, unit) = split_where(bracketed.unwrap_or(&text), &|c| !c.is_ascii_digit() && !"+-.,'’ ".contains(c));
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

/// A number in a range. One that could be read two ways is read the likelier, and remarked on.
pub fn amount(
    cell: &str,
    what: &'static str,
    range: Range,
    usual: f64,
    report: &mut Report,
) -> Result<f64, RowRefusal> {
    let read = |grouped| quantity(cell, grouped).ok_or_else(|| unreadable(cell, "a number"));
    let (mut value, doubt) = read(false)?;
    if doubt {
        // 1,616 is a rating in thousands, and 987.125 one with decimals. The same goes for any usual size.
        if value.abs() * 30.0 < usual || range.whole && !number::is_whole(value) {
            value = read(true)?.0;
        }
        if value.abs() < 100.0 || value.abs() >= 1000.0 {
            report.remark_once(Remark::ReadAs(cell, &number::plain(value)));
        }
    }
    range.check(what, value)?;
    Ok(value)
}

/// The points that a side made in one game.
pub fn score(cell: &str) -> Result<f64, RowRefusal> {
    quantity(cell, true).map(|(value, _)| value).or_else(|| part(cell)).ok_or_else(|| unreadable(cell, "a score"))
}
