//! The keys of the entry form's fields, which a correction fills in from the entry.

use crate::ui::app::FieldKey;

pub const DATE: FieldKey = FieldKey::new("date");
pub const NOTE: FieldKey = FieldKey::new("note");
pub const UNRATED: FieldKey = FieldKey::new("unrated");
pub const REASON: FieldKey = FieldKey::new("reason");
pub const ANSWERS: FieldKey = FieldKey::new("answers");
pub const PLAYER: FieldKey = FieldKey::new("player");
pub const PENALTY: FieldKey = FieldKey::new("penalty");
pub const POINTS: FieldKey = FieldKey::new("points");
pub const KIND: FieldKey = FieldKey::new("kind");
pub const PLAYERS: FieldKey = FieldKey::new("players");
pub const SPLIT: FieldKey = FieldKey::new("split");
pub const SETS: FieldKey = FieldKey::new("sets");
pub const PLACE: FieldKey = FieldKey::new("place");
pub const RESULT: FieldKey = FieldKey::new("result");
pub const LEFT: FieldKey = FieldKey::new("left");
pub const LENGTH: FieldKey = FieldKey::new("length");
pub const ON_TIME: FieldKey = FieldKey::new("time");
pub const SCORE: FieldKey = FieldKey::new("score");
pub const PRESS: FieldKey = FieldKey::new("press");
pub const VARIANT_NAME: FieldKey = FieldKey::new("variant-name");
pub const UNWEIGHED: FieldKey = FieldKey::new("unweighed");
pub const MORE: FieldKey = FieldKey::new("more");
pub const POWER: FieldKey = FieldKey::new("power");
pub const HOLDERS: FieldKey = FieldKey::new("holders");
pub const NAME: FieldKey = FieldKey::new("name");
pub const PART: FieldKey = FieldKey::new("part");

/// The key of one box of a score. `score2.0` is the first set's, for the side that starts at the third seat.
pub fn of_score(seat: usize, set: usize) -> FieldKey {
    SCORE.numbered(seat).with_suffix(".").numbered(set)
}

/// The key of a field for one of the players who held a power. `name2.0` is the name of the third power's first player.
pub fn of_holder(field: FieldKey, power: usize, turn: usize) -> FieldKey {
    field.numbered(power).with_suffix(".").numbered(turn)
}
