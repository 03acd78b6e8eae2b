//! A league that is read from one published file, at a lasting address. The file is on the page's own host (`#/at/`),
//! is a Google Sheet (`#/sheet/`), or is in a GitHub repository (`#/github/`).

mod address;
mod file;
mod form;
mod lag;
mod location;
mod pasted;
pub mod setup;
#[cfg(test)]
mod tests;
mod visit;

pub use self::address::Address;
pub use self::file::Published;
pub use self::form::FormAddress;
pub use self::lag::lag;
pub use self::location::{Host, Location};
pub use self::visit::{PublishedRoute, address_in, fragment_in, fragment_of};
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
    #[error("That is not the id of a Google Sheet. If it came from a post, part of it may be missing.")]
    NotASheet,
    #[error("A GitHub address must name an owner, a repository, a branch and a file, as in ann/club/main/games.csv.")]
    NotAGitHubFile,
    #[error("Paste the address of a Google Sheet, or of a file on GitHub, from the browser's address bar.")]
    UnknownAddress,
    #[error(
        "That is the address of a Form. Open its Responses tab, choose “View in Sheets”, and paste that sheet's address."
    )]
    FormForSheet,
    #[error("That address has a secret token, so its repository is private. Only a public one can be read.")]
    PrivateRepository,
    #[error(
        "Paste the link that Google Forms gives you for responders. It starts with forms.gle, or ends with viewform."
    )]
    NotAForm,
    #[error("There is no option “{}”.", excerpt(.0))]
    UnknownOption(String),
    #[error(transparent)]
    Option(#[from] ValidationError),
    #[error("The host could not be reached, or sent the request elsewhere.")]
    Unreachable,
    #[error(
        "Either Google cannot be reached from here, or the sheet is not shared with “Anyone with the link”. \
         The browser does not say which."
    )]
    SheetUnreachable,
    #[error("Google asks for a sign-in, so the sheet is not shared with “Anyone with the link”.")]
    NotShared,
    #[error("Google has no such sheet, or the sheet no longer has that tab.")]
    NoSuchSheet,
    #[error("GitHub has no such file, or its repository is not public.")]
    NoSuchGitHubFile,
    #[error("The host has had too many requests, and asks for a pause. Try again in a few minutes.")]
    Busy,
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
    #[error(
        "A link cannot carry the way that this sheet is read. Give its columns plain headings, such as “Date, Winner, Loser”."
    )]
    NotRepeatable,
    #[error("The file holds no games.")]
    NoGames,
    #[error(transparent)]
    Backup(#[from] BackupError),
    #[error("It cannot be read. {0}")]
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
    /// The same fault, as it is to be understood when the file is on this host.
    pub fn at(self, host: Host) -> Self {
        match (host, self) {
            (Host::Sheets, Self::Unreachable) => Self::SheetUnreachable,
            (Host::Sheets, Self::WebPage | Self::Status(401 | 403)) => Self::NotShared,
            (Host::Sheets, Self::Missing | Self::Status(400)) => Self::NoSuchSheet,
            (Host::GitHub, Self::Missing) => Self::NoSuchGitHubFile,
            (_, fault) => fault,
        }
    }

    /// Whether the fault may be this device's or this minute's, and so says nothing about the file.
    pub fn is_passing(&self) -> bool {
        matches!(self, Self::Unreachable | Self::SheetUnreachable | Self::Busy | Self::Slow | Self::NoImporter)
    }

    /// The file's question, and what the keeper adds to its address to answer it.
    pub fn for_keeper(&self) -> Option<String> {
        let Self::Question(Question { text, option, choices, .. }) = self else { return None };
        let choices = Vec::from_iter(choices.iter().map(|it| format!("&{option}={} for “{}”", it.value, it.label)));
        let ending = if choices.is_empty() { format!("&{option}= and the answer") } else { choices.join(", or ") };
        Some(format!("{text} End the address with {ending}."))
    }
}

/// How long a wall screen waits before it reads its file again: a minute, doubled for each failure in a row, up to 16.
pub fn seconds_to_next_reading(failures: u32) -> i32 {
    60 << failures.min(4)
}
