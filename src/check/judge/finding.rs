//! A verdict with its explanation, and the pieces that explanations share.

use crate::check::read::Entry;
use crate::check::{Fault, Report, Verdict};
use crate::game::Solitaire;
use crate::words::joined;

/// The most piles that a message lists.
const LONGEST_LIST: usize = 30;

/// What the judge has found.
pub struct Finding {
    verdict: Verdict,
    /// The message, a line each.
    lines: Vec<String>,
    replay_from: Option<Solitaire>,
}

impl Finding {
    /// A verdict and its first line.
    pub fn new(verdict: Verdict, headline: impl Into<String>) -> Self {
        Self {
            verdict,
            lines: vec![headline.into()],
            replay_from: None,
        }
    }

    /// A fault on some line.
    pub fn wrong(fault: Fault, line: u32, what: &str) -> Self {
        Self::new(Verdict::Wrong(fault, line), format!("Line {line}: {what}"))
    }

    /// Adds the position from which the game shows what should have happened.
    pub fn watched_from(mut self, game: Solitaire) -> Self {
        self.replay_from = Some(game);
        self
    }

    /// Adds a line.
    pub fn and(self, line: impl Into<String>) -> Self {
        self.and_any(Some(line))
    }

    /// Adds a line, if there is one.
    pub fn and_any(mut self, line: Option<impl Into<String>>) -> Self {
        self.lines.extend(line.map(Into::into));
        self
    }

    /// The report, given the lists that were taken for positions.
    pub fn into_report(self, positions: &[&Entry]) -> Report {
        let lines = positions.iter().flat_map(|it| it.line..=it.last_line);
        let mut position_lines: Vec<u32> = lines.collect();
        position_lines.sort_unstable();
        position_lines.dedup();
        Report {
            verdict: self.verdict,
            message: self.lines.join("\n"),
            replay_from: self.replay_from,
            position_lines,
        }
    }
}

/// Writes piles as `[19, 4, 8]`, shortened.
pub fn listed(piles: &[impl std::fmt::Display]) -> String {
    let shown = &piles[..piles.len().min(LONGEST_LIST)];
    let more = if shown.len() < piles.len() {
        ", ..."
    } else {
        ""
    };
    format!("[{}{more}]", joined(shown, ", "))
}
