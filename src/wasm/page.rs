//! Internal exports that only the page needs.

use super::convert::Fallible;
use super::element::game;
use crate::Solitaire;
use crate::check::{MAX_OUTPUT_BYTES, Verdict, check, decode};
use crate::deck::Deck;
use crate::timeline::position_at;
use crate::transcript::TextFormat;
use crate::words::quoted;
use wasm_bindgen::prelude::*;

/// The format that the page's switch stands for.
fn text_format(plain: bool) -> TextFormat {
    match plain {
        true => TextFormat::Plain,
        false => TextFormat::Lab,
    }
}

/// What the command line prints for rounds `first` to `last` of a game: a line for each round,
/// empty where nothing is printed, and then the closing line if the game has ended.
#[wasm_bindgen]
pub fn transcript(start: &[u32], plain: bool, first: u32, last: u32) -> String {
    let (start, format) = (game(start), text_format(plain));
    let mut game = position_at(&start, first.into());
    let mut lines = Vec::new();
    for round in first..=last {
        let printed = round > 0 || format.echoes_given_piles();
        lines.push(match printed {
            true => format.line(round, &game),
            false => String::new(),
        });
        game.round();
    }
    if last == start.fate().rounds {
        lines.push(format.closing_line(last));
    }
    lines.join("\n")
}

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

/// Checks a program's output. `cards` is the text of the field for its deck, which may be blank.
#[wasm_bindgen(js_name = checkOutput)]
pub fn check_output(output: &[u8], cards: &str) -> Fallible<Checked> {
    let no_number = |_| {
        JsError::new(&format!(
            "Cards: {} is not a whole number, such as 45.",
            quoted(cards.chars())
        ))
    };
    let deck = match cards.trim() {
        "" => None,
        digits => Some(Deck::new(digits.parse().map_err(no_number)?)?),
    };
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
