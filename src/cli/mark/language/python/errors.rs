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

/// Words in the last call or the error which show that it may come from this computer: from the
/// arguments, the input or the system, or from a version of Python other than the student's.
const OUTSIDE_WORDS: [&str; 14] = [
    "argv",
    "environ",
    "input",
    "string index",
    "stdin",
    "stdout",
    "os.",
    "open(",
    "xrange",
    "'range'",
    "'map'",
    "'filter'",
    "'type' object",
    "keyword argument",
];

/// The first error in a program's output.
pub fn crash(output: &str) -> Option<Crash> {
    let start = BEGINNINGS.iter().filter_map(|it| output.find(it)).min()?;
    let mut place = String::new();
    let mut code = "";
    for line in output[start..].lines().filter(|it| *it != BEGINNINGS[0]) {
        if let Some(call) = PLACE.captures(line) {
            place = format!("{}, {}", &call[1], &call[2]);
            code = "";
        } else if !line.starts_with(' ') {
            let is_outside = |word: &&str| line.contains(word) || code.contains(word);
            let is_own = OWN_ERRORS.iter().any(|it| line.starts_with(it));
            return Some(Crash {
                start,
                error: format!("{line} at {place}: {code}")
                    .trim_end_matches([':', ' '])
                    .into(),
                is_games_own: is_own && !OUTSIDE_WORDS.iter().any(is_outside),
            });
        } else if code.is_empty() {
            code = line.trim();
        }
    }
    None
}
