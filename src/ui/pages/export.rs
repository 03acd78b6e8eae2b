//! Downloading a league as CSV.

use crate::ui::kit::{View, nothing};
use crate::ui::opened::Opened;

/// A card of the league's Manage tab.
pub fn card(_opened: &Opened) -> View {
    nothing()
}
