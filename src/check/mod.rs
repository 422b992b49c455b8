//! Finding a student's mistake from what their program printed.
//!
//! The rule finds the game: [`read`] lists the numbers in the text, [`find`] links each list to
//! its next round, and [`judge`] looks at how each run ends. Both a fault and a pass need
//! evidence. Without it the verdict is [`Verdict::Unreadable`].

mod find;
mod judge;
mod message;
mod piles;
mod read;
mod report;
pub mod table;

use crate::deck::Deck;
use find::Run;
pub use judge::Cause;
use judge::{Doubt, Finding, Judgement};
use read::Output;
pub use read::{MAX_OUTPUT_BYTES, decode};
pub use report::{Fault, Report, Verdict, WrongRound};

/// What is asked of a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct Demands {
    /// The deck that it should deal, if that is known.
    pub deck: Option<Deck>,
    /// Whether every run counts, and must show every round. Otherwise the last run is judged.
    pub strict: bool,
}

/// Judges a program's output, or its first [`MAX_OUTPUT_BYTES`].
pub fn check(bytes: &[u8], demands: Demands) -> Report {
    let mut output = read::read(bytes);
    let report = check_lists(&output, demands);
    if report.verdict != Verdict::Unreadable || report.rounds_checked > 1 {
        return report;
    }
    // Piles may be printed one to a line. That reading is too loose to convict on.
    output.lists = read::piles_on_lines(&output);
    let second = check_lists(&output, demands);
    match second.verdict == Verdict::Correct && second.rounds_checked > 1 {
        true => second,
        false => report,
    }
}

/// Judges the runs among an output's lists.
fn check_lists(output: &Output, demands: Demands) -> Report {
    let runs = find::runs(output, demands.deck);
    let judged: Vec<Judgement> = (runs.iter())
        .map(|run| judge::judge(output, run, demands))
        .collect();
    let first_that = |test: fn(Verdict) -> bool| {
        (judged.iter()).position(|judgement| test(judgement.finding.verdict()))
    };
    let first_fault = first_that(|verdict| matches!(verdict, Verdict::Wrong(..)));
    let Some(last) = runs.len().checked_sub(1) else {
        let finding = Finding::Doubt(judge::why_no_game(output));
        return Report::new(
            &finding,
            message::of(&finding, output, &message::Context::default()),
        );
    };
    let (counted, decisive) = match demands.strict {
        true => (
            0,
            first_fault
                .or(first_that(|it| it != Verdict::Correct))
                .unwrap_or(last),
        ),
        false => (last, last),
    };
    let rounds_checked = judged[counted..].iter().map(|it| it.rounds_checked).sum();
    let shortfall = match &judged[decisive].finding {
        Finding::Right { .. } if demands.strict && output.is_cut => Some(Doubt::TooLong),
        Finding::Right { .. } if demands.strict && rounds_checked == 0 => {
            Some(Doubt::NoRoundPlayed)
        }
        _ => None,
    };
    let shortfall = shortfall.map(Finding::Doubt);
    let finding = shortfall.as_ref().unwrap_or(&judged[decisive].finding);
    let context = message::Context {
        runs: runs.len(),
        first_line: runs[decisive].first(output).line,
        strict: demands.strict,
        earlier_fault: (first_fault.filter(|&run| run < decisive))
            .map(|run| judged[run].finding.verdict()),
    };
    let lines_of = |run: &Run| {
        run.lists()
            .map(|list| output.lists[list].line)
            .collect::<Vec<_>>()
    };
    let mut starts: Vec<_> = runs.iter().map(|run| run.first(output).key).collect();
    starts.sort_unstable();
    starts.dedup();
    Report {
        rounds_checked,
        deals: starts.len() as u32,
        position_lines: runs[counted..].iter().flat_map(lines_of).collect(),
        total_lines: judged[counted..]
            .iter()
            .filter_map(|it| it.total_line)
            .collect(),
        replay_from: judged[decisive].replay_from.clone(),
        ..Report::new(finding, message::of(finding, output, &context))
    }
}
