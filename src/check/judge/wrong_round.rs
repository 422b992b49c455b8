//! A run in which something else stands where the next round belongs.

use super::evidence::{is_a_round, is_in_a_game, unclear};
use super::finding::{Doubt, Finding, Wrong};
use super::{Case, alternatives, shape, suspect};
use crate::check::piles::next_round;
use crate::check::read::List;
use crate::check::{Cause, WrongRound};

/// The first wrong round of a game, if one is printed, or the reason to doubt it.
pub fn first(case: &Case) -> Option<Finding> {
    let (run, cards) = (case.run, case.requirements.cards());
    if run.is_at_staircase() {
        return None;
    }
    let suspect = suspect::of(run)?;
    let has_evidence = is_in_a_game(run, &suspect, cards) && is_a_round(run, &suspect);
    Some(if suspect.is_half_way {
        Doubt::HalfWay.at(suspect.list.line)
    } else if !has_evidence || alternatives::may_be_no_round(case.text, run, &suspect) {
        unclear(case)
    } else if suspect.causes == [Cause::EmptyPileDealt] {
        Wrong::EmptyPileDealt.at(run.first().line, suspect.causes)
    } else {
        round_fault(run.last(), suspect.list, run.round + 1, suspect.causes)
    })
}

/// The fault of a run whose round 1 is its start again, and which is one round short for that.
pub fn printed_before_playing(&Case { run, .. }: &Case) -> Option<Finding> {
    let [again] = shape::like_rounds(run, &run.between.repeats)[..] else {
        return None;
    };
    let is_start_again = again.key == run.first().key && again.number == Some(1);
    let is_one_short = run.round + 1 == run.fate.rounds && run.last().shape == again.shape;
    (is_start_again && is_one_short)
        .then(|| round_fault(run.first(), again, 1, vec![Cause::PrintsBeforePlaying]))
}

/// The finding on a list that should be the round after `before`.
fn round_fault(before: &List, list: &List, round: u32, causes: Vec<Cause>) -> Finding {
    let piles = WrongRound {
        before: before.piles.clone(),
        expected: next_round(&before.piles).collect(),
        printed: list.piles.clone(),
    };
    let wrong = Wrong::Round {
        round,
        piles,
        line_before: before.line,
    };
    wrong.at(list.line, causes)
}
