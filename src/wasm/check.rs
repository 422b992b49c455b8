//! Internal exports for the checker's element.
//!
//! Structs give JavaScript generated types. JSON would give none, and add 5,700 gzipped bytes.

use crate::check::{
    self, Answer, MAX_OUTPUT_BYTES, Message, Report, Requirements, shown_lines, table,
};
use crate::game::Solitaire;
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

/// One line of a program's output.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct ListedLine {
    /// Its number, counted from 1.
    #[wasm_bindgen(readonly)]
    pub number: u32,
    /// How it was read: `fault`, `crash`, `position`, `total` or `passed over`.
    #[wasm_bindgen(readonly)]
    pub role: String,
    /// What it says, shortened.
    #[wasm_bindgen(readonly)]
    pub text: String,
}

/// A wrong round. Its piles are text, since a program can print numbers too large for JavaScript.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct WrongRound {
    /// The piles before the round.
    #[wasm_bindgen(readonly)]
    pub before: Vec<String>,
    /// The piles that it should give.
    #[wasm_bindgen(readonly)]
    pub expected: Vec<String>,
    /// The piles that the program printed instead.
    #[wasm_bindgen(readonly)]
    pub printed: Vec<String>,
}

/// A first position that may be the deal or round 1.
#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct OpenBeginning {
    /// Its line.
    #[wasm_bindgen(readonly)]
    pub line: u32,
    /// Its piles, as the messages write them.
    #[wasm_bindgen(readonly)]
    pub piles: String,
}

/// The verdict on a program's output. [`Report`] and [`Message`] describe the fields.
#[wasm_bindgen(getter_with_clone)]
#[allow(missing_docs, reason = "they are copies of documented fields")]
pub struct Checked {
    #[wasm_bindgen(readonly)]
    pub verdict: String,
    #[wasm_bindgen(readonly)]
    pub fault: Option<String>,
    #[wasm_bindgen(readonly)]
    pub line: Option<u32>,
    #[wasm_bindgen(readonly)]
    pub message: String,
    #[wasm_bindgen(readonly)]
    pub brief: String,
    #[wasm_bindgen(readonly)]
    pub summary: String,
    #[wasm_bindgen(readonly)]
    pub comparison: Vec<String>,
    #[wasm_bindgen(readonly)]
    pub details: Vec<String>,
    #[wasm_bindgen(readonly)]
    pub cause: Option<String>,
    #[wasm_bindgen(readonly, js_name = roundsChecked)]
    pub rounds_checked: u32,
    #[wasm_bindgen(readonly)]
    pub deals: u32,
    #[wasm_bindgen(readonly, js_name = wrongRound)]
    pub wrong_round: Option<WrongRound>,
    #[wasm_bindgen(readonly, js_name = replayFrom)]
    pub replay_from: Option<Vec<u32>>,
    #[wasm_bindgen(readonly, js_name = openBeginning)]
    pub open_beginning: Option<OpenBeginning>,
    /// The lines around the fault.
    #[wasm_bindgen(readonly)]
    pub listing: Vec<ListedLine>,
    /// Whether the output has more lines than those.
    #[wasm_bindgen(readonly, js_name = hasMoreLines)]
    pub has_more_lines: bool,
    /// The verdict as a line of the CSV.
    #[wasm_bindgen(readonly, js_name = csvRow)]
    pub csv_row: String,
}

/// Checks the output in a file with some name. `cards` is the deck that it should deal, and `start`
/// the piles that it was given. The last two arguments are an [`Answer`].
#[wasm_bindgen]
pub fn check(
    name: &str,
    output: &str,
    cards: Option<u32>,
    strict: bool,
    start: Option<String>,
    answered_line: Option<u32>,
    is_round_one: bool,
) -> Result<Checked, JsError> {
    let start = start.as_deref().map(Solitaire::parse).transpose()?;
    let requirements = Requirements::new(cards.map(u64::from), start.as_ref(), strict);
    let mut requirements = requirements.map_err(|cause| JsError::new(&cause))?;
    requirements.answer = answered_line.map(|line| Answer { line, is_round_one });
    Ok(checked(name, output, check::check(output, requirements)))
}

/// The verdict on a file that could not be read, for some reason.
#[wasm_bindgen]
pub fn unreadable(name: &str, reason: String) -> Checked {
    checked(name, "", Message::new(reason).into())
}

/// Converts the report on some output.
fn checked(name: &str, output: &str, report: Report) -> Checked {
    let texts = |piles: &[i128]| piles.iter().map(i128::to_string).collect();
    let lines = shown_lines(output);
    Checked {
        has_more_lines: lines.len() > LISTED_LINES,
        listing: listing(lines, &report),
        csv_row: table::row(name, &report),
        verdict: report.verdict.name().into(),
        fault: report.verdict.fault().map(|(fault, _)| fault.name().into()),
        line: report.verdict.fault().map(|(_, line)| line),
        message: report.message.text(),
        brief: report.message.brief(),
        summary: report.message.summary,
        comparison: report.message.comparison,
        details: [report.message.details, report.message.remarks].concat(),
        cause: report.message.cause,
        rounds_checked: report.rounds_checked,
        deals: report.deals,
        wrong_round: report.wrong_round.map(|round| WrongRound {
            before: texts(&round.before),
            expected: texts(&round.expected),
            printed: texts(&round.printed),
        }),
        replay_from: report.replay_from.map(|game| game.piles),
        open_beginning: report
            .open_beginning
            .map(|(line, piles)| OpenBeginning { line, piles }),
    }
}

/// The lines around the crash or the fault that are not blank.
fn listing(lines: Vec<String>, report: &Report) -> Vec<ListedLine> {
    let fault = report.verdict.fault().map(|(_, line)| line);
    let marked = report.crash_line.or(fault).unwrap_or(0);
    let role = |line: u32| match line {
        _ if Some(line) == report.crash_line => "crash",
        _ if line == marked => "fault",
        _ if report.total_lines.contains(&line) => "total",
        _ if report.position_lines.contains(&line) => "position",
        _ => "passed over",
    };
    let latest_first = lines.len().saturating_sub(LISTED_LINES);
    let first = latest_first.min((marked as usize).saturating_sub(LISTED_LINES / 2));
    let lines = lines.into_iter().zip(1..);
    let lines = lines.skip(first).take(LISTED_LINES);
    let listed = |(text, number): (String, u32)| ListedLine {
        number,
        role: role(number).into(),
        text: match text.char_indices().nth(LISTED_CHARACTERS) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        },
    };
    lines
        .filter(|(text, _)| !text.trim().is_empty())
        .map(listed)
        .collect()
}
