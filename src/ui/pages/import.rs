//! Importing a file or pasted cells.

use crate::ui::kit::{View, nothing, title};
use crate::ui::opened::Opened;

/// Into a new league, at `#/import`.
pub fn screen() -> View {
    title("Import")
}

/// Into a stored league, under its header.
pub fn tab(_opened: &Opened) -> View {
    nothing()
}
