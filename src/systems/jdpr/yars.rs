//! YARS, Bruce Duewer's running total for Standard games.

use super::formula::Stint;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Yars {
    #[default]
    Original,
    /// Brahm Dorst's zero-sum form, in which only the losers pay.
    ZeroSum,
}

impl Yars {
    pub const fn key(self) -> &'static str {
        match self {
            Self::Original => "original",
            Self::ZeroSum => "zero-sum",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        [Self::Original, Self::ZeroSum].into_iter().find(|yars| yars.key() == key)
    }

    /// A seat's net YARS points when this many powers win or draw.
    pub fn points(self, stint: &Stint, winners: f64) -> f64 {
        if !stint.won {
            return if stint.starter { -1.0 } else { 0.0 };
        }
        let winnings = (8.0 - winners) / winners;
        match self {
            Self::ZeroSum => stint.part * (7.0 - winners) / winners,
            Self::Original if stint.starter => stint.part * winnings - 1.0,
            // A replacement pays no stake, so their winnings are capped at what a player of the whole game nets.
            Self::Original => (stint.part * winnings).min(winnings - 1.0).max(0.0),
        }
    }
}
