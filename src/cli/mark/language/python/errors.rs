//! Reading Python's errors.

use crate::mark::language::interface::Crash;
use crate::mark::paths::pattern;
use regex_lite::Regex;
use std::sync::LazyLock;

/// What begins a stack trace, and what begins a syntax error in the program's first file.
const BEGINNINGS: [&str; 2] = ["Traceback (most recent call last):", "  File \""];

/// The name of the file in one call of a trace, and its line.
static PLACE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^  File ".*?([^"/\\]+)", (line \d+)"#));

/// The errors that a game makes by itself.
const OWN_ERRORS: [&str; 14] = [
    "IndexError",
    "KeyError",
    "StopIteration",
    "ZeroDivisionError",
    "RecursionError",
    "NameError",
    "UnboundLocalError",
    "TypeError",
    "AttributeError: '",
    "ValueError: list.remove",
    "ValueError: empty range",
    "ValueError: max()",
    "ValueError: min()",
    "RuntimeError: dictionary changed",
];

/// Code in the last call, or words in the error, which show that it may come from this computer: from
/// the arguments, the input or the system, or from a version of Python other than the student's.
static OUTSIDE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b(?:argv|environ|stdin|stdout|xrange|raw_input)\b|\bos\.|\b(?:input|open|split)\(",
        r"|string index|'(?:range|map|filter|type)' object|keyword argument",
    ))
});

/// The last error in a program's output. Those before it were handled.
pub fn crash(output: &str) -> Option<Crash> {
    let start = BEGINNINGS
        .iter()
        .filter_map(|text| output.find(text))
        .min()?;
    let last_start = output.rfind(BEGINNINGS[0]).unwrap_or(start);
    let mut lines = output[last_start..]
        .lines()
        .filter(|line| *line != BEGINNINGS[0]);
    let mut place = String::new();
    let mut code = "";
    while let Some(line) = lines.next() {
        if let Some(call) = PLACE.captures(line) {
            place = format!("{}, {}", &call[1], &call[2]);
            code = "";
        } else if !line.starts_with(' ') {
            let is_own = OWN_ERRORS.iter().any(|error| line.starts_with(error));
            let is_outside = OUTSIDE.is_match(line) || OUTSIDE.is_match(code);
            let error = format!("{line} at {place}: {code}");
            return Some(Crash {
                start,
                error: error.trim_end_matches([':', ' ']).into(),
                // A program that goes on printing has handled this error too.
                is_games_own: is_own && !is_outside && lines.next().is_none(),
            });
        } else if code.is_empty() {
            code = line.trim();
        }
    }
    None
}
