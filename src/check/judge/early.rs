//! Stopping too early.

use super::finding::{Finding, listed};
use super::replay::{Replay, Step};
use super::{count, doubt};
use crate::check::{Fault, MAX_OUTPUT_BYTES};
use crate::words::count_of;

/// More other lines than this after a position are not just the rest of its round.
const LINES_IN_A_ROUND: usize = 10;

/// Output with fewer piles than this reached the limit by printing something else.
const PILES_TO_FILL_THE_LIMIT: usize = MAX_OUTPUT_BYTES / 32;

/// Finds a game that stops before it is over.
pub fn unfinished(replay: &Replay) -> Option<Finding> {
    if replay.rounds_left() == 0 || leaves_out_its_end(replay) {
        return None;
    }
    let (reading, last) = (replay.reading, replay.last());
    let closes = !count::totals(replay).is_empty() || reading.closing > Some(replay.last_line());
    let cause = if let Some(crash) = replay.crash() {
        Some(format!(
            "The program crashed there: its error starts on line {crash}."
        ))
    } else if let Some(doubt) = doubt::unseen_ending(replay, closes) {
        return Some(doubt);
    } else if reading.is_cut {
        Some("It goes on printing, but no more positions.".into())
    } else if closes {
        likely_cause(replay)
    } else {
        Some("There is no closing line, so the paste may be cut short.".into())
    };
    let (piles, left) = (
        listed(&last.first().piles),
        count_of(replay.rounds_left(), "round"),
    );
    let what = format!("the game stops too early. {piles} is {left} from the end.");
    let finding = Finding::wrong(Fault::StoppedEarly, last.first().line, &what);
    Some(finding.watched_from(last.game()).and_any(cause))
}

/// Whether the program went on past its last printed position, going by its total of rounds, or
/// because that is where the limit cut it off.
fn leaves_out_its_end(replay: &Replay) -> bool {
    let (reading, line) = (replay.reading, replay.last_line());
    let ends_soon = reading.remarks_between(line, u32::MAX) <= LINES_IN_A_ROUND;
    let piles_printed: usize = reading.entries.iter().map(|entry| entry.piles.len()).sum();
    let total = count::totals(replay).first().map(|total| total.rounds);
    let (has_start, is_alone) = (count::names_the_start(replay), replay.steps.len() == 1);

    let is_cut = reading.is_cut && ends_soon && piles_printed > PILES_TO_FILL_THE_LIMIT;
    let ends_in_dots =
        reading.has_gap(line, u32::MAX) && total > replay.last().round.checked_add(1);
    let prints_only_start = has_start && is_alone && total > Some(0) && ends_soon;
    // With one round missing, a right total could also come from a start that is not printed.
    let is_counted = if replay.rounds_left() == 1 {
        has_start
    } else {
        is_alone
    };
    is_cut || ends_in_dots || prints_only_start || (is_counted && count::is_right(replay))
}

/// Why a program that closed normally may have stopped where it did.
fn likely_cause(replay: &Replay) -> Option<String> {
    let steps = replay.deck.steps() as usize;
    let has_that_many = |step: &Step| step.first().sorted.len() == steps;
    let mut passed = replay.steps.iter().skip(1).rev().skip(1);
    if has_that_many(replay.last()) && !passed.any(has_that_many) {
        return Some(format!(
            "It looks as if the test for the end passes as soon as there are {steps} piles. \
            It has to check their sizes too."
        ));
    }
    let cause = match (replay.last().round, replay.rounds_left()) {
        (0, _) => {
            "No round was played. It looks as if the test for the end passes at the start, \
            or the loop's condition is the wrong way round."
        }
        (_, 1) => "If the program does play that round, it does not print it.",
        _ => return None,
    };
    Some(cause.into())
}
