//! What is found about one run, as data. `message.rs` has the words.

use super::Cause;
use crate::check::{Fault, Verdict, WrongRound};

/// Why there is no verdict. Numbers are lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Empty,
    SourceCode,
    Crash(u32),
    NoGame,
    /// Only the staircase, over and over.
    StartScrolledAway,
    /// An end, with nothing to show that rounds led to it.
    NoRounds(u32),
    /// What follows this line may or may not be the next round.
    UnclearAfter(u32),
    /// Each round is printed before its new pile is made.
    HalfWay(u32),
    /// For `--strict`: a run from this line leaves rounds out.
    RoundsLeftOut(u32),
    NoRoundPlayed,
    TooLong,
}

/// What a run shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Right {
        /// The rounds of the game, and those of them that the output leaves out.
        rounds: u32,
        unchecked: u32,
        has_total: bool,
        shows_zeros: bool,
        /// The deck, if it has no staircase.
        cycling_cards: Option<u32>,
    },
    /// A start that is no position.
    NegativeDeal {
        line: u32,
    },
    /// A deck other than the one that was asked for.
    OtherDeck {
        line: u32,
        cards: u32,
        wanted: u32,
    },
    /// A deck with no staircase, in a program that waits for one.
    EndlessDeck {
        line: u32,
        cards: u32,
    },
    Round {
        line: u32,
        round: u32,
        picture: WrongRound,
        causes: Vec<Cause>,
        /// The line before, if it has an empty pile.
        zero_line: Option<u32>,
    },
    Early {
        line: u32,
        rounds_left: u32,
        cards: u32,
        crash_line: Option<u32>,
        causes: Vec<Cause>,
    },
    Late {
        line: u32,
        end_round: u32,
        extra: u32,
        cards: u32,
        causes: Vec<Cause>,
    },
    Count {
        line: u32,
        printed: i64,
        rounds: u32,
        causes: Vec<Cause>,
    },
    Doubt(Doubt),
}

impl Finding {
    /// The verdict that it gives.
    pub fn verdict(&self) -> Verdict {
        match *self {
            Self::Right { .. } => Verdict::Correct,
            Self::Doubt(_) => Verdict::Unreadable,
            Self::NegativeDeal { line }
            | Self::OtherDeck { line, .. }
            | Self::EndlessDeck { line, .. } => Verdict::Wrong(Fault::Deal, line),
            Self::Round { line, .. } => Verdict::Wrong(Fault::Round, line),
            Self::Early { line, .. } => Verdict::Wrong(Fault::StoppedEarly, line),
            Self::Late { line, .. } => Verdict::Wrong(Fault::StoppedLate, line),
            Self::Count { line, .. } => Verdict::Wrong(Fault::Count, line),
        }
    }

    /// The mistakes that would explain it.
    pub fn causes(&self) -> &[Cause] {
        match self {
            Self::Round { causes, .. }
            | Self::Early { causes, .. }
            | Self::Late { causes, .. }
            | Self::Count { causes, .. } => causes,
            _ => &[],
        }
    }
}
