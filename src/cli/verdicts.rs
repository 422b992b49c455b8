//! What `check` and `mark` both say about many verdicts.

use super::BAD_INPUT;
use bulgarian_solitaire::internal::{Verdict, count_of, table};
use std::io::{self, Write};

/// The exit status for a program with a fault.
const FAULT_FOUND: u8 = 1;

/// The exit status: that of a fault, or else of an output that cannot be judged, or else 0.
pub fn exit_status(verdicts: &[Verdict]) -> u8 {
    match verdicts.iter().any(|verdict| verdict.fault().is_some()) {
        true => FAULT_FOUND,
        false if verdicts.contains(&Verdict::Unreadable) => BAD_INPUT,
        false => 0,
    }
}

/// Writes `3 files: 1 correct, 2 wrong, 0 unreadable.`
pub fn tally(verdicts: &[Verdict], noun: &str) -> String {
    let counts = ["correct", "wrong", "unreadable"].map(|name| {
        let count = verdicts.iter().filter(|it| it.name() == name).count();
        format!("{count} {name}")
    });
    format!(
        "{}: {}.",
        count_of(verdicts.len() as u64, noun),
        counts.join(", ")
    )
}

/// Text without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(table::is_control, "\u{fffd}")
}

/// Writes a line to standard error. Write errors are ignored: the exit status carries the verdict.
pub fn tell(line: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
