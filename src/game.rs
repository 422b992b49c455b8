//! The rules: a round, and the end of the game.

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
}
