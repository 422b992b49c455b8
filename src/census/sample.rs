//! Choosing fairly among the games of one length, without storing them.
//!
//! Each position gets a hash of its outline and the seed, and the lowest hash is chosen. Users
//! keep seeds, and this way the choice does not depend on the order of the walk.

use super::outline::Outline;
use crate::game::Solitaire;
use crate::random::{Random, scramble};

/// The position with the lowest hash so far.
pub struct Sample {
    /// The length of the games to choose from.
    pub rounds: usize,
    salt: u64,
    best: Option<(u64, Outline)>,
}

impl Sample {
    /// Begins with no position chosen.
    pub fn new(rounds: u32, seed: u64) -> Self {
        Self {
            rounds: rounds as usize,
            salt: Random::new(seed).bits(),
            best: None,
        }
    }

    /// Considers one more position.
    pub fn consider(&mut self, position: Outline) {
        let (low, high) = (position.bits() as u64, (position.bits() >> 64) as u64);
        let hash = scramble(scramble(self.salt ^ low) ^ high);
        if self.best.is_none_or(|(best, _)| hash < best) {
            self.best = Some((hash, position));
        }
    }

    /// The chosen position, with its piles in random order.
    pub fn chosen(&self) -> Option<Solitaire> {
        let mut piles = self.best?.1.game().piles().to_vec();
        Random::new(self.salt).shuffle(&mut piles);
        Some(Solitaire::from_valid(piles))
    }
}
