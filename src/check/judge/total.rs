//! The total of rounds that a run closes with.

use super::RunJudge;
use super::ending::ClosingNumber;
use crate::check::piles::Pile;
use crate::check::read::meaning::Meaning;
use crate::sort::tallest;

/// The total is on the first so many lines after the game.
const LINES_SEARCHED: usize = 24;

impl RunJudge<'_> {
    /// The numbers of rounds that may have been played before the first position.
    pub(super) fn rounds_before_first(&self) -> std::ops::RangeInclusive<Pile> {
        let run = self.run;
        let first = self.run.first();
        let piles = self.run.start.piles();
        let has_no_predecessor = (tallest(piles) as usize) + 1 < piles.len();
        // A label that the rounds have too names no start.
        let is_start = first.is_start && !run.positions.get(1).is_some_and(|it| it.is_start);
        let is_counted = run.round > 1 && run.last().is_numbered_after(first, run.round);
        match first.number {
            Some(number @ 2..) if is_counted => number - 1..=number.saturating_add(1),
            _ if is_start || has_no_predecessor => 0..=0,
            // A single pile may have come before these, and a lone number is not read.
            _ if matches!(piles, [_, 1] | [1, _]) => 0..=2,
            _ => 0..=1,
        }
    }

    /// Whether a total is right for a game that stops after some round.
    pub(super) fn is_total_after(&self, round: u32, total: Pile) -> bool {
        let rounds_before = total.saturating_sub(round.into());
        self.rounds_before_first().contains(&rounds_before)
    }

    /// Whether a total is right. On a cycle, a program may count its entry, its repeat or its
    /// length.
    pub(super) fn is_right(&self, total: Pile) -> bool {
        let end = self.run.fate.rounds;
        let period = self.run.fate.period;
        let last = self.run.round;
        let is_after = |round| self.is_total_after(round, total);
        let counts_cycle = [last, last + 1, end + 1, end + period].map(is_after);
        is_after(end) || (period > 1 && (counts_cycle.contains(&true) || total == period.into()))
    }

    /// The first numbers after the game that have some meaning.
    fn numbers_that_mean(&self, meaning: Meaning) -> Vec<ClosingNumber> {
        let read = || self.closing_numbers(LINES_SEARCHED).collect();
        let numbers = self.first_numbers.get_or_init(read).iter().copied();
        numbers.filter(|it| it.meaning == meaning).collect()
    }

    /// The number that a word calls the total. If there are several, a right one is preferred.
    pub(super) fn named_total(&self) -> Option<ClosingNumber> {
        let named = self.numbers_that_mean(Meaning::Total);
        let right = named.iter().find(|it| self.is_right(it.value));
        right.or(named.first()).copied()
    }

    /// The total: a number that a word calls the total, or else one that is right. On a cycle, too
    /// many numbers are right for that.
    pub(super) fn total(&self) -> Option<ClosingNumber> {
        let named = self.named_total();
        if named.is_some() || !self.run.ends_on_staircase() {
            return named;
        }
        let mut candidates = self.numbers_that_mean(Meaning::Unknown);
        // In "53 rounds, expected 39" the 39 is a tester's. In "the goal took 39" it is not.
        if candidates.is_empty() {
            candidates = self.numbers_that_mean(Meaning::Expected);
        }
        candidates.into_iter().find(|it| self.is_right(it.value))
    }
}
