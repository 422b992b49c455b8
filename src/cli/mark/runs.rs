//! How often a program is run. A mistake may show on only a few deals in a hundred.

use super::limits::RUN;
use super::run::{Ready, Run};
use bulgarian_solitaire::internal::{Coverage, End, MANY_DEALS, Report, check_runs};
use std::ops::Range;
use std::time::{Duration, Instant};
use std::{io, thread};

/// So many runs show whether a program deals by itself. If it does, it gets all of them.
const FIRST_RUNS: usize = 10;
const ALL_RUNS: usize = 100;

/// A program that has taken this long gets only as many deals as the checker's evidence needs.
const SLOW: Duration = Duration::from_secs(30);

/// The checker's report on some runs.
pub fn report_on(runs: &[Run]) -> Report {
    check_runs(&Vec::from_iter(runs.iter().map(Run::for_checker)))
}

/// Runs a program until it shows a fault, or has been run often enough.
pub fn run_enough<'a>(ready: &Ready<'a>) -> io::Result<Vec<Run<'a>>> {
    let began = Instant::now();
    let starts = ready.assignment.starts.len();
    let most = if starts == 0 { ALL_RUNS } else { starts };
    let mut runs: Vec<Run> = Vec::new();
    while runs.len() < most && (starts > 0 || is_worth_more(&runs, began)) {
        // A program that pauses needs no core while it waits, so its runs go ten at a time.
        let is_paced = runs.first().is_some_and(|run| run.process.is_paced);
        let end = (runs.len() + 1).next_multiple_of(if is_paced { FIRST_RUNS } else { 1 });
        for run in side_by_side(ready, runs.len()..end.min(most)) {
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
        let results = threads.into_iter().map(|thread| thread.join());
        Vec::from_iter(results.map(|run| run.expect("a run does not panic")))
    })
}

/// Whether the last of some runs makes more needless: it has a fault, was cut short, or has no game.
/// More runs show whether a few rounds are only a test, and whether a program that crashes before its
/// deal is a game.
fn are_settled(runs: &[Run]) -> bool {
    let last = runs[runs.len() - 1].for_checker();
    let report = check_runs(&[last]);
    match report.coverage {
        _ if matches!(last.end, End::StillPrinting | End::Interrupted) => true,
        _ if runs.iter().any(|run| run.end() == End::OwnCrash) => {
            report_on(runs).coverage != Coverage::NoGame
        }
        Coverage::NoGame => true,
        Coverage::FewRounds => false,
        Coverage::Game => report.verdict.fault().is_some(),
    }
}

/// Whether a program that deals by itself gets another run. The same work must get the same mark,
/// so the time that it has taken can never leave it with too few deals.
fn is_worth_more(runs: &[Run], began: Instant) -> bool {
    let bytes: usize = runs.iter().map(|run| run.process.output.len()).sum();
    if runs.len() == FIRST_RUNS {
        let report = report_on(runs);
        return report.deals > 1
            && report.coverage == Coverage::Game
            && report.verdict.fault().is_none();
    }
    let is_costly = began.elapsed() >= SLOW || bytes >= RUN.output_bytes;
    let has_enough = || runs.len() >= MANY_DEALS && report_on(runs).deals as usize >= MANY_DEALS;
    !(is_costly && has_enough())
}
