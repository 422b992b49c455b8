//! The two widths of number that an outline is worked on in.
//!
//! Any outline fits 128 bits, but nearly all fit 64, where each operation is one instruction.

use std::ops::{Add, BitAnd, BitOr, Not, Shl, Shr, Sub};

/// `u64` or `u128`.
pub trait Word:
    Copy
    + From<u8>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// Where the lowest 1 is.
    fn lowest_one(self) -> u32;

    /// The word with this bit alone.
    #[inline(always)]
    fn bit(place: u32) -> Self {
        Self::from(1) << place
    }

    /// The word with all bits below this one.
    #[inline(always)]
    fn below(place: u32) -> Self {
        Self::bit(place) - Self::from(1)
    }
}

impl Word for u64 {
    #[inline(always)]
    fn lowest_one(self) -> u32 {
        self.trailing_zeros()
    }
}

impl Word for u128 {
    fn lowest_one(self) -> u32 {
        self.trailing_zeros()
    }
}
