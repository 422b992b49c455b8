//! A run whose right positions stop before the end of its game.

use super::{Doubt, Finding, RunJudge, Wrong, failure, piles_of};
use crate::check::cause::causes_of_stopping_early;

impl RunJudge<'_> {
    /// The finding on a run that does not reach its end.
    pub(super) fn unfinished(&self) -> Finding {
        if let Some(finding) = self.wrong_round().or_else(|| self.printed_before_playing()) {
            return finding;
        }
        match failure::reported(self.text, self.run.lines.clone()) {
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
        let line = run.last().line;
        // After a crash, a number that no word calls the total is part of the crash's report.
        let total = if crash_line.is_some() {
            self.named_total()
        } else {
            self.total()
        };
        let total = total.map(|total| total.value);
        let has_stopped = match total {
            Some(total) if self.is_right(total) => return Doubt::EndMissing.at(line),
            Some(total) => self.is_total_after(run.round, total),
            None => match failure::last_prompt(self.text, line + 1..run.lines.end) {
                Some(prompt) => return prompt,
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
        }
        .at(line, causes)
    }
}
