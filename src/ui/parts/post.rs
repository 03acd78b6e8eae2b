//! "Copy as a post", for the calculators.

use std::sync::Arc;

use crate::formats::post::{Format, Post};
use crate::ui::kit::View;

/// `make` reads the calculator's form, and gives `None` while that has no answer.
pub fn copy_as_post(make: Arc<dyn Fn() -> Option<Post> + Send + Sync>) -> View {
    super::copy::copy_button("", "Copy as a post", Arc::new(move || Some(make()?.render(Format::Code))))
}
