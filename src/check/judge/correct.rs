//! Telling a right program what was checked, and what was not.

use super::count;
use super::finding::Finding;
use super::replay::Replay;
use crate::check::Verdict;
use crate::words::{count_of, grouped};

/// The verdict on output with no fault.
pub fn correct(replay: &Replay, deck_is_meant: bool) -> Finding {
    let (mut checked, mut unchecked): (Vec<String>, Vec<String>) = Default::default();
    let mut note = |is_checked: bool, what: &str| match is_checked {
        true => checked.push(what.into()),
        false => unchecked.push(what.into()),
    };
    let (last, deck) = (replay.last(), replay.start.deck());
    let shown = replay
        .steps
        .windows(2)
        .filter(|pair| pair[0].round + 1 == pair[1].round)
        .count() as u32;
    let left_out = last.round.max(replay.fate.rounds) - shown;
    note(true, &count_of(replay.steps.len() as u32, "position"));
    if left_out > 0 && replay.reading.is_cut {
        note(false, "the rounds past the limit of what is read");
    } else if left_out > 0 {
        note(
            false,
            &format!("{} that it leaves out", count_of(left_out, "round")),
        );
    }
    if count::rounds_unseen(replay) != (0..=0) {
        note(
            false,
            &format!("any round before line {}", replay.steps[0].first().line),
        );
    }
    note(last.round >= replay.fate.rounds, "where it stops");
    match count::totals(replay).is_empty() {
        true => note(false, "a count of rounds (none was found)"),
        false => note(true, "its count of rounds"),
    }
    note(false, "other deals");

    let has_zeros = replay
        .steps
        .iter()
        .any(|step| step.first().piles.contains(&0));
    let [below, above] = deck
        .triangular_neighbours()
        .map(|cards| grouped(cards.into()));
    let odd_deck = format!(
        "This deck ends on a cycle, with no staircase. If you meant to deal {below} or {above} cards, the deal is wrong."
    );
    let crash = replay
        .reading
        .crashes
        .iter()
        .find(|&&line| line > last.last().line);
    Finding::new(
        Verdict::Correct,
        "Your program is right, as far as this output shows.".into(),
    )
    .and(Some(format!("Checked: {}.", checked.join("; "))))
    .and(Some(format!("Not checked: {}.", unchecked.join("; "))))
    .and(
        has_zeros
            .then_some("It prints empty piles as 0. They are not counted, so that is no fault."),
    )
    .and(crash.map(|line| format!("After the game it crashed, though: see line {line}.")))
    .and((!deck.is_triangular() && !deck_is_meant).then_some(odd_deck))
}
