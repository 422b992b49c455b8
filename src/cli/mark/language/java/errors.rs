//! Reading the errors of Java and its compiler.

use crate::mark::language::interface::{Crash, Program};

/// The most compile errors that are quoted.
const QUOTED_ERRORS: usize = 3;

/// What begins each call in a stack trace.
const FRAME: &str = "\n\tat ";

/// The errors that a game makes by itself.
const OWN_ERRORS: [&str; 13] = [
    "java.lang.IllegalStateException",
    "java.lang.ClassCastException",
    "java.lang.IndexOutOfBoundsException",
    "java.lang.ArrayIndexOutOfBoundsException",
    "java.lang.NegativeArraySizeException",
    "java.lang.NullPointerException",
    "java.lang.ArithmeticException",
    "java.lang.StackOverflowError",
    "java.lang.UnsupportedOperationException",
    "java.lang.IllegalArgumentException: bound",
    "java.util.ConcurrentModificationException",
    "java.util.NoSuchElementException",
    "java.util.EmptyStackException",
];

/// Packages and classes in which an error is about input, a file or a window.
const OUTSIDE_FRAMES: [&str; 5] = [
    "java.util.Scanner",
    "java.io.",
    "java.nio.",
    "java.awt.",
    "javax.",
];

/// Calls that can return null on this computer, and not on the student's.
const MAY_RETURN_NULL: [&str; 5] = [
    ".console(",
    ".getResource",
    ".getenv(",
    ".listFiles(",
    ".readLine(",
];

/// The first errors in the compiler's output, each with its line of code and its symbol.
pub fn compile_errors(output: &str) -> String {
    let mut errors = 0;
    let mut quoted = Vec::new();
    for line in output.lines() {
        let is_error = line.contains("error:");
        errors += usize::from(is_error);
        let is_detail = line.starts_with([' ', '\t']) && line.trim() != "^";
        if (is_error || is_detail) && errors <= QUOTED_ERRORS {
            quoted.extend(line.split_whitespace());
        }
    }
    match errors.saturating_sub(QUOTED_ERRORS) {
        0 => quoted.join(" "),
        more => format!("{} (and {more} more)", quoted.join(" ")),
    }
}

/// The last stack trace in a program's output. Those before it were handled.
pub fn crash(program: &Program, output: &str) -> Option<Crash> {
    let line_before = |at: usize| &output[output[..at].rfind('\n').map_or(0, |end| end + 1)..at];
    let is_first_frame = |&at: &usize| {
        !line_before(at).starts_with('\t') && !line_before(at).starts_with("Caused by")
    };
    let first_frame = output
        .rmatch_indices(FRAME)
        .map(|(at, _)| at)
        .find(is_first_frame)?;
    let (before, trace) = output.split_at(first_frame);
    let line_start = first_frame - line_before(first_frame).len();
    let start = before.rfind("Exception in thread ").unwrap_or(line_start);
    let report = output[start..].lines().next()?;
    let error = report
        .split_once("\" ")
        .filter(|_| report.starts_with("Exception in"));
    let error = error.map_or(report, |(_, error)| error);
    let (cause, trace) = match trace.rsplit_once("\nCaused by: ") {
        Some((_, cause)) => (cause.lines().next()?, cause),
        None => (error, trace),
    };
    // The calls in Java's own classes come first, and have the name of their module.
    let frames = || {
        trace
            .split(FRAME)
            .skip(1)
            .filter_map(|frame| frame.lines().next())
    };
    let is_javas = |frame: &&str| frame.contains('/') || frame.starts_with("java");
    let is_outside = |frame: &str| OUTSIDE_FRAMES.iter().any(|name| frame.contains(name));
    let is_games_own = OWN_ERRORS.iter().any(|name| cause.starts_with(name))
        && !frames().take_while(is_javas).any(is_outside)
        && !may_come_from_outside(program, cause);
    let mut error = error.to_owned();
    if !error.contains(cause) {
        error += &format!(", caused by {cause}");
    }
    error.extend(
        frames()
            .find(|frame| !is_javas(frame))
            .map(|frame| format!(" at {frame}")),
    );
    Some(Crash {
        start,
        error,
        is_games_own,
    })
}

/// Whether an error may come from a missing console, file, argument or answer.
fn may_come_from_outside(program: &Program, error: &str) -> bool {
    let is_called = |call: &&str| {
        program
            .parts
            .iter()
            .any(|part| part.source.code.contains(call))
    };
    // The array of no arguments has no element, and that of an empty answer has one.
    let is_large_array =
        error.contains("for length") && !error.ends_with(" 0") && !error.ends_with(" 1");
    (error.contains("ArrayIndex") && !is_large_array)
        || (error.contains("NullPointer") && MAY_RETURN_NULL.iter().any(is_called))
}
