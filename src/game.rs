//! The rules: a position, a round, and the end of the game.

use crate::deck::Deck;
use crate::error::Error;
use crate::words::joined;
use std::fmt;

/// A game of Bulgarian solitaire, at one position.
///
/// Two games are equal when they have the same piles in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solitaire {
    /// Never empty, holds no zero, and totals at most `MAX_CARDS`.
    piles: Vec<u32>,
}

impl Solitaire {
    /// Starts a game from these pile sizes. Zeros are dropped.
    ///
    /// # Errors
    /// If there are no cards, or more than [`MAX_CARDS`](crate::MAX_CARDS).
    pub fn new_from(piles: &[u32]) -> Result<Self, Error> {
        Deck::new(piles.iter().map(|&pile| u64::from(pile)).sum())?;
        let mut piles = piles.to_vec();
        piles.retain(|&pile| pile > 0);
        Ok(Self { piles })
    }

    /// Plays one round: takes a card from each pile, and puts them last as a new pile.
    pub fn round(&mut self) {
        let new_pile = self.piles.len() as u32;
        for pile in &mut self.piles {
            *pile -= 1;
        }
        self.piles.retain(|&pile| pile > 0);
        self.piles.push(new_pile);
    }

    /// Whether the game is over: its position, ignoring order, lies on a cycle.
    ///
    /// For 45 cards that means piles of 1 to 9. For any deck it means a staircase with at most
    /// one spare card on each step, a new lowest step included.
    pub fn over(&self) -> bool {
        self.spare_cards().all(|spare| spare == 0 || spare == 1)
    }

    /// The pile sizes, oldest pile first.
    pub fn piles(&self) -> &[u32] {
        &self.piles
    }

    /// Starts a game from piles that are already known to be a position.
    pub(crate) fn from_valid(piles: Vec<u32>) -> Self {
        debug_assert!(!piles.is_empty() && !piles.contains(&0));
        Self { piles }
    }

    /// The deck that this game is played with.
    pub(crate) fn deck(&self) -> Deck {
        Deck::from_valid(self.piles.iter().sum())
    }

    /// The size of the tallest pile.
    pub(crate) fn tallest(&self) -> u32 {
        self.piles.iter().copied().max().unwrap_or(0)
    }

    /// The piles in order of size.
    ///
    /// A counting sort suits small sizes, and keeps the library's sort out of the wasm.
    pub(crate) fn tallest_first(&self) -> Vec<u32> {
        let mut piles_of_size = vec![0; self.tallest() as usize + 1];
        for &pile in &self.piles {
            piles_of_size[pile as usize] += 1;
        }
        let mut sorted = Vec::with_capacity(self.piles.len());
        for (size, &count) in piles_of_size.iter().enumerate().rev() {
            sorted.resize(sorted.len() + count, size as u32);
        }
        sorted
    }

    /// By how many cards each pile, tallest first, exceeds its step of the deck's staircase.
    /// The steps run down to one of no cards; a missing pile counts as empty.
    pub(crate) fn spare_cards(&self) -> impl Iterator<Item = i64> {
        let steps = self.deck().steps() as usize;
        let mut piles = self.tallest_first();
        piles.resize(piles.len().max(steps + 1), 0);
        (piles.into_iter().enumerate())
            .map(move |(place, pile)| i64::from(pile) - (steps as i64 - place as i64))
    }
}

/// Writes the piles as `[11, 12, 22]`.
impl fmt::Display for Solitaire {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{}]", joined(&self.piles, ", "))
    }
}
