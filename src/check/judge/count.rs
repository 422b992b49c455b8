//! The total of rounds that a program reports.

use super::finding::Finding;
use super::replay::Replay;
use crate::check::Fault;
use crate::check::read::Total;
use crate::words::count_of;
use std::ops::RangeInclusive;

/// The totals that are printed at the end of the game.
pub fn totals<'a>(replay: &Replay<'a>) -> Vec<&'a Total> {
    let from =
        (replay.before_last()).map_or(replay.last().first().line, |step| step.first().line + 1);
    replay
        .reading
        .totals
        .iter()
        .filter(|total| total.line >= from)
        .collect()
}

/// Whether the first position is labelled as the start, or stands apart from the numbered rounds.
pub fn names_the_start(replay: &Replay) -> bool {
    let first = replay.steps[0].first();
    let next_label = replay
        .steps
        .iter()
        .flat_map(|step| &step.prints)
        .nth(1)
        .and_then(|it| it.round);
    let is_named = replay.steps[0].prints.iter().any(|entry| entry.is_start);
    is_named || (first.round.is_none() && next_label.is_some_and(|round| round <= 1))
}

/// How many rounds may have been played before the first position that is printed.
pub fn rounds_unseen(replay: &Replay) -> RangeInclusive<u32> {
    let first = replay.steps[0].first();
    // No round leads to a position whose piles are all too short to have been the new one.
    let is_unreachable = (first.sorted[0] as usize + 1) < first.sorted.len();
    match first.round {
        _ if names_the_start(replay) || is_unreachable => 0..=0,
        Some(round @ 2..) => round - 1..=round.saturating_add(1),
        None if replay.reading.has_gap(0, first.line) => 0..=u32::MAX,
        // This follows a single pile, which is passed over if it is printed as a lone number.
        None if matches!(first.sorted[..], [_, 1]) => 0..=2,
        _ => 0..=1,
    }
}

/// The totals that would be right, counted from the first position that is printed.
fn right_totals(replay: &Replay) -> Vec<u32> {
    let (fate, played) = (replay.fate, replay.last().round);
    if fate.period == 1 || played < fate.rounds {
        return vec![fate.rounds];
    }
    // On a cycle a program may count to where it stops, or to a repeat that it does not print,
    // or to where the repeated position first came.
    let mut totals = vec![played, fate.rounds];
    if played + 1 >= fate.rounds + fate.period {
        totals.extend([played + 1, played.saturating_sub(fate.period)]);
    }
    totals
}

/// Whether some total that the program reports is right.
pub fn is_right(replay: &Replay) -> bool {
    let (unseen, right) = (rounds_unseen(replay), right_totals(replay));
    let fits = |total: u32| {
        right
            .iter()
            .filter_map(|&it| total.checked_sub(it))
            .any(|more| unseen.contains(&more))
    };
    totals(replay).iter().any(|total| fits(total.rounds))
}

/// Finds a wrong total.
pub fn wrong_count(replay: &Replay) -> Option<Finding> {
    let total = *totals(replay).first().filter(|_| !is_right(replay))?;
    let (rounds, start) = (right_totals(replay)[0], &replay.steps[0]);
    let what = format!(
        "the program reports {}, but from line {} it takes {rounds}.",
        count_of(total.rounds, "round"),
        start.first().line
    );
    let steps = replay.deck.steps();
    let cause = match i64::from(total.rounds) - i64::from(rounds) {
        1 => Some("It looks as if the count begins at 1, or counts the start as a round."),
        -1 => Some("It looks as if the first or the last round is not counted."),
        extra if extra + 1 == steps.into() && replay.steps.len() <= 2 => {
            Some("That is how many it takes if the test for the end wants ascending order.")
        }
        _ => None,
    };
    let finding = Finding::wrong(Fault::Count, total.line, &what);
    Some(finding.watched_from(start.game()).and_any(cause))
}
