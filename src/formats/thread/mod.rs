//! Every result in a pasted thread or chat: result links, and sentences such as "Ann beat Bo 11-7".

#[cfg(test)]
mod chat_tests;
pub mod decisions;
mod results;
#[cfg(test)]
mod tests;

pub use results::{MOST_REPORTS, ThreadResults};

use super::link::{self, Link, LinkError, PastedPart};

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
}
