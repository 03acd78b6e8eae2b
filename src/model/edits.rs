//! Saves only the fields that the user changed in a form, so that changes made meanwhile in another tab survive.

use super::player::Player;

/// The value to save for one field: what was `typed` if that differs from what the form had `shown`, else the `newest`.
pub fn edited<T: Clone + PartialEq>(shown: &T, typed: &T, newest: &T) -> T {
    if typed == shown { newest } else { typed }.clone()
}

impl Player {
    /// Returns this player with the user's edits applied: the fields in which `typed` differs from `shown`.
    pub fn with_edits(&self, shown: &Self, typed: &Self) -> Self {
        Self {
            name: edited(&shown.name, &typed.name, &self.name),
            rating: edited(&shown.rating, &typed.rating, &self.rating),
            games: edited(&shown.games, &typed.games, &self.games),
            experience: edited(&shown.experience, &typed.experience, &self.experience),
            last_played: edited(&shown.last_played, &typed.last_played, &self.last_played),
            joined: edited(&shown.joined, &typed.joined, &self.joined),
            retired: edited(&shown.retired, &typed.retired, &self.retired),
            ..self.clone()
        }
    }
}
