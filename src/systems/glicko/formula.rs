//! The paper's formulas, written with the variance v, which is the square of the deviation.

use std::f64::consts::{LN_10, PI};
use std::iter::Sum;

const Q: f64 = LN_10 / 400.0;

/// A player's or a side's rating, and how unsure it is.
#[derive(Clone, Copy, Debug)]
pub struct Strength {
    pub rating: f64,
    pub variance: f64,
}

/// The paper's g, which discounts a result by how unsure the opponent's rating is.
#[inline(always)]
pub fn g(variance: f64) -> f64 {
    1.0 / (1.0 + 3.0 * Q * Q / (PI * PI) * variance).sqrt()
}

/// 1 / (1 + 10^(−gap / 400)), through `exp`, which is several times as fast as `pow` in WASM.
#[inline(always)]
fn logistic(gap: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-Q * gap))
}

/// The chance that one side beats another.
pub fn chance(own: Strength, other: Strength) -> f64 {
    logistic(g(own.variance + other.variance) * (own.rating - other.rating))
}

/// What one or more results say about a player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    /// q²G²E(1 − E), which adds to 1 / v.
    pub information: f64,
    /// qG(s − E).
    pub surprise: f64,
    /// G and E, to show the working. A sum has neither.
    pub g: f64,
    pub expected: f64,
}

impl Evidence {
    /// `score` is 1, ½ or 0.
    #[inline(always)]
    pub fn of_game(rating: f64, opponent: Strength, score: f64) -> Self {
        let g = g(opponent.variance);
        let expected = logistic(g * (rating - opponent.rating));
        Self {
            information: Q * Q * g * g * expected * (1.0 - expected),
            surprise: Q * g * (score - expected),
            g,
            expected,
        }
    }

    pub fn of_even_games(games: u32) -> Self {
        Self { information: f64::from(games) * Q * Q / 4.0, ..Self::default() }
    }

    /// One member's part of it, in a team of `size`, with a `weight` for the number of sides.
    pub fn shared(self, size: f64, weight: f64) -> Self {
        Self { information: self.information * weight / (size * size), surprise: self.surprise * weight / size, ..self }
    }

    /// 1 / v′ = 1 / v + q²G²E(1 − E)
    #[inline(always)]
    pub fn variance_after(self, before: f64) -> f64 {
        before / (1.0 + before * self.information)
    }

    /// r′ − r = v′qG(s − E)
    #[inline(always)]
    pub fn change(self, variance_after: f64) -> f64 {
        variance_after * self.surprise
    }
}

impl Sum for Evidence {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::default(), |sum, term| Self {
            information: sum.information + term.information,
            surprise: sum.surprise + term.surprise,
            ..sum
        })
    }
}
