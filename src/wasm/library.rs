//! The public `Solitaire` class.

use super::convert::{Fallible, piles_from, refuse, whole_number};
use crate::random::fresh_seed;
use crate::{MAX_CARDS, Solitaire as Game};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// A game of Bulgarian solitaire, at one position.
#[wasm_bindgen]
pub struct Solitaire(Game);

#[wasm_bindgen]
impl Solitaire {
    /// Cuts 45 cards into 3 to 9 piles, from the system's randomness.
    pub fn new_random() -> Self {
        Self(Game::new_random())
    }

    /// Deals any deck. One seed gives one deal.
    pub fn deal(
        cards: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Fallible<Self> {
        let cards = whole_number(&cards, "The number of cards", MAX_CARDS)?;
        let seed = match seed.is_undefined() {
            true => fresh_seed() as u32,
            false => whole_number(&seed, "A seed", u32::MAX)?,
        };
        Ok(Self(Game::deal(cards, seed)?))
    }

    /// Starts a game from an array or typed array of pile sizes.
    pub fn new_from(piles: JsValue) -> Fallible<Self> {
        Ok(Self(Game::new_from(&piles_from(&piles)?)?))
    }

    /// Reads a position from text.
    pub fn parse(text: JsValue) -> Fallible<Self> {
        let text =
            (text.as_string()).ok_or_else(|| refuse("The position must be a string", &text))?;
        Ok(Self(Game::parse(&text)?))
    }

    /// Plays one round.
    pub fn round(&mut self) {
        self.0.round();
    }

    /// Whether the game is over.
    pub fn over(&self) -> bool {
        self.0.over()
    }

    /// The pile sizes, oldest pile first.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn piles(&self) -> Array {
        self.0.piles().iter().copied().map(JsValue::from).collect()
    }

    /// The number of cards.
    pub fn cards(&self) -> u32 {
        self.0.cards()
    }

    /// The piles as `[11, 12, 22]`.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// The rounds left until the game is over, and the length of its cycle.
    #[wasm_bindgen(unchecked_return_type = "{ rounds: number, period: number }")]
    pub fn fate(&self) -> Object {
        let (fate, object) = (self.0.fate(), Object::new());
        for (name, value) in [("rounds", fate.rounds), ("period", fate.period)] {
            // Setting a property of a new plain object cannot fail.
            let _ = Reflect::set(&object, &name.into(), &value.into());
        }
        object
    }
}
