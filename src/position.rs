//! A position's number of cards and its text, and moving one card by hand.

use crate::deck::Deck;
use crate::game::Solitaire;
use crate::words::joined;
use std::fmt;

impl Solitaire {
    /// The number of cards in all the piles. No round changes it.
    pub fn cards(&self) -> u32 {
        self.piles.iter().sum()
    }

    /// Starts a game from piles that are already known to be a position.
    pub(crate) fn from_valid(piles: Vec<u32>) -> Self {
        debug_assert!(!piles.is_empty() && !piles.contains(&0));
        Self { piles }
    }

    /// The deck that this game is played with.
    pub(crate) fn deck(&self) -> Deck {
        Deck::from_valid(self.cards())
    }
}

/// Writes the piles as `[11, 12, 22]`.
impl fmt::Display for Solitaire {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "[{}]", joined(&self.piles, ", "))
    }
}

/// The position after carrying one card by hand from a pile to another, both counted from 0.
/// A target before the first pile or after the last makes a new pile there.
pub fn with_card_moved(game: &Solitaire, from: usize, to: isize) -> Solitaire {
    let mut piles = game.piles().to_vec();
    piles[from] -= 1;
    match usize::try_from(to) {
        Ok(to) if to < piles.len() => piles[to] += 1,
        Ok(_) => piles.push(1),
        Err(_) => piles.insert(0, 1),
    }
    piles.retain(|&pile| pile > 0);
    Solitaire::from_valid(piles)
}
