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
pub use judge::MANY_DEALS;
use judge::{Doubt, Habits, Judgement};
use message::Reader;
use read::{Lines, List, Text};
pub use read::{MAX_OUTPUT_BYTES, joined_runs, shown_lines, whole_lists};
pub use report::{Coverage, Fault, Message, Report, Verdict, WrongRound};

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
    /// What the student has said of a first position.
    pub answer: Option<Answer>,
}

/// Whether the first position, on some line, is round 1 or the deal.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    /// The line, counted from 1.
    pub line: u32,
    /// Whether it is round 1.
    pub is_round_one: bool,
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
            answer: None,
        })
    }

    /// The number of cards to expect.
    fn cards(self) -> u32 {
        self.deck.map_or(STANDARD_CARDS, Deck::cards)
    }
}

/// What a program printed in one run, and what was asked of it there.
#[derive(Clone, Copy)]
pub struct RunOutput<'a> {
    /// All that it printed.
    pub output: &'a str,
    /// What was asked of it.
    pub requirements: Requirements<'a>,
    /// How it ended.
    pub end: End,
}

/// How a run of a program ended.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// Only its output is known.
    Unknown,
    /// By itself, with no error.
    Clean,
    /// In an error that is the game's own.
    OwnCrash,
    /// With an exit status other than 0, and no crash. It may have missed a file or a window.
    ErrorStatus,
    /// At a limit, while it was still printing.
    StillPrinting,
    /// At any other limit, or in an error that may be this computer's.
    Interrupted,
}

/// The lines between two separators, and what is asked of the program there.
struct Part<'a> {
    lines: Lines,
    requirements: Requirements<'a>,
    /// The start that the program was given.
    given: Option<List>,
    end: End,
}

impl<'a> Part<'a> {
    fn new(lines: &Lines, requirements: Requirements<'a>, end: End) -> Self {
        Self {
            lines: lines.clone(),
            requirements,
            given: requirements.start.map(List::given),
            end,
        }
    }
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`]. The message is for its author.
pub fn check(output: &str, requirements: Requirements) -> Report {
    if read::is_binary(output) {
        return message::of_doubt(&Doubt::NotText, None, 0, Reader::Student).into();
    }
    let text = Text::new(output);
    let parts = (text.parts.iter()).map(|lines| Part::new(lines, requirements, End::Unknown));
    report_on_parts(&text, &Vec::from_iter(parts), Reader::Student)
}

/// Judges separate runs of one program, of which there is at least one. The message is for the
/// teacher who ran it, and its line numbers are those of [`joined_runs`].
pub fn check_runs(runs: &[RunOutput]) -> Report {
    let text = Text::of_runs(runs.iter().map(|run| run.output));
    let parts = text.parts.iter().zip(runs);
    let parts = parts.map(|(lines, run)| Part::new(lines, run.requirements, run.end));
    report_on_parts(&text, &Vec::from_iter(parts), Reader::Teacher)
}

/// The report on all the parts of a text, in whichever layout they are.
fn report_on_parts(text: &Text, parts: &[Part], reader: Reader) -> Report {
    let report_on = |read: &dyn Fn(&Part) -> Vec<List>| {
        let judged = judge_parts(text, parts, read);
        Report::of(judged, text, parts[0].requirements, reader)
    };
    let in_rows = report_on(&|part| read::in_rows(text, part.lines.clone(), part.given.as_ref()));
    if in_rows.verdict == Verdict::Correct || in_rows.rounds_checked > 1 {
        return in_rows;
    }
    // Piles may be printed one to a line. That reading may pass a program, but never fail it.
    let in_columns = report_on(&|part| read::in_columns(text, part.lines.clone()));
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
    let habits = Habits::of(runs.iter().flatten(), parts[0].requirements.answer);
    let plays = runs.iter().flatten().any(|run| run.links > 0);
    let mut judged = Vec::new();
    for ((part, lists), runs) in parts.iter().zip(&lists).zip(&runs) {
        judged.push(match runs.is_empty() && budget > 0 {
            true => vec![judge::without_run(text, part, lists, plays)],
            false => judge::runs(text, part, runs, &habits),
        });
    }
    judge::veto::apply(&mut judged, text, parts, &lists);
    let too_long = || Judgement::without_run(Doubt::TooLong.into(), text.last_line());
    (judged.into_iter().flatten())
        .chain((budget == 0).then(too_long))
        .collect()
}
