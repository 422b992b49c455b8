//! One student's mark: the verdict on whichever of their programs plays the game.

use super::download::Download;
use super::limits::PROGRAMS;
use super::programs::{self, TeachersFile};
use super::running::{Judged, Runner};
use super::sites::Student;
use super::unpack::Submission;
use bulgarian_solitaire::internal::{Fault, Message, Report};
use std::io;
use tempfile::TempDir;

/// The most files that are named in a message.
const NAMED_FILES: usize = 5;

/// What was run for a student, what it printed, and the verdict.
pub struct Mark {
    pub program: String,
    pub output: String,
    pub report: Report,
}

impl Mark {
    /// The mark of a student for whom nothing was run.
    fn unreadable(reason: String) -> Self {
        Self {
            program: String::new(),
            output: String::new(),
            report: Message::new(reason).into(),
        }
    }

    fn of((program, judged): (String, Judged)) -> Self {
        let Judged { output, report, .. } = judged;
        Self {
            program,
            output,
            report,
        }
    }
}

/// Marks one student. Whatever goes wrong makes their verdict `unreadable`.
pub fn mark(
    download: &Download,
    student: &Student,
    teachers: &[TeachersFile],
    runner: &Runner,
) -> Mark {
    match Submission::unpack(download, student) {
        Ok(submission) => try_programs(&submission, teachers, runner).unwrap_or_else(|error| {
            Mark::unreadable(format!("The program could not be run: {error}."))
        }),
        Err(error) => Mark::unreadable(format!("The submission could not be unpacked: {error}.")),
    }
}

/// Runs each program in a submission.
fn try_programs(
    submission: &Submission,
    teachers: &[TeachersFile],
    runner: &Runner,
) -> io::Result<Mark> {
    let programs = programs::find(submission, teachers)?;
    if programs.len() > PROGRAMS {
        let count = programs.len();
        return Ok(Mark::unreadable(format!(
            "It has {count} programs, which is past the limit of {PROGRAMS}."
        )));
    }
    let mut tried = Vec::new();
    for program in &programs {
        let scratch = TempDir::new_in(&submission.scratch)?;
        tried.push((
            submission.name_of(&program.file),
            runner.judge(program, scratch.path())?,
        ));
    }
    Ok(choose(tried).unwrap_or_else(|| Mark::unreadable(nothing_to_run(submission, teachers))))
}

/// Whether a program plays a game. One that only prints a deal may be a test of the deal.
fn plays(report: &Report) -> bool {
    report.rounds_checked > 0
        || report
            .verdict
            .fault()
            .is_some_and(|(fault, _)| fault != Fault::StoppedEarly)
}

/// The mark for some programs, each with its name.
fn choose(tried: Vec<(String, Judged)>) -> Option<Mark> {
    let (playing, others): (Vec<_>, Vec<_>) =
        tried.into_iter().partition(|(_, it)| plays(&it.report));
    let Some((_, first)) = playing.first() else {
        // The game may be in a program that did not compile. Otherwise, one that prints says most.
        let rank = |(_, it): &(String, Judged)| {
            (
                !it.has_compiled,
                !it.report.position_lines.is_empty(),
                it.output.len(),
            )
        };
        return others.into_iter().max_by_key(rank).map(Mark::of);
    };
    let verdict = first.report.verdict.name();
    if playing
        .iter()
        .all(|(_, it)| it.report.verdict.name() == verdict)
    {
        return playing.into_iter().next().map(Mark::of);
    }
    let each = |write: fn(&str, &Judged) -> String| {
        Vec::from_iter(playing.iter().map(|(name, it)| write(name, it)))
    };
    let verdicts = each(|name, it| format!("{name} is {}", it.report.verdict.name())).join(", ");
    Some(Mark {
        program: each(|name, _| name.into()).join(", "),
        output: each(|name, it| format!("{name}:\n{}", it.output)).join("\n"),
        report: Message::new(format!(
            "Several programs play a game, and their verdicts differ: {verdicts}."
        ))
        .into(),
    })
}

/// Says that a submission has no program, and what it has instead.
fn nothing_to_run(submission: &Submission, teachers: &[TeachersFile]) -> String {
    let files = submission.files.iter().take(NAMED_FILES);
    let names = Vec::from_iter(files.map(|it| submission.name_of(it))).join(", ");
    match teachers.iter().find(|it| programs::has_main(it)) {
        _ if names.is_empty() => "No file was handed in.".into(),
        Some(own) => format!(
            "There is no file in the language of {}. It has {names}.",
            own.name
        ),
        None => format!("There is no Python file, and no Java file with a main. It has {names}."),
    }
}
