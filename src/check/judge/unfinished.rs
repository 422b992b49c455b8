//! A run whose right positions stop before the end of its game.

use super::closing::ClosingNumber;
use super::{Doubt, Finding, RunJudge, Wrong, failure, piles_of};
use crate::check::cause::causes_of_stopping_early;
use crate::check::read::meaning::Meaning;

impl RunJudge<'_> {
    /// The finding on a run that does not reach its end.
    pub(super) fn unfinished(&self) -> Finding {
        if let Some(finding) = self.wrong_round().or_else(|| self.printed_before_playing()) {
            return finding;
        }
        match self.failure() {
            Some(Finding::Doubt {
                doubt: Doubt::Crash,
                line,
            }) => self.stopped_early(line),
            Some(failure) => failure,
            None => self.stopped_early(None),
        }
    }

    /// The fault that the program stops at its last right position, or the reason to doubt that.
    fn stopped_early(&self, crash_line: Option<u32>) -> Finding {
        let run = self.run;
        let line = run.line_of(run.last());
        let closing = self.closing();
        let is_true_total = |it: ClosingNumber| self.totals.is_possible(it.value);
        let total = closing.that_mean(Meaning::Total).next();
        let has_true_total = match total {
            Some(total) => is_true_total(total),
            // After a crash, a number that no word calls the total is part of the crash's report.
            None => crash_line.is_none() && closing.candidates().any(is_true_total),
        };
        if has_true_total {
            return Doubt::EndMissing.at(line);
        }
        // A program that asks "Go on?" may have been given an answer that means no.
        let mut lines = run.lines_after(run.last());
        lines.end = total.map_or(lines.end, |total| total.line);
        if let Some((line, _)) = self.text.filled(lines).find(|(_, own)| own.contains('?')) {
            return Doubt::WaitsForInput.at(line);
        }
        let has_stopped = match total {
            Some(total) => self.totals.may_count(run.round, total.value),
            None => match failure::last_prompt(self.text, run.lines_after(run.last())) {
                Some(prompt) => return prompt,
                None if run.is_only_given() => return self.unclear(),
                None => !self.may_go_on(crash_line.is_some()),
            },
        };
        let is_a_game = self.is_a_game() || (run.first().is_start && total.is_some());
        let has_more_rounds = !self.in_shape(&run.after.strays).is_empty();
        if !has_stopped || !is_a_game || has_more_rounds {
            return self.unclear();
        }
        // A program that prints only its deal may not be meant to play yet.
        let has_a_loop = crash_line.is_none() && (run.round > 0 || total.is_some());
        let shows_every_round = run.links == run.round;
        let causes = match has_a_loop && shows_every_round && run.ends_on_staircase() {
            true => causes_of_stopping_early(&piles_of(&run.positions), run.start.deck().steps()),
            false => Vec::new(),
        };
        let rounds_left = run.fate.rounds - run.round;
        Wrong::Early {
            rounds_left,
            crash_line,
            total_line: total.map(|total| total.line),
        }
        .at(line, causes)
    }
}
