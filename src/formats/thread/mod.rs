//! Every result in a pasted thread or chat: result links, and sentences such as "Ann beat Bo 11-7".

#[cfg(test)]
mod tests;

use super::link::{self, Link, LinkError, PastedPart};
use crate::import::chat::heading::MessageHeader;
use crate::import::chat::sentence;
use crate::import::chat::tokens::Lexicon;
use crate::import::reports::ReportedResult;
use crate::league::League;
use crate::model::day::Day;
use crate::model::{name, number};

/// The most results that are listed from one paste. A keeper cannot review more at once.
pub const MOST_REPORTS: usize = 200;
/// A line with more bytes than this is taken for prose, and is not searched for results.
const LONGEST_LINE: usize = 1_000;
/// The most characters that can be pasted, not counting links. That is about 8,000 chat messages.
const MOST_TEXT_CHARS: usize = 500_000;
/// The most characters that can be pasted in all. It leaves room for the longest link, wrapped and quoted.
const MOST_PASTED_CHARS: usize = 2_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That is too long, and was not pasted. The limit is 500,000 characters of text, or 2,500,000 with links. \
     Paste only the messages since you last took in results."
)]
pub struct ThreadTooLong;

enum ThreadPart {
    Text(String),
    Link { payload: String, link: Box<Link> },
    Broken(LinkError),
}

pub struct Thread(Vec<ThreadPart>);

/// What a thread holds for one league.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThreadResults {
    pub reports: Vec<ReportedResult>,
    /// A message for each thing that looked like a result but is not in `reports`, saying why.
    pub passed_over: Vec<String>,
}

impl Thread {
    /// Checks that the text is within the limits.
    /// Call it before [`Self::read`], which takes many seconds on longer text.
    pub fn check_length(pasted: &str) -> Result<(), ThreadTooLong> {
        let text_chars = |piece: &PastedPart| if let PastedPart::Text(text) = piece { text.chars().count() } else { 0 };
        match pasted.chars().count() {
            ..=MOST_TEXT_CHARS => Ok(()),
            ..=MOST_PASTED_CHARS
                if link::pieces_of(pasted).iter().map(text_chars).sum::<usize>() <= MOST_TEXT_CHARS =>
            {
                Ok(())
            }
            _ => Err(ThreadTooLong),
        }
    }

    pub fn read(pasted: &str) -> Self {
        let part = |piece| match piece {
            PastedPart::Text(text) => ThreadPart::Text(text),
            PastedPart::Payload(payload) => match payload.and_then(|payload| Ok((link::open(&payload)?, payload))) {
                Ok((link, payload)) => ThreadPart::Link { payload, link: Box::new(link) },
                Err(error) => ThreadPart::Broken(error),
            },
        };
        Self(link::pieces_of(pasted).into_iter().map(part).collect())
    }

    /// The valid links in the thread, each with its payload.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = (&str, &Link)> {
        self.0.iter().filter_map(|part| match part {
            ThreadPart::Link { payload, link } => Some((payload.as_str(), &**link)),
            _ => None,
        })
    }

    pub fn findings(&self, league: &League, today: Day) -> ThreadResults {
        let mut findings = ThreadResults::default();
        let lexicon = Lexicon::of(league);
        let mut heading = MessageHeader::default();
        for part in &self.0 {
            match part {
                ThreadPart::Text(text) => {
                    for line in text.lines().filter(|line| line.len() <= LONGEST_LINE) {
                        findings.read_line(&name::tidy(line), &mut heading, &lexicon, today);
                    }
                }
                ThreadPart::Link { link, .. } => findings.take_link(link, league),
                ThreadPart::Broken(error) => findings.passed_over.push(error.to_string()),
            }
        }
        if findings.passed_over.len() > MOST_REPORTS {
            let rest = findings.passed_over.split_off(MOST_REPORTS).len();
            findings.passed_over.push(format!("And {} more.", number::grouped(rest)));
        }
        if findings.reports.len() > MOST_REPORTS {
            let rest = findings.reports.split_off(MOST_REPORTS).len();
            findings
                .passed_over
                .push(format!("Only the first {MOST_REPORTS} are listed. Paste the other {rest} apart."));
        }
        findings
    }
}

impl ThreadResults {
    fn take_link(&mut self, link: &Link, league: &League) {
        let Link::Result { league_id, league_name, rules, draft } = link else { return };
        if !league.may_be(league_id, league_name, rules) {
            return self.passed_over.push(format!("“{}” is for another league, {league_name}.", draft.describe(rules)));
        }
        // Replies often quote a link, so skip a result that is already listed.
        if self.reports.iter().take(MOST_REPORTS).all(|known| known.draft != *draft) {
            self.reports.push(ReportedResult { draft: draft.clone(), sentence: None, is_dated: true });
        }
    }

    fn read_line(&mut self, line: &str, heading: &mut MessageHeader, lexicon: &Lexicon, today: Day) {
        let message = heading.read(line, lexicon, today);
        let tokens = lexicon.tokens(message, heading.speaker.as_ref());
        let (drafts, is_whole) = sentence::games(&tokens, lexicon.league, heading.day, today);
        let report = |(draft, is_dated)| ReportedResult { draft, sentence: Some(line.to_owned()), is_dated };
        self.reports.extend(drafts.into_iter().map(report));
        if !is_whole {
            self.passed_over.push(format!("“{line}” may hold a result that could not be read."));
        }
    }
}
