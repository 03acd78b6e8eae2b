//! Forum posts. A post is built once as plain data, and then rendered in each forum's markup.

mod builder;
pub mod escape;
mod history;
mod links;
mod messages;
pub mod season;
mod standings;
mod table;
#[cfg(test)]
mod tests;
pub mod tournament;

pub use self::builder::{FittingPlan, PostBuilder, PostPlan};
pub use self::escape::plain;
pub use self::history::{Corrections, PostHistory};
pub use self::links::{AttachedLink, LabelledLink, PostLinks, lasting_address};
pub use self::standings::{StandingsReport, movement};
use crate::model::name;

/// phpBB breaks `[url=…]` above 8,191 characters.
const LONGEST_LABELLED_ADDRESS: usize = 8_000;
/// The size of MyBB's database column for a post.
const MYBB_BYTES: usize = 65_535;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostFormat {
    /// BBCode, with padded text in `[code]` for a table.
    Code,
    BbTable,
    Markdown,
    Discord,
}

impl PostFormat {
    pub const ALL: [Self; 4] = [Self::Code, Self::BbTable, Self::Markdown, Self::Discord];

    pub fn name(self) -> &'static str {
        match self {
            Self::Code => "Code block (phpBB)",
            Self::BbTable => "BBCode table (XenForo)",
            Self::Markdown => "Markdown (Reddit)",
            Self::Discord => "Discord",
        }
    }

    pub fn places(self) -> &'static str {
        match self {
            Self::Code => "phpBB and MyBB",
            Self::BbTable => "XenForo and vBulletin",
            Self::Markdown => "Reddit and Discourse",
            Self::Discord => "Discord",
        }
    }

    /// Advice on what the user must do before pasting, if this format needs any.
    pub fn advice(self) -> Option<&'static str> {
        (self == Self::Markdown).then_some("On Reddit, switch the editor to Markdown before you paste.")
    }

    /// Measures a text against the character limit, or against MyBB's byte limit if it exceeds only that.
    pub fn measure(self, text: &str) -> PostSize {
        // Counting UTF-16 units is safe, since no forum's own count of characters is higher.
        let characters =
            PostSize { used: text.chars().map(char::len_utf16).sum(), limit: self.limit(), unit: "characters" };
        let bytes = PostSize { used: text.len(), limit: MYBB_BYTES, unit: "bytes" };
        if self == Self::Code && characters.fits() && !bytes.fits() { bytes } else { characters }
    }

    /// The most characters that every forum using this format accepts by default.
    pub fn limit(self) -> usize {
        match self {
            Self::Code => 60_000,
            Self::BbTable | Self::Markdown => 10_000,
            Self::Discord => 2_000,
        }
    }

    /// The table as padded text, to go inside a code block. `None` if the format has its own table markup.
    pub fn padded_table(self, head: &[String], rows: &[Vec<String>], text_columns: &[usize]) -> Option<String> {
        self.pads().then(|| table::padded(&table::cells(head, rows, self), text_columns))
    }

    fn pads(self) -> bool {
        matches!(self, Self::Code | Self::Discord)
    }

    fn is_bbcode(self) -> bool {
        matches!(self, Self::Code | Self::BbTable)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PostSize {
    pub used: usize,
    pub limit: usize,
    pub unit: &'static str,
}

impl PostSize {
    pub fn fits(self) -> bool {
        self.used <= self.limit
    }
}

/// A post before it is rendered. Every string is unescaped plain text, and may hold any characters.
#[derive(Clone, Debug, PartialEq)]
pub struct Post {
    pub title: String,
    pub blocks: Vec<Block>,
    /// A label and its address.
    pub link: Option<LabelledLink>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Text(String),
    List {
        heading: String,
        items: Vec<String>,
    },
    Table {
        head: Vec<String>,
        rows: Vec<Vec<String>>,
        /// The columns that hold text and are aligned left. The rest hold numbers.
        text_columns: Vec<usize>,
    },
}

impl Post {
    pub fn fits(&self, format: PostFormat) -> bool {
        format.measure(&self.render(format)).fits()
    }

    /// The post with no markup, and with a table's rows as sentences, for a place that has no fixed-width font.
    pub fn plain_text(&self) -> String {
        let row = |head: &[String], cells: &[String]| {
            let filled = head.iter().zip(cells).skip(1).filter(|(_, cell)| !cell.is_empty());
            let figures: Vec<String> = filled.map(|(heading, cell)| format!("{heading} {cell}")).collect();
            format!("{}: {}", cells.first().map_or("", String::as_str), figures.join("; "))
        };
        let mut paragraphs = vec![vec![self.title.clone()]];
        paragraphs.extend(self.blocks.iter().map(|block| match block {
            Block::Text(text) => vec![text.clone()],
            Block::List { heading, items } => [std::slice::from_ref(heading), items].concat(),
            Block::Table { head, rows, .. } => rows.iter().map(|cells| row(head, cells)).collect(),
        }));
        paragraphs
            .extend(self.link.iter().map(|LabelledLink { label, url }| vec![format!("{label}: {}", escape::url(url))]));
        let lines = |lines: &Vec<String>| lines.iter().map(|line| name::tidy(line)).collect::<Vec<_>>().join("\n");
        paragraphs.iter().map(lines).collect::<Vec<_>>().join("\n\n").replace(['−', '–'], "-")
    }

    pub fn render(&self, format: PostFormat) -> String {
        let mut parts = vec![bold(&self.title, format)];
        for block in &self.blocks {
            parts.push(match block {
                Block::Text(text) => escape::line(text, format),
                Block::List { heading, items } => list(heading, items, format),
                Block::Table { head, rows, text_columns } => table::render(head, rows, text_columns, format),
            });
        }
        if let Some(LabelledLink { label, url }) = &self.link {
            parts.push(link(label, url, format));
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n\n")
    }
}

/// Always wraps the URL in link markup, because a bare URL of about 8,300 characters blanks the whole post on MyBB.
fn link(label: &str, url: &str, format: PostFormat) -> String {
    let label = escape::inline(label, format);
    let url = escape::url(url);
    if !format.is_bbcode() {
        format!("[{label}]({url})")
    } else if url.len() <= LONGEST_LABELLED_ADDRESS {
        format!("[url={url}]{label}[/url]")
    } else {
        format!("{label}:\n[url]{url}[/url]")
    }
}

fn bold(text: &str, format: PostFormat) -> String {
    match escape::inline(text, format) {
        text if text.is_empty() => text,
        text if format.is_bbcode() => format!("[b]{text}[/b]"),
        text => format!("**{text}**"),
    }
}

fn list(heading: &str, items: &[String], format: PostFormat) -> String {
    if items.is_empty() {
        return String::new();
    }
    let (open, bullet, close) = match format {
        PostFormat::Code | PostFormat::BbTable => ("\n[list]", "\n[*]", "\n[/list]"),
        // Old Reddit starts a list only after an empty line.
        PostFormat::Markdown => ("\n", "\n- ", ""),
        PostFormat::Discord => ("", "\n- ", ""),
    };
    let mut text = bold(heading, format) + open;
    for item in items {
        text = text + bullet + &escape::line(item, format);
    }
    text + close
}
