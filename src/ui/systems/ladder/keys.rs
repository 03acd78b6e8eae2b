//! The keys of the calculator's fields that a league or a saved player fills in.

use crate::ui::app::FieldKey;

pub const CHART: FieldKey = FieldKey::new("chart");
