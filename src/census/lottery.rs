//! Choosing fairly among the games of one length, as they go by.
//!
//! Each position gets a ticket from its outline and the seed, and the lowest ticket wins. Users
//! keep seeds, and this way the winner does not depend on the order of the walk.

use super::outline::Outline;
use crate::game::Solitaire;
use crate::random::{Random, scramble};

/// The best ticket so far.
pub struct Lottery {
    /// The length of the games that may enter.
    pub rounds: usize,
    salt: u64,
    best: Option<(u64, Outline)>,
}

impl Lottery {
    /// Opens a lottery with no entries.
    pub fn new(rounds: u32, seed: u64) -> Self {
        Self {
            rounds: rounds as usize,
            salt: Random::new(seed).bits(),
            best: None,
        }
    }

    /// Gives a position its ticket.
    pub fn enter(&mut self, position: Outline) {
        let (low, high) = (position.bits() as u64, (position.bits() >> 64) as u64);
        let ticket = scramble(scramble(self.salt ^ low) ^ high);
        if self.best.is_none_or(|(best, _)| ticket < best) {
            self.best = Some((ticket, position));
        }
    }

    /// The winning position, with its piles in random order.
    pub fn winner(&self) -> Option<Solitaire> {
        let mut piles = self.best?.1.game().piles().to_vec();
        Random::new(self.salt).shuffle(&mut piles);
        Some(Solitaire::from_valid(piles))
    }
}
