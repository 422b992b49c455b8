//! Internal exports for the work that visits every position of a deck.

use super::element::game;
use crate::census::{Map, Outline, Place, Walk};
use crate::deck::Deck;
use wasm_bindgen::prelude::*;

/// A census in progress, of a deck that is within its limit.
#[wasm_bindgen]
pub struct CensusJob(Walk);

#[wasm_bindgen]
impl CensusJob {
    /// Begins a census. With `rounds`, it chooses a deal of that length instead.
    #[wasm_bindgen(constructor)]
    pub fn new(cards: u32, rounds: Option<u32>, seed: f64) -> Self {
        let search = rounds.map(|rounds| (rounds, seed.to_bits()));
        Self(Walk::of(Deck::from_valid(cards), search))
    }

    /// Does a little of the work, and returns the share that is done, or nothing at the end.
    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance().then(|| self.0.progress())
    }

    /// The finished census.
    #[wasm_bindgen(js_name = intoCensus)]
    pub fn into_census(self) -> Census {
        let census = self.0.result();
        Census {
            positions: census.positions,
            unreachable: census.unreachable,
            average: census.average(),
            by_rounds: census.by_rounds.clone(),
        }
    }

    /// The deal that it chose, if the deck has one of that length.
    #[wasm_bindgen(js_name = intoDeal)]
    pub fn into_deal(self) -> Option<Vec<u32>> {
        self.0.deal().ok().map(|game| game.piles)
    }
}

/// A map in progress, of a deck that is within its limit.
#[wasm_bindgen]
pub struct MapJob(Map);

#[wasm_bindgen]
impl MapJob {
    /// Begins a map.
    #[wasm_bindgen(constructor)]
    pub fn new(cards: u32) -> Self {
        Self(Map::new(Deck::from_valid(cards)))
    }

    /// Does a little of the work, and returns the share that is done, or nothing at the end.
    pub fn advance(&mut self) -> Option<f64> {
        self.0.advance().then(|| self.0.progress())
    }

    /// The finished map.
    #[wasm_bindgen(js_name = intoMap)]
    pub fn into_map(self) -> MapLayout {
        let map = self.0;
        let each = |field: fn(&Place) -> u32| map.places.iter().map(field).collect();
        MapLayout {
            outlines: map.places.iter().map(|place| place.outline).collect(),
            next: each(|place| place.next as u32),
            rounds: each(|place| place.rounds),
            flow: each(|place| place.flow),
            x: map.places.iter().map(|place| place.x / map.width).collect(),
            columns: if map.is_boxed() { map.width } else { 0.0 },
        }
    }
}

/// How long every position of a deck takes.
#[wasm_bindgen(getter_with_clone)]
pub struct Census {
    /// How many positions the deck has.
    #[wasm_bindgen(readonly)]
    pub positions: u32,
    /// How many of them no round leads to.
    #[wasm_bindgen(readonly)]
    pub unreachable: u32,
    /// The rounds that a fair deal takes on average.
    #[wasm_bindgen(readonly)]
    pub average: f64,
    /// How many positions take 0 rounds, 1 round, and so on.
    #[wasm_bindgen(readonly, js_name = byRounds)]
    pub by_rounds: Vec<u32>,
}

/// A deck's map. Each list has an entry for every [`Place`].
#[wasm_bindgen(getter_with_clone)]
pub struct MapLayout {
    /// The position, as an [`Outline`].
    #[wasm_bindgen(readonly)]
    pub outlines: Vec<u64>,
    /// The index of the next position.
    #[wasm_bindgen(readonly)]
    pub next: Vec<u32>,
    /// The rounds left until the game is over.
    #[wasm_bindgen(readonly)]
    pub rounds: Vec<u32>,
    /// How many games pass through it.
    #[wasm_bindgen(readonly)]
    pub flow: Vec<u32>,
    /// Its distance from the left edge, as a share of the map's width.
    #[wasm_bindgen(readonly)]
    pub x: Vec<f32>,
    /// How many boxes wide the map is, or 0 if it has no boxes.
    #[wasm_bindgen(readonly)]
    pub columns: f32,
}

/// The outline of a mapped position.
#[wasm_bindgen(js_name = outlineOf)]
pub fn outline_of(piles: Vec<u32>) -> u64 {
    Outline::new(&game(piles)).bits() as u64
}

/// The piles of an outline, tallest first.
#[wasm_bindgen(js_name = pilesOf)]
pub fn piles_of(outline: u64) -> Vec<u32> {
    Outline::from_word(outline).game().piles
}
