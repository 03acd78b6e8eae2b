//! A league that its keeper publishes as one file on the page's own host, and that opens at `#/at/<file>`.

mod address;
mod file;
mod lag;
#[cfg(test)]
mod tests;
mod visit;

pub use self::address::Address;
pub use self::file::Published;
pub use self::lag::lag;
pub use self::visit::{PREFIX, PublishedRoute, fragment_in};
use super::backup::BackupError;
use crate::import::problem::ImportError;
use crate::import::question::Question;
use crate::model::error::ValidationError;
use crate::model::limits;
use crate::text::excerpt;

/// Why an address gives no league.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PublishedError {
    #[error("Only a file on this page's own host can be opened. Give just its name, such as club.json.")]
    OtherHost,
    #[error("The address must name a file with its extension, such as club.json or club.csv.")]
    NoFile,
    #[error("There is no option “{}”.", excerpt(.0))]
    UnknownOption(String),
    #[error(transparent)]
    Option(#[from] ValidationError),
    #[error("The host could not be reached, or sent the request elsewhere.")]
    Unreachable,
    #[error("The host is taking too long to send the file.")]
    Slow,
    #[error("The host has no such file.")]
    Missing,
    #[error("The host answered with error {0}.")]
    Status(u16),
    #[error("The file is larger than the limit of {} MB.", limits::FILE_BYTES >> 20)]
    TooLarge,
    #[error("The host sent a web page in place of the file, so the file is probably missing.")]
    WebPage,
    #[error("The file is empty.")]
    Empty,
    #[error(
        "The file is not a Ladderbook backup. If it holds results, end the address with their system, as in ?system=zone."
    )]
    NoSystem,
    #[error("The file is a backup of {0} leagues. Publish the backup of just one.")]
    SeveralLeagues(usize),
    #[error("The part of Ladderbook that reads results could not be downloaded.")]
    NoImporter,
    #[error("The file holds no games.")]
    NoGames,
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error("The file cannot be read. {0}")]
    Import(ImportError),
    #[error("The file can be read in more than one way, and the club's keeper has to say which is right.")]
    Question(Question),
}

impl From<ImportError> for PublishedError {
    fn from(error: ImportError) -> Self {
        if let ImportError::Question(question) = error { Self::Question(question) } else { Self::Import(error) }
    }
}

impl PublishedError {
    /// The file's question, and what the keeper adds to its address to answer it.
    pub fn for_keeper(&self) -> Option<String> {
        let Self::Question(Question { text, option, choices, .. }) = self else { return None };
        let choices = Vec::from_iter(choices.iter().map(|it| format!("&{option}={} for “{}”", it.value, it.label)));
        let ending = if choices.is_empty() { format!("&{option}= and the answer") } else { choices.join(", or ") };
        Some(format!("{text} End the address with {ending}."))
    }
}
