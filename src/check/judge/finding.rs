//! What is found about one run, as data. The `message` module has the words.

use crate::check::piles::{Key, Pile};
use crate::check::{Cause, Fault, Verdict, WrongRound};
use crate::game::Solitaire;

/// All that is known of one run.
pub struct Judgement {
    pub finding: Finding,
    pub first_line: u32,
    /// The key and the cards of its first position, if it has one.
    pub deal: Option<(Key, u32)>,
    pub rounds_checked: u32,
    pub position_lines: Vec<u32>,
    pub total_line: Option<u32>,
    pub replay_from: Option<Solitaire>,
}

/// What a run shows.
pub enum Finding {
    Right(Right),
    /// A fault, the line where it first shows, and each mistake that would explain it.
    Wrong(Wrong, u32, Vec<Cause>),
    /// A reason for no verdict, and the line that it is about, or 0.
    Doubt(Doubt, u32),
}

/// The facts of a right game.
pub struct Right {
    pub rounds: u32,
    /// The rounds that the output leaves out.
    pub unchecked: u32,
    pub total: Option<Pile>,
    pub shows_zeros: bool,
}

/// The facts of a fault.
pub enum Wrong {
    NegativeDeal,
    /// A deck other than this one, which was asked for.
    OtherDeck(u32),
    /// A deck with no staircase, in a program that waits for one.
    EndlessDeck,
    /// The round's number, its piles, and the line of the position before it.
    Round(u32, WrongRound, u32),
    /// The rounds that are left, and the line of a crash.
    Early(u32, Option<u32>),
    /// The round of the end, and the rounds played after it.
    Late(u32, u32),
    /// The total that is printed, and the true one.
    Count(Pile, u32),
}

/// Why there is no verdict.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each has its sentence in message/doubts.rs")]
pub enum Doubt {
    Empty,
    NotText,
    SourceCode,
    NotCompiled,
    NotStarted,
    WaitsForInput,
    Crash,
    NoGame,
    OnlyStaircases,
    NoRounds,
    Unclear,
    HalfWay,
    EndMissing,
    UnnamedTotal,
    RoundsLeftOut,
    NoRoundPlayed,
    TooLong,
}

impl Finding {
    /// The verdict that it gives.
    pub fn verdict(&self) -> Verdict {
        match *self {
            Self::Right(_) => Verdict::Correct,
            Self::Wrong(Wrong::Round(..), line, _) => Verdict::Wrong(Fault::Round, line),
            Self::Wrong(Wrong::Early(..), line, _) => Verdict::Wrong(Fault::StoppedEarly, line),
            Self::Wrong(Wrong::Late(..), line, _) => Verdict::Wrong(Fault::StoppedLate, line),
            Self::Wrong(Wrong::Count(..), line, _) => Verdict::Wrong(Fault::Count, line),
            Self::Wrong(_, line, _) => Verdict::Wrong(Fault::Deal, line),
            Self::Doubt(..) => Verdict::Unreadable,
        }
    }
}
