//! The result of a check.

use super::judge::{Cause, Finding};
use crate::game::Solitaire;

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

    /// The fault and its line, if there is one.
    pub fn fault(self) -> Option<(Fault, u32)> {
        match self {
            Self::Wrong(fault, line) => Some((fault, line)),
            _ => None,
        }
    }
}

/// A round that does not follow the rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongRound {
    /// The piles before it, as the program printed them.
    pub before: Vec<i64>,
    /// The piles that it should give.
    pub expected: Vec<i64>,
    /// The piles that the program printed instead, each as it was written.
    pub printed: Vec<String>,
}

/// The result of a check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// What to tell the student, in a few lines.
    pub message: String,
    /// Each mistake that would make a program print all that this one did.
    pub causes: Vec<Cause>,
    /// The rounds that were seen to be right, in the runs that were judged.
    pub rounds_checked: u32,
    /// How many different starts the output has.
    pub deals: u32,
    /// The fault, if it is a round.
    pub wrong_round: Option<WrongRound>,
    /// For a fault, the position from which the game shows what should have happened.
    pub replay_from: Option<Solitaire>,
    /// The lines that were read as positions, in order.
    pub position_lines: Vec<u32>,
    /// The lines that were read as totals of rounds, in order.
    pub total_lines: Vec<u32>,
}

impl Report {
    /// The report on output that could not be had at all, as of a file that does not open.
    pub fn unreadable(message: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            message,
            causes: Vec::new(),
            rounds_checked: 0,
            deals: 0,
            wrong_round: None,
            replay_from: None,
            position_lines: Vec::new(),
            total_lines: Vec::new(),
        }
    }

    /// What a finding alone tells.
    pub(super) fn new(finding: &Finding, message: String) -> Self {
        let wrong_round = match finding {
            Finding::Round { picture, .. } => Some(picture.clone()),
            _ => None,
        };
        Self {
            verdict: finding.verdict(),
            causes: finding.causes().to_vec(),
            wrong_round,
            ..Self::unreadable(message)
        }
    }
}
