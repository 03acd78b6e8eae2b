//! Which game was played, in a league that plays more than one.

use std::sync::Arc;

use super::error::ValidationError;
use super::{limits, name};

/// A kind of game, such as Catan or blitz. Spellings with the same [key](Self::key) are one kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameKind(Arc<str>);

impl GameKind {
    /// Reads a kind as it was typed. Text with nothing visible in it is no kind.
    pub fn parse(typed: &str) -> Result<Option<Self>, ValidationError> {
        let text = name::tidy(typed);
        if text.chars().nth(limits::NAME_CHARS).is_some() {
            let wanted = format!("at most {} characters", limits::NAME_CHARS);
            return Err(ValidationError::must_be("The kind of game", &wanted));
        }
        Ok(name::check_visible(&text).ok().map(|()| Self(text.into())))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Whether this is the same kind as `other`, in any spelling.
    pub fn is(&self, other: &Self) -> bool {
        match self.0.is_ascii() && other.0.is_ascii() {
            true => self.0.eq_ignore_ascii_case(&other.0),
            false => self == other || self.key() == other.key(),
        }
    }

    /// The form in which kinds are compared, which ignores case.
    pub fn key(&self) -> String {
        name::key_of(&self.0)
    }
}
