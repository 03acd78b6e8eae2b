//! The 2003 edition's weights for the powers of each board.

use super::formula::Edition;
use crate::model::game::Press;
use crate::model::variant::Variant;

impl Variant {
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
