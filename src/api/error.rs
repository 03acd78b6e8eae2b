//! The one error of the API, and the kinds that a caller can tell apart.

use std::fmt::Display;

use crate::formats::backup::BackupError;
use crate::formats::link::{LinkError, TooLong};
use crate::import::problem::ImportError;
use crate::model::error::ValidationError;
use crate::sync::MergeError;

/// Why an input was refused. Its text names the cause, in words fit to show to a user. The words may change, so a
/// program should go by [`Error::kind`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// What sort of fault an [`Error`] reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An argument or an option has a value that is not allowed.
    InvalidArgument,
    /// The file is not a table of results that can be read.
    UnreadableFile,
    /// The file can be read in more than one way. The message is the question, which an option may answer.
    NeedsAnswer,
    /// The JSON is not a league, or is damaged.
    InvalidLeague,
    /// The text holds no link to a league, or the link is cut short or altered.
    InvalidLink,
    /// The league or link was made by a newer version of Ladderbook.
    NewerVersion,
    /// The file, league or link is past one of the limits on size.
    TooLarge,
    /// The two leagues are not copies that can be merged.
    CannotMerge,
}

impl Error {
    /// What sort of fault this is.
    ///
    /// ```
    /// let error = ladderbook::from_link("https://example.org/").unwrap_err();
    /// assert_eq!(error.kind(), ladderbook::ErrorKind::InvalidLink);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(super) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }
}

/// An error of the core. `From` would put these types into the API's documentation.
pub(super) trait Cause: Display {
    fn kind(&self) -> ErrorKind;
}

pub(super) fn api_error(cause: impl Cause) -> Error {
    Error::new(cause.kind(), cause)
}

/// As [`api_error`], and a question says which option answers it.
pub(super) fn import_error(cause: ImportError) -> Error {
    match &cause {
        ImportError::Question(question) => Error::new(cause.kind(), format!("{cause} {}", question.remedy())),
        _ => api_error(cause),
    }
}

impl Cause for ValidationError {
    fn kind(&self) -> ErrorKind {
        ErrorKind::InvalidArgument
    }
}

impl Cause for BackupError {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Newer { .. } => ErrorKind::NewerVersion,
            Self::NotABackup | Self::Encoding | Self::Damaged(_) => ErrorKind::InvalidLeague,
        }
    }
}

impl Cause for LinkError {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Newer => ErrorKind::NewerVersion,
            Self::TooLarge(_) | Self::Slow(_) => ErrorKind::TooLarge,
            Self::NotALink | Self::CutShort | Self::Altered | Self::Refused(_) => ErrorKind::InvalidLink,
        }
    }
}

impl Cause for TooLong {
    fn kind(&self) -> ErrorKind {
        ErrorKind::TooLarge
    }
}

impl Cause for MergeError {
    fn kind(&self) -> ErrorKind {
        ErrorKind::CannotMerge
    }
}

impl Cause for ImportError {
    fn kind(&self) -> ErrorKind {
        match self {
            Self::Question(_) => ErrorKind::NeedsAnswer,
            Self::NoSuchSheet(..) | Self::NoSuchEncoding(_) | Self::Layout(_) | Self::Setting(_) => {
                ErrorKind::InvalidArgument
            }
            Self::TooLarge
            | Self::UnpacksTooLarge
            | Self::TooManyTexts
            | Self::TooManySheets
            | Self::PartTooLarge
            | Self::TooManyGames
            | Self::TooManyPlayers => ErrorKind::TooLarge,
            _ => ErrorKind::UnreadableFile,
        }
    }
}
