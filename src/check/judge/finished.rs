//! A run whose positions are all right. What is left is its total, and whether it shows enough.

use super::{Case, Cause, Doubt, Finding, Total, total};
use crate::check::find::{Step, rounds_between};
use crate::fate::Fate;
use crate::sort::tallest;
use crate::timeline::position_at;

impl Case<'_> {
    /// The numbers of rounds that may have been played before the first position.
    pub(super) fn rounds_before_first(&self) -> Vec<i64> {
        let (first, piles) = (self.first(), self.start.piles());
        let has_no_predecessor = (tallest(piles) as usize) + 1 < piles.len();
        let second = self
            .run
            .steps
            .get(1)
            .map(|step| (self.list(step.list), step.round));
        // A label that the rounds have too names no start.
        let is_named = first.is_start && !second.is_some_and(|(list, _)| list.is_start);
        let is_counted =
            second.is_some_and(|(list, round)| rounds_between(first, list) == Some(round));
        match first
            .number
            .filter(|_| is_counted && self.run.habits.is_numbered)
        {
            Some(number) if number > 1 => vec![number - 1, number, number.saturating_add(1)],
            // A bare number before the game may be the deck's size, and not one pile.
            _ if first.is_lone => vec![-1, 0, 1],
            _ if is_named || has_no_predecessor => vec![0],
            _ => vec![0, 1],
        }
    }

    /// Whether a total is right for a game that ends after some round.
    pub(super) fn is_total_after(&self, rounds: u32, total: i64) -> bool {
        self.rounds_before_first()
            .contains(&total.saturating_sub(rounds.into()))
    }

    /// Whether a total is right. A program may count a cycle's entry, its repeat or its length.
    pub(super) fn is_right(&self, total: i64) -> bool {
        let Fate { rounds, period } = self.fate;
        let of_a_cycle = [
            self.run.last().round,
            self.run.last().round + 1,
            rounds + period,
            rounds + 1,
        ];
        let counts_cycle =
            total == period.into() || of_a_cycle.iter().any(|&it| self.is_total_after(it, total));
        self.is_total_after(rounds, total) || (!self.has_staircase() && counts_cycle)
    }

    /// The total that the run closes with, if any.
    pub(super) fn total(&self) -> Option<Total> {
        let numbers = total::closing_numbers(self.output, self.run);
        let facts = [self.start.cards(), self.start.deck().steps(), 0].map(i64::from);
        let total = total::choose(
            &numbers,
            |total| self.is_right(total),
            self.fate.rounds,
            &facts,
        );
        total.filter(|total| total.is_named || self.has_staircase())
    }

    /// The finding on a run whose positions are all right.
    pub(super) fn finished(&self, total: Option<Total>) -> Finding {
        let (run, first, rounds) = (self.run, self.first(), self.fate.rounds);
        let (rounds_checked, end_line) = (self.rounds_checked(), self.list(run.last().list).line);
        if let Some(Total {
            value: printed,
            line,
            ..
        }) = total.filter(|total| !self.is_right(total.value))
        {
            return match self
                .stop_before_gap()
                .filter(|step| self.is_total_after(step.round, printed))
            {
                // The staircase is only in the closing words.
                Some(step) => Finding::Early {
                    line: self.list(step.list).line,
                    rounds_left: rounds - step.round,
                    cards: self.start.cards(),
                    crash_line: None,
                    causes: Vec::new(),
                },
                None if rounds == 0 && !first.is_start => Finding::Doubt(Doubt::NoRounds(end_line)),
                None => Finding::Count {
                    line,
                    printed,
                    rounds,
                    causes: self.causes_of_total(printed),
                },
            };
        }
        let shows_rounds =
            run.steps.len() > 1 && !run.has_silent_gap && (run.links() > 0 || run.steps.len() > 2);
        let is_sure_total = total.is_some_and(|total| total.is_named || run.steps.len() > 1);
        let starts_late = self.rounds_before_first()[0] > 0;
        if run.is_in_doubt {
            return Finding::Doubt(Doubt::UnclearAfter(end_line));
        } else if !shows_rounds && !is_sure_total {
            return Finding::Doubt(Doubt::NoRounds(end_line));
        } else if self.demands.strict && (rounds_checked < rounds || starts_late) {
            return Finding::Doubt(Doubt::RoundsLeftOut(first.line));
        }
        Finding::Right {
            rounds,
            unchecked: rounds - rounds_checked,
            has_total: total.is_some(),
            shows_zeros: run
                .steps
                .iter()
                .any(|step| self.list(step.list).piles.contains(&0)),
            cycling_cards: (!self.has_staircase()).then(|| self.start.cards()),
        }
    }

    /// The last round that is printed, if the run then leaps to the staircase without a word.
    fn stop_before_gap(&self) -> Option<Step> {
        let before = *self.run.steps.iter().rev().nth(1)?;
        (self.run.has_silent_gap && self.run.last().round > before.round + 1).then_some(before)
    }

    /// The mistakes that give a wrong total.
    fn causes_of_total(&self, printed: i64) -> Vec<Cause> {
        let is_start_known = self.rounds_before_first() == [0];
        let is_ascending = |round: u64| position_at(&self.start, round).piles().is_sorted();
        let is_unseen_wait = self.run.links() == 0
            && printed > self.fate.rounds.into()
            && is_ascending(printed as u64)
            && !is_ascending(printed as u64 - 1);
        let causes = [
            (
                Cause::CountsTheStart,
                is_start_known && printed == i64::from(self.fate.rounds) + 1,
            ),
            (
                Cause::MissesARound,
                is_start_known && printed == i64::from(self.fate.rounds) - 1,
            ),
            (Cause::WantsAscending, is_unseen_wait),
        ];
        causes
            .into_iter()
            .filter(|&(_, fits)| fits)
            .map(|(cause, _)| cause)
            .collect()
    }
}
