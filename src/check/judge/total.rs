//! The totals of rounds that fit a run.

use super::beginning::Beginning;
use crate::check::cut::Run;
use crate::check::piles::Pile;

/// A run, and what is known of the rounds before its first position.
pub struct Totals<'a> {
    pub run: &'a Run<'a>,
    pub beginning: Beginning,
}

impl Totals<'_> {
    /// The number of rounds in the game.
    pub fn rounds(&self) -> Pile {
        (self.beginning.known.unwrap_or(0)).saturating_add(self.run.fate.rounds.into())
    }

    /// The line of the first position.
    pub fn first_line(&self) -> u32 {
        self.run.lines.start
    }

    /// Whether a total is surely right. On a cycle, it may be the rounds to the cycle, or those
    /// that were played.
    pub fn is_right(&self, total: Pile) -> bool {
        let is_after = |round: u32| self.beginning.known == total.checked_sub(round.into());
        self.beginning.known.is_some() && self.ends().into_iter().any(is_after)
    }

    /// Whether a total is right, if the first position is read in another way.
    pub fn depends_on_beginning(&self, total: Pile) -> bool {
        let ends = self.ends();
        !self.is_right(total) && ends.iter().any(|&end| self.may_count(end, total))
    }

    /// Whether a right program could print a total. On a cycle, it may count the first repeat, or
    /// give the length of the cycle.
    pub fn is_possible(&self, total: Pile) -> bool {
        let fate = self.run.fate;
        let may_count = |round| self.may_count(round, total);
        let repeats = [
            self.ends()[1] + 1,
            fate.rounds + 1,
            fate.rounds + fate.period,
        ];
        let counts_cycle = repeats.into_iter().any(may_count) || total == fate.period.into();
        self.ends().into_iter().any(may_count) || (fate.period > 1 && counts_cycle)
    }

    /// Whether a total may be the number of rounds up to some round of the run.
    pub fn may_count(&self, round: u32, total: Pile) -> bool {
        let rounds_before = total.saturating_sub(round.into());
        self.beginning.possible.contains(&rounds_before)
    }

    /// The round in which the game ends, and the last round of a program that goes round a cycle.
    fn ends(&self) -> [u32; 2] {
        let end = self.run.fate.rounds;
        [end, end.max(self.run.round)]
    }
}
