//! A run whose right positions stop before the end of its game.

use super::closing::ClosingNumber;
use super::ending::is_possible_total;
use super::evidence::{is_a_game, unclear};
use super::finding::{Doubt, Finding, Wrong};
use super::{Case, alternatives, failure, shape};
use crate::check::cause::causes_of_stopping_early;
use crate::check::read::piles_of;

/// The fault that a game stops at its last right position, or the reason to doubt that.
pub fn stop(case: &Case) -> Option<Finding> {
    (!case.run.has_ended()).then(|| doubt(case).unwrap_or_else(|| fault(case)))
}

/// The reason to doubt that the program stopped where its positions do.
fn doubt(case: &Case) -> Option<Finding> {
    let Case {
        text, run, closing, ..
    } = case;
    let crash_line = case.failure.as_ref().and_then(Finding::crash_line);
    let is_true_total = |number: ClosingNumber| is_possible_total(case, number.value);
    let total = closing.named_totals().next();
    let has_true_total = match total {
        Some(total) => is_true_total(total),
        // After a crash, a number that no word calls the total is part of the crash's report.
        None => crash_line.is_none() && closing.candidates().any(is_true_total),
    };
    if has_true_total && run.round + 1 == run.fate.rounds {
        return Some(Doubt::LastPositionMissing.into());
    } else if has_true_total {
        return Some(Doubt::EndMissing.at(run.line_of(run.last())));
    }
    // A program that asks "Go on?" may have been given an answer that means no.
    let after = run.lines_after(run.last());
    let before_total = after.start..total.map_or(after.end, |total| total.line);
    if let Some((line, _)) = text.filled(before_total).find(|(_, own)| own.contains('?')) {
        return Some(Doubt::WaitsForInput.at(line));
    }
    let has_stopped = match (total, failure::last_prompt(text, after)) {
        (Some(total), _) => case.beginning.may_count(run.round, total.value),
        (None, Some(prompt)) => return Some(prompt),
        (None, None) => {
            !run.is_only_given() && !alternatives::may_go_on(text, run, crash_line.is_some())
        }
    };
    let is_a_game =
        is_a_game(run, case.requirements.cards()) || (run.first().is_start && total.is_some());
    let has_more_rounds = !shape::like_rounds(run, &run.after.strays).is_empty();
    (!has_stopped || !is_a_game || has_more_rounds).then(|| unclear(case))
}

/// The fault, with the mistakes that would stop a game there.
fn fault(case: &Case) -> Finding {
    let Case { text, run, .. } = case;
    let crash_line = case.failure.as_ref().and_then(Finding::crash_line);
    let total = case.closing.named_totals().next();
    // A program that prints only its deal may not be meant to play yet.
    let has_no_round = run.round == 0 && total.is_some_and(|total| total.value == 0);
    let has_a_loop = crash_line.is_none() && (run.round > 0 || has_no_round);
    let (steps, readings) = (run.start.deck().steps(), &case.beginning.readings);
    let causes = match has_a_loop && run.links == run.round && run.ends_on_staircase() {
        true => causes_of_stopping_early(&piles_of(&run.positions), steps, readings),
        false => Vec::new(),
    };
    let is_last_output = text.filled(run.lines_after(run.last())).next().is_none()
        && run.lines.end > text.last_line();
    let wrong = Wrong::Early {
        rounds_left: run.fate.rounds - run.round,
        crash_line,
        total_line: total.map(|total| total.line),
        may_be_cut_short: is_last_output && total.is_none() && crash_line.is_none(),
    };
    wrong.at(run.line_of(run.last()), causes)
}
