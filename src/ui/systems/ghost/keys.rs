//! The keys of the calculator's fields that a league or a saved player fills in.

use crate::ui::app::FieldKey;

pub const RATED_BY: FieldKey = FieldKey::new("by");
pub const RATING: FieldKey = FieldKey::new("r");
