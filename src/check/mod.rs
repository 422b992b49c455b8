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
use crate::game::Solitaire;
use crate::words::count_of;
use cause::Cause;
use judge::{Doubt, Judge, Judgement};
use read::{Lines, List, Text};
pub use read::{MAX_OUTPUT_BYTES, shown_lines};
pub use report::{Fault, Message, Report, Verdict, WrongRound};

/// The most cards in all the deals of one output. A run takes time in proportion to its cards.
const MAX_CARDS_DEALT: u32 = 3_000_000;

/// Rule 7: What the teacher can say is not guessed.
///
/// What is asked of a program. A separator line in its output says where each run begins.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requirements<'a> {
    deck: Option<Deck>,
    start: Option<&'a Solitaire>,
    strict: bool,
}

impl<'a> Requirements<'a> {
    /// Asks for a number of cards, for the start that the program was given, or for both. If
    /// `strict`, every run counts, and must show every round.
    ///
    /// # Errors
    ///
    /// If the cards are no deck, or are not those of the start.
    pub fn new(
        cards: Option<u64>,
        start: Option<&'a Solitaire>,
        strict: bool,
    ) -> Result<Self, String> {
        let deck = cards
            .map(Deck::new)
            .transpose()
            .map_err(|error| error.to_string())?;
        if let Some((deck, start)) = deck.zip(start)
            && deck.cards() != start.cards()
        {
            let own = count_of(start.cards(), "card");
            return Err(format!(
                "The start has {own}, but the program should deal {}.",
                deck.cards()
            ));
        }
        let deck = deck.or(start.map(Solitaire::deck));
        Ok(Self {
            deck,
            start,
            strict,
        })
    }

    /// The number of cards to expect.
    fn cards(self) -> u32 {
        self.deck.map_or(STANDARD_CARDS, Deck::cards)
    }
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`].
pub fn check(output: &str, requirements: Requirements) -> Report {
    if read::is_binary(output) {
        return message::of_doubt(Doubt::NotText, None, 0).into();
    }
    let text = Text::new(output);
    let given = requirements.start.map(List::given);
    let expected = cut::Expected {
        cards: requirements.cards(),
        start: given.as_ref(),
    };
    let read_rows = |lines| read::in_rows(&text, lines, expected.start);
    let in_rows = check_lists(&text, requirements, expected, &read_rows);
    if in_rows.verdict == Verdict::Correct || in_rows.rounds_checked > 1 {
        return in_rows;
    }
    // Piles may be printed one to a line. That reading may pass a program, but never fail it.
    let read_columns = |lines| read::in_columns(&text, lines);
    let in_columns = check_lists(&text, requirements, expected, &read_columns);
    match in_columns.verdict {
        Verdict::Correct if in_columns.rounds_checked > 0 => in_columns,
        Verdict::Unreadable if in_columns.rounds_checked > 1 && in_rows.deals == 0 => in_columns,
        _ => in_rows,
    }
}

/// Judges the runs in one reading of a text.
fn check_lists(
    text: &Text,
    requirements: Requirements,
    expected: cut::Expected,
    read: &dyn Fn(Lines) -> Vec<List>,
) -> Report {
    let parts = text.parts();
    let lists = Vec::from_iter(parts.iter().cloned().map(read));
    let mut budget = MAX_CARDS_DEALT;
    let mut runs = Vec::new();
    for (lines, lists) in parts.iter().zip(&lists) {
        runs.push(cut::runs(lists, lines.clone(), expected, &mut budget));
    }
    let judge = Judge::new(text, requirements, runs.iter().flatten());
    let mut judged = Vec::new();
    for ((lines, lists), runs) in parts.into_iter().zip(&lists).zip(&runs) {
        if !runs.is_empty() {
            judged.extend(judge.runs(runs, lines));
        } else if budget > 0 {
            let finding = judge::without_game(text, lines.clone(), lists);
            judged.push(Judgement::without_run(finding, lines.start));
        }
    }
    if budget == 0 {
        judged.push(Judgement::without_run(
            Doubt::TooLong.into(),
            text.last_line(),
        ));
    }
    Report::of(judged, text, requirements)
}
