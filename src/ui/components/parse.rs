//! Parses a field's text into a value, or gives an error that says what to enter.

use ladderbook::model::day::Day;
use ladderbook::model::number;
use ladderbook::model::range::Range;
use ladderbook::text::excerpt;

/// Why a field has no value.
#[derive(Clone, Debug, PartialEq)]
pub enum FieldError {
    /// More typing may make the text valid, so the message is hidden while the field has the focus.
    Unfinished(String),
    Wrong(String),
}

pub fn read_number(typed: &str, range: Range) -> Result<f64, FieldError> {
    let typed = typed.trim().trim_end_matches('%');
    let wanted = || format!("Enter {}.", range.wanted());
    match number::parse(typed) {
        Some(_) if range.max >= 1000.0 && may_group_thousands(typed) && (range.whole || !is_plain_decimal(typed)) => {
            let mark = if typed.contains(',') { "comma" } else { "point" };
            let bare = typed.replace([',', '.'], "");
            let fraction = if range.whole { "" } else { " If not, add a 0." };
            Err(FieldError::Wrong(format!("Leave out the {mark} if you mean {bare}.{fraction}")))
        }
        Some(value) if range.holds(value) => Ok(value),
        Some(value) if (0.0..range.min).contains(&value) => Err(FieldError::Unfinished(wanted())),
        None if matches!(typed, "" | "-" | "−" | "+" | "." | ",") => Err(FieldError::Unfinished(wanted())),
        _ => Err(FieldError::Wrong(wanted())),
    }
}

/// Formats a number so that [`read_number`] parses it back to the same value.
pub fn number_text(value: f64) -> String {
    let text = number::plain(value);
    if may_group_thousands(&text) && !is_plain_decimal(&text) { text + "0" } else { text }
}

/// Whether the separator is ambiguous. "1,250" and "1.250" are each 1250 to some people, and 1¼ to others.
fn may_group_thousands(typed: &str) -> bool {
    let digits = typed.trim_start_matches(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
    let Some((whole, fraction)) = digits.split_once(['.', ',']) else { return false };
    (1..=3).contains(&whole.len()) && !whole.starts_with('0') && fraction.len() == 3
}

/// Whether to read the point as a decimal point anyway. Ratings and board scores are written like "112.630", and none
/// of them comes near 112,630.
fn is_plain_decimal(typed: &str) -> bool {
    typed.contains('.') && number::parse(typed).is_some_and(|value| value.abs() >= 10.0)
}

/// Formats a stored rating for a field, rounded to two decimals.
pub fn rating_text(rating: f64) -> String {
    number_text(number::round(100.0 * rating) / 100.0)
}

pub fn read_day(typed: &str) -> Result<Day, FieldError> {
    let unfinished = || FieldError::Unfinished("Enter a whole date, with a year of four digits.".to_owned());
    Day::from_iso(typed.trim()).ok_or_else(unfinished)
}

/// The error for an empty or unknown choice. A damaged link can name a choice that does not exist.
pub fn no_such_choice(chosen: &str) -> FieldError {
    match chosen {
        "" => FieldError::Unfinished("Choose one.".to_owned()),
        _ => FieldError::Wrong(format!("“{}” is not one of the choices. Choose one.", excerpt(chosen))),
    }
}
