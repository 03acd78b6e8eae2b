//! Numbers that no other browser is likely to choose.

/// A random number that is never 0.
pub fn number() -> u32 {
    ((js_sys::Math::random() * f64::from(u32::MAX)) as u32).max(1)
}
