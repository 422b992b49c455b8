//! Marking a class, from the course site's download.
//!
//! [`sites`] sorts the [`download`] by student. For each [`student`], [`unpack`] makes a copy,
//! [`programs`] finds what to run, [`running`] runs and judges it, and [`report`] writes the row.

mod download;
mod java;
mod limits;
mod process;
mod programs;
mod python;
mod report;
mod running;
mod sites;
mod student;
mod tools;
mod unpack;

use super::Outcome;
use super::verdicts::{exit_status, printable, tally, tell};
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Requirements, STANDARD_CARDS, count_of};
use clap::Args;
use download::{Download, Source, has_extension};
use indicatif::{ProgressBar, ProgressStyle};
use programs::TeachersFile;
use report::{Folder, Row};
use running::Runner;
use sites::{Class, Student};
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, mpsc};
use std::{fs, thread};
use tempfile::NamedTempFile;
use tools::Tools;
use unpack::Submission;

/// How often a program is run if it is given no start. A mistake may show on only some deals.
const RUNS: usize = 10;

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
    /// Run once with these piles as arguments, such as "20 5 1 9 10" [default: ten runs with none]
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
    let download = open_download(options)?;
    let Class { students, skipped } = class_in(&download, options)?;
    for path in skipped {
        tell(&format!("Skipped {path:?}: it is no student's file."));
    }
    let tools = tools_for(&download, &students)?;
    confirm(students.len(), options.yes)?;

    process::handle_interrupts()?;
    let input = NamedTempFile::new()?;
    fs::write(
        &input,
        options.input.replace(r"\n", "\n") + &"\n".repeat(ENTERS),
    )?;
    let runner = Runner {
        tools,
        input: input.path(),
        arguments: arguments(&starts),
        requirements,
    };
    fs::create_dir_all(&folder.outputs)
        .map_err(|error| format!("Cannot write to {:?}: {error}", options.out))?;
    let mark = |at: usize| {
        let student = &students[at];
        let mark = student::mark(&download, student, &teachers, &runner);
        process::stop_if_interrupted()?;
        folder.save(at + 1, &student.name, mark)
    };
    // Half a class is no use, and would stand in the way of the next try.
    let rows = mark_all(&students, mark, output)
        .inspect_err(|_| drop(fs::remove_dir_all(&folder.outputs)))?;
    folder.write_csv(&rows)?;

    // Ignore write errors: the exit status and the CSV carry the verdicts.
    if let (true, [row]) = (options.single, &rows[..]) {
        let _ = writeln!(output, "\n{}", row.message);
    }
    let verdicts = Vec::from_iter(rows.iter().map(|row| row.verdict));
    let _ = writeln!(output, "\n{}", tally(&verdicts, "student"));
    let _ = writeln!(
        output,
        "The marks are in {}, and each output is in {}.",
        folder.csv.display(),
        folder.outputs.display()
    );
    Ok(exit_status(&verdicts))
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

/// The arguments of each run.
fn arguments(starts: &[Solitaire]) -> Vec<Vec<String>> {
    let piles = |start: &Solitaire| start.piles().iter().map(u32::to_string).collect();
    match starts {
        [] => vec![Vec::new(); RUNS],
        _ => starts.iter().map(piles).collect(),
    }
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

/// The download, without the teacher's own files, which may lie in its folder.
fn open_download(options: &Options) -> Result<Download, String> {
    let path = &options.download;
    let mut download =
        Download::open(path).map_err(|error| format!("Cannot read {path:?}: {error}"))?;
    let own = Vec::from_iter(options.with.iter().flat_map(fs::canonicalize));
    download.entries.retain(|entry| match &entry.source {
        Source::File(file) => !fs::canonicalize(file).is_ok_and(|it| own.contains(&it)),
        Source::IndexInZip(_) => true,
    });
    Ok(download)
}

/// The students in the download. A single one is named after it.
fn class_in<'a>(download: &'a Download, options: &Options) -> Outcome<Class<'a>> {
    if !options.single {
        return Ok(sites::class(download)?);
    }
    let path = options.download.canonicalize()?;
    let name = if path.is_dir() {
        path.file_name()
    } else {
        path.file_stem()
    };
    Ok(sites::single(
        download,
        name.unwrap_or_default().to_string_lossy().into(),
    ))
}

/// Finds the languages that some students use.
fn tools_for(download: &Download, students: &[Student]) -> Result<Tools, String> {
    let mut needs_java = false;
    let mut needs_python = false;
    // A submission that cannot be unpacked needs no language, and its row says why.
    for submission in students
        .iter()
        .flat_map(|it| Submission::unpack(download, it))
    {
        needs_java |= submission.files.iter().any(|it| has_extension(it, "java"));
        needs_python |= submission.files.iter().any(|it| has_extension(it, "py"));
    }
    Tools::find(needs_java, needs_python)
}

/// Says what is about to be run, and fails unless the teacher agrees.
fn confirm(students: usize, has_agreed: bool) -> Outcome {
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

/// Marks the students on every core, and prints their rows in order.
fn mark_all(
    students: &[Student],
    mark: impl Fn(usize) -> io::Result<Row> + Sync,
    output: &mut impl Write,
) -> Outcome<Vec<Row>> {
    let style = ProgressStyle::with_template("{bar:30} {pos} of {len} students (Ctrl+C stops)")?;
    let progress = ProgressBar::new(students.len() as u64)
        .with_style(style)
        .with_finish(indicatif::ProgressFinish::AndClear);
    progress.tick();
    let names = Vec::from_iter(students.iter().map(|it| printable(&it.name)));
    let width = names.iter().map(|it| it.chars().count()).max().unwrap_or(0);
    let waiting = Mutex::new(0..students.len());
    let next = || waiting.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, marked) = mpsc::channel();
        for _ in 0..thread::available_parallelism()?.get() {
            let sender = sender.clone();
            let (next, mark) = (&next, &mark);
            scope.spawn(move || {
                std::iter::from_fn(next).try_for_each(|at| sender.send((at, mark(at))).ok())
            });
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut rows = Vec::new();
        for (at, row) in marked {
            early.insert(at, row?);
            progress.inc(1);
            while let Some(row) = early.remove(&rows.len()) {
                let line = format!(
                    "{:width$}  {:10}  {}",
                    names[rows.len()],
                    row.verdict.name(),
                    row.brief
                );
                // Ignore write errors: the marking must go on.
                let _ = progress.suspend(|| writeln!(output, "{line}").and(output.flush()));
                rows.push(row);
            }
        }
        Ok(rows)
    })
}
