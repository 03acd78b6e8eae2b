//! The forum post and the league's links.

use crate::ui::kit::{View, nothing};
use crate::ui::opened::Opened;

/// A stored league's Share tab.
pub fn tab(_opened: &Opened) -> View {
    nothing()
}
