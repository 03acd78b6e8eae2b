//! The keys of a season's fields, which a stored season or an address fills in.

use crate::ui::app::FieldKey;

pub const NAME: FieldKey = FieldKey::new("name");
pub const PERIOD: FieldKey = FieldKey::new("period");
pub const FROM: FieldKey = FieldKey::new("from");
pub const TO: FieldKey = FieldKey::new("to");
pub const BY: FieldKey = FieldKey::new("by");
pub const SCORING: FieldKey = FieldKey::new("scoring");
pub const BEST: FieldKey = FieldKey::new("best");
pub const LEAST_GAMES: FieldKey = FieldKey::new("least");
pub const LINE: FieldKey = FieldKey::new("line");
pub const WIN: FieldKey = FieldKey::new("win");
pub const TIE: FieldKey = FieldKey::new("tie");
pub const LOSS: FieldKey = FieldKey::new("loss");
