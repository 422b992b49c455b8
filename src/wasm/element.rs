//! Internal exports for the element. A position crosses as a list of numbers, so an element at
//! rest holds nothing in wasm memory.

use super::convert::Fallible;
use crate::deck::Deck;
use crate::random::fresh_seed;
use crate::{Solitaire, deal, timeline};
use wasm_bindgen::prelude::*;

/// A fair deal that is not over yet.
#[wasm_bindgen(js_name = dealUnfinished)]
pub fn deal_unfinished(cards: u32) -> Fallible<Vec<u32>> {
    let game = deal::deal_unfinished(Deck::new(cards.into())?, fresh_seed());
    Ok(game.piles().to_vec())
}

/// The position after some rounds.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(start: &[u32], round: f64) -> Fallible<Vec<u32>> {
    let game = timeline::position_at(&Solitaire::new_from(start)?, round as u64);
    Ok(game.piles().to_vec())
}

/// `[cards, steps of the staircase, triangular deck below, triangular deck above]`
#[wasm_bindgen(js_name = deckOf)]
pub fn deck_of(piles: &[u32]) -> Fallible<Vec<u32>> {
    let deck = Solitaire::new_from(piles)?.deck();
    let [below, above] = deck.triangular_neighbours();
    Ok(vec![deck.cards(), deck.steps(), below, above])
}

/// For each round in turn, the most piles and the tallest pile still to come.
#[wasm_bindgen]
pub fn extents(start: &[u32]) -> Fallible<Vec<u32>> {
    let mut numbers = Vec::new();
    for extent in timeline::extents(&Solitaire::new_from(start)?) {
        numbers.extend_from_slice(&[extent.piles, extent.tallest]);
    }
    Ok(numbers)
}
