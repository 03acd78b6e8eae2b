//! Text that reads as it was typed, and can be neither markup, a mention, an emoji code nor a link.

use super::Format;
use crate::model::name;

/// A zero-width space: unseen, but it ends whatever a parser had begun to match.
const BREAK: char = '\u{200b}';
/// Keeps the figures after a Hebrew or Arabic name from being drawn to its left.
pub const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
/// Discord finds `@everyone` even inside a code block.
const WIDE_AT: char = '＠';

/// For text within a line.
pub fn inline(text: &str, format: Format) -> String {
    escaped(&name::tidy(text), format, None)
}

/// For text that starts a line, where `-` or `1.` would start a list.
pub fn line(text: &str, format: Format) -> String {
    let text = name::tidy(text);
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits.starts_with(['.', ')']) && after_digits[1..].chars().next().is_none_or(|c| c == ' ');
    let marker = (numbered || text.starts_with(['-', '+'])).then_some(text.len() - after_digits.len());
    escaped(&text, format, marker)
}

/// For text in a code block, which only has to be kept from closing it.
pub fn code(text: &str, format: Format) -> String {
    let mut safe = String::new();
    for c in name::tidy(text).chars() {
        safe.push(if c == '@' && format == Format::Discord { WIDE_AT } else { c });
        if if format.is_bbcode() { c == '[' || c == '@' } else { c == '`' } {
            safe.push(BREAK);
        }
    }
    safe
}

/// Percent-encodes what would end `[url=…]` or `[…](…)` early.
pub fn url(address: &str) -> String {
    let mut safe = String::new();
    for byte in address.bytes() {
        if byte.is_ascii_graphic() && !b"[]()<>\"'`\\".contains(&byte) {
            safe.push(char::from(byte));
        } else {
            safe += &format!("%{byte:02x}");
        }
    }
    safe
}

/// `marker` is the position of a character that is markup only where it stands.
fn escaped(text: &str, format: Format, marker: Option<usize>) -> String {
    let mut safe = String::new();
    for (position, c) in text.char_indices() {
        let markup = marker == Some(position) || "\\`*_[]<>|~#".contains(c);
        match format {
            // Not a backslash: old Reddit splits a cell at `\|`.
            Format::Markdown if markup || "&^$@".contains(c) => safe += &format!("&#{};", u32::from(c)),
            Format::Discord if markup => safe.extend(['\\', c]),
            Format::Discord if c == '@' => safe.push(WIDE_AT),
            _ => safe.push(c),
        }
        let next = text[position + c.len_utf8()..].chars().next();
        if needs_break(c, next, format) {
            safe.push(BREAK);
        }
        if name::runs_leftward(c) && comes_before_a_figure(&text[position + c.len_utf8()..]) {
            safe.push(LEFT_TO_RIGHT_MARK);
        }
    }
    safe
}

fn comes_before_a_figure(rest: &str) -> bool {
    rest.chars().find(|&c| c.is_ascii_alphanumeric() || name::runs_leftward(c)).is_some_and(|c| c.is_ascii_digit())
}

/// Forums look for mentions, smilies and addresses after they have undone any escapes.
fn needs_break(c: char, next: Option<char>, format: Format) -> bool {
    let joined = next.is_some_and(|next| next != ' ');
    match c {
        '[' => format.is_bbcode(),
        // Some forums decode entities.
        '&' => joined && format.is_bbcode(),
        '`' => format == Format::Discord,
        '@' => joined && format != Format::Discord,
        '#' | ':' | ';' | '/' => joined,
        '.' => next.is_some_and(|next| next.is_ascii_alphabetic() || !next.is_ascii()),
        _ => false,
    }
}
