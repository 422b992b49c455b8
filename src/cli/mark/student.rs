//! Marking one student: a result for each program, and a note on each file that has none.

use super::language::{Program, Source};
use super::limits::PROGRAMS;
use super::paths::listed;
use super::programs::{self, Found};
use super::result::{self, Tried};
use super::roster::Student;
use super::row::{self, Row};
use super::run::Assignment;
use super::unpack::Submission;
use bulgarian_solitaire::internal::count_of;
use std::collections::BTreeSet;
use std::io;

/// Marks one student. Whatever goes wrong makes their verdict `unreadable`.
pub fn mark(student: &Student, assignment: &Assignment) -> Row {
    let (results, mut notes) = try_all(student, assignment).unwrap_or_else(|error| {
        (
            Vec::new(),
            vec![format!("The submission could not be unpacked: {error}.")],
        )
    });
    if student.earlier_attempts > 0 {
        let earlier = count_of(student.earlier_attempts as u64, "earlier attempt");
        notes.push(format!(
            "Only the last attempt was marked, and not the {earlier}."
        ));
    }
    row::of(student.name.clone(), results, notes)
}

/// The results of a student's programs, and the notes on their other files.
fn try_all(student: &Student, assignment: &Assignment) -> io::Result<(Vec<Tried>, Vec<String>)> {
    let mut submission = Submission::unpack(&student.files)?;
    let handed_in = listed(&submission.files);
    let found = programs::find(&mut submission, assignment.teachers)?;
    let try_each = |programs: &[Program]| match programs.len() > PROGRAMS {
        true => vec![Tried::unknown(
            String::new(),
            format!("Nothing was run, since it is past the limit of {PROGRAMS} programs."),
        )],
        false => Vec::from_iter(
            programs
                .iter()
                .map(|it| result::of(it, &submission, assignment)),
        ),
    };
    let tester = assignment.teachers.iter().find(|it| it.has_main());
    let lacks_language = tester.is_some() && found.teachers.is_empty();
    let mut programs = &found.teachers;
    let mut results = try_each(programs);
    // A teacher's file that prints nothing is a helper. If all do, the student's own programs are run.
    results.retain(|it| !it.is_silent());
    if results.is_empty() && !lacks_language {
        programs = &found.own;
        results = try_each(programs);
    }
    let unopened = |(path, reason): &(String, String)| {
        Tried::unknown(path.clone(), format!("It was not opened, since {reason}."))
    };
    let problems = submission.problems.iter().take(PROGRAMS).map(unopened);
    let mut notes = notes_on(&submission, &found, programs);
    if results.is_empty() && !handed_in.is_empty() {
        let reason = match tester.filter(|_| lacks_language) {
            Some(tester) => format!("There is no file in the language of {}.", tester.name),
            None => "There is no program to run.".into(),
        };
        notes.insert(0, format!("{reason} It has {handed_in}."));
    }
    results.extend(problems);
    if results.is_empty() && notes.is_empty() {
        notes.push("No file was handed in, unless it was a hidden one.".into());
    }
    Ok((results, notes))
}

/// Names the files that had no part in some programs, and says why.
fn notes_on(submission: &Submission, found: &Found, programs: &[Program]) -> Vec<String> {
    let parts = programs.iter().flat_map(|it| &it.parts);
    let used = BTreeSet::from_iter(parts.flat_map(|it| [&*it.source.path, &*it.source.code]));
    let is_unused = |it: &&Source| {
        !used.contains(&*it.path) && !used.contains(&*it.code) && !it.code.trim().is_empty()
    };
    let has_run = (1..=PROGRAMS).contains(&programs.len());
    let unused = found.sources.iter().filter(|_| has_run).filter(is_unused);
    let lists = [
        ("Replaced by your own file", listed(&found.replaced)),
        ("Not run or used", listed(unused.map(|it| &it.path))),
        (
            "Left out as installed libraries",
            listed(&submission.libraries),
        ),
    ];
    let filled = lists.into_iter().filter(|(_, names)| !names.is_empty());
    filled
        .map(|(label, names)| format!("{label}: {names}."))
        .collect()
}
