//! Diplomacy's boards and their powers.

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

    /// JDPR's A: what a game on this board is worth beside Standard.
    pub fn factor(&self) -> f64 {
        let [centres, to_win, powers] = [self.centres, self.to_win, self.powers].map(f64::from);
        (14.0 * centres * to_win / (34.0 * powers * (centres + 2.0))).min(1.0)
    }

    /// Finds a variant by name. Ignores case and punctuation, since judges (Diplomacy's email servers) write `Sail_Ho`.
    pub fn named(name: &str) -> Option<Self> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.bytes().filter(|byte| !matches!(byte, b' ' | b'_' | b'-' | b'!')).map(|byte| byte.to_ascii_lowercase())
        }
        Self::NAMED.into_iter().find(|variant| letters(variant.name).eq(letters(name)))
    }
}

/// Finds a power's index in [`STANDARD_POWERS`]. `Austria-Hungary`, `AUS` and `A` all mean Austria.
pub fn standard_power(name: &str) -> Option<usize> {
    let start = &name.as_bytes()[..name.len().min(3)];
    STANDARD_POWERS
        .iter()
        .position(|power| !start.is_empty() && power.as_bytes()[..start.len()].eq_ignore_ascii_case(start))
}
