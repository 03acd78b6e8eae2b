//! One post as several messages, each of which can be read alone.

use std::ops::Range;

use super::{Block, Post, PostFormat};

impl Post {
    pub const MOST_MESSAGES: usize = 10;

    /// Splits the post. `None` if it needs too many messages, or if one line or the link is too long for a message.
    pub fn in_messages(&self, format: PostFormat) -> Option<Vec<Self>> {
        let lines = self.blocks.iter().map(Block::lines).sum::<usize>() + usize::from(self.link.is_some());
        let mut messages = Vec::new();
        let mut start = 0;
        while start < lines {
            let count = most(lines - start, |count| self.excerpt(start..start + count).fits(format));
            if count == 0 || messages.len() == Self::MOST_MESSAGES {
                return None;
            }
            messages.push(self.excerpt(start..start + count));
            start += count;
        }
        Some(messages)
    }

    /// A post with only these lines, numbered across all blocks.
    /// The title goes with line 0, and the link is the last line.
    fn excerpt(&self, lines: Range<usize>) -> Self {
        let mut blocks = Vec::new();
        let mut passed = 0;
        for block in &self.blocks {
            let within = |line: usize| line.saturating_sub(passed).min(block.lines());
            let own = within(lines.start)..within(lines.end);
            blocks.extend((!own.is_empty()).then(|| block.excerpt(own)));
            passed += block.lines();
        }
        Self {
            title: if lines.start == 0 { self.title.clone() } else { String::new() },
            blocks,
            link: lines.contains(&passed).then(|| self.link.clone()).flatten(),
        }
    }
}

impl Block {
    fn lines(&self) -> usize {
        match self {
            Self::Text(_) => 1,
            Self::List { items, .. } => items.len(),
            Self::Table { rows, .. } => rows.len(),
        }
    }

    fn excerpt(&self, lines: Range<usize>) -> Self {
        match self {
            Self::Text(_) => self.clone(),
            Self::List { heading, items } => Self::List { heading: heading.clone(), items: items[lines].to_vec() },
            Self::Table { head, rows, text_columns } => {
                Self::Table { head: head.clone(), rows: rows[lines].to_vec(), text_columns: text_columns.clone() }
            }
        }
    }
}

/// The greatest count up to `limit` that fits, to within a sixteenth. The search grows by doubling, so it never tries a
/// count much more than twice the answer.
fn most(limit: usize, fits: impl Fn(usize) -> bool) -> usize {
    let mut good = 0;
    let mut bad = limit + 1;
    while bad - good > 1 && (bad > limit || bad - good > good / 16) {
        let count = (2 * good + 1).min(good.midpoint(bad));
        if fits(count) { good = count } else { bad = count }
    }
    good
}
