//! Parses a line of a hand-typed list, such as "1. Ann Lee - 437 pts", "Ann: 10" or "2nd Bo".

use crate::import::cells::words::{among, split_where};
use crate::import::cells::{lineup, numbers, values};

/// The longest line that is parsed, in bytes.
const LONGEST: usize = 300;
const MARKS: [char; 9] = [' ', '\t', '-', '–', '—', ':', ',', '=', '.'];

#[derive(Clone, Copy)]
pub struct ListLine<'a> {
    /// Empty if the line has no place, and likewise `points`.
    pub place: &'a str,
    pub name: &'a str,
    pub points: &'a str,
}

impl<'a> ListLine<'a> {
    pub fn read(line: &'a str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| line.len() <= LONGEST)?;
        let line = ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line);
        let (place, rest) = without_place(line).unwrap_or(("", line));
        let (name, points) = without_points(rest).unwrap_or((rest, ""));
        let is_name = name.contains(char::is_alphabetic)
            && !name.contains(['\t', '|', ';', ',', ':', '"'])
            && !name.contains("  ")
            && !name.split(' ').any(|word| word.starts_with(|c: char| c.is_numeric()) && values::is_value(word))
            && !lineup::is_game(name);
        is_name.then_some(Self { place, name, points })
    }

    pub fn has_result(&self) -> bool {
        !self.place.is_empty() || !self.points.is_empty()
    }
}

fn without_place(line: &str) -> Option<(&str, &str)> {
    let (place, rest) = split_where(line.trim_start_matches('='), |c| !c.is_ascii_digit());
    let rest = [".", ")", "=", "st", "nd", "rd", "th"].iter().find_map(|mark| rest.strip_prefix(mark))?;
    let name = rest.trim_start_matches(MARKS);
    (!place.is_empty()
        && (name != rest || !line[place.len()..].starts_with(char::is_alphabetic))
        && name.starts_with(|c: char| !c.is_numeric()))
    .then_some((place, name))
}

fn without_points(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_suffix(')').unwrap_or(text);
    let (before, unit) = text.split_at(text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.').len());
    let has_unit = among("pt pts point points vp vps", &unit.trim_end_matches('.').to_lowercase());
    let text = if has_unit { before.trim_end() } else { text };
    let figure_at = text.trim_end_matches(|c: char| c.is_numeric() || ".,-".contains(c)).len();
    let points = text[figure_at..].trim_start_matches([',', '.']);
    let name = &text[..text.len() - points.len()];
    let bare = name.trim_end_matches(|c| c == '(' || c != '.' && MARKS.contains(&c));
    (bare != name && numbers::points(points, false).is_some()).then_some((bare, points))
}
