//! Internal exports for the page's checker.

use crate::check::{Demands, MAX_OUTPUT_BYTES, Report, check, decode, table};
use crate::deck::Deck;
use wasm_bindgen::prelude::*;

/// The listing has this many lines around the fault, and this many characters of each.
const LISTED_LINES: usize = 400;
const LISTED_CHARACTERS: usize = 200;

/// The most output that is read.
#[wasm_bindgen(js_name = maxOutputBytes)]
pub fn max_output_bytes() -> usize {
    MAX_OUTPUT_BYTES
}

/// The first line of the CSV.
#[wasm_bindgen(js_name = csvHeader)]
pub fn csv_header() -> String {
    table::HEADER.into()
}

/// The verdict on a program's output.
#[wasm_bindgen]
pub struct Checked {
    report: Report,
    listing: Vec<String>,
}

#[wasm_bindgen]
impl Checked {
    /// Checks some output. `cards` is the deck that it should deal.
    #[wasm_bindgen(constructor)]
    pub fn new(output: &[u8], cards: Option<u32>, strict: bool) -> Result<Self, JsError> {
        let deck = cards.map(|cards| Deck::new(cards.into())).transpose()?;
        let report = check(output, Demands { deck, strict });
        let listing = listing(&decode(output), &report);
        Ok(Self { report, listing })
    }

    /// The verdict on output that could not be had.
    pub fn unreadable(message: String) -> Self {
        let report = Report::unreadable(message);
        Self {
            report,
            listing: Vec::new(),
        }
    }

    /// `correct`, `wrong` or `unreadable`.
    pub fn verdict(&self) -> String {
        self.report.verdict.name().into()
    }

    /// What to tell the student.
    pub fn message(&self) -> String {
        self.report.message.clone()
    }

    /// The verdict as a line of the CSV.
    #[wasm_bindgen(js_name = csvRow)]
    pub fn csv_row(&self, file: &str) -> String {
        table::row(file, &self.report)
    }

    /// The piles from which to watch the game, if there is a fault.
    #[wasm_bindgen(js_name = replayFrom)]
    pub fn replay_from(&self) -> Vec<u32> {
        (self.report.replay_from.iter())
            .flat_map(|game| game.piles())
            .copied()
            .collect()
    }

    /// For a wrong round, three texts of piles: before it, expected, and printed.
    #[wasm_bindgen(js_name = wrongRound)]
    pub fn wrong_round(&self) -> Vec<String> {
        let spaced = |piles: &[i64]| crate::words::joined(piles, " ");
        (self.report.wrong_round.iter())
            .flat_map(|round| {
                [
                    spaced(&round.before),
                    spaced(&round.expected),
                    round.printed.join(" "),
                ]
            })
            .collect()
    }

    /// For each line around the fault, three texts: its number, how it was read, and the line.
    pub fn listing(&self) -> Vec<String> {
        self.listing.clone()
    }
}

/// See [`Checked::listing`].
fn listing(text: &str, report: &Report) -> Vec<String> {
    let fault = report.verdict.fault().map_or(0, |(_, line)| line);
    let mark = |line: u32| match line {
        _ if line == fault => "fault",
        _ if report.position_lines.binary_search(&line).is_ok() => "position",
        _ if report.total_lines.binary_search(&line).is_ok() => "total",
        _ => "passed over",
    };
    let lines = text
        .lines()
        .zip(1..)
        .skip((fault as usize).saturating_sub(LISTED_LINES / 2));
    (lines
        .take(LISTED_LINES)
        .filter(|(text, _)| !text.trim().is_empty()))
    .flat_map(|(text, line)| {
        [
            line.to_string(),
            mark(line).into(),
            text.chars().take(LISTED_CHARACTERS).collect(),
        ]
    })
    .collect()
}
