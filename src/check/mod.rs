//! Finding a student's mistake from what their program printed.
//!
//! [`read`] finds the lists of numbers, [`cut`] sorts them into runs, [`judge`] gives each run a
//! finding, [`cause`] replays known mistakes, and [`message`] puts it in words.
//! `docs/checking.md` has the rules that they follow.

mod cause;
mod cut;
mod judge;
mod message;
mod order;
mod piles;
mod read;
mod report;
pub mod table;

use crate::deck::{Deck, STANDARD_CARDS};
use cause::Cause;
use judge::{Doubt, Judgement};
use read::{Lines, List, Text};
pub use read::{MAX_OUTPUT_BYTES, shown_lines};
pub use report::{Fault, Message, Report, Verdict, WrongRound};

/// The most cards in all the deals of one output. A run takes time in proportion to its cards.
const MAX_CARDS_DEALT: u32 = 3_000_000;

/// What is asked of a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requirements {
    /// The deck that it should deal, if that is known.
    pub deck: Option<Deck>,
    /// Whether every run counts, and must show every round. Otherwise the last run is judged.
    pub strict: bool,
}

impl Requirements {
    /// The number of cards to expect.
    fn cards(self) -> u32 {
        self.deck.map_or(STANDARD_CARDS, Deck::cards)
    }
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`].
pub fn check(output: &str, requirements: Requirements) -> Report {
    if read::is_binary(output) {
        return message::of_doubt(Doubt::NotText, None).into();
    }
    let text = Text::new(output);
    let in_rows = check_lists(&text, requirements, read::in_rows);
    if in_rows.verdict == Verdict::Correct || in_rows.rounds_checked > 1 {
        return in_rows;
    }
    // Piles may be printed one to a line. That reading may pass a program, but never fail it.
    let in_columns = check_lists(&text, requirements, read::in_columns);
    match in_columns.verdict {
        Verdict::Correct => in_columns,
        _ => in_rows,
    }
}

/// Judges the runs in one reading of a text.
fn check_lists(
    text: &Text,
    requirements: Requirements,
    read: fn(&Text, Lines) -> Vec<List>,
) -> Report {
    let mut judged = Vec::new();
    let mut budget = MAX_CARDS_DEALT;
    for lines in text.parts() {
        let lists = read(text, lines.clone());
        let runs = cut::runs(&lists, lines.end, requirements.cards(), &mut budget);
        judged.extend(runs.iter().map(|run| judge::judge(text, run, requirements)));
        let finding = if budget == 0 {
            Doubt::TooLong.into()
        } else if runs.is_empty() {
            judge::without_game(text, lines.clone(), &lists)
        } else {
            continue;
        };
        judged.push(Judgement {
            finding,
            first_line: lines.start,
            deal: None,
            rounds_checked: 0,
            position_lines: Vec::new(),
            total_line: None,
            replay_from: None,
        });
    }
    Report::of(judged, text, requirements.strict)
}
