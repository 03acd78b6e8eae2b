//! Recognises the writer and the time that chat apps and forums put before a message.

use super::dates::{ChatDate, Timestamp};
use crate::import::cells::lineup;

/// The most bytes in a heading that has a line to itself.
const LONGEST: usize = 160;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// The text has no heading.
    #[default]
    Plain,
    /// `Ann: …`, with no time.
    Labelled,
    /// The writer's name alone, with the time after the text, as Signal gives.
    NameAbove,
    /// A name and a time, as Discord, Slack and forums give. Lines with only a time or a date may follow.
    Loose,
    /// Every message has a full heading, as in WhatsApp and Telegram, so any other line is part of a message.
    Strict,
}

pub struct Heading<'a> {
    /// The writer as printed. It is empty for a system line, and if the name is on an earlier line.
    pub writer: &'a str,
    pub date: Option<ChatDate>,
    pub layout: Layout,
    /// The start of the message, if it shares the heading's line.
    pub text: &'a str,
}

impl<'a> Heading<'a> {
    /// Reads `[25/12/2026, 20:14] Ann: …`, `12/25/26, 8:14 PM - Ann: …`, and system lines, which have no writer.
    pub fn before_text(line: &'a str) -> Option<Self> {
        let (when, rest) = if line.starts_with('[') { line.split_once(']')? } else { line.split_once(" - ")? };
        let stamp = Timestamp::parse(when).filter(|stamp| stamp.has_time && !rest.is_empty())?;
        let written = rest.split_once(": ").or(rest.strip_suffix(':').map(|writer| (writer, "")));
        // In "Ann changed the subject to: …", the colon does not follow a name.
        let (writer, text) = written.filter(|(writer, _)| !writer.contains(" changed ")).unwrap_or(("", rest));
        let layout = if stamp.date.is_some() { Layout::Strict } else { Layout::Loose };
        Some(Self { writer: writer.trim(), date: stamp.date, layout, text: text.trim() })
    }

    /// Reads `Ann — Yesterday at 8:14 PM`, `Ann, [20.12.2026 20:14]`, `Post by Ann » Sun Dec 20, 2026 8:14 pm` and
    /// `Ann 8:14 PM`.
    pub fn alone(line: &'a str) -> Option<Self> {
        if line.len() > LONGEST || Timestamp::parse(line).is_some() {
            return None;
        }
        let split = |(at, _)| Some((&line[..at], &line[at + 1..], Timestamp::parse(&line[at..])?));
        let (before, when, stamp) = line.match_indices(' ').find_map(split)?;
        let writer = before.trim_end_matches(['—', '–', '-', '»', '•', '·', ',', ' ']);
        let poster = ["Post by ", "Postby ", "Posted by ", "by "].iter().find_map(|start| writer.strip_prefix(start));
        let heading = Self { writer, date: stamp.date, layout: Layout::Loose, text: "" };
        match before.chars().last()? {
            // Discord leaves out the date of today's messages.
            '—' if !lineup::is_game(writer) => {
                Some(Self { date: stamp.date.or(Some(ChatDate::DaysAgo(0))), ..heading })
            }
            ',' if when.starts_with('[') => Some(Self { layout: Layout::Strict, ..heading }),
            '»' => Some(Self { writer: poster.unwrap_or(writer), ..heading }),
            _ => {
                let writer = poster.unwrap_or(writer);
                (stamp.has_time && could_be_a_writer(writer)).then_some(Self { writer, ..heading })
            }
        }
    }
}

/// Whether text is shaped like a display name: one word, or a few words that do not start in lower case.
pub fn could_be_a_writer(text: &str) -> bool {
    let words = text.split(' ').count();
    let is_short = words == 1 || words <= 4 && !text.split(' ').any(|word| word.starts_with(char::is_lowercase));
    is_short && text.contains(char::is_alphabetic) && !text.ends_with(':') && !lineup::is_game(text)
}

/// Whether a line introduces a quotation, as in "Ann wrote:".
pub fn starts_quotation(line: &str) -> bool {
    let starts = ["Quote from", "Quote:", "Originally Posted by", "Replying to", "[quote", "[QUOTE"];
    let is_forwarded = line.trim_start_matches('[').starts_with("Forwarded");
    is_forwarded || line.contains(" wrote:") || line.contains(" said:") || starts.iter().any(|it| line.starts_with(it))
}
