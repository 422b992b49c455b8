//! A round that does not follow the rule, and its likely cause.

use super::finding::{ADVICE, Finding, listed};
use super::replay::{Replay, Step, after_round};
use crate::check::Fault;
use crate::check::read::{Entry, sorted};
use crate::mistake::{Mistake, diagnose, explain};
use crate::timeline::position_at;
use crate::words::count_of;

/// How many later rounds are asked which of two mistakes it is.
const ROUNDS_CONSULTED: usize = 8;

/// Reports a wrong position, which should have come from `before` in this many rounds.
pub fn wrong_round(before: &Step, printed: &Entry, rounds: u32, causes: &[Mistake]) -> Finding {
    let game = before.game();
    let expected = position_at(&game, rounds.into());
    let what = match printed.round {
        Some(round) => format!("round {round} is not right."),
        None => "this round is not right.".into(),
    };
    let cards = game.deck().cards();
    let lost = (printed.total != cards.into() && printed.total >= 0).then(|| {
        format!(
            "That is {}, but a round keeps all {cards}.",
            count_of(printed.total as u64, "card")
        )
    });
    Finding::wrong(Fault::Round, printed.line, game, &what)
        .and(Some(format!("Before:   {}", listed(&before.first().piles))))
        .and(Some(format!(
            "Expected: {}, in any order",
            listed(expected.piles())
        )))
        .and(Some(format!("Printed:  {}", listed(&printed.piles))))
        .and(explain(causes).or(lost))
}

/// The mistakes that give the first wrong position. Of several, those that later rounds bear out.
fn causes(replay: &Replay, printed: &Entry) -> Vec<Mistake> {
    let earlier = replay.steps.iter().rev().nth(1);
    let earlier = earlier.map_or(&[][..], |step| &step.first().piles);
    // The piles may have been sorted between two printings, and a skipped pile depends on order.
    let mut causes = diagnose(earlier, &replay.last().first().piles, &printed.piles);
    if causes.is_empty() {
        causes = diagnose(earlier, &replay.last().last().piles, &printed.piles);
    }
    let mut later: Vec<&Entry> = replay
        .rest
        .iter()
        .filter(|entry| entry.is_sure)
        .take(ROUNDS_CONSULTED)
        .collect();
    later.dedup_by(|a, b| a.sorted == b.sorted);
    for pair in later.windows(2) {
        let again = diagnose(&[], &pair[0].piles, &pair[1].piles);
        if causes.iter().any(|cause| again.contains(cause)) {
            causes.retain(|cause| again.contains(cause));
        } else if again.is_empty() && pair[0].may_lead_to(pair[1]) && causes.len() > 1 {
            // This is the one mistake that spoils every round, and here is a right one.
            causes.retain(|&cause| cause != Mistake::NewPileLosesACard);
        }
    }
    causes
}

/// Whether the wrong position is right once the next line is added to it.
fn is_wrapped(replay: &Replay) -> bool {
    let [head, tail, ..] = replay.rest else {
        return false;
    };
    let joined = sorted(head.piles.iter().chain(&tail.piles).copied());
    tail.is_bare && tail.line == head.line + 1 && joined == after_round(&replay.last().game())
}

/// Why a position that does not follow may be no fault, and what to print instead.
fn doubt(replay: &Replay, printed: &Entry, has_cause: bool) -> Option<Finding> {
    let (before, line) = (replay.last(), printed.line);
    let earlier = before.first().line;
    if is_wrapped(replay) {
        let why = format!("The position on line {line} seems to go on in the next line.");
        return Some(Finding::unreadable(&why, ADVICE));
    }
    if has_cause || replay.labelled_rounds_to(printed) > Some(0) {
        return None;
    }
    if printed.is_confirmed {
        let why = format!(
            "Line {line} does not follow from line {earlier}, yet the tester expects it, so these may be separate tests."
        );
        return Some(Finding::unreadable(&why, ADVICE));
    }
    let is_over = before.round >= replay.fate.rounds && replay.fate.period == 1;
    let starts_again = matches!(printed.round, Some(0 | 1)) && printed.round <= before.label();
    let remarks =
        |from: &Step, to: &Entry| replay.reading.remarks_between(from.last().line, to.line);
    let usual_remarks = replay
        .steps
        .iter()
        .rev()
        .nth(1)
        .map(|step| remarks(step, before.first()));
    let is_set_apart = usual_remarks.is_some_and(|usual| remarks(before, printed) > usual)
        && !replay.reading.has_gap(before.last().last_line, line);
    let may_be_new = printed.total == before.first().total && (starts_again || is_set_apart);
    let why =
        format!("Line {line} does not follow from line {earlier}, and may begin another game.");
    (is_over || may_be_new).then(|| {
        Finding::unreadable(
            &why,
            "Check one run at a time, or begin each with the word Start.",
        )
    })
}

/// Judges the first position that does not follow from the one before it, if there is one.
pub fn broken_round(replay: &Replay) -> Option<Finding> {
    let (printed, before) = (replay.rest.first()?, replay.last());
    let causes = causes(replay, printed);
    if let Some(doubt) = doubt(replay, printed, !causes.is_empty()) {
        return Some(doubt);
    }
    let labelled = replay.labelled_rounds_to(printed);
    let has_gap = replay
        .reading
        .has_gap(before.last().last_line, printed.line);
    let is_only_end = replay.steps.len() == 1 && !replay.rest[1..].iter().any(|it| it.is_sure);
    if causes.is_empty() && labelled.is_none() && (has_gap || is_only_end) {
        let [from, to] = [before.first(), printed].map(|entry| listed(&entry.piles));
        let what = format!("the game never comes to {to} from {from}.");
        let advice = "Print every round to see where it goes wrong.";
        return Some(
            Finding::wrong(Fault::Round, printed.line, before.game(), &what).and(Some(advice)),
        );
    }
    let rounds = labelled.filter(|_| causes.is_empty()).unwrap_or(1).max(1);
    Some(wrong_round(before, printed, rounds, &causes))
}
