//! The keys of the calculators' fields that a league or a saved player fills in.

use crate::ui::app::FieldKey;

pub const K: FieldKey = FieldKey::new("k");
pub const FRACTIONS: FieldKey = FieldKey::new("fractions");
pub const RAMP: FieldKey = FieldKey::new("ramp");

/// The key of the experience that goes with a rating's field.
pub fn experience_beside(rating: &FieldKey) -> FieldKey {
    rating.with_suffix("-exp")
}
