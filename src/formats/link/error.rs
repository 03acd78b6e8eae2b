//! Why a link does not open, worded for the person who tapped it.

use crate::league::Misplaced;
use crate::number::grouped;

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
    #[error("This link is too large: it would unpack past the limit of {} {what}.", grouped(*.limit))]
    TooLarge { limit: usize, what: &'static str },
    #[error("This link has been altered, and breaks the rules. {0}")]
    Faulty(Misplaced),
}
