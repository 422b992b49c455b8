//! The puzzle: move one card of the staircase, so that the game lasts a given number of rounds.
//!
//! On a staircase of k steps, move a card from the pile of size a to the pile of size b. Each new
//! pile then has k cards, except for one of k − 1 in round a and every k rounds after it, and one
//! of k + 1 in round b + 1 and every k + 1 rounds after it. The game ends when the first kind comes
//! straight after the second. That is in round n, where n ≡ a (mod k) and n ≡ b + 2 (mod k + 1).
//! Each n from 1 to k² − k has exactly one move.

use crate::deck::Deck;
use crate::game::Solitaire;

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

/// The size of the new pile in each round of a game, from round 1 to its end.
pub fn new_piles(start: &Solitaire) -> Vec<u32> {
    let mut game = start.clone();
    let mut sizes = Vec::new();
    while !game.over() {
        sizes.push(game.piles().len() as u32);
        game.round();
    }
    sizes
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
