//! Internal exports for the page's checker.

use crate::Solitaire;
use crate::check::{MAX_OUTPUT_BYTES, Verdict, check, decode};
use crate::deck::Deck;
use wasm_bindgen::prelude::*;

/// The verdict on a program's output.
#[wasm_bindgen(getter_with_clone)]
pub struct Checked {
    /// `correct`, `wrong` or `unreadable`.
    #[wasm_bindgen(readonly)]
    pub verdict: String,
    /// The line of the fault, or 0.
    #[wasm_bindgen(readonly)]
    pub line: u32,
    /// What to tell the student.
    #[wasm_bindgen(readonly)]
    pub message: String,
    /// The piles from which to watch the game, if there is a fault.
    #[wasm_bindgen(readonly, js_name = replayFrom)]
    pub replay_from: Vec<u32>,
    /// The cards in those piles.
    #[wasm_bindgen(readonly)]
    pub cards: u32,
    /// The output as it was read.
    #[wasm_bindgen(readonly)]
    pub text: String,
    /// The lines of that text that were read as positions.
    #[wasm_bindgen(readonly, js_name = positionLines)]
    pub position_lines: Vec<u32>,
}

/// The most output that is read.
#[wasm_bindgen(js_name = maxOutputBytes)]
pub fn max_output_bytes() -> usize {
    MAX_OUTPUT_BYTES
}

/// Checks a program's output. `cards` is the deck that it should deal, within the limits.
#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(output: &[u8], cards: Option<u32>) -> Result<Checked, JsError> {
    let deck = cards.map(|cards| Deck::new(cards.into())).transpose()?;
    let report = check(output, deck);
    let replay_from = report
        .replay_from
        .as_ref()
        .map_or(&[][..], Solitaire::piles);
    Ok(Checked {
        verdict: report.verdict.name().into(),
        line: if let Verdict::Wrong(_, line) = report.verdict {
            line
        } else {
            0
        },
        message: report.message,
        replay_from: replay_from.to_vec(),
        cards: replay_from.iter().sum(),
        text: decode(output),
        position_lines: report.position_lines,
    })
}
