//! A run in which something else stands where the next round belongs.

use super::{Case, Cause, Doubt, Finding, piles_of, rounds};
use crate::check::WrongRound;
use crate::check::find::Run;
use crate::check::piles::next_round;
use crate::check::read::{List, Output};
use crate::timeline::position_at;

/// The mistakes with which a program prints a whole run, wrong rounds included.
fn causes_of_wrong_rounds(output: &Output, run: &Run) -> Vec<Cause> {
    let has_every_round = run.wrong_round as usize == run.steps.len();
    let lists = run
        .steps
        .iter()
        .map(|step| step.list)
        .chain(run.wrong.iter().copied());
    match has_every_round {
        true => rounds::mistakes_that_print(&piles_of(output, lists)),
        false => Vec::new(),
    }
}

/// Whether a known mistake prints a whole run, wrong rounds included.
pub fn replays_wrong_rounds(output: &Output, run: &Run) -> bool {
    run.first(output).cards.is_some() && !causes_of_wrong_rounds(output, run).is_empty()
}

impl Case<'_> {
    /// The first wrong round, if the run has one.
    pub(super) fn wrong_round(&self) -> Option<Finding> {
        let (list, last) = (
            self.list(*self.run.wrong.first()?),
            self.list(self.run.last().list),
        );
        if self.run.is_in_doubt {
            return Some(Finding::Doubt(Doubt::UnclearAfter(last.line)));
        }
        let causes = causes_of_wrong_rounds(self.output, self.run);
        let wrong = piles_of(self.output, self.run.wrong.iter().copied());
        if causes.is_empty() && rounds::is_printed_half_way(&last.piles, &wrong) {
            return Some(Finding::Doubt(Doubt::HalfWay(list.line)));
        }
        let round = self.run.wrong_round;
        let before = match round - 1 == self.run.last().round {
            true => last.piles.clone(),
            false => position_at(&self.start, (round - 1).into())
                .piles()
                .iter()
                .map(|&it| it.into())
                .collect(),
        };
        Some(self.round_fault(list, round, before, causes, Some(last.line)))
    }

    /// The finding on a list that should be the round after `before`.
    fn round_fault(
        &self,
        list: &List,
        round: u32,
        before: Vec<i64>,
        causes: Vec<Cause>,
        line_before: Option<u32>,
    ) -> Finding {
        let zero_line = line_before.filter(|_| before.contains(&0));
        let (expected, printed) = (next_round(&before).collect(), self.output.as_printed(list));
        let picture = WrongRound {
            before,
            expected,
            printed,
        };
        Finding::Round {
            line: list.line,
            round,
            picture,
            causes,
            zero_line,
        }
    }

    /// The fault of a run whose round 1 is its start again, and which is one round short for that.
    pub(super) fn printed_before_playing(&self, rounds_left: u32) -> Option<Finding> {
        let (first, [start, second, ..]) = (self.first(), &self.run.steps[..]) else {
            return None;
        };
        let mut between = self.output.lists[start.list + 1..second.list].iter();
        let again = between.find(|list| {
            list.key == first.key && list.number == Some(1) && list.shape != first.shape
        })?;
        let causes = vec![Cause::PrintsBeforePlaying];
        (rounds_left == 1).then(|| self.round_fault(again, 1, first.piles.clone(), causes, None))
    }
}
