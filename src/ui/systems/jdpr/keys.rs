//! The keys of the calculator's fields that a league or a saved player fills in.

use crate::ui::app::FieldKey;

pub const EDITION: FieldKey = FieldKey::new("edition");
pub const YARS: FieldKey = FieldKey::new("yars");
pub const RATING: FieldKey = FieldKey::new("rating");
pub const GAMES: FieldKey = FieldKey::new("games");
pub const POWER: FieldKey = FieldKey::new("power");
pub const OPPONENT_INPUT: FieldKey = FieldKey::new("field");
pub const OPPONENT: FieldKey = FieldKey::new("o");

/// The key of the flag that marks an opponent as provisional.
pub fn provisional(opponent: &FieldKey) -> FieldKey {
    opponent.with_suffix("-new")
}

/// The key of the games that an opponent has played.
pub fn games_of(opponent: &FieldKey) -> FieldKey {
    opponent.with_suffix("-games")
}
