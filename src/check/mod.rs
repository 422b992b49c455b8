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
mod stop;
pub mod table;

use crate::deck::{Deck, STANDARD_CARDS};
use crate::game::Solitaire;
use crate::words::count_of;
use cause::Cause;
use judge::{Doubt, Judge, Judgement};
use read::{Lines, List, Text};
pub use read::{MAX_OUTPUT_BYTES, RUN_SEPARATOR, shown_lines, whole_lists};
pub use report::{Fault, Message, Report, Verdict, WrongRound};
pub use stop::Stop;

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

/// The lines between two separators, and what is asked of the program there.
struct Part<'a> {
    lines: Lines,
    requirements: Requirements<'a>,
    /// The start that the program was given.
    given: Option<List>,
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`].
pub fn check(output: &str, requirements: Requirements) -> Report {
    check_runs(output, &[requirements], None)
}

/// Judges the output of runs that have separators between them, each by its own requirements. The
/// last requirements hold for any further runs. `stop` says that the last run did not end by itself.
pub fn check_runs(output: &str, requirements: &[Requirements], stop: Option<Stop>) -> Report {
    if read::is_binary(output) {
        return message::of_doubt(Doubt::NotText, None, 0).into();
    }
    let text = Text::new(output);
    let last = requirements.last().copied().unwrap_or_default();
    let each = requirements.iter().copied().chain(std::iter::repeat(last));
    let parts = text
        .parts()
        .into_iter()
        .zip(each)
        .map(|(lines, requirements)| Part {
            lines,
            requirements,
            given: requirements.start.map(List::given),
        });
    let parts = Vec::from_iter(parts);
    let report_on = |read: &dyn Fn(&Part) -> Vec<List>| {
        let mut judged = judge_parts(&text, &parts, read);
        if let Some((stop, part)) = stop.zip(parts.last()) {
            stop.excuse(&mut judged, part.lines.start);
        }
        Report::of(judged, &text, last)
    };

    let in_rows = report_on(&|part| read::in_rows(&text, part.lines.clone(), part.given.as_ref()));
    if in_rows.verdict == Verdict::Correct || in_rows.rounds_checked > 1 {
        return in_rows;
    }
    // Piles may be printed one to a line. That reading may pass a program, but never fail it.
    let in_columns = report_on(&|part| read::in_columns(&text, part.lines.clone()));
    match in_columns.verdict {
        Verdict::Correct if in_columns.rounds_checked > 0 => in_columns,
        Verdict::Unreadable if in_columns.rounds_checked > 1 && in_rows.deals == 0 => in_columns,
        _ => in_rows,
    }
}

/// Judges the runs in one reading of a text.
fn judge_parts(text: &Text, parts: &[Part], read: &dyn Fn(&Part) -> Vec<List>) -> Vec<Judgement> {
    let lists = Vec::from_iter(parts.iter().map(read));
    let mut budget = MAX_CARDS_DEALT;
    let mut runs = Vec::new();
    for (part, lists) in parts.iter().zip(&lists) {
        let expected = cut::Expected {
            cards: part.requirements.cards(),
            start: part.given.as_ref(),
        };
        runs.push(cut::runs(lists, part.lines.clone(), expected, &mut budget));
    }
    let judge = Judge::new(text, runs.iter().flatten());
    let mut judged = Vec::new();
    for ((part, lists), runs) in parts.iter().zip(&lists).zip(&runs) {
        if !runs.is_empty() {
            judged.extend(judge.runs(runs, part.lines.clone(), part.requirements));
        } else if budget > 0 {
            let finding = judge::without_game(text, part.lines.clone(), lists);
            judged.push(Judgement::without_run(finding, part.lines.start));
        }
    }
    if budget == 0 {
        judged.push(Judgement::without_run(
            Doubt::TooLong.into(),
            text.last_line(),
        ));
    }
    judged
}
