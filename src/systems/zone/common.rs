//! What the Zone's two rule sets share.

use crate::model::range::Range;
use crate::model::{hash, number};
use crate::systems::settings::{Setting, ValueKind};

/// 1 / (1 + 10^exponent), through `exp`, which is several times as fast as `pow` in WASM.
pub fn logistic(exponent: f64) -> f64 {
    1.0 / (1.0 + libm::exp(exponent * std::f64::consts::LN_10))
}

/// The tie-break for equal ratings. The Zone orders them at random. Ours: a fixed hash, so everyone sees one order.
pub fn lot(name_key: &str, rating: f64) -> u64 {
    hash::mix(hash::of_bytes(name_key.as_bytes()) ^ number::to_millionths(rating) as u64)
}

/// The setting for the starting rating. Letting a club choose it is our own addition.
pub const fn start(ratings: Range) -> Setting {
    let wanted = ValueKind::Number(ratings);
    Setting {
        key: "start",
        subject: "The starting rating",
        label: "Starting rating",
        hint: "The rating that a new player begins with.",
        wanted,
    }
}
