//! A round that does not follow the rule, and its likely cause.

use super::doubt;
use super::finding::{Finding, listed};
use super::repeats::Habit;
use super::replay::{Replay, Step};
use crate::check::Fault;
use crate::check::read::Entry;
use crate::mistake::{Mistake, diagnose, explain, miscount};
use crate::timeline::position_at;

/// How many later rounds are asked which of two mistakes it is.
const ROUNDS_CONSULTED: usize = 8;

/// The last position of a finished game may be printed this often, however it is labelled.
const MOST_FINAL_PRINTS: usize = 4;

/// Reports a wrong position, which should have come from `before` in this many rounds.
fn wrong_round(before: &Step, printed: &Entry, rounds: u32, causes: &[Mistake]) -> Finding {
    let game = before.game();
    let expected = listed(position_at(&game, rounds.into()).piles());
    let what = match printed.round {
        Some(round) => &format!("round {round} is not right."),
        None => "this round is not right.",
    };
    let total = u64::try_from(printed.total).ok();
    Finding::wrong(Fault::Round, printed.line, what)
        .and(format!("Before:   {}", listed(&before.first().piles)))
        .and(format!("Expected: {expected}, in any order"))
        .and(format!("Printed:  {}", listed(&printed.piles)))
        .and_any(explain(causes).or_else(|| miscount(&game, total?)))
        .watched_from(game)
}

/// Finds a round that changes nothing, though the game is not on its staircase.
pub fn standstill(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let mut moving = replay.steps.iter().filter(|it| !it.first().is_staircase());
    moving.find_map(|step| {
        let is_last = step.round == replay.last().round && replay.rest.is_empty();
        let is_finished = is_last && step.round >= replay.fate.rounds.max(1);
        let may_be_reprint = is_finished && step.prints.len() <= MOST_FINAL_PRINTS;
        let again = habit
            .standstill(step, is_last)
            .filter(|_| !may_be_reprint)?;
        Some(wrong_round(step, again, 1, &[Mistake::NothingChanged]))
    })
}

/// The mistakes that give the first wrong position. Of several, those that later rounds bear out.
fn causes(replay: &Replay, printed: &Entry) -> Vec<Mistake> {
    let earlier = (replay.before_last()).map_or(&[][..], |step| &step.first().piles);
    // The piles may have been sorted between two printings, and a skipped pile depends on order.
    let mut causes = diagnose(earlier, &replay.last().first().piles, &printed.piles);
    if causes.is_empty() {
        causes = diagnose(earlier, &replay.last().last().piles, &printed.piles);
    }
    let sure = replay.rest.iter().filter(|entry| entry.is_sure);
    let mut later: Vec<&Entry> = sure.take(ROUNDS_CONSULTED).collect();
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

/// Judges the first position that does not follow from the one before it, if there is one.
pub fn broken_round(replay: &Replay) -> Option<Finding> {
    let (printed, before) = (replay.rest.first()?, replay.last());
    if let Some(doubt) = doubt::wrapped(replay) {
        return Some(doubt);
    }
    let causes = causes(replay, printed);
    Some(match causes[..] {
        [] => doubt::another_game(replay, printed).unwrap_or_else(|| unexplained(replay, printed)),
        _ => wrong_round(before, printed, 1, &causes),
    })
}

/// Reports a wrong position that no usual mistake gives. It may be several rounds on.
fn unexplained(replay: &Replay, printed: &Entry) -> Finding {
    let (before, labelled) = (replay.last(), replay.labelled_rounds_to(printed));
    let has_gap = replay.reading.has_gap(replay.last_line(), printed.line);
    let is_only_end = replay.steps.len() == 1 && !replay.rest[1..].iter().any(|it| it.is_sure);
    if labelled.is_some() || !(has_gap || is_only_end) {
        return wrong_round(before, printed, labelled.unwrap_or(1).max(1), &[]);
    }
    let [from, to] = [before.first(), printed].map(|entry| listed(&entry.piles));
    let what = format!("the game never comes to {to} from {from}.");
    let finding = Finding::wrong(Fault::Round, printed.line, &what).watched_from(before.game());
    finding.and("Print every round to see where it goes wrong.")
}
