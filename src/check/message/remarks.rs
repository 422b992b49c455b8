//! Remarks: what does not change a verdict, but may change a mark.

use super::{cards_of, no_staircase};
use crate::check::judge::{Finding, Judgement, Right};
use crate::words::count_of;

/// A remark on a right run, if it applies.
type Remark = fn(&Judgement, &Right) -> Option<String>;

/// Each remark that applies to any of some runs, as it applies to the first of them.
pub fn on_right_runs(runs: &[Judgement]) -> Vec<String> {
    let remarks: [Remark; 4] = [on_cycle, on_unchecked_rounds, on_missing_total, on_zeros];
    let first_of = |remark: Remark| {
        runs.iter().find_map(|run| match &run.finding {
            Finding::Right(right) => remark(run, right),
            _ => None,
        })
    };
    remarks.into_iter().filter_map(first_of).collect()
}

/// Says that one of some earlier runs has crashed, or has a fault.
pub fn on_earlier_runs(runs: &[Judgement]) -> Option<String> {
    runs.iter().find_map(|run| match run.finding.crash_line() {
        Some(line) => Some(format!("An earlier run crashed, on line {line}.")),
        None => {
            let (_, line) = run.finding.verdict().fault()?;
            Some(format!("An earlier run has a fault, on line {line}."))
        }
    })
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

/// Says how many rounds the output leaves out.
fn on_unchecked_rounds(_: &Judgement, right: &Right) -> Option<String> {
    let rounds = count_of(right.unchecked, "round");
    (right.unchecked > 0).then(|| format!("Not checked: {rounds} that the output leaves out."))
}

/// Says that the output has no total.
fn on_missing_total(_: &Judgement, right: &Right) -> Option<String> {
    (right.total_line.is_none()).then(|| "No total was checked, since none was found.".into())
}

/// Says that the program prints its empty piles.
fn on_zeros(_: &Judgement, right: &Right) -> Option<String> {
    let words = "It prints empty piles as 0. They do no harm, but most assignments drop them.";
    right.shows_zeros.then(|| words.into())
}
