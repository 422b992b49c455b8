//! All the games of a deck at once.

mod cycles;
mod map;
mod outline;
mod sample;
mod walk;
mod word;

use crate::deck::Deck;
pub use cycles::cycles;
pub use map::{MAX_MAPPED_CARDS, Map, Place};
pub use outline::Outline;
pub use walk::Walk;

/// How long every position of a deck takes, counted exactly. The order of piles is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Census {
    /// How many positions the deck has.
    pub positions: u32,
    /// How many of them no round leads to.
    pub unreachable: u32,
    /// How many positions take 0 rounds, 1 round, and so on up to the longest game.
    pub by_rounds: Vec<u32>,
}

impl Census {
    /// A census in which nothing is counted yet.
    fn empty(deck: Deck) -> Self {
        Self {
            positions: count_positions(deck.cards() as usize),
            unreachable: 0,
            by_rounds: Vec::new(),
        }
    }

    /// The rounds of the longest game.
    pub fn longest(&self) -> u32 {
        self.by_rounds.len() as u32 - 1
    }

    /// The rounds that a fair deal takes on average.
    pub fn average(&self) -> f64 {
        let rounds = self.by_rounds.iter().zip(0u32..);
        let total: f64 =
            (rounds.map(|(&games, length)| f64::from(games) * f64::from(length))).sum();
        total / f64::from(self.positions)
    }
}

/// The number of ways to split some cards into piles, found by allowing one size after another.
fn count_positions(cards: usize) -> u32 {
    let mut ways = vec![0; cards + 1];
    ways[0] = 1;
    for size in 1..=cards {
        for total in size..=cards {
            ways[total] += ways[total - size];
        }
    }
    ways[cards]
}
