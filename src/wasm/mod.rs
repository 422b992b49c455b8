//! The only Rust that knows JavaScript. It converts, and decides nothing.

mod convert;
mod element;
#[cfg(feature = "_page")]
mod page;

use crate::Solitaire as Game;
use crate::random::fresh_seed;
use convert::{Fallible, piles_from, whole_number};
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

/// Sends a panic's message to the console, where wasm would only report "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
    }));
}

/// A game of Bulgarian solitaire, at one position.
#[wasm_bindgen]
pub struct Solitaire(Game);

#[wasm_bindgen]
impl Solitaire {
    /// Deals 45 cards, from the system's randomness.
    pub fn new_random() -> Self {
        Self(Game::new_random())
    }

    /// Deals any deck. One seed gives one deal.
    pub fn deal(
        cards: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Fallible<Self> {
        let cards = convert::cards(&cards, "The number of cards")?;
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
        Ok(Self(Game::parse(&convert::text(&text)?)?))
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
        let piles = Array::new();
        for &pile in self.0.piles() {
            piles.push(&pile.into());
        }
        piles
    }

    /// The piles as `[11, 12, 22]`.
    #[wasm_bindgen(js_name = toString)]
    pub fn text(&self) -> String {
        self.0.to_string()
    }

    /// The rounds left until the game is over, and the length of its cycle.
    #[wasm_bindgen(unchecked_return_type = "{ rounds: number, period: number }")]
    pub fn fate(&self) -> Object {
        let fate = self.0.fate();
        object([
            ("rounds", fate.rounds.into()),
            ("period", fate.period.into()),
        ])
    }
}

/// A plain JavaScript object with these properties.
fn object(properties: impl IntoIterator<Item = (&'static str, JsValue)>) -> Object {
    let object = Object::new();
    for (name, value) in properties {
        // Setting a property of a new plain object cannot fail.
        let _ = Reflect::set(&object, &name.into(), &value);
    }
    object
}
