//! The puzzle: move one card of the staircase, so that the game lasts a given number of rounds.
//!
//! On a staircase of k steps, the move leaves a gap on level k and a card on level k + 1. The gap
//! goes round its level every k rounds, the card every k + 1, and the game ends when they meet. So
//! a move from the pile of size a to the pile of size b gives a game of n rounds, where
//! n ≡ a (mod k) and n ≡ b + 2 (mod k + 1). Each n from 1 to k² − k has exactly one move.

use crate::deck::Deck;

/// A move of one card on the staircase. Each pile is named by its size before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The pile that gives the card.
    pub from: u32,
    /// The pile that gets it, or 0 for the floor.
    pub to: u32,
}

/// The move that makes the game last this many rounds, from 1 to the deck's longest game.
pub fn answer(deck: Deck, rounds: u32) -> Move {
    let steps = deck.steps();
    Move {
        from: (rounds - 1) % steps + 1,
        to: (rounds + (steps + 1) - 2) % (steps + 1),
    }
}

/// The lengths that a player cannot find by trying the extremes: their moves use neither the floor,
/// nor the shortest pile, nor the tallest.
pub fn inner_goals(deck: Deck) -> Vec<u32> {
    let inner_piles = 2..deck.steps();
    let goals = 1..=deck.longest_game().unwrap_or(0);
    goals
        .filter(|&rounds| {
            let Move { from, to } = answer(deck, rounds);
            inner_piles.contains(&from) && inner_piles.contains(&to)
        })
        .collect()
}
