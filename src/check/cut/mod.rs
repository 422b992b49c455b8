//! Sorting the lists into runs.
//!
//! Rule 2: The lists are read once, in order. Each gets a [`Kind`], and the kind says what is done
//! with it. No decision is changed afterwards.

mod kind;
mod run;

use super::read::List;
use kind::{Candidate, Kind};
pub use run::{REPRINTS, Run};

/// The runs among the lists that end before a line. `deck` is the number of cards to expect.
/// Each run's cards are taken from `budget`, and no run starts once that is used up.
pub fn runs<'a>(lists: &'a [List], end: u32, deck: u32, budget: &mut u32) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    // A line with an earlier position is a history or a summary, and the rest of it is passed over.
    let mut history_line = None;
    for (at, list) in lists.iter().enumerate() {
        if *budget == 0 {
            break;
        }
        if history_line == Some(list.line) {
            continue;
        }
        let candidate = Candidate {
            list,
            previous: lists[..at].last(),
            ahead: &lists[at + 1..],
            deck,
        };
        let Some(run) = runs.last_mut() else {
            if candidate.is_first_deal() {
                begin_run(&mut runs, list, end, budget);
            }
            continue;
        };
        match candidate.kind_in(run) {
            Kind::WrongRound => {
                run.has_gone_wrong = true;
                run.after.strays.push(list);
            }
            Kind::SameAgain => run.after.repeats.push(list),
            Kind::NextRound => run.advance(list, 1),
            Kind::Earlier => history_line = Some(list.line),
            Kind::AfterGap { rounds } => run.advance(list, rounds),
            Kind::NewDeal => begin_run(&mut runs, list, end, budget),
            Kind::Unexplained => run.after.strays.push(list),
        }
    }
    runs
}

/// Ends the last run at a deal, and begins another if the budget has cards for it.
fn begin_run<'a>(runs: &mut Vec<Run<'a>>, deal: &'a List, end: u32, budget: &mut u32) {
    runs.pop_if(|run| run.is_noise_before(deal));
    if let Some(run) = runs.last_mut() {
        run.lines.end = run.lines.end.min(deal.line);
    }
    *budget = budget.saturating_sub(deal.cards.unwrap_or(0));
    if *budget > 0 {
        runs.push(Run::new(deal, end));
    }
}
