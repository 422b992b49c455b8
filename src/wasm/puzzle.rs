//! Internal exports for the element's puzzle. The deck must make a staircase.

use crate::deck::Deck;
use crate::game::Solitaire;
use crate::puzzle;
use wasm_bindgen::prelude::*;

/// The staircase, shortest pile first.
#[wasm_bindgen]
pub fn staircase(cards: u32) -> Vec<u32> {
    (1..=Deck::from_valid(cards).steps()).collect()
}

/// A [`puzzle::Move`].
#[wasm_bindgen]
pub struct Move {
    /// The size of the pile that gives the card.
    #[wasm_bindgen(readonly)]
    pub from: u32,
    /// The size of the pile that gets it, or 0 for the floor.
    #[wasm_bindgen(readonly)]
    pub to: u32,
}

/// See [`puzzle::answer`].
#[wasm_bindgen]
pub fn answer(cards: u32, rounds: u32) -> Move {
    let puzzle::Move { from, to } = puzzle::answer(Deck::from_valid(cards), rounds);
    Move { from, to }
}

/// See [`puzzle::inner_goals`].
#[wasm_bindgen(js_name = innerGoals)]
pub fn inner_goals(cards: u32) -> Vec<u32> {
    puzzle::inner_goals(Deck::from_valid(cards))
}

/// See [`puzzle::new_piles`].
#[wasm_bindgen(js_name = newPiles)]
pub fn new_piles(start: Vec<u32>) -> Vec<u32> {
    puzzle::new_piles(&Solitaire::from_valid(start))
}
