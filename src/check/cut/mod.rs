//! Sorting the lists into runs.
//!
//! Rule 2: The lists are read once, in order. Each gets a [`Kind`], and the kind says what is done
//! with it. No decision is changed afterwards.

mod kind;
mod run;

use super::piles::{cards, positive};
use super::read::{Lines, List};
use kind::{Candidate, Kind};
pub use run::{REPRINTS, Run};

/// What is known of a program before its output is read.
#[derive(Clone, Copy)]
pub struct Expected<'a> {
    /// The number of cards.
    pub cards: u32,
    /// The start that it was given.
    pub start: Option<&'a List>,
}

/// The runs among the lists on some lines. Each run's cards are taken from `budget`, and no run
/// starts once that is used up.
pub fn runs<'a>(
    lists: &'a [List],
    lines: Lines,
    expected: Expected<'a>,
    budget: &mut u32,
) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    if let Some(start) = expected.start {
        begin_run(&mut runs, start, lines.clone(), expected, budget);
    }
    // A line with an earlier position is a history or a summary, and may have more of them.
    let mut history_line = None;
    for (at, list) in lists.iter().enumerate() {
        if *budget == 0 {
            break;
        }
        let candidate = Candidate {
            list,
            previous: lists[..at].last(),
            ahead: &lists[at + 1..],
            deck: expected.cards,
        };
        let Some(run) = runs.last_mut() else {
            if candidate.is_first_deal() {
                begin_run(&mut runs, list, list.line..lines.end, expected, budget);
            }
            continue;
        };
        if history_line == Some(list.line) && run.round_of(list.key).is_some() {
            continue;
        }
        match candidate.kind_in(run) {
            Kind::GivenStart => {
                run.positions[0] = list;
                run.lines.start = list.line;
                run.between.strays.append(&mut run.after.strays);
            }
            Kind::WrongRound => {
                run.has_gone_wrong = true;
                run.after.strays.push(list);
            }
            Kind::SameAgain => run.after.repeats.push(list),
            Kind::NextRound => run.advance(list, 1),
            Kind::Earlier => history_line = Some(list.line),
            Kind::AfterGap { rounds } => run.advance(list, rounds),
            Kind::NewDeal => begin_run(&mut runs, list, list.line..lines.end, expected, budget),
            Kind::Unexplained => run.after.strays.push(list),
        }
    }
    runs
}

/// Ends the last run at a deal, and begins another if the budget has cards for it.
fn begin_run<'a>(
    runs: &mut Vec<Run<'a>>,
    deal: &'a List,
    lines: Lines,
    expected: Expected<'a>,
    budget: &mut u32,
) {
    runs.pop_if(|run| run.is_noise_before(deal));
    if let Some(run) = runs.last_mut() {
        run.lines.end = run.lines.end.min(deal.line);
    }
    *budget = budget.saturating_sub(cards(&positive(&deal.piles)).unwrap_or(0));
    if *budget == 0 {
        return;
    }
    // A program that does not print the start that it was given begins with round 1.
    let unprinted = (expected.start).filter(|it| it.next == Some(deal.key) && it.key != deal.key);
    let mut run = Run::new(unprinted.unwrap_or(deal), lines, expected.start);
    if unprinted.is_some() {
        run.advance(deal, 1);
    }
    runs.push(run);
}
