//! How often a program is run. A mistake may show on only a few deals in a hundred.

use super::limits::RUN;
use super::run::{Ready, Run};
use bulgarian_solitaire::internal::{Coverage, Report, check_runs};
use std::ops::Range;
use std::time::{Duration, Instant};
use std::{io, thread};

/// A program that deals by itself is run at least so often, and then for so long, up to the most.
const LEAST_RUNS: usize = 10;
const MOST_RUNS: usize = 100;
const TIME_FOR_MORE_RUNS: Duration = Duration::from_secs(5);

/// The checker's report on some runs.
pub fn report_on(runs: &[Run]) -> Report {
    check_runs(&Vec::from_iter(runs.iter().map(Run::for_checker)))
}

/// Runs a program until it shows a fault, or has been run often enough.
pub fn run_enough<'a>(ready: &Ready<'a>) -> io::Result<Vec<Run<'a>>> {
    let began = Instant::now();
    let starts = ready.assignment.starts.len();
    let least = if starts == 0 { LEAST_RUNS } else { starts };
    let mut runs: Vec<Run> = Vec::new();
    while runs.len() < least || (starts == 0 && is_worth_more(&runs, began)) {
        // A program that pauses needs no core while it waits, so its other runs go side by side.
        let end = match &runs[..] {
            [first] if first.process.is_paced => least.min(LEAST_RUNS),
            _ => runs.len() + 1,
        };
        for run in side_by_side(ready, runs.len()..end) {
            runs.push(run?);
            if are_settled(&runs) {
                return Ok(runs);
            }
        }
    }
    Ok(runs)
}

/// Makes the runs with some indexes, all at once.
fn side_by_side<'a>(ready: &Ready<'a>, indexes: Range<usize>) -> Vec<io::Result<Run<'a>>> {
    thread::scope(|scope| {
        let threads = Vec::from_iter(indexes.map(|index| scope.spawn(move || ready.run(index))));
        Vec::from_iter(
            threads
                .into_iter()
                .map(|it| it.join().expect("a run does not panic")),
        )
    })
}

/// Whether the last of some runs makes more needless: it has a fault, was cut short, or has no game.
/// More runs show whether a few rounds are only a test, and whether a program that crashes before its
/// deal is a game.
fn are_settled(runs: &[Run]) -> bool {
    let last = runs[runs.len() - 1].for_checker();
    let report = check_runs(&[last]);
    match report.coverage {
        _ if last.stop.is_some() => true,
        _ if runs.iter().any(Run::has_own_crash) => report_on(runs).coverage != Coverage::NoGame,
        Coverage::NoGame => true,
        Coverage::FewRounds => false,
        Coverage::Game => report.verdict.fault().is_some(),
    }
}

/// Whether a program that has had its least number of runs gets another.
fn is_worth_more(runs: &[Run], began: Instant) -> bool {
    let plays_many_deals = || {
        let report = report_on(runs);
        report.deals > 1 && report.coverage == Coverage::Game && report.verdict.fault().is_none()
    };
    let bytes: usize = runs.iter().map(|it| it.process.output.len()).sum();
    runs.len() < MOST_RUNS
        && began.elapsed() < TIME_FOR_MORE_RUNS
        && bytes < RUN.output_bytes
        && (runs.len() > LEAST_RUNS || plays_many_deals())
}
