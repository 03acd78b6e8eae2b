//! The keys of the fields that several systems share, and that are filled in from outside their forms.

use crate::ui::app::FieldKey;

pub const VARIANT: FieldKey = FieldKey::new("variant");
pub const PRESS: FieldKey = FieldKey::new("press");
pub const LENGTH: FieldKey = FieldKey::new("length");
pub const POWERS: FieldKey = FieldKey::new("powers");
pub const FACTOR: FieldKey = FieldKey::new("factor");
pub const CENTRES: FieldKey = FieldKey::new("c");
pub const OUT_IN: FieldKey = FieldKey::new("out");
pub const WON: FieldKey = FieldKey::new("won");
pub const BY_HAND: FieldKey = FieldKey::new("ticked");
/// The user's power, by its name.
pub const YOU: FieldKey = FieldKey::new("you");
/// The id of the own record whose rating the calculator follows, or [`ANY_RECORD`].
pub const MINE: FieldKey = FieldKey::new("mine");
pub const ANY_RECORD: &str = "yes";
/// The name of the game in progress that the calculator was opened for.
pub const GAME: FieldKey = FieldKey::new("game");

/// The key of the name that goes with a rating's field.
pub fn name_beside(rating: &FieldKey) -> FieldKey {
    rating.with_suffix("-name")
}

/// The key of the deviation that goes with a rating's field.
pub fn deviation_beside(rating: &FieldKey) -> FieldKey {
    rating.with_suffix("-pm")
}

/// The key of one player's rating. Sides have letters and their players have numbers, so the first is `a1`.
pub fn seat(side: usize, member: usize) -> FieldKey {
    self::side(side).numbered(member + 1)
}

/// A side's key. Sides are lettered like a spreadsheet's columns: a to z, then aa.
pub fn side(side: usize) -> FieldKey {
    let last = char::from(b'a' + (side % 26) as u8).to_string();
    if side < 26 { last.into() } else { self::side(side / 26 - 1).with_suffix(&last) }
}
