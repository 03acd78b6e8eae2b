//! The Google Form in which a live league's members enter results. A link holds only the Form's id, so the button that
//! opens it can lead nowhere else.

use super::PublishedError;
use super::location::is_id;
use super::pasted::PastedUrl;

/// What comes before a long id in a link. An id without it is that of a short link.
const LONG: &str = "e.";

#[derive(Clone, Debug, PartialEq)]
pub struct FormAddress(String);

impl FormAddress {
    /// Reads the address that responders are given. The one at which the Form is edited is refused.
    pub fn of_pasted(text: &str) -> Result<Self, PublishedError> {
        let url = PastedUrl::new(text);
        match (url.host.as_str(), &url.segments[..], url.document()) {
            ("forms.gle", [id], _) => Self::of_option(id),
            ("docs.google.com", segments, ["e", id, ..]) if segments.contains(&"forms") => {
                Self::of_option(&format!("{LONG}{id}"))
            }
            _ => Err(PublishedError::NotAForm),
        }
    }

    /// Reads the value of a link's `form` option.
    pub(super) fn of_option(text: &str) -> Result<Self, PublishedError> {
        let is_short = (1..=40).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        (is_short || text.strip_prefix(LONG).is_some_and(is_id))
            .then(|| Self(text.to_owned()))
            .ok_or(PublishedError::NotAForm)
    }

    pub(super) fn option(&self) -> &str {
        &self.0
    }

    pub fn url(&self) -> String {
        match self.0.strip_prefix(LONG) {
            Some(id) => format!("https://docs.google.com/forms/d/e/{id}/viewform"),
            None => format!("https://forms.gle/{}", self.0),
        }
    }
}
