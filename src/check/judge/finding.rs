//! A verdict with its explanation, and the pieces that explanations share.

use crate::check::{Fault, Verdict};
use crate::game::Solitaire;
use crate::words::joined;

/// The most piles that a message lists.
const LONGEST_LIST: usize = 30;

/// What to print, for any output that cannot be read.
pub const ADVICE: &str = "Print the start, and then the piles after each round, each position on one line like [20, 5, 1, 9, 10].";

/// What the judge has found.
pub struct Finding {
    pub verdict: Verdict,
    /// The message, a line each.
    pub lines: Vec<String>,
    pub replay_from: Option<Solitaire>,
}

impl Finding {
    /// A verdict and its first line.
    pub fn new(verdict: Verdict, headline: String) -> Self {
        Self {
            verdict,
            lines: vec![headline],
            replay_from: None,
        }
    }

    /// A fault on some line, and the position to watch the game from.
    pub fn wrong(fault: Fault, line: u32, from: Solitaire, what: &str) -> Self {
        let finding = Self::new(Verdict::Wrong(fault, line), format!("Line {line}: {what}"));
        Self {
            replay_from: Some(from),
            ..finding
        }
    }

    /// Why there is no verdict, and what to do about it.
    pub fn unreadable(why: &str, advice: &str) -> Self {
        Self::new(
            Verdict::Unreadable,
            format!("This output cannot be judged. {why}"),
        )
        .and(Some(advice))
    }

    /// Adds a line, if there is one.
    pub fn and(mut self, line: Option<impl Into<String>>) -> Self {
        self.lines.extend(line.map(Into::into));
        self
    }
}

/// Writes piles as `[19, 4, 8]`, shortened.
pub fn listed(piles: &[impl std::fmt::Display]) -> String {
    let more = if piles.len() > LONGEST_LIST {
        ", ..."
    } else {
        ""
    };
    format!(
        "[{}{more}]",
        joined(&piles[..piles.len().min(LONGEST_LIST)], ", ")
    )
}
