//! Random numbers that depend on the seed alone.
//!
//! Users keep seeds, so the output here must never change. That rules out a library's generator,
//! which is free to change between its versions.

/// Steele, Lea and Flood's SplitMix64 generator.
pub struct Random {
    state: u64,
}

/// A seed from the system's randomness.
///
/// # Panics
/// If the system has no source of randomness.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("this system has no source of randomness")
}

/// Scrambles 64 bits, so that neighbouring inputs give unrelated outputs.
pub fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

impl Random {
    /// What is added to the state for each number: 2⁶⁴ divided by the golden ratio.
    const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

    /// The smallest chance that [`Random::happens`] can tell apart from 0: 2⁻⁵³.
    pub const RESOLUTION: f64 = 1.0 / (1u64 << f64::MANTISSA_DIGITS) as f64;

    /// Starts the sequence that belongs to this seed.
    pub fn new(seed: u64) -> Self {
        let state = scramble(seed);
        Self { state }
    }

    /// The next 64 random bits.
    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(Self::STRIDE);
        scramble(self.state)
    }

    /// Is true with the given probability.
    pub fn happens(&mut self, chance: f64) -> bool {
        let draw = self.bits() >> (u64::BITS - f64::MANTISSA_DIGITS);
        draw as f64 * Self::RESOLUTION < chance
    }

    /// A number from 0 up to `limit`, but not `limit` itself.
    pub fn below(&mut self, limit: u32) -> u32 {
        // The remainder's bias is below one part in 2⁴⁴ for a limit of a million.
        (self.bits() % u64::from(limit)) as u32
    }

    /// Puts the items in random order, by Fisher and Yates's method.
    pub fn shuffle(&mut self, items: &mut [u32]) {
        for last in (1..items.len()).rev() {
            let other = self.below(last as u32 + 1);
            items.swap(last, other as usize);
        }
    }
}
