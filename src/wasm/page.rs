//! Internal exports that only the page needs.

use super::element::game;
use crate::timeline::position_at;
use crate::transcript::TextFormat;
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
