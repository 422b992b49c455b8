//! Every program gets one result.

use super::language::Program;
use super::limits::COMPILER;
use super::run::{Assignment, Ready, Run};
use super::runs::{report_on, run_enough};
use super::trouble::{ending_of, prompt_of, quoted_error};
use super::unpack::{Submission, temporary_folder};
use bulgarian_solitaire::internal::{
    Coverage, Fault, Message, Report, Verdict, check_runs, count_of, joined_runs,
};
use std::io;

/// What is known of a program. A row gives them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// It made a mistake that its output proves.
    Wrong,
    /// It may be the game, and could not be judged.
    Unknown,
    /// It played whole games, and all of them are right.
    Right,
    /// It ended by itself, with no error, no mistake and no whole game.
    Neutral,
}

/// The result of one program.
pub struct Tried {
    pub name: String,
    pub kind: Kind,
    pub report: Report,
    /// What it printed, or its compiler did.
    pub output: String,
}

impl Tried {
    /// The result of something that could not be run, for a reason.
    pub fn unknown(name: String, reason: String) -> Self {
        Self {
            name,
            kind: Kind::Unknown,
            report: Message::new(reason).into(),
            output: String::new(),
        }
    }

    /// The result of a program that printed nothing, and had no error.
    fn silent(name: String, finding: &str) -> Self {
        Self {
            kind: Kind::Neutral,
            ..Self::unknown(name, finding.into())
        }
    }

    /// Whether it printed nothing, and had no error.
    pub fn is_silent(&self) -> bool {
        self.kind == Kind::Neutral && self.output.is_empty()
    }
}

/// Compiles, runs and judges a program. Whatever goes wrong makes its result unknown.
pub fn of(program: &Program, submission: &Submission, assignment: &Assignment) -> Tried {
    let language = program.language;
    if !language.is_installed() {
        let reason = format!("It was not run, since it needs {}.", language.requirement());
        return Tried::unknown(program.name(), reason);
    }
    compile_and_run(program, submission, assignment).unwrap_or_else(|error| {
        Tried::unknown(program.name(), format!("It could not be run: {error}."))
    })
}

fn compile_and_run(
    program: &Program,
    submission: &Submission,
    assignment: &Assignment,
) -> io::Result<Tried> {
    let build = temporary_folder()?;
    let build = build.path();
    let compiler = program.language.compile(program, build)?;
    if let Some(compiler) = compiler.filter(|it| it.end != Ok(0)) {
        let reason = match compiler.end {
            Ok(_) => format!(
                "It did not compile: {}.",
                quoted_error(&program.language.compile_errors(&compiler.output))
            ),
            Err(stopped) => format!("The compiler did not finish. {}", stopped.reason(COMPILER)),
        };
        return Ok(Tried {
            output: compiler.output,
            ..Tried::unknown(program.name(), reason)
        });
    }
    if program.arguments.is_empty() {
        return Ok(Tried::silent(
            program.name(),
            "It has no main, and no program uses it.",
        ));
    }
    let runs = run_enough(&Ready {
        program,
        submission,
        build,
        assignment,
    })?;
    Ok(of_runs(program.name(), &runs))
}

/// The result of some runs, of which there is at least one.
fn of_runs(name: String, runs: &[Run]) -> Tried {
    let last = &runs[runs.len() - 1];
    let mut report = report_on(runs);
    let mut kind = kind_of(runs, &report);
    let mut troubled = runs.iter().rfind(|it| !it.is_clean()).unwrap_or(last);
    if let Some(at) = crash_before_deal(runs, &report) {
        let line = joined_output(&runs[..=at]).lines().count() as u32;
        report.verdict = Verdict::Wrong(Fault::StoppedEarly, line);
        report.message = Message::new(format!(
            "Line {line}: in one run, the program stops before it prints its deal."
        ));
        (kind, troubled) = (Kind::Wrong, &runs[at]);
    }
    match kind {
        Kind::Right | Kind::Wrong => report.message.remarks.extend(ending_of(troubled)),
        Kind::Unknown => report.message = unknown_message(troubled, &report),
        Kind::Neutral if last.process.output.trim().is_empty() && !last.process.has_read_input => {
            return Tried::silent(name, "It printed nothing.");
        }
        Kind::Neutral => report.message = neutral_message(last, &report),
    }
    report.message.remarks.extend(match report.deals {
        0 => None,
        1 => Some("1 deal was tried.".into()),
        deals => Some(format!("{} were tried.", count_of(deals, "different deal"))),
    });
    Tried {
        name,
        kind,
        report,
        output: joined_output(runs),
    }
}

/// What some runs printed, with the lines that a report on them counts.
fn joined_output(runs: &[Run]) -> String {
    joined_runs(runs.iter().map(|it| &*it.process.output))
}

/// The kind of result that some runs have, given the checker's report on them.
fn kind_of(runs: &[Run], report: &Report) -> Kind {
    let is_clean = runs.iter().all(Run::is_clean);
    // A test of the rule stops wherever its count runs out. A weak test for the end explains every stop.
    let is_test = report.coverage == Coverage::FewRounds && !report.has_cause_in_every_run;
    // A program that exits with an error may have failed to find a file or a window.
    let has_exit_error =
        |run: &Run| matches!(run.process.end, Ok(status) if status != 0) && run.crash.is_none();
    let may_have_given_up = runs.iter().any(has_exit_error)
        && report.total_lines.is_empty()
        && report.message.cause.is_none();
    match report.verdict {
        Verdict::Correct => Kind::Right,
        _ if is_clean && (is_test || report.coverage == Coverage::NoGame) => Kind::Neutral,
        Verdict::Wrong(Fault::StoppedEarly, _) if may_have_given_up => Kind::Unknown,
        Verdict::Wrong(..) => Kind::Wrong,
        Verdict::Unreadable => Kind::Unknown,
    }
}

/// The index of a run that crashes by its own error with no game, in a program that plays in others.
fn crash_before_deal(runs: &[Run], report: &Report) -> Option<usize> {
    let is_open = report.verdict == Verdict::Unreadable && report.rounds_checked > 0;
    let has_no_game = |run: &Run| check_runs(&[run.for_checker()]).coverage == Coverage::NoGame;
    runs.iter()
        .position(|run| is_open && run.has_own_crash() && has_no_game(run))
}

/// Why a program could not be judged: how a run ended, or else the checker's doubt.
fn unknown_message(run: &Run, report: &Report) -> Message {
    let right_rounds = count_of(report.rounds_checked, "right round");
    let mut message = Message::new(match (ending_of(run), report.rounds_checked) {
        (None, _) => report.message.summary.clone(),
        (Some(ending), 0) => ending,
        (Some(ending), _) => format!("It printed {right_rounds}. {ending}"),
    });
    let may_want_answers = !run.is_clean() || report.is_waiting_for_input;
    message
        .remarks
        .extend(prompt_of(run).filter(|_| may_want_answers));
    message
}

/// What a program did that plays no whole game.
fn neutral_message(run: &Run, report: &Report) -> Message {
    let rounds = check_runs(&[run.for_checker()]).rounds_checked;
    let mut message = Message::new(match (report.coverage, rounds) {
        (Coverage::NoGame, _) => "No game was found in what it printed.".into(),
        (_, 0) => "It printed a deal, and no round.".into(),
        _ => format!(
            "It printed {}, and no whole game.",
            count_of(rounds, "right round")
        ),
    });
    let may_want_start = report.coverage == Coverage::NoGame && !run.has_arguments;
    let start = may_want_start
        .then(|| "If it takes its piles as arguments, give them with --start.".into());
    message.remarks.extend(prompt_of(run).or(start));
    message
}
