//! Checking a program's output, from a file or a pipe.

use super::{BAD_INPUT, Format, Outcome};
use bulgarian_solitaire::internal::{Deck, MAX_OUTPUT_BYTES, Report, Verdict, check, decode};
use clap::Args;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

/// The exit status for a program with a fault.
const FAULT_FOUND: u8 = 1;

/// The most ranges of lines that are listed.
const MOST_RANGES: usize = 12;

/// What to check, and how to report it.
#[derive(Args)]
pub struct Options {
    /// What the program printed [default: standard input]
    file: Option<PathBuf>,
    /// The number of cards that the program should deal [default: any]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    cards: Option<u64>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

/// Prints the verdict, and returns the exit status that goes with it.
pub fn run(options: &Options, output: &mut impl Write) -> Outcome<u8> {
    let deck = options.cards.map(Deck::new).transpose()?;
    let printed = read(options.file.as_deref())?;
    let report = check(&printed, deck);
    let is_unreadable = report.verdict == Verdict::Unreadable;
    let text = match options.format {
        Format::Text => format!("{}\n{}", report.message, lines_read(&printed, &report)),
        Format::Json => format!("{}\n", json(&report)),
    };
    // The status is the verdict, so it must outlive a reader that has gone.
    let _ = match options.format {
        Format::Text if is_unreadable => write!(io::stderr(), "{text}"),
        Format::Json if is_unreadable => {
            write!(output, "{text}").and(writeln!(io::stderr(), "{}", report.message))
        }
        _ => write!(output, "{text}"),
    };
    Ok(match report.verdict {
        Verdict::Correct => 0,
        Verdict::Wrong(..) => FAULT_FOUND,
        Verdict::Unreadable => BAD_INPUT,
    })
}

/// Reads up to one byte past the limit, which shows whether there is more.
fn read(file: Option<&Path>) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| {
        source
            .take(MAX_OUTPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    };
    match file.filter(|&path| path != Path::new("-")) {
        Some(path) => (File::open(path).and_then(|mut file| take(&mut file)))
            .map_err(|error| format!("Cannot read {path:?}: {error}"))?,
        None => {
            if io::stdin().is_terminal() {
                eprintln!("Paste the output, then press Ctrl+D (on Windows: Ctrl+Z, Enter).");
            }
            take(&mut io::stdin())?
        }
    };
    Ok(bytes)
}

/// The report as JSON.
fn json(report: &Report) -> serde_json::Value {
    let (fault, line) = match report.verdict {
        Verdict::Wrong(fault, line) => (Some(fault.name()), Some(line)),
        _ => (None, None),
    };
    let (verdict, message) = (report.verdict.name(), &report.message);
    serde_json::json!({ "verdict": verdict, "fault": fault, "line": line, "message": message })
}

/// Says which lines were read as positions, and which were passed over. Blank ones are neither.
fn lines_read(printed: &[u8], report: &Report) -> String {
    let [mut read, mut passed]: [Vec<(u32, u32)>; 2] = Default::default();
    let mut previous = None;
    for (text, line) in decode(printed).lines().zip(1..) {
        if text.trim().is_empty() {
            continue;
        }
        let is_position = report.position_lines.binary_search(&line).is_ok();
        let ranges = if is_position { &mut read } else { &mut passed };
        match ranges.last_mut().filter(|_| previous == Some(is_position)) {
            Some((_, last)) => *last = line,
            None => ranges.push((line, line)),
        }
        previous = Some(is_position);
    }
    format!(
        "\nLines read as positions: {}\nLines passed over: {}\n",
        listed(&read),
        listed(&passed)
    )
}

/// Writes ranges as `1, 3-17`, shortened.
fn listed(ranges: &[(u32, u32)]) -> String {
    let mut parts: Vec<String> = (ranges.iter().take(MOST_RANGES))
        .map(|&(first, last)| {
            if first == last {
                format!("{first}")
            } else {
                format!("{first}-{last}")
            }
        })
        .collect();
    match ranges {
        [] => parts.push("none".into()),
        [.., (_, last)] if ranges.len() > MOST_RANGES => {
            parts.push(format!("and more up to {last}"))
        }
        _ => {}
    }
    parts.join(", ")
}
