//! The MSN Gaming Zone's two rule sets, from its ratings FAQ, and what they have in common.

mod backgammon;
mod incompletes;
mod room;

pub use backgammon::Backgammon;
pub use incompletes::{FORGIVE_EVERY, with_surcharge};
pub use room::Room;

use crate::{hash, number};

/// 1 / (1 + 10^exponent), through `exp`, which is several times as fast as `pow` in WASM.
fn logistic(exponent: f64) -> f64 {
    1.0 / (1.0 + libm::exp(exponent * std::f64::consts::LN_10))
}

/// The Zone orders equal ratings at random. Ours: a fixed hash, so that everyone sees the same order.
fn lot(name_key: &str, rating: f64) -> u64 {
    hash::mix(hash::of_bytes(name_key.as_bytes()) ^ number::to_millionths(rating) as u64)
}
