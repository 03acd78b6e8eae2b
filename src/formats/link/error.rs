//! Why a link does not open, worded for the person who tapped it.

use super::size::LinkSize;
use crate::league::LocatedError;
use crate::model::limits;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum LinkError {
    #[error("That is not a Ladderbook link to a league or a result. Those have #/s/ in them.")]
    NotALink,
    #[error("This link is cut short. Copy all of it, or ask for it again.")]
    CutShort,
    #[error("This link has been altered since it was made. Ask for it again.")]
    Altered,
    #[error("This link is from a newer version of Ladderbook. Reload the page while online to update it.")]
    Newer,
    #[error("This link is too large: it would unpack past the limit of {0}.")]
    TooLarge(Limit),
    /// The link is large but within the limits. [`super::open_at_any_size`] can read it.
    #[error("This link holds {0}, so it is slow to open. Put it in the browser's address bar to open it anyway.")]
    Slow(LinkSize),
    /// The link's contents failed validation.
    /// The error is boxed to keep `LinkError` small, as every field read returns it.
    #[error("This link has been altered, and breaks the rules. {0}")]
    Refused(Box<LocatedError>),
}

/// The error when a link would be too long for any browser to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "This league is too large for a link: browsers open no address of more than 2 million characters. Send its backup file instead."
)]
pub struct TooLong;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("20 MB")]
    Bytes,
    #[error("1,000,000 players")]
    Players,
    #[error("200,000 games")]
    Games,
    #[error("5,000,000 seats")]
    Seats,
    #[error("100 seats in a game")]
    SeatsInGame,
}

impl Limit {
    pub(super) fn check(self, count: usize) -> Result<usize, LinkError> {
        let most = match self {
            Self::Bytes => limits::FILE_BYTES,
            Self::Players => limits::PLAYERS,
            Self::Games => limits::GAMES,
            Self::Seats => limits::LEAGUE_SEATS,
            Self::SeatsInGame => limits::SEATS,
        };
        if count > most { Err(LinkError::TooLarge(self)) } else { Ok(count) }
    }
}
