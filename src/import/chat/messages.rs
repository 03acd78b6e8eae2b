//! Splits pasted text into messages, each with its writer and its date.

use std::mem;

use super::dates::{ChatDate, Timestamp};
use super::heading::{self, Heading, Layout};
use super::members::Members;
use crate::import::cells::lineup;
use crate::import::cells::words::among;
use crate::model::name;

/// Discord's badges and its dash, which are copied as lines between a name and its time.
const BADGES: &str = "OP APP BOT MOD —";
/// Lines that an app adds around a message.
const FURNITURE: [&str; 8] = ["Top", "Quote", "Reply", "Like", "Image", "NEW", "New", "Click to expand..."];

#[derive(Clone, Default)]
pub struct Message {
    /// The writer as the app printed them, or empty if that is not known.
    pub writer: String,
    pub date: Option<ChatDate>,
    /// The writer's own lines.
    pub lines: Vec<String>,
    /// The lines that are, or may be, someone else's words.
    pub quoted: Vec<String>,
    /// The line that gave the writer and the time, which tells apart messages with the same words.
    pub heading: String,
    /// The number of the piece of text that the message starts in. Links separate the pieces.
    pub piece: usize,
    layout: Layout,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Quotation {
    #[default]
    Outside,
    /// The last line was "Ann wrote:" or the like.
    Introduced,
    /// The quotation has no `>` marks, so nothing shows where it ends and the writer's words begin.
    Unmarked,
}

#[derive(Default)]
struct Splitter {
    finished: Vec<Message>,
    current: Message,
    quotation: Quotation,
    /// The last date that had a line to itself. It applies to the messages below that have none.
    divider: Option<ChatDate>,
    piece: usize,
}

/// Splits the numbered pieces of a text, in which a message may run on from one piece to the next.
pub fn split<'a>(pieces: impl Iterator<Item = (usize, &'a str)>, members: &Members) -> Vec<Message> {
    let mut splitter = Splitter::default();
    for (piece, text) in pieces {
        splitter.piece = piece;
        text.lines().for_each(|line| splitter.take(&name::tidy(line), members));
    }
    splitter.finished.push(splitter.current);
    splitter.finished.retain(|message| !message.lines.is_empty() || !message.quoted.is_empty());
    splitter.finished
}

impl Splitter {
    fn start(&mut self, heading: &str, writer: &str, date: Option<ChatDate>, layout: Layout) {
        let next = Message {
            writer: writer.to_owned(),
            date: date.or(self.divider),
            heading: heading.to_owned(),
            piece: self.piece,
            layout,
            ..Message::default()
        };
        self.finished.push(mem::replace(&mut self.current, next));
        self.quotation = Quotation::Outside;
    }

    fn take(&mut self, line: &str, members: &Members) {
        let layout = self.current.layout;
        let is_strict = layout == Layout::Strict;
        let is_quoted = line.starts_with('>') || heading::starts_quotation(line);
        // A dash or a » marks a heading even after a WhatsApp message, since two chats may be pasted together.
        let fits = |found: &Heading| !is_strict || found.layout == layout || line.contains(['—', '»']);
        let is_one_writer = |found: &Heading| members.named_in(found.writer).len() < 2;
        let heading = Heading::alone(line).filter(|found| !is_quoted && fits(found) && is_one_writer(found));
        if line.is_empty() {
            if matches!(layout, Layout::Plain | Layout::Labelled) {
                self.start("", "", None, Layout::Plain);
            }
        } else if let Some(Heading { writer, date, layout, text }) = Heading::before_text(line).or(heading) {
            let is_name = |above: &str| members.named_in(above).len() < 2 && !lineup::is_game(above);
            let above = (writer.is_empty() && text.is_empty()).then(|| self.take_name_above(is_name)).flatten();
            self.start(&line[..line.len() - text.len()], above.as_deref().unwrap_or(writer), date, layout);
            self.add(text);
        } else if is_strict || is_quoted {
            self.add(line);
        } else if let Some(stamp) = Timestamp::parse(line) {
            // The date under "Ann wrote:" is the quotation's.
            if self.quotation != Quotation::Introduced {
                self.take_timestamp(line, stamp, members);
            }
        } else if line.starts_with("Re: ") {
            // A forum's subject line repeats the first post's words above every reply.
            self.start("", "", None, Layout::Plain);
            self.current.quoted.push(line.to_owned());
        } else if layout == Layout::Loose {
            self.add(line);
        } else {
            self.take_untimed(line, members);
        }
    }

    /// Takes a line of a text that has no timed headings.
    fn take_untimed(&mut self, line: &str, members: &Members) {
        let line = line.trim_start_matches(['-', '•', ' ']);
        let (label, text) = line.split_once(": ").unwrap_or_default();
        if let Some(stamp) = Timestamp::parse(label) {
            self.start(label, "", stamp.date, Layout::Plain);
            self.add(text);
        } else if members.find(label).is_some() {
            self.start(label, label, None, Layout::Labelled);
            self.add(text);
        } else if members.find(line).is_some() {
            self.start(line, line, None, Layout::NameAbove);
        } else {
            // A list stays with a line such as "My predictions:". Other lines without a writer stand alone.
            let is_listed = self.current.lines.first().is_some_and(|first| first.ends_with(':'));
            let runs_on = is_listed || self.current.layout != Layout::Plain || self.quotation != Quotation::Outside;
            if !runs_on || heading::could_be_a_writer(label) {
                self.start("", "", None, Layout::Plain);
            }
            self.add(line);
        }
    }

    /// Takes a line that holds only a date or a time.
    fn take_timestamp(&mut self, line: &str, stamp: Timestamp, members: &Members) {
        let has_text = !self.current.lines.is_empty();
        // Square brackets mark a further message from the same writer, so the line above is rarely a name.
        let is_name = |above: &str| {
            let is_stranger = !line.starts_with('[') && heading::could_be_a_writer(above);
            members.find(above).is_some() || is_stranger && members.named_in(above).len() < 2
        };
        // Some forums print the date and time above the writer's name.
        if !stamp.has_time || self.current.layout == Layout::Plain {
            self.divider = stamp.date.or(self.divider);
        }
        if !stamp.has_time && (has_text || self.current.layout != Layout::NameAbove) {
            self.start("", "", None, Layout::Plain);
        } else if self.current.layout == Layout::NameAbove && has_text {
            // The time closes the message, and the next may be from someone whose name is not printed.
            self.current.date = stamp.date.or(self.current.date);
            self.start("", "", None, Layout::Plain);
        } else if let Some(writer) = self.take_name_above(is_name) {
            self.start(line, &writer, stamp.date, Layout::Loose);
        } else {
            // The same writer carries on.
            let Message { writer, date, layout, .. } = self.current.clone();
            self.start(line, &writer, stamp.date.or(date), layout);
        }
    }

    /// Removes and returns the name on the line above a time, which was taken for the end of the last message.
    fn take_name_above(&mut self, is_name: impl Fn(&str) -> bool) -> Option<String> {
        let message = &mut self.current;
        if message.layout == Layout::NameAbove && message.lines.is_empty() {
            return Some(message.writer.clone());
        }
        let lines = if self.quotation == Quotation::Unmarked { &mut message.quoted } else { &mut message.lines };
        lines.pop_if(|line| is_name(line))
    }

    fn add(&mut self, line: &str) {
        // A count of reactions or replies, or a post's number.
        let count = line.trim_start_matches('#').trim_end_matches(" replies").trim_end_matches(" reply");
        if line.is_empty() || count.parse::<u16>().is_ok() || among(BADGES, line) || FURNITURE.contains(&line) {
            return;
        }
        // Telegram names the message that is answered, without quoting it.
        if line.starts_with("[In reply to ") && line.ends_with(']') {
            return;
        }
        if let Some(quoted) = line.strip_prefix('>') {
            self.current.quoted.push(quoted.trim_start_matches(['>', ' ']).to_owned());
            self.quotation = Quotation::Outside;
        } else if heading::starts_quotation(line) {
            // The quotation may begin on this line.
            let is_bare = line.ends_with(':') && line.split(' ').count() <= 3;
            self.current.quoted.extend((!is_bare).then(|| line.to_owned()));
            self.quotation = Quotation::Introduced;
        } else if self.quotation == Quotation::Outside {
            self.current.lines.push(line.to_owned());
        } else {
            self.current.quoted.push(line.to_owned());
            self.quotation = Quotation::Unmarked;
        }
    }
}
