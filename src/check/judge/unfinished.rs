//! A run whose right positions stop before the end of its game.

use super::{Doubt, Finding, RunJudge, Wrong, failure, piles_of};
use crate::check::cause::causes_of_stopping_early;
use crate::check::read::vocabulary::{is_gap, names_goal};

/// A start with no round after it is a whole run only if no more than so many lines follow.
const CLOSING_LINES: usize = 6;

/// A line with more single numbers than this may be a position in a form that was not read.
const MANY_NUMBERS: usize = 7;

impl RunJudge<'_> {
    /// The finding on a run that does not reach its end.
    pub(super) fn unfinished(&self) -> Finding {
        if let Some(finding) = self.wrong_round().or_else(|| self.printed_before_playing()) {
            return finding;
        }
        let (run, line) = (self.run, self.run.last().line);
        let crash_line = match failure::reported(self.text, run.lines.clone()) {
            Some(Finding::Doubt(Doubt::Crash, line)) => Some(line),
            Some(failure) => return failure,
            None => None,
        };
        let total = self.total().map(|(total, _)| total);
        let is_sure = match (
            total,
            failure::last_prompt(self.text, line + 1..run.lines.end),
        ) {
            (Some(total), _) if self.is_right(total) => {
                return Finding::Doubt(Doubt::EndMissing, line);
            }
            (Some(total), _) => self.is_total_after(run.round, total),
            (None, Some(prompt)) => return prompt,
            (None, None) => !self.may_go_on(crash_line.is_some()),
        };
        let is_a_game = self.is_a_game() || (run.first().is_start && total.is_some());
        if !is_sure || !is_a_game || !self.in_shape(&run.after.strays).is_empty() {
            return self.unclear();
        }
        // A program that prints only its deal may not be meant to play yet.
        let has_a_loop = crash_line.is_none() && (run.round > 0 || total.is_some());
        let causes = match has_a_loop && run.links == run.round && run.fate.period == 1 {
            true => causes_of_stopping_early(&piles_of(&run.positions), run.start.deck().steps()),
            false => Vec::new(),
        };
        let rounds_left = run.fate.rounds - run.round;
        Finding::Wrong(Wrong::Early(rounds_left, crash_line), line, causes)
    }

    /// Whether the game may go on in a form that was not read, or was never meant to be whole.
    fn may_go_on(&self, has_crashed: bool) -> bool {
        let (text, run) = (self.text, self.run);
        let mut after = text.filled(run.last().line + 1..run.lines.end);
        let is_only_line = text.filled(1..text.last_line() + 1).nth(1).is_none();
        let is_short = has_crashed || after.clone().nth(CLOSING_LINES).is_none();
        let is_whole = run.round > 0 || is_only_line || (run.first().is_start && is_short);
        let is_unread = |(line, own): (u32, &str)| {
            is_gap(own) || names_goal(own) || text.groups(line).len() > MANY_NUMBERS
        };
        let recent = || run.between.strays.iter().rev().take(CLOSING_LINES);
        let is_usual = |shape| recent().any(|it| it.shape == shape);
        let has_new_lists = run.after.strays.iter().any(|it| !is_usual(it.shape));
        text.is_cut || !is_whole || has_new_lists || after.any(is_unread)
    }
}
