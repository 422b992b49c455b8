//! A run that stops before its end, or after it.

use super::{Case, Doubt, Finding, Total, endings, piles_of};
use crate::check::piles::without_zeros;
use crate::check::read::vocabulary;

/// A start with no round after it is a whole run only if no more than so many lines follow.
const CLOSING_LINES: usize = 6;

/// Any run that stops early is followed by no more than so many numbers.
const CLOSING_NUMBERS: usize = 24;

impl Case<'_> {
    /// What is wrong with a run that does not show its end, unless a right total stands for that.
    pub(super) fn unfinished(&self, total: Option<Total>) -> Option<Finding> {
        let (run, last) = (self.run, self.list(self.run.last().list));
        let rounds_left = self.fate.rounds - run.last().round;
        if let Some(finding) = self
            .wrong_round()
            .or_else(|| self.printed_before_playing(rounds_left))
        {
            return Some(finding);
        }
        let after = || {
            (last.line + 1..=run.last_line)
                .filter(|&line| !self.output.line(line).trim().is_empty())
        };
        let crash_line = after().find(|&line| vocabulary::is_crash(self.output.line(line)));
        let stops_here =
            total.is_some_and(|total| self.is_total_after(run.last().round, total.value));
        // A program that leaves out some rounds without a word may leave out its last ones too.
        let skips = run.has_silent_gap && last.shape == self.first().shape;
        let is_right = total.is_some_and(|total| self.is_right(total.value));
        // One round short, the last position may as well be missing as unplayed.
        if total.is_some_and(|total| total.is_named)
            && !stops_here
            && !run.is_in_doubt
            && rounds_left > 1
        {
            return None;
        }
        let goes_on = after().any(|line| vocabulary::is_gap(self.output.line(line)))
            || self.is_followed_by_more(after().count());
        if is_right
            || skips
            || run.is_in_doubt
            || (crash_line.is_none() && !stops_here && (goes_on || self.output.is_cut))
        {
            return Some(Finding::Doubt(Doubt::UnclearAfter(last.line)));
        }
        let has_every_round = run.links() + 1 == run.steps.len();
        let causes = match has_every_round && self.has_staircase() && crash_line.is_none() {
            true => {
                let positions = piles_of(self.output, run.steps.iter().map(|step| step.list));
                endings::causes_of_stopping_early(&positions, self.start.deck().steps())
            }
            false => Vec::new(),
        };
        Some(Finding::Early {
            line: last.line,
            rounds_left,
            cards: self.start.cards(),
            crash_line,
            causes,
        })
    }

    /// Whether so much follows the last position that the game may go on there, in another form.
    fn is_followed_by_more(&self, lines: usize) -> bool {
        let (run, last) = (self.run, self.run.last().list);
        let lists = self.output.lists[last..]
            .iter()
            .take_while(|list| list.line <= run.last_line);
        let others = lists.filter(|list| !list.is_quoted && list.key != self.list(last).key);
        let numbers: usize = others.map(|list| list.piles.len()).sum();
        numbers > CLOSING_NUMBERS || (run.links() == 0 && lines > CLOSING_LINES)
    }

    /// The fault of a run that goes on past its end. On a cycle it may go up to its first repeat.
    pub(super) fn played_on(&self) -> Option<Finding> {
        let (first, cards) = (self.first(), self.start.cards());
        let at_end = &self.run.steps[self
            .run
            .steps
            .partition_point(|step| step.round < self.fate.rounds)..];
        let mut seen = std::collections::BTreeSet::new();
        let allowed = match self.has_staircase() {
            true => usize::from(at_end[0].round == self.fate.rounds),
            false => {
                1 + at_end
                    .iter()
                    .position(|step| !seen.insert(without_zeros(&self.list(step.list).piles)))?
            }
        };
        let line = self.list(at_end.get(allowed)?.list).line;
        if !self.has_staircase() && self.demands.deck.is_none() {
            return Some(Finding::EndlessDeck {
                line: first.line,
                cards,
            });
        }
        if self.fate.rounds == 0 && self.has_staircase() && !first.is_start {
            return Some(Finding::Doubt(Doubt::StartScrolledAway));
        }
        let end_round = if self.has_staircase() {
            self.fate.rounds
        } else {
            at_end[allowed - 1].round
        };
        let extra = self.run.last().round - end_round;
        let causes = match self.has_staircase() && extra as usize + 1 == at_end.len() {
            true => endings::causes_of_stopping_late(
                &piles_of(self.output, at_end.iter().map(|step| step.list)),
                self.start.deck().steps(),
                self.run.last().round,
            ),
            false => Vec::new(),
        };
        Some(Finding::Late {
            line,
            end_round,
            extra,
            cards,
            causes,
        })
    }
}
