//! The choice of a post's format, and "Copy as a post" for the calculators.

use std::sync::Arc;

use super::copy::copy_button;
use crate::formats::post::{Format, Post};
use crate::ui::kit::{Form, Values, View, group};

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

/// `make` reads the calculator's form, and gives `None` while that has no answer.
pub fn copy_as_post(make: Arc<dyn Fn() -> Option<Post> + Send + Sync>) -> View {
    let format = FormatChoice::new();
    let copy = copy_button("", "Copy as a post", Arc::new(move || Some(make()?.render(format.get()))));
    group("as-post sending", vec![copy, format.field(false)])
}
