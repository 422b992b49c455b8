//! What the teacher is shown, and asked, before anything is run.

use super::language::{LANGUAGES, language_of};
use super::paths::listed;
use super::roster::{Roster, Student, projects_of};
use crate::Outcome;
use crate::verdicts::tell;
use bulgarian_solitaire::internal::count_of;
use std::io;

/// How many students are shown with their files.
const SHOWN_STUDENTS: usize = 5;

/// The most files of nobody's that are named.
const SHOWN_FILES: usize = 30;

/// Says what the download was found to hold.
pub fn show(roster: &Roster) {
    let students = &roster.students;
    let count = count_of(students.len() as u64, "student");
    tell(&format!("Found {}, with {count}:", roster.layout));
    let files_of = |it: &Student| match it.contents.is_empty() {
        true => "no files that can be unpacked".into(),
        false => listed(&it.contents),
    };
    let lines = students
        .iter()
        .map(|it| format!("{}: {}", it.name, files_of(it)));
    tell_first(lines, SHOWN_STUDENTS);
    if !roster.nobodys.is_empty() {
        tell("These files belong to nobody, and are not marked:");
        tell_first(roster.nobodys.iter().map(|&it| it.into()), SHOWN_FILES);
    }
    let with_projects = students.iter().filter(|it| projects_of(it).len() > 1);
    if with_projects.clone().next().is_some() {
        tell("Each of these has several projects, and is marked as one student:");
        let lines = with_projects.map(|it| format!("{}: {}", it.name, listed(projects_of(it))));
        tell_first(lines, SHOWN_STUDENTS);
    }
}

/// Writes the first of some lines, indented, and counts the rest.
fn tell_first(mut lines: impl Iterator<Item = String>, most: usize) {
    lines
        .by_ref()
        .take(most)
        .for_each(|line| tell(&format!("  {line}")));
    if let more @ 1.. = lines.count() {
        tell(&format!("  and {more} more"));
    }
}

/// Says which languages are missing, and fails if most students need one of those.
pub fn check_languages(students: &[Student]) -> Outcome {
    let languages_of =
        |it: &Student| Vec::from_iter(it.contents.iter().filter_map(|it| language_of(it)));
    let is_stuck = |student: &&Student| {
        let languages = languages_of(student);
        !languages.is_empty() && languages.iter().all(|it| !it.is_installed())
    };
    let is_class_stuck = 2 * students.iter().filter(is_stuck).count() > students.len();
    for language in LANGUAGES {
        let uses_it = |it: &&Student| {
            languages_of(it)
                .iter()
                .any(|it| it.extension() == language.extension())
        };
        let names = listed(students.iter().filter(uses_it).map(|it| &it.name));
        if !names.is_empty() && !language.is_installed() {
            let requirement = language.requirement();
            tell(&format!(
                "Programs of {names} need {requirement}. It is not installed."
            ));
        }
    }
    match is_class_stuck {
        true => Err("Nothing was run. Install what is missing, and open a new terminal.".into()),
        false => Ok(()),
    }
}

/// Says what is about to be run, and fails unless the teacher agrees.
pub fn confirm(students: usize, has_agreed: bool) -> Outcome {
    let students = count_of(students as u64, "student");
    tell(&format!(
        "This runs the programs of {students}, with your rights and in no sandbox. They could read or delete your files."
    ));
    if has_agreed {
        return Ok(());
    }
    tell("Type yes to run them:");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    match answer.trim().to_lowercase().as_str() {
        "y" | "yes" => Ok(()),
        _ => Err("Nothing was run. Type yes when asked, or add --yes.".into()),
    }
}
