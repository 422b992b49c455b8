//! The usual ways to get the test for the end, or the total, wrong.

use super::Cause::{self, *};
use crate::check::piles::{Pile, without_zeros};

/// A loop that is cut off after some rounds has a limit that is a multiple of this, or the deck.
const ROUND_NUMBER: Pile = 10;

/// Whether a test for the end passes, for a staircase of so many steps.
fn passes(test: Cause, piles: &[Pile], steps: Pile) -> bool {
    let mut piles = without_zeros(piles);
    let is_ascending = piles.is_sorted();
    let is_descending = piles.iter().rev().is_sorted();
    piles.sort_unstable();
    let has_the_count = piles.len() as Pile == steps;
    let largest = piles.last().copied();
    let is_staircase = piles.iter().copied().eq(1..=steps);
    match test {
        StopsAtPileCount => has_the_count,
        StopsAtPileCountAndLargest => has_the_count && largest == Some(steps),
        StopsAtLargest => largest == Some(steps),
        StopsAtAllDifferent => piles.windows(2).all(|pair| pair[0] != pair[1]),
        StopsAtNoneTooLarge => largest <= Some(steps),
        StopsAtSmallestAndLargest => piles.first() == Some(&1) && largest == Some(steps),
        StopsAtOneAndLargest => piles.contains(&1) && piles.contains(&steps),
        WantsAscending => is_staircase && is_ascending,
        WantsDescending => is_staircase && is_descending,
        _ => false,
    }
}

/// Those of some tests that pass at the last of these positions, and at none before it. The start
/// is not tested, since many programs play a round before they first test.
fn first_pass_at_last(tests: &[Cause], positions: &[&[Pile]], steps: u32) -> Vec<Cause> {
    let last = positions.len() - 1;
    let first_pass =
        |test: Cause| (last.min(1)..=last).find(|&at| passes(test, positions[at], steps.into()));
    tests
        .iter()
        .copied()
        .filter(|&test| first_pass(test) == Some(last))
        .collect()
}

/// The mistakes that stop a game at the last of these positions, which is not the staircase.
/// `readings` are the numbers of rounds that may have come before them.
pub fn causes_of_stopping_early(
    positions: &[&[Pile]],
    steps: u32,
    readings: &[Pile],
) -> Vec<Cause> {
    let weak = [
        StopsAtPileCount,
        StopsAtPileCountAndLargest,
        StopsAtLargest,
        StopsAtAllDifferent,
        StopsAtNoneTooLarge,
        StopsAtSmallestAndLargest,
        StopsAtOneAndLargest,
    ];
    match positions.len() as u32 - 1 {
        0 => vec![StopsAtOnce],
        rounds => or_a_limit(
            first_pass_at_last(&weak, positions, steps),
            rounds,
            steps,
            readings,
        ),
    }
}

/// The mistakes that stop a game at the last of these positions, all of which are the staircase.
pub fn causes_of_stopping_late(
    staircases: &[&[Pile]],
    steps: u32,
    rounds: u32,
    readings: &[Pile],
) -> Vec<Cause> {
    let is_met_at_once = |&test: &Cause| passes(test, staircases[0], steps.into());
    let mut causes = first_pass_at_last(&[WantsAscending, WantsDescending], staircases, steps);
    causes.retain(|test| !is_met_at_once(test));
    // After as many rounds as it has steps, a staircase's order never changes again.
    match staircases.len() as u32 - 1 {
        1 => causes.push(WantsARepeat),
        extra if extra > steps + 1 => causes.push(NeverStops),
        _ => {}
    }
    or_a_limit(causes, rounds, steps, readings)
}

/// A round number of rounds shows no limit by itself, but it is as likely as any other cause.
fn or_a_limit(mut causes: Vec<Cause>, rounds: u32, steps: u32, readings: &[Pile]) -> Vec<Cause> {
    let cards = steps * (steps + 1) / 2;
    let mut played = readings
        .iter()
        .map(|before| before.saturating_add(rounds.into()));
    let is_round = played.any(|it| it % ROUND_NUMBER == 0 || it == cards.into());
    if is_round && !causes.is_empty() {
        causes.push(StopsAtARoundLimit);
    }
    causes
}

/// The mistakes that give this total for a game of so many rounds.
pub fn causes_of_total(total: Pile, rounds: Pile) -> Vec<Cause> {
    match total.saturating_sub(rounds) {
        1 => vec![CountsTheStart],
        -1 => vec![MissesARound],
        _ => Vec::new(),
    }
}
