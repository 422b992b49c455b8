//! Marking a class, from the course site's download.
//!
//! ```text
//! download → roster → programs → runs → result → row → report
//! ```
//!
//! Each step imports only the steps before it. [`language`] has all that Java and Python need.

mod download;
mod interrupt;
mod language;
mod limits;
mod paths;
mod preview;
mod process;
mod programs;
mod report;
mod result;
mod roster;
mod row;
mod run;
mod runs;
mod student;
mod trouble;
mod unpack;
mod watch;

use super::verdicts::exit_status;
use super::{Outcome, progress};
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Requirements, STANDARD_CARDS};
use clap::Args;
use download::Entry;
use programs::TeachersFile;
use rayon::prelude::*;
use report::Folder;
use roster::{Roster, Student};
use row::Row;
use run::Assignment;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// How often Enter is pressed for a program, before its input ends.
const ENTERS: usize = 1_000_000;

/// What to mark, and how to run it.
#[derive(Args)]
pub struct Options {
    /// The zip from the course site, or a folder
    download: PathBuf,
    /// A file of yours to put into every submission. If it has a main, that is run
    #[arg(long, value_name = "FILE")]
    with: Vec<PathBuf>,
    /// Run once with these piles as arguments, such as "20 5 1 9 10" [default: 100 runs with none]
    #[arg(long, value_name = "PILES", allow_hyphen_values = true)]
    start: Vec<String>,
    /// What to type before pressing Enter at every prompt. Write \n between two answers
    #[arg(
        long,
        value_name = "TEXT",
        allow_hyphen_values = true,
        default_value = "",
        hide_default_value = true
    )]
    input: String,
    /// The number of cards that a program should deal [default: 45]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<u64>,
    /// The download is one student's
    #[arg(long)]
    single: bool,
    /// Where to write the marks
    #[arg(long, value_name = "FOLDER", default_value = "marks")]
    out: PathBuf,
    /// Run the programs without asking
    #[arg(long)]
    yes: bool,
}

/// Marks a class, and returns the exit status that goes with the verdicts.
pub fn run(options: &Options, output: &mut impl Write) -> Outcome<u8> {
    let starts = options.start.iter().map(|piles| Solitaire::parse(piles));
    let starts = starts.collect::<Result<Vec<_>, _>>()?;
    let requirements = requirements(options.cards, &starts)?;
    let teachers = options.with.iter().map(read_teachers_file);
    let teachers = teachers.collect::<Result<Vec<_>, _>>()?;
    let folder = Folder::new(&options.out)?;
    let entries = list_download(options, &folder)?;
    let roster = roster_of(&entries, options)?;
    preview::show(&roster);
    preview::check_languages(&roster.students)?;
    preview::confirm(roster.students.len(), options.yes)?;

    interrupt::handle_interrupts()?;
    let input = NamedTempFile::new()?;
    fs::write(
        &input,
        options.input.replace(r"\n", "\n") + &"\n".repeat(ENTERS),
    )?;
    let assignment = Assignment {
        teachers: &teachers,
        input: input.path(),
        starts: &starts,
        requirements,
    };
    let cannot_write = |error| format!("Cannot write to {:?}: {error}", options.out);
    let outputs = folder.begin().map_err(cannot_write)?;
    let rows = mark_all(&roster.students, &assignment, outputs.path())?;
    folder.finish(&rows, outputs).map_err(cannot_write)?;
    // Ignore write errors: the exit status and the CSV carry the verdicts.
    let _ = folder.print(&rows, options.single, output);
    Ok(exit_status(&Vec::from_iter(
        rows.iter().map(|row| row.verdict),
    )))
}

/// What the checker asks of each run.
fn requirements(cards: Option<u64>, starts: &[Solitaire]) -> Result<Vec<Requirements<'_>>, String> {
    if starts.is_empty() {
        return Ok(vec![Requirements::new(
            cards.or(Some(STANDARD_CARDS.into())),
            None,
            true,
        )?]);
    }
    starts
        .iter()
        .map(|start| Requirements::new(cards, Some(start), true))
        .collect()
}

fn read_teachers_file(path: &PathBuf) -> Result<TeachersFile, String> {
    Ok(TeachersFile {
        content: fs::read(path).map_err(|error| format!("Cannot read {path:?}: {error}"))?,
        name: path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into(),
    })
}

/// What the download holds, without the teacher's own files and marks, which may lie in its folder.
fn list_download(options: &Options, folder: &Folder) -> Result<Vec<Entry>, String> {
    let own = options.with.iter().chain([&options.out, &folder.outputs]);
    let own = Vec::from_iter(own.flat_map(fs::canonicalize));
    let is_teachers = |path: &Path| {
        report::holds_marks(path) || fs::canonicalize(path).is_ok_and(|path| own.contains(&path))
    };
    let path = &options.download;
    download::list(path, is_teachers).map_err(|error| format!("Cannot read {path:?}: {error}"))
}

/// The students in the download. A single one is named after it.
fn roster_of<'a>(entries: &'a [Entry], options: &Options) -> Outcome<Roster<'a>> {
    if !options.single {
        return Ok(roster::class(entries).map_err(|cause| format!("Nothing was run. {cause}"))?);
    }
    let path = options.download.canonicalize()?;
    let name = if path.is_dir() {
        path.file_name()
    } else {
        path.file_stem()
    };
    Ok(roster::single(
        entries,
        name.unwrap_or_default().to_string_lossy().into(),
    ))
}

/// Marks the students on every core, and saves their outputs.
fn mark_all(students: &[Student], assignment: &Assignment, outputs: &Path) -> io::Result<Vec<Row>> {
    let progress = progress::bar(students.len() as u64, "{pos} of {len} students");
    progress.tick();
    let mark = |(at, student): (usize, &Student)| {
        let mut row = student::mark(student, assignment);
        interrupt::stop_if_interrupted()?;
        progress.inc(1);
        report::save_outputs(&mut row, at + 1, outputs)?;
        Ok(row)
    };
    students
        .par_iter()
        .with_max_len(1)
        .enumerate()
        .map(mark)
        .collect()
}
