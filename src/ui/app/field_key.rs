//! The name under which a form keeps a field's text.

use std::borrow::Cow;
use std::ops::Deref;

/// The key of a field that is filled in from outside its form. The form and the outside code share one constant, so a
/// misspelt key is a compile error and not a field that silently stays empty. Keys appear in links that people have
/// posted, so they must never change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldKey(Cow<'static, str>);

impl FieldKey {
    pub const fn new(key: &'static str) -> Self {
        Self(Cow::Borrowed(key))
    }

    /// The key of this field in one row of a group, as in `side2`.
    pub fn numbered(&self, row: usize) -> Self {
        Self::from(format!("{}{row}", self.0))
    }

    /// The key of a field that goes with this one, as in `a1-name`.
    pub fn with_suffix(&self, suffix: &str) -> Self {
        Self::from(format!("{}{suffix}", self.0))
    }
}

impl From<String> for FieldKey {
    fn from(key: String) -> Self {
        Self(Cow::Owned(key))
    }
}

impl Deref for FieldKey {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
