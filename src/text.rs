//! Putting text into a message: listing it, and shortening it, since a key or a value in a file can be megabytes long.

/// How many characters of a key, a cell or a value are quoted.
const EXCERPT_CHARS: usize = 40;
/// How many characters are kept at each end of another library's message.
const MESSAGE_END_CHARS: usize = 250;

/// As much of a key, a cell or a value as a message should quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT_CHARS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Another library's message, which may quote a value whole, without its middle. Its end says what was expected where.
pub fn abridged(message: &str) -> String {
    let head = message.char_indices().nth(MESSAGE_END_CHARS);
    let tail = message.char_indices().nth_back(MESSAGE_END_CHARS - 1);
    match head.zip(tail) {
        Some(((end, _), (start, _))) if end < start => format!("{}…{}", &message[..end], &message[start..]),
        _ => message.to_owned(),
    }
}

/// As in "Ann, Bo and Cy". `None` if there is nothing to list.
pub fn listed(items: &[String]) -> Option<String> {
    let (last, others) = items.split_last()?;
    Some(if others.is_empty() { last.clone() } else { format!("{} and {last}", others.join(", ")) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_and_before_its_last_item() {
        let names = ["Ann", "Bo", "Cy"].map(String::from);
        let lists = [0, 1, 2, 3].map(|count| listed(&names[..count]));
        assert_eq!(
            lists.each_ref().map(Option::as_deref),
            [None, Some("Ann"), Some("Ann and Bo"), Some("Ann, Bo and Cy")]
        );
    }

    #[test]
    fn only_long_text_is_shortened() {
        assert_eq!(excerpt(&"é".repeat(40)), "é".repeat(40));
        assert_eq!(excerpt(&"é".repeat(41)), "é".repeat(40) + "…");
        assert_eq!(abridged(&"é".repeat(500)), "é".repeat(500));
        assert_eq!(abridged(&format!("{0}x{0}", "é".repeat(250))), format!("{0}…{0}", "é".repeat(250)));
    }
}
