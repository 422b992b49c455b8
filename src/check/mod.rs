//! Finding a student's mistake from what their program printed.
//!
//! There are two jobs: [`read`] finds the positions in the text, and [`judge`] replays the game.
//! Calling a right program wrong is the worst outcome, so where either is in doubt the verdict
//! is [`Verdict::Unreadable`].

mod judge;
mod read;

use crate::deck::Deck;
use crate::game::Solitaire;
pub use read::{MAX_OUTPUT_BYTES, decode};

/// What kind of thing a program got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The deal has the wrong number of cards.
    Deal,
    /// A round does not follow the rule.
    Round,
    /// The program stops before the game is over.
    StoppedEarly,
    /// The program plays on after it.
    StoppedLate,
    /// The total of rounds that it reports is wrong.
    Count,
}

impl Fault {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Round => "round",
            Self::StoppedEarly => "stopped-early",
            Self::StoppedLate => "stopped-late",
            Self::Count => "count",
        }
    }
}

/// Whether a program is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All that its output shows is right.
    Correct,
    /// It has this fault, which first shows on this line, counted from 1.
    Wrong(Fault, u32),
    /// Its output cannot be judged safely.
    Unreadable,
}

impl Verdict {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(..) => "wrong",
            Self::Unreadable => "unreadable",
        }
    }
}

/// The result of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// What to tell the student, in a few lines.
    pub message: String,
    /// For a fault, the position from which the game shows what should have happened.
    pub replay_from: Option<Solitaire>,
    /// The lines that were read as positions, in order. All others were passed over.
    pub position_lines: Vec<u32>,
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`]. `deck` is what it should deal.
pub fn check(output: &[u8], deck: Option<Deck>) -> Report {
    let cards = deck.map(Deck::cards);
    judge::judge(&read::read(output, cards), cards)
}
