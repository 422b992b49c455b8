//! The total of rounds that a run closes with.

use super::{Doubt, Finding, RunJudge};
use crate::check::piles::Pile;
use crate::check::read::Group;
use crate::check::read::vocabulary::{Meaning, fingerprint, meaning, words};
use crate::sort::tallest;

/// The total is on the first few lines after the game, and among the first few numbers of each.
const CLOSING_LINES: usize = 12;
const NUMBERS_ON_A_LINE: usize = 12;

/// The lines before the end from which it is seen what every round prints.
const USUAL_LINES: usize = 32;

/// A number with no word for rounds may be a wrong total if it is this near to the true one.
const NEAR: u128 = 2;

/// In a game shorter than this, any menu has a number that is near the total.
const SHORT_GAME: u32 = 10;

/// A number that a run closes with.
#[derive(Clone, Copy)]
pub struct ClosingNumber {
    pub value: Pile,
    pub line: u32,
}

impl RunJudge<'_> {
    /// The question about an unnamed number that may be a wrong total: it is near the true one, or
    /// it is 0 and the only number.
    pub(super) fn unexplained_ending(&self) -> Option<Finding> {
        let rounds = self.run.fate.rounds;
        if self.total().is_some() || rounds < SHORT_GAME || !self.run.ends_on_staircase() {
            return None;
        }
        let numbers = self.closing_numbers(Meaning::Unknown);
        let is_near = |it: &ClosingNumber| it.value.abs_diff(rounds.into()) <= NEAR;
        let is_lone_zero = |it: &ClosingNumber| it.value == 0 && numbers.len() == 1;
        let number = numbers.iter().find(|it| is_near(it) || is_lone_zero(it))?;
        Some(Doubt::UnnamedTotal.at(number.line))
    }

    /// The single numbers with some meaning around the run's last position, each with its line.
    /// Lines that every round prints are left out.
    pub(super) fn closing_numbers(&self, wanted: Meaning) -> Vec<ClosingNumber> {
        let text = self.text;
        let run = self.run;
        let last = self.run.last();
        let form = |line: u32| {
            let has_list = text.groups(line).iter().any(|it| it.values.len() > 1);
            (fingerprint(words(text.line(line))), has_list)
        };
        let from = run.positions[run.positions.len().saturating_sub(2)].line + 1;
        let usual = Vec::from_iter((run.lines.start..from).rev().take(USUAL_LINES).map(form));
        let is_a_round = |line| last.line == line && Some(last.shape) == self.shape;
        let is_closing =
            |&(line, _): &(u32, &str)| !is_a_round(line) && !usual.contains(&form(line));
        let lines = text.filled(from..run.lines.end);
        let mut numbers = Vec::new();
        for (line, own) in lines.filter(is_closing).take(CLOSING_LINES) {
            for Group { span, values } in text.groups(line).into_iter().take(NUMBERS_ON_A_LINE) {
                let before = &own[..span.start];
                let after = &own[span.end..];
                // A sentence may say how many steps the staircase has.
                let is_steps = after.starts_with(" steps") && !before.is_empty();
                let is_height = is_steps && values == [run.start.deck().steps().into()];
                if values.len() == 1 && !is_height && meaning(before, after) == wanted {
                    numbers.push(ClosingNumber {
                        value: values[0],
                        line,
                    });
                }
            }
        }
        numbers
    }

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

    /// The total and its line: a number that a word calls the total, or else one that is right.
    pub(super) fn total(&self) -> Option<ClosingNumber> {
        let right =
            |numbers: &[ClosingNumber]| numbers.iter().copied().find(|it| self.is_right(it.value));
        let named = self.closing_numbers(Meaning::Total);
        match named.first() {
            Some(&first) => Some(right(&named).unwrap_or(first)),
            None if self.run.ends_on_staircase() => right(&self.closing_numbers(Meaning::Unknown)),
            None => None,
        }
    }
}
