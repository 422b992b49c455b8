//! A position, ignoring order, as the bits of one number; and the positions that lead to it.
//!
//! Walk down the outline of the sorted piles from the top of the tallest. Write 1 for each pile
//! passed, and 0 for each card of height lost. From the lowest bit up, `[4, 2, 2, 1]` is
//! `1 00 11 0 1 0`. That is at most one bit more than there are cards.
//!
//! To undo a round, choose the pile that it made. That pile's cards go back, one to each other
//! pile, and any left over become piles of 1. So there is one predecessor for each distinct size
//! that is at least the number of piles less one. In bits: delete a 1, and append some 1s.

use super::word::Word;
use crate::game::Solitaire;
use crate::sort::{tallest, tallest_first};

/// A position of at most 126 cards, with one of its piles chosen.
#[derive(Clone, Copy)]
pub struct Outline {
    /// The outline, closed by a 1 for a pile of no cards.
    bits: u128,
    /// Where that closing bit is.
    end: u32,
    piles: u32,
    /// Where the chosen pile's bit is, and how many cards it has.
    chosen: u32,
    size: u32,
}

impl Outline {
    /// The outline of a game's position, with its tallest pile chosen.
    pub fn new(game: &Solitaire) -> Self {
        let (tallest, piles) = (tallest(game.piles()), game.piles().len() as u32);
        let sizes = tallest_first(game.piles()).into_iter().chain([0]);
        let places = sizes.zip(0..).map(|(size, index)| tallest - size + index);
        let bits = places.fold(0, |bits, place| bits | 1 << place);
        Self::from_bits(bits, tallest + piles, piles)
    }

    /// The outline whose [`Self::bits`] these are.
    pub fn from_word(bits: u64) -> Self {
        Self::from_bits(bits.into(), bits.ilog2(), bits.count_ones() - 1)
    }

    /// Chooses the tallest pile of an outline.
    #[inline(always)]
    fn from_bits(bits: u128, end: u32, piles: u32) -> Self {
        Self {
            bits,
            end,
            piles,
            chosen: 0,
            size: end - piles,
        }
    }

    /// A number that no other position has.
    pub fn bits(self) -> u128 {
        self.bits
    }

    /// The position, tallest pile first.
    pub fn game(self) -> Solitaire {
        let mut size = self.end - self.piles;
        let mut piles = Vec::new();
        for place in 0..self.end {
            match self.bits >> place & 1 {
                1 => piles.push(size),
                _ => size -= 1,
            }
        }
        Solitaire::from_valid(piles)
    }

    /// Whether a round can have made the chosen pile.
    #[inline(always)]
    pub fn can_undo(self) -> bool {
        (self.size + 1 >= self.piles) & (self.size > 0)
    }

    /// Returns the position before the round that made the chosen pile, and chooses the next
    /// smaller size. Needs [`Self::can_undo`].
    #[inline(always)]
    pub fn undo(&mut self) -> Self {
        match self.end + self.new_ones() < u64::BITS {
            true => self.undo_in(self.bits as u64),
            false => self.undo_in(self.bits),
        }
    }

    /// The cards of the chosen pile that are left over for piles of 1.
    #[inline(always)]
    fn new_ones(self) -> u32 {
        self.size + 1 - self.piles
    }

    /// [`Self::undo`], in a word that holds the outline both before and after.
    #[inline(always)]
    fn undo_in<W: Word>(&mut self, bits: W) -> Self {
        let taller = W::below(self.chosen);
        let without_pile = bits & taller | bits >> 1 & !taller;
        // If the tallest pile went, the outline now starts with zeros, which must be removed.
        let unused = without_pile.lowest_one();
        // Every other pile grows by a card, so the closing bit stands where piles of 1 belong.
        // After those come a 0 and a new closing bit.
        let first_one = self.end - 1 - unused;
        let end = first_one + self.new_ones() + 1;
        let old_piles = (without_pile >> unused) - W::bit(first_one);
        let ones = W::bit(end - 1) - W::bit(first_one);
        let before = Self::from_bits((old_piles | ones | W::bit(end)).into(), end, self.size);

        // Adding 1 to the run of equal piles carries into the first 0 after it.
        let carried = (bits | taller) + W::from(1);
        self.chosen = (carried & bits).lowest_one();
        self.size -= self.chosen - carried.lowest_one();
        before
    }

    /// Every position that a round turns into this one.
    pub fn predecessors(mut self) -> Vec<Self> {
        let mut all = Vec::new();
        while self.can_undo() {
            all.push(self.undo());
        }
        all
    }
}
