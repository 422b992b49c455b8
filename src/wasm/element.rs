//! Internal exports for the element: facts as numbers, and no sentence. A position crosses as a
//! list of numbers, so an element at rest holds nothing in wasm memory.

use crate::deck::Deck;
use crate::diagram::{self, Card};
use crate::error::Problem;
use crate::{Solitaire, deal, misplaced, position, prediction, timeline};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// The game for piles that came out of this module, and so need no second check.
pub fn game(piles: Vec<u32>) -> Solitaire {
    Solitaire::from_valid(piles)
}

/// A fair deal that is not over yet, of a deck that is within the limits.
#[wasm_bindgen(js_name = dealUnfinished)]
pub fn deal_unfinished(cards: u32, seed: f64) -> Vec<u32> {
    deal::deal_unfinished(Deck::from_valid(cards), seed.to_bits()).piles
}

/// The position after some rounds.
#[wasm_bindgen(js_name = positionAt)]
pub fn position_at(start: Vec<u32>, round: f64) -> Vec<u32> {
    timeline::position_at(&game(start), round as u64).piles
}

/// The piles in some text. Otherwise it throws `[kind, the piece at fault, its two readings]`,
/// where the kind is the number of a [`crate::error::Flaw`], or -1 for no piles and -2 for no cards.
#[wasm_bindgen(js_name = readPiles)]
pub fn read_piles(text: &str) -> Result<Vec<u32>, Array> {
    let problem = match Solitaire::parse(text) {
        Ok(game) => return Ok(game.piles),
        Err(error) => error.0,
    };
    let (kind, piece, [one, left, right]) = match &problem {
        Problem::Piece(piece, flaw) => (*flaw as i32, piece.as_str(), [0; 3]),
        Problem::Ambiguous(piece, readings) => (-3, piece.as_str(), *readings),
        Problem::NoPiles => (-1, "", [0; 3]),
        _ => (-2, "", [0; 3]),
    };
    let [one, left, right] = [one, left, right].map(JsValue::from);
    Err(Array::of5(&kind.into(), &piece.into(), &one, &left, &right))
}

/// The position after a card is carried by hand.
#[wasm_bindgen(js_name = withCardMoved)]
pub fn with_card_moved(piles: Vec<u32>, from: usize, to: isize) -> Vec<u32> {
    position::with_card_moved(&game(piles), from, to).piles
}

/// `[cards, rounds, period, steps of the staircase, triangular deck below, and above, rounds of
/// the deck's longest game or 0 if that takes counting]`
#[wasm_bindgen(js_name = factsOf)]
pub fn facts_of(start: Vec<u32>) -> Vec<u32> {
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
        deck.longest_game().unwrap_or(0),
    ]
}

/// See [`misplaced::surpluses`].
#[wasm_bindgen]
pub fn surpluses(piles: Vec<u32>) -> Vec<i32> {
    misplaced::surpluses(&game(piles))
}

/// For each round in turn, the number of piles and the height to leave room for.
#[wasm_bindgen]
pub fn extents(start: Vec<u32>) -> Vec<u32> {
    let mut numbers = Vec::new();
    for extent in timeline::extents(&game(start)) {
        numbers.extend_from_slice(&[extent.piles, extent.tallest]);
    }
    numbers
}

/// The energy at the start and after each round. A deck that can be drawn has less than 2³².
#[wasm_bindgen]
pub fn energies(start: Vec<u32>) -> Vec<u32> {
    let energies = diagram::energies(&game(start));
    energies.iter().map(|&energy| energy as u32).collect()
}

/// `[pile, height, level]` in round `to`, of the card that has this place in round `from`.
#[wasm_bindgen]
pub fn follow(start: Vec<u32>, pile: u32, height: u32, from: f64, to: f64) -> Vec<u32> {
    let card = diagram::follow(&game(start), Card { pile, height }, from as u64, to as u64);
    vec![card.pile, card.height, card.level()]
}

/// The number of the [`prediction::Guess`] that a guess at the next position is.
#[wasm_bindgen(js_name = judgePrediction)]
pub fn judge_prediction(piles: Vec<u32>, guess: Vec<u32>) -> u32 {
    prediction::judge_prediction(&game(piles), &game(guess)) as u32
}
