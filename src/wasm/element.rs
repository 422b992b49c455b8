//! Internal exports for the element. A position crosses as a list of numbers, so an element at
//! rest holds nothing in wasm memory.

use super::convert::{Fallible, piles_from};
use crate::deck::Deck;
use crate::random::fresh_seed;
use crate::{Solitaire, deal, mistake, timeline};
use wasm_bindgen::prelude::*;

/// The game for piles that came out of this module, and so need no second check.
pub fn game(piles: &[u32]) -> Solitaire {
    Solitaire::from_valid(piles.to_vec())
}

/// A fair deal that is not over yet.
#[wasm_bindgen(js_name = dealUnfinished)]
pub fn deal_unfinished(cards: u32) -> Fallible<Vec<u32>> {
    let game = deal::deal_unfinished(Deck::new(cards.into())?, fresh_seed());
    Ok(game.piles().to_vec())
}

/// The position after some rounds.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(start: &[u32], round: f64) -> Vec<u32> {
    let game = timeline::position_at(&game(start), round as u64);
    game.piles().to_vec()
}

/// The piles in a string, an array or a typed array.
#[wasm_bindgen(js_name = readPiles)]
pub fn read_piles(value: JsValue) -> Fallible<Vec<u32>> {
    let game = match value.as_string() {
        Some(text) => Solitaire::parse(&text)?,
        None => Solitaire::new_from(&piles_from(&value)?)?,
    };
    Ok(game.piles().to_vec())
}

/// `[cards, rounds, period, steps of the staircase, triangular deck below, and above]`
#[wasm_bindgen(js_name = factsOf)]
pub fn facts_of(start: &[u32]) -> Vec<u32> {
    let game = game(start);
    let (deck, fate) = (game.deck(), game.fate());
    let [below, above] = deck.triangular_neighbours();
    vec![
        deck.cards(),
        fate.rounds,
        fate.period,
        deck.steps(),
        below,
        above,
    ]
}

/// For each round in turn, the most piles and the tallest pile still to come.
#[wasm_bindgen]
pub fn extents(start: &[u32]) -> Vec<u32> {
    let mut numbers = Vec::new();
    for extent in timeline::extents(&game(start)) {
        numbers.extend_from_slice(&[extent.piles, extent.tallest]);
    }
    numbers
}

/// Throws an `Error` with a hint unless the text is the position after these piles.
#[wasm_bindgen(js_name = judgePrediction)]
pub fn judge_prediction(piles: &[u32], guess: &str) -> Fallible<()> {
    let verdict = mistake::judge_prediction(&game(piles), &Solitaire::parse(guess)?);
    verdict.map_err(|hint| JsError::new(&hint))
}
