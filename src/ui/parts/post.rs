//! The choice of a post's format.

use crate::formats::post::Format;
use crate::ui::kit::{Form, Values, View};

/// One choice serves every post made in the tab: people post to one place.
#[derive(Clone, Copy)]
pub struct FormatChoice(Form);

impl FormatChoice {
    pub fn new() -> Self {
        let mut defaults = Values::default();
        defaults.set("format", Format::Code.name());
        Self(Form::in_tab("post", defaults))
    }

    pub fn get(self) -> Format {
        let chosen = self.0.get("format");
        Format::ALL.into_iter().find(|format| format.name() == chosen).unwrap_or(Format::Code)
    }

    pub fn field(self, labelled: bool) -> View {
        let options = Format::ALL.map(|format| (format.name(), format.name()));
        let field = self.0.field("format", "Post format");
        if labelled { field } else { field.bare() }.select(&options)
    }
}
