//! The whole game: starting it, a round, its end, and its piles.
//!
//! If you change the rule in `round`, these do not follow, because they do not call it:
//!
//! - `over`, below, compares the piles with the staircase that this rule leads to.
//! - `fate.rs` is a fast path that counts the rounds. The page and the command end a game by it.
//! - `census/` is a fast path that undoes rounds on bits, for the map and the lengths.
//! - `diagram.rs` and `puzzle.rs` use what the proof says about this rule.
//! - `check/piles.rs` has the rule again, for the empty and negative piles that students print.

use crate::deal_by_hand::cut_deck;
use crate::deck::{Deck, STANDARD_CARDS};
use crate::error::Error;
use crate::random::fresh_seed;
use std::iter::zip;

/// A game of Bulgarian solitaire, at one position.
///
/// Two games are equal when they have the same piles in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solitaire {
    /// Never empty, holds no zero, and totals at most `MAX_CARDS`.
    pub(crate) piles: Vec<u32>,
}

impl Solitaire {
    /// Cuts 45 cards into 3 to 9 piles, from the system's randomness. The game is not over yet.
    ///
    /// # Panics
    /// If the system has no source of randomness.
    pub fn new_random() -> Self {
        cut_deck(Deck::from_valid(STANDARD_CARDS), fresh_seed())
    }

    /// Starts a game from these pile sizes. Zeros are dropped.
    ///
    /// # Errors
    /// If there are no cards, or more than [`MAX_CARDS`](crate::MAX_CARDS).
    pub fn new_from(piles: &[u32]) -> Result<Self, Error> {
        Deck::new(piles.iter().map(|&pile| u64::from(pile)).sum())?;
        let piles = piles.iter().copied().filter(|&pile| pile > 0).collect();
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

    /// Whether the game is over: the piles are a staircase, with at most one spare card on each
    /// step. For 45 cards there are no spares, so that means piles of 1 to 9.
    pub fn over(&self) -> bool {
        let steps = self.deck().steps();
        let pile_count = self.piles.len() as u32;
        let staircase = if pile_count == steps {
            1..=steps
        } else if pile_count == steps + 1 {
            0..=steps // The smallest pile is only a spare card.
        } else {
            return false;
        };
        let mut sorted = self.piles.clone();
        sorted.sort_unstable();
        zip(sorted, staircase).all(|(pile, step)| pile == step || pile == step + 1)
    }

    /// The pile sizes, oldest pile first.
    pub fn piles(&self) -> &[u32] {
        &self.piles
    }
}
