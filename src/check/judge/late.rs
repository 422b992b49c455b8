//! Playing on after the end.

use super::deal;
use super::finding::Finding;
use super::repeats::Habit;
use super::replay::{Replay, Step};
use crate::check::Fault;
use crate::check::read::Entry;
use crate::words::count_of;
use std::collections::BTreeSet;

/// On a cycle the number of piles varies by one, and the number just emptied by one more.
const SPREAD_OF_LENGTHS: usize = 2;

/// Finds rounds that are played on the finished staircase.
pub fn past_the_staircase(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let (end, rounds) = (replay.last(), replay.fate.rounds);
    // Rounds past the end may also lie behind dots, or change the staircase by a mistake.
    let hidden = end.round.checked_sub(rounds)?;
    let changed = (replay.rest.first()).filter(|next| replay.labelled_rounds_to(next).is_some());
    let shown = habit.extra_rounds(end).or(changed.map(|entry| (entry, 1)));
    let (line, when) = match hidden {
        0 => (shown?.0.line, format!("on line {}", end.first().line)),
        _ => (
            end.first().line,
            format!("after {}", count_of(rounds, "round")),
        ),
    };
    let steps = replay.deck.steps();
    let what = format!("the program plays on, but it had piles of 1 to {steps} {when}.");
    let extra = hidden.saturating_add(shown.map_or(0, |(_, extra)| extra));
    let finding = Finding::wrong(Fault::StoppedLate, line, &what).watched_from(end.game());
    Some(finding.and(likely_cause(replay, extra)))
}

/// Why a program may play this many rounds on the staircase.
fn likely_cause(replay: &Replay, extra: u32) -> String {
    let (end, steps) = (replay.last(), replay.deck.steps());
    if replay.reading.is_cut || extra > steps {
        return "It looks as if the test for the end never passes.".into();
    }
    let is_ascending = |entry: &Entry| entry.in_order().is_sorted();
    let last_played = end.prints.iter().rfind(|entry| entry.recurs);
    let began_unsorted = end.round > replay.fate.rounds || !is_ascending(end.first());
    // The ascending piles come after one round fewer than there are piles, and may be reprinted.
    if extra + 1 >= steps && began_unsorted && is_ascending(last_played.unwrap_or(&end.last())) {
        return format!(
            "It stops {} late, when the piles are in ascending order. \
            It looks as if the test for the end wants that order, but any order counts.",
            count_of(steps - 1, "round")
        );
    }
    format!("It plays {} too many.", count_of(extra, "round"))
}

/// The position after the first that repeats an earlier one exactly, order included.
fn past_first_repeat<'a, 'b>(replay: &'b Replay<'a>) -> Option<&'b Step<'a>> {
    let on_cycle = replay
        .steps
        .partition_point(|step| step.round < replay.fate.rounds);
    let cycle = &replay.steps[on_cycle..];
    // A program that keeps every empty pile never prints the same list twice.
    let length = |step: &Step| step.first().piles.len();
    let hoards = length(replay.last()) > length(cycle.first()?) + SPREAD_OF_LENGTHS;
    let piles = |entry: &&Entry| match hoards {
        true => entry.in_order(),
        false => entry.piles.clone(),
    };
    let mut seen = BTreeSet::new();
    let is_repeat = |step: &Step| !seen.insert(step.prints.iter().map(piles).collect::<Vec<_>>());
    cycle.get(cycle.iter().position(is_repeat)? + 1)
}

/// Finds a deck with no staircase that is played on past its first repeat. Unless the deck is
/// known to be meant, the deal is the likelier fault.
pub fn past_the_cycle(replay: &Replay, deck_is_meant: bool) -> Option<Finding> {
    let step = past_first_repeat(replay)?;
    if !deck_is_meant {
        return Some(deal::no_staircase(replay, step.first().line));
    }
    let what = "the program plays on, but the piles have already come round again.";
    let cause = "This deck has no staircase, so the test for the end has to notice a repeat.";
    let finding = Finding::wrong(Fault::StoppedLate, step.first().line, what);
    Some(finding.watched_from(step.game()).and(cause))
}
