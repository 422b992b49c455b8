//! Remarks: what does not change a verdict, but may change a mark.

use super::{cards_of, no_staircase};
use crate::check::judge::{Finding, Judgement, Right};
use crate::deck::Deck;
use crate::words::count_of;

/// A remark on a right run, if it applies.
type Remark = fn(&Judgement, &Right) -> Option<String>;

/// Each remark that applies to any of some runs, as it applies to the first of them.
pub fn on_right_runs(runs: &[Judgement]) -> Vec<String> {
    let remarks: [Remark; 4] = [on_cycle, on_total, on_unchecked_rounds, on_zeros];
    let first_of = |remark: Remark| {
        runs.iter().find_map(|run| match &run.finding {
            Finding::Right(right) => remark(run, right),
            _ => None,
        })
    };
    remarks.into_iter().filter_map(first_of).collect()
}

/// Says that several runs all have the same deal, if they have.
pub fn on_deals(runs: &[Judgement]) -> Option<String> {
    let deal = runs.first()?.deal?;
    let count = runs.len();
    (count > 1 && runs.iter().all(|run| run.deal == Some(deal))).then(|| {
        format!("All {count} runs had the same deal: it is fixed, or its random numbers are seeded by the clock.")
    })
}

/// Says that the deck has no staircase.
fn on_cycle(run: &Judgement, _: &Right) -> Option<String> {
    no_staircase(cards_of(run))
}

/// Says that the total is right only under some assumption.
fn on_total(run: &Judgement, right: &Right) -> Option<String> {
    let total = right.total.filter(|&total| total != right.rounds.into())?;
    let line = run.first_line;
    let reason = match Deck::from_valid(cards_of(run)).is_triangular() {
        true => &format!(
            "it is right only if line {line} is not the start. Print the start after \"Start:\" to be sure"
        ),
        false => "there are several ways to count the rounds of such a game",
    };
    Some(format!(
        "Its total, {total}, cannot be confirmed to the round: {reason}."
    ))
}

/// Says how many rounds the output leaves out.
fn on_unchecked_rounds(_: &Judgement, right: &Right) -> Option<String> {
    let rounds = count_of(right.unchecked, "round");
    (right.unchecked > 0).then(|| format!("Not checked: {rounds} that the output leaves out."))
}

/// Says that the program prints its empty piles.
fn on_zeros(_: &Judgement, right: &Right) -> Option<String> {
    let words = "It prints empty piles as 0. They do no harm, but most assignments drop them.";
    right.shows_zeros.then(|| words.into())
}
