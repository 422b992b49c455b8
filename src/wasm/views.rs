//! Internal exports for the diagram, the map and the lengths.

use super::convert::Fallible;
use super::element::game;
use crate::census::{self, Walk};
use crate::deck::Deck;
use crate::diagram::{self, Card};
use crate::random::fresh_seed;
use wasm_bindgen::prelude::*;

/// The energy at the start and after each round. A deck that can be drawn has less than 2³².
#[wasm_bindgen]
pub fn energies(start: &[u32]) -> Vec<u32> {
    let energies = diagram::energies(&game(start));
    energies.iter().map(|&energy| energy as u32).collect()
}

/// `[pile, height, level]` in round `to`, of the card that has this place in round `from`.
#[wasm_bindgen]
pub fn follow(start: &[u32], pile: u32, height: u32, from: f64, to: f64) -> Vec<u32> {
    let card = diagram::follow(&game(start), Card { pile, height }, from as u64, to as u64);
    vec![card.pile, card.height, card.level()]
}

/// For each position: `next, rounds, 1 if a round leads to it, how many piles, the piles…`
#[wasm_bindgen(js_name = mapOf)]
pub fn map_of(cards: u32) -> Vec<u32> {
    let mut numbers = Vec::new();
    for place in census::map(Deck::from_valid(cards)) {
        let (game, reached) = (place.outline.game(), place.outline.can_undo().into());
        let piles = game.piles();
        numbers.extend_from_slice(&[place.next as u32, place.rounds, reached, piles.len() as u32]);
        numbers.extend_from_slice(piles);
    }
    numbers
}

/// A census in progress, or a search for a game of some length.
#[wasm_bindgen]
pub struct Count(Walk);

#[wasm_bindgen]
impl Count {
    /// Begins a search if `rounds` is given, and otherwise a census.
    #[wasm_bindgen(constructor)]
    pub fn new(cards: u32, rounds: Option<u32>) -> Fallible<Self> {
        Ok(Self(match rounds {
            Some(rounds) => Walk::search(cards.into(), rounds, fresh_seed())?,
            None => Walk::census(cards.into())?,
        }))
    }

    /// Does a little of the work, and tells whether more is left.
    pub fn advance(&mut self) -> bool {
        self.0.advance()
    }

    /// The share that is done.
    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    /// `[positions, unreachable, the average in tenths of a round, games of 0 rounds, of 1, …]`
    pub fn census(&self) -> Vec<u32> {
        let census = self.0.result();
        let tenths = (10.0 * census.average() + 0.5) as u32;
        let mut numbers = vec![census.positions, census.unreachable, tenths];
        numbers.extend_from_slice(&census.by_rounds);
        numbers
    }

    /// The piles that a search found.
    pub fn deal(&self) -> Fallible<Vec<u32>> {
        Ok(self.0.deal()?.piles().to_vec())
    }
}
