//! Diplomacy's boards: what each is worth, and the 2003 edition's weights for their powers.

use super::Edition;
use crate::game::Press;

pub const STANDARD_POWERS: [&str; 7] = ["Austria", "England", "France", "Germany", "Italy", "Russia", "Turkey"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    pub name: &'static str,
    pub centres: u32,
    pub to_win: u32,
    pub powers: u32,
}

const fn variant(name: &'static str, centres: u32, to_win: u32, powers: u32) -> Variant {
    Variant { name, centres, to_win, powers }
}

impl Variant {
    pub const STANDARD: Self = variant("Standard", 34, 18, 7);
    pub const MODERN: Self = variant("Modern", 64, 33, 10);
    pub const NAMED: [Self; 8] = [
        Self::STANDARD,
        Self::MODERN,
        variant("Loeb9", 38, 20, 9),
        variant("Chromatic", 21, 11, 5),
        variant("Sail Ho", 16, 9, 4),
        variant("Crowded", 35, 18, 11),
        variant("Chaos", 34, 18, 34),
        variant("Pure", 7, 4, 7),
    ];

    /// Ignores case and punctuation, since judges write `Sail_Ho`.
    pub fn named(name: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(|byte| !matches!(byte, b' ' | b'_' | b'-' | b'!')).map(|byte| byte.to_ascii_lowercase())
        }
        Self::NAMED.into_iter().find(|variant| letters(variant.name).eq(letters(name)))
    }

    /// A
    pub fn factor(&self) -> f64 {
        let [centres, to_win, powers] = [self.centres, self.to_win, self.powers].map(f64::from);
        (14.0 * centres * to_win / (34.0 * powers * (centres + 2.0))).min(1.0)
    }

    /// The 2003 edition's weight for each power, where it has any for this board.
    pub fn weights(&self, edition: Edition, press: Press, powers: usize) -> Option<&'static [f64]> {
        let weights: &[f64] = match press {
            _ if edition != Edition::Of2003 => return None,
            Press::Partial if *self == Self::STANDARD => &[0.87, 1.05, 1.19, 0.94, 0.82, 1.09, 1.04],
            Press::Broadcast if *self == Self::STANDARD => &[0.73, 0.99, 1.65, 1.20, 0.62, 0.82, 1.00],
            Press::None if *self == Self::STANDARD => &[0.83, 0.91, 1.46, 1.13, 0.75, 0.73, 1.19],
            Press::None if *self == Self::MODERN => &[0.73, 1.03, 0.82, 0.91, 1.32, 0.84, 0.81, 1.05, 1.52, 0.96],
            _ => return None,
        };
        (*self == Self::STANDARD || powers == weights.len()).then_some(weights)
    }
}

/// Which of the seven a power's name means: `Austria-Hungary`, `AUS` and `A` are all Austria.
pub fn standard_power(name: &str) -> Option<usize> {
    let start = &name.as_bytes()[..name.len().min(3)];
    STANDARD_POWERS
        .iter()
        .position(|power| !start.is_empty() && power.as_bytes()[..start.len()].eq_ignore_ascii_case(start))
}
