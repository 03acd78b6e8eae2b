//! The four tables of David Degville's user's guide, computed: a whole Standard game under the published formula.

use super::formula::Edition;
use super::what_if::{Ending, OngoingGame};
use crate::model::game::Press;

pub const RATINGS: [u32; 13] = [800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900, 2000];
pub const GAMES: [u32; 7] = [0, 10, 20, 30, 50, 100, 200];
pub const PRESSES: [Press; 3] = [Press::Partial, Press::Broadcast, Press::None];

fn game(own: u32, field: u32, press: Press, rated: u32) -> OngoingGame {
    OngoingGame::standard(own.into(), 0, vec![field.into(); 6], press, rated.into())
}

/// The guide's table of S, the score for an ending.
pub fn score(ending: Ending) -> f64 {
    game(1000, 1000, Press::Partial, 0).terms(ending).score
}

/// The guide's table of X, the expected score against opponents who are all rated `field`.
pub fn expected(own: u32, field: u32) -> f64 {
    game(own, field, Press::Partial, 0).terms(None).expected
}

/// The guide's table of V, the value of a game with this many fully rated players.
pub fn value(rated: u32, press: Press) -> f64 {
    game(1000, 1000, press, rated).terms(None).value
}

/// The guide's table of E, the experience factor.
pub fn experience(games: u32) -> f64 {
    Edition::Published.experience(games)
}
