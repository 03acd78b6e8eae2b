//! A fixed hash. Links and the Zone's tie-break depend on its values, so they can never change.

/// FNV-1a, then mixed so that similar inputs differ in every bit.
pub fn of_bytes(bytes: &[u8]) -> u64 {
    of_each(bytes.iter().copied())
}

/// As [`of_bytes`] of the text, with A to Z in lower case.
pub fn ignoring_case(text: &str) -> u64 {
    of_each(text.bytes().map(|byte| byte.to_ascii_lowercase()))
}

fn of_each(bytes: impl Iterator<Item = u8>) -> u64 {
    mix(bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
}

/// One step of SplitMix64.
pub fn mix(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// Hashes a sequence of values. Unlike `std::hash`, it gives the same result on every device and in every release.
#[derive(Clone, Copy, Default)]
pub struct Digest(pub u64);

impl Digest {
    pub fn number(self, number: impl Into<u64>) -> Self {
        Self(mix(self.0 ^ number.into()))
    }

    pub fn text(self, text: &str) -> Self {
        self.number(of_bytes(text.as_bytes()))
    }

    /// Adding 0 turns −0 into 0, as writing it to a link does.
    pub fn decimal(self, number: f64) -> Self {
        self.number((number + 0.0).to_bits())
    }

    /// Adds each item of a list or an option, and then how many there were.
    pub fn each<T>(self, items: impl IntoIterator<Item = T>, add: impl Fn(Self, T) -> Self) -> Self {
        let mut count = 0_u64;
        items.into_iter().inspect(|_| count += 1).fold(self, add).number(count)
    }
}
