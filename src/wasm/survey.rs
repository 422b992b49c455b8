//! Internal exports for the work that visits every position of a deck.

use super::element::game;
use crate::census::{Map, Outline, Walk};
use crate::deck::Deck;
use wasm_bindgen::prelude::*;

/// The kinds of work.
enum Work {
    Census(Walk),
    Search(Walk),
    Map(Map),
}

/// Work in progress on a deck that is within its limit.
#[wasm_bindgen]
pub struct Survey(Work);

#[wasm_bindgen]
impl Survey {
    /// Begins a map; or else a search for a game of so many rounds; or else a census.
    #[wasm_bindgen(constructor)]
    pub fn new(cards: u32, map: bool, rounds: Option<u32>, seed: f64) -> Self {
        let deck = Deck::from_valid(cards);
        Self(match (map, rounds) {
            (true, _) => Work::Map(Map::new(deck)),
            (_, Some(rounds)) => Work::Search(Walk::of(deck, Some((rounds, seed.to_bits())))),
            _ => Work::Census(Walk::of(deck, None)),
        })
    }

    /// Does a little of the work, and returns the share that is done, or nothing at the end.
    pub fn advance(&mut self) -> Option<f64> {
        match &mut self.0 {
            Work::Census(walk) | Work::Search(walk) => walk.advance().then(|| walk.progress()),
            Work::Map(map) => map.advance().then(|| map.progress()),
        }
    }

    /// Ends the work, and returns what it found.
    ///
    /// - A census: `[positions, unreachable, average rounds × 1000, games of 0 rounds, of 1, …]`
    /// - A search: the piles
    /// - A map: for each place `[outline's low half, high half, next, rounds, flow, x]`, where
    ///   `x` is in 2³⁰ths of the width; and last the width in tenths of a box, or 0 with no boxes
    pub fn result(self) -> Vec<u32> {
        match self.0 {
            Work::Census(walk) => {
                let census = walk.result();
                let average = (1000.0 * census.average()) as u32;
                let mut numbers = vec![census.positions, census.unreachable, average];
                numbers.extend_from_slice(&census.by_rounds);
                numbers
            }
            Work::Search(walk) => walk.deal().map(|game| game.piles).unwrap_or_default(),
            Work::Map(map) => {
                let mut numbers = Vec::with_capacity(6 * map.places.len() + 1);
                for place in &map.places {
                    let [low, high] = halves(place.outline);
                    let x = (place.x / map.width * (1 << 30) as f32) as u32;
                    let next = place.next as u32;
                    numbers.extend_from_slice(&[low, high, next, place.rounds, place.flow, x]);
                }
                numbers.push(u32::from(map.is_boxed()) * (10.0 * map.width) as u32);
                numbers
            }
        }
    }
}

/// The low and the high half of an outline.
fn halves(outline: u64) -> [u32; 2] {
    [outline as u32, (outline >> u32::BITS) as u32]
}

/// The outline of a mapped position, in halves.
#[wasm_bindgen(js_name = outlineOf)]
pub fn outline_of(piles: Vec<u32>) -> Vec<u32> {
    halves(Outline::new(&game(piles)).bits() as u64).to_vec()
}

/// The piles of an outline, tallest first.
#[wasm_bindgen(js_name = pilesOf)]
pub fn piles_of(low: u32, high: u32) -> Vec<u32> {
    let outline = u64::from(high) << u32::BITS | u64::from(low);
    Outline::from_word(outline).game().piles
}
