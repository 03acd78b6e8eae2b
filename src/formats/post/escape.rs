//! Escapes text so that it displays as typed, and never becomes markup, a mention, an emoji code or a link.

use super::PostFormat;
use crate::model::name;

/// A zero-width space. It is invisible, but it interrupts any pattern that a forum's parser is matching.
pub const BREAK: char = '\u{200b}';
/// Keeps the figures after a Hebrew or Arabic name from being drawn to its left.
pub const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
/// A full-width replacement for `@`, because Discord finds `@everyone` even inside a code block.
const WIDE_AT: char = '＠';
/// Sequences without a leading colon that forums turn into a link, a symbol or a smiley. Each is split where `BREAK` is
/// inserted. The break goes before the dot of `www.`, because MyBB treats one after it as part of the address.
#[rustfmt::skip]
const CODES: [(&str, &str); 17] = [
    ("www", "."), ("ftp", "."),
    ("(", "c)"), ("(", "r)"), ("(", "tm)"), ("(", "y)"), ("(", "n)"),
    ("-", ")"), ("-", "("), ("8", ")"), ("=", ")"), ("=", "("), ("=", "d"), ("=", "p"),
    ("o_", "o"), ("^-", "^"), ("??", "?"),
];

/// Escapes text that goes within a line.
pub fn inline(text: &str, format: PostFormat) -> String {
    escaped(&name::tidy(text), format, None)
}

/// Escapes text that starts a line, where `-` or `1.` would start a list.
pub fn line(text: &str, format: PostFormat) -> String {
    let text = name::tidy(text);
    escaped(&text, format, list_marker(&text))
}

fn list_marker(text: &str) -> Option<usize> {
    let after_digits = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = after_digits.starts_with(['.', ')']) && after_digits[1..].chars().next().is_none_or(|c| c == ' ');
    (numbered || text.starts_with(['-', '+'])).then_some(text.len() - after_digits.len())
}

/// Escapes text that goes in a code block, where the main risk is that it closes the block.
pub fn code(text: &str, format: PostFormat) -> String {
    let mut safe = String::new();
    for c in name::tidy(text).chars() {
        safe.push(if c == '@' && format == PostFormat::Discord { WIDE_AT } else { c });
        // MyBB decodes numeric entities even here.
        if if format.is_bbcode() { matches!(c, '[' | '@' | '&') } else { c == '`' } {
            safe.push(BREAK);
        }
    }
    safe
}

/// Escapes a line for a group chat. Chat apps share no escape syntax, so markup characters are replaced by lookalikes.
pub fn plain(text: &str) -> String {
    let text = name::tidy(text);
    let mut safe = String::new();
    if list_marker(&text).is_some() || text.starts_with(['>', '#']) {
        safe.push(BREAK);
    }
    for (position, c) in text.char_indices() {
        let (before, rest) = text.split_at(position + c.len_utf8());
        let is_letter = |c: char| c.is_ascii_alphanumeric();
        safe.push(match c {
            '_' if text[..position].ends_with(is_letter) && rest.starts_with(is_letter) => c,
            '_' => '＿',
            '*' => '∗',
            '~' => '∼',
            '`' => 'ˋ',
            '|' => '∣',
            '\\' => '∖',
            '@' => WIDE_AT,
            _ => c,
        });
        push_marks(&mut safe, before, rest, None);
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

/// `marker` is the byte offset of a list marker, such as a leading `-`, which is markup only in that position.
fn escaped(text: &str, format: PostFormat, marker: Option<usize>) -> String {
    let mut safe = String::new();
    for (position, c) in text.char_indices() {
        let markup = marker == Some(position) || "\\`*_[]<>|~#".contains(c);
        match format {
            // Not a backslash: old Reddit splits a cell at `\|`.
            PostFormat::Markdown if markup || "&^$@".contains(c) => safe += &format!("&#{};", u32::from(c)),
            PostFormat::Discord if markup => safe.extend(['\\', c]),
            PostFormat::Discord if c == '@' => safe.push(WIDE_AT),
            _ => safe.push(c),
        }
        let (before, rest) = text.split_at(position + c.len_utf8());
        push_marks(&mut safe, before, rest, Some(format));
    }
    safe
}

/// Appends any invisible characters that are needed between `before` and `rest`.
fn push_marks(safe: &mut String, before: &str, rest: &str, format: Option<PostFormat>) {
    if needs_break(before, rest, format) {
        safe.push(BREAK);
    }
    if before.ends_with(name::runs_leftward) && comes_before_a_figure(rest) {
        safe.push(LEFT_TO_RIGHT_MARK);
    }
}

fn comes_before_a_figure(rest: &str) -> bool {
    rest.chars().find(|&c| c.is_ascii_alphanumeric() || name::runs_leftward(c)).is_some_and(|c| c.is_ascii_digit())
}

/// Whether `BREAK` is needed between `before` and `rest`. Escaping is not enough, because forums look for mentions,
/// smilies, symbols and addresses after they undo escapes. `format` is `None` for a group chat.
fn needs_break(before: &str, rest: &str, format: Option<PostFormat>) -> bool {
    let (Some(c), next) = (before.chars().next_back(), rest.chars().next()) else { return false };
    let joined = next.is_some_and(|next| next != ' ');
    let is_bbcode = format.is_some_and(PostFormat::is_bbcode);
    let is_markup = match c {
        '[' => is_bbcode,
        ']' | '<' => joined && format.is_none(),
        // Some forums decode entities.
        '&' => joined && is_bbcode,
        '`' => format == Some(PostFormat::Discord),
        '@' => joined && format.is_some_and(|format| format != PostFormat::Discord),
        '#' | ':' | ';' | '/' => joined,
        '.' => next.is_some_and(|next| next.is_ascii_alphabetic() || !next.is_ascii()),
        _ => false,
    };
    is_markup || splits_a_code(before, rest)
}

/// Whether `before` ends with the first half of one of the [`CODES`], and `rest` starts with its second half.
fn splits_a_code(before: &str, rest: &str) -> bool {
    let before = before.as_bytes();
    let rest = rest.as_bytes();
    CODES.iter().any(|(first, second)| {
        let start = before.len().checked_sub(first.len()).map(|start| &before[start..]);
        start.is_some_and(|start| start.eq_ignore_ascii_case(first.as_bytes()))
            && rest.get(..second.len()).is_some_and(|end| end.eq_ignore_ascii_case(second.as_bytes()))
    })
}
