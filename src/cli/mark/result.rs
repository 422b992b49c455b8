//! Every program gets one result.

use super::language::Program;
use super::limits::COMPILER;
use super::run::{Assignment, Ready, Run};
use super::runs::{report_on, run_enough};
use super::trouble::{quoted_error, remarks_on};
use super::unpack::{Submission, temporary_folder};
use bulgarian_solitaire::internal::{Message, Report, Verdict, joined_runs};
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
    if let Some((compiler, errors)) = program.language.compile(program, build)? {
        let reason = match compiler.end {
            Ok(_) => format!("It did not compile: {}.", quoted_error(&errors)),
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

/// The result of some runs, of which there is at least one. The checker's report decides it.
fn of_runs(name: String, runs: &[Run]) -> Tried {
    let mut report = report_on(runs);
    let kind = match report.verdict {
        Verdict::Correct => Kind::Right,
        Verdict::Wrong(..) => Kind::Wrong,
        Verdict::Unreadable if report.is_neutral => Kind::Neutral,
        Verdict::Unreadable => Kind::Unknown,
    };
    let last = &runs[runs.len() - 1].process;
    if report.is_neutral && last.output.trim().is_empty() && !last.has_read_input {
        return Tried::silent(name, "It printed nothing.");
    }
    report.message.remarks.extend(remarks_on(runs, &report));
    Tried {
        name,
        kind,
        report,
        output: joined_runs(runs.iter().map(|run| &*run.process.output)),
    }
}
