//! Telling a right program what was checked, and what was not.

use super::count;
use super::finding::Finding;
use super::replay::Replay;
use crate::check::Verdict;
use crate::words::{count_of, grouped};

const ZEROS: &str = "It prints empty piles as 0. They are not counted, so that is no fault.";

/// The verdict on output with no fault.
pub fn correct(replay: &Replay, deck_is_meant: bool) -> Finding {
    let aspects = aspects(replay);
    let [checked, unchecked] = [true, false].map(|wanted| {
        let chosen = aspects
            .iter()
            .filter(|(is_checked, _)| *is_checked == wanted);
        chosen
            .map(|(_, what)| &what[..])
            .collect::<Vec<_>>()
            .join("; ")
    });
    let has_zeros = (replay.steps.iter()).any(|step| step.first().piles.contains(&0));
    let crash = |line| format!("After the game it crashed, though: see line {line}.");
    let deck = replay.deck;
    let [below, above] = deck.triangular_neighbours().map(|it| grouped(it.into()));
    let odd_deck = format!(
        "This deck ends on a cycle, with no staircase. \
        If you meant to deal {below} or {above} cards, the deal is wrong."
    );
    Finding::new(
        Verdict::Correct,
        "Your program is right, as far as this output shows.",
    )
    .and(format!("Checked: {checked}."))
    .and(format!("Not checked: {unchecked}."))
    .and_any(has_zeros.then_some(ZEROS))
    .and_any(replay.crash().map(crash))
    .and_any((!deck.is_triangular() && !deck_is_meant).then_some(odd_deck))
}

/// What there is to check, and whether each was.
fn aspects(replay: &Replay) -> Vec<(bool, String)> {
    let steps = &replay.steps;
    let mut aspects = vec![(true, count_of(steps.len() as u32, "position"))];
    let shown = steps.windows(2).filter(|it| it[1].round - it[0].round == 1);
    let left_out = replay.last().round.max(replay.fate.rounds) - shown.count() as u32;
    if left_out > 0 && replay.reading.is_cut {
        aspects.push((false, "the rounds past the limit of what is read".into()));
    } else if left_out > 0 {
        let rounds = count_of(left_out, "round");
        aspects.push((false, format!("{rounds} that it leaves out")));
    }
    if count::rounds_unseen(replay) != (0..=0) {
        let line = steps[0].first().line;
        aspects.push((false, format!("any round before line {line}")));
    }
    aspects.push((replay.rounds_left() == 0, "where it stops".into()));
    aspects.push(match count::totals(replay).is_empty() {
        true => (false, "a count of rounds (none was found)".into()),
        false => (true, "its count of rounds".into()),
    });
    aspects.push((false, "other deals".into()));
    aspects
}
