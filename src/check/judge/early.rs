//! A run whose right positions stop before the end of its game.

use super::beginning::Beginning;
use super::closing::{Closing, ClosingNumber};
use super::ending::is_possible_total;
use super::evidence::{is_a_game, unclear};
use super::finding::{Doubt, Finding, Wrong};
use super::{failure, shape, veto};
use crate::check::cause::causes_of_stopping_early;
use crate::check::cut::Run;
use crate::check::read::{Text, piles_of};

/// The fault that a game of so many cards stops at its last right position, or the reason to doubt that.
pub fn stop(
    text: &Text,
    run: &Run,
    beginning: &Beginning,
    closing: &Closing,
    cards: u32,
    crash_line: Option<u32>,
) -> Finding {
    let line = run.line_of(run.last());
    let is_true_total = |it: ClosingNumber| is_possible_total(run, beginning, it.value);
    let total = closing.named_totals().next();
    let has_true_total = match total {
        Some(total) => is_true_total(total),
        // After a crash, a number that no word calls the total is part of the crash's report.
        None => crash_line.is_none() && closing.candidates().any(is_true_total),
    };
    if has_true_total {
        return Doubt::EndMissing.at(line);
    }
    // A program that asks "Go on?" may have been given an answer that means no.
    let after = run.lines_after(run.last());
    let before_total = after.start..total.map_or(after.end, |total| total.line);
    if let Some((line, _)) = text.filled(before_total).find(|(_, own)| own.contains('?')) {
        return Doubt::WaitsForInput.at(line);
    }
    let has_stopped = match (total, failure::last_prompt(text, after.clone())) {
        (Some(total), _) => beginning.may_count(run.round, total.value),
        (None, Some(prompt)) => return prompt,
        (None, None) => !run.is_only_given() && !veto::may_go_on(text, run, crash_line.is_some()),
    };
    let is_a_game = is_a_game(run, cards) || (run.first().is_start && total.is_some());
    if !has_stopped || !is_a_game || !shape::like_rounds(run, &run.after.strays).is_empty() {
        return unclear(run);
    }
    // A program that prints only its deal may not be meant to play yet.
    let has_no_round = run.round == 0 && total.is_some_and(|it| it.value == 0);
    let has_a_loop = crash_line.is_none() && (run.round > 0 || has_no_round);
    let causes = match has_a_loop && run.links == run.round && run.ends_on_staircase() {
        true => causes_of_stopping_early(
            &piles_of(&run.positions),
            run.start.deck().steps(),
            &beginning.readings,
        ),
        false => Vec::new(),
    };
    let has_closing_words = text.filled(after).next().is_some() || total.is_some();
    Wrong::Early {
        rounds_left: run.fate.rounds - run.round,
        crash_line,
        total_line: total.map(|total| total.line),
        may_be_cut_short: !has_closing_words
            && crash_line.is_none()
            && run.lines.end > text.last_line(),
    }
    .at(line, causes)
}
