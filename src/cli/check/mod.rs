//! Checking one program's output, or a whole class's.

mod listing;
mod sources;

use super::Outcome;
use super::verdicts::{exit_status, printable, tally};
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Message, Report, Requirements, Verdict, check, table};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What to check, and how to report it.
#[derive(Args)]
pub struct Options {
    /// What each program printed [default: standard input]
    #[arg(value_name = "FILE | FOLDER")]
    paths: Vec<PathBuf>,
    /// The number of cards that the program should deal [default: any]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<u64>,
    /// The piles that the program was given, such as "20 5 1 9 10" [default: any]
    #[arg(long, value_name = "PILES", allow_hyphen_values = true)]
    start: Option<String>,
    /// For marking: judge every run, and pass only those that show every round
    #[arg(long)]
    strict: bool,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

/// The values of `--format`.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// For people
    Text,
    /// For programs: one object a line
    Json,
    /// For a spreadsheet
    Csv,
}

/// Prints the verdicts, and returns the exit status that goes with them.
///
/// Write errors are ignored, because the exit status carries the verdict.
pub fn run(options: &Options, output: &mut impl Write) -> Outcome<u8> {
    let start = options.start.as_deref().map(Solitaire::parse).transpose()?;
    let requirements = Requirements::new(options.cards, start.as_ref(), options.strict)?;
    let format = options.format;
    let default = [sources::STANDARD_INPUT.into()];
    let paths = if options.paths.is_empty() {
        &default
    } else {
        &options.paths[..]
    };
    let verdicts = match paths {
        [path] if !path.is_dir() && format != Format::Csv => {
            vec![check_one(path, requirements, format, output)?]
        }
        _ => check_many(paths, requirements, format, output)?,
    };
    Ok(exit_status(&verdicts))
}

/// Prints the full report on one output.
fn check_one(
    path: &Path,
    requirements: Requirements,
    format: Format,
    output: &mut impl Write,
) -> Outcome<Verdict> {
    let printed = sources::read(path)?;
    let report = check(&printed, requirements);
    let in_words = || {
        format!(
            "{}\n{}",
            report.message.text(),
            listing::lines_read(&printed, &report)
        )
    };
    let _ =
        match (format, report.verdict) {
            (Format::Text, Verdict::Unreadable) => write!(io::stderr(), "{}", in_words()),
            (Format::Text, _) => write!(output, "{}", in_words()),
            (_, Verdict::Unreadable) => writeln!(output, "{}", as_json(None, &report))
                .and(writeln!(io::stderr(), "{}", report.message.text())),
            _ => writeln!(output, "{}", as_json(None, &report)),
        };
    Ok(report.verdict)
}

/// Prints a line for each file, and a tally.
fn check_many(
    paths: &[PathBuf],
    requirements: Requirements,
    format: Format,
    output: &mut impl Write,
) -> Outcome<Vec<Verdict>> {
    let files: Vec<PathBuf> = paths.iter().flat_map(sources::files_at).collect();
    if files.is_empty() {
        return Err(format!("There is no file in {:?}.", paths[0]).into());
    }
    let shown = |file: &PathBuf| printable(&file.to_string_lossy());
    let width = files
        .iter()
        .map(|file| shown(file).chars().count())
        .max()
        .unwrap_or(0);
    if format == Format::Csv {
        let _ = write!(output, "{}", table::HEADER);
    }
    let mut verdicts = Vec::new();
    for file in &files {
        let report = match sources::read(file) {
            Ok(text) => check(&text, requirements),
            Err(reason) => Message::new(reason).into(),
        };
        let name = file.to_string_lossy();
        let brief = report.message.brief();
        let _ = match format {
            Format::Text => writeln!(
                output,
                "{:width$}  {:10}  {brief}",
                shown(file),
                report.verdict.name()
            ),
            Format::Json => writeln!(output, "{}", as_json(Some(&name), &report)),
            Format::Csv => write!(output, "{}", table::row(&name, &report)),
        };
        verdicts.push(report.verdict);
    }
    let _ = match format {
        Format::Text => writeln!(output, "\n{}", tally(&verdicts, "file")),
        _ => output
            .flush()
            .and(writeln!(io::stderr(), "{}", tally(&verdicts, "file"))),
    };
    Ok(verdicts)
}

/// A report as JSON. One of several has its file's name.
fn as_json(file: Option<&str>, report: &Report) -> Value {
    let fault = report.verdict.fault();
    let mut object = json!({
        "file": file,
        "verdict": report.verdict.name(),
        "fault": fault.map(|(fault, _)| fault.name()),
        "line": fault.map(|(_, line)| line),
        "message": report.message.text(),
        "rounds_checked": report.rounds_checked,
        "deals": report.deals,
    });
    if let (None, Some(keys)) = (file, object.as_object_mut()) {
        keys.shift_remove("file");
    }
    object
}
