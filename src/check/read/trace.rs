//! Finding stack traces. Nothing in one is a number, so they are taken out of the text.

use std::collections::BTreeMap;

/// What a runtime or a shell prints when a program crashes.
const CRASHES: &[&str] = &[
    "exception in thread",
    "unhandled exception",
    "uncaught exception",
    "floating point exception",
    "panicked at",
    "panic: ",
    "segmentation fault",
    "core dumped",
    "terminate called",
    "stack overflow",
    "stack smashing",
];

/// What begins Python's trace, or its syntax error. The indented lines after it are source code.
const PYTHON_CRASHES: [&str; 2] = ["traceback (most recent", "  file \""];

/// Whether a word is an error's class, as in `indexerror:` or `java.lang.nullpointerexception`.
/// A folder's name in a prompt has neither the colon nor the package.
fn is_error_class(word: &str) -> bool {
    let name = word.trim_end_matches(':');
    let is_class = name.ends_with("exception") || (name.ends_with("error") && name != "error");
    let is_marked = word.ends_with(':') || word.starts_with("java.");
    is_class && is_marked && !word.contains(['/', '\\'])
}

/// Whether a line names one call of a trace, as in `at game.main(game.java:35)`.
fn is_frame(line: &str) -> bool {
    let call = line.trim();
    let is_call = call.starts_with("at ") && call.contains(['(', ':']);
    let is_more = call.starts_with("... ") && call.ends_with(" more");
    is_call || is_more
}

/// Where the report of a crash begins on a line. The program's own output may come before it.
fn start_of_crash(line: &str) -> Option<usize> {
    let phrases = CRASHES
        .iter()
        .chain(&PYTHON_CRASHES)
        .filter_map(|phrase| line.find(phrase));
    let class = line.split(' ').find(|word| is_error_class(word));
    phrases.chain(class.and_then(|word| line.find(word))).min()
}

/// Takes the traces out of some lines, and returns them by the numbers of their lines.
pub fn take_traces(lines: &mut [String]) -> BTreeMap<u32, String> {
    let mut traces = BTreeMap::new();
    let mut is_in_trace = false;
    let mut is_python = false;
    for (line, number) in lines.iter_mut().zip(1..) {
        let goes_on = is_in_trace && (is_frame(line) || (is_python && line.starts_with(' ')));
        let start = if goes_on {
            Some(0)
        } else {
            start_of_crash(line)
        };
        is_python = (goes_on && is_python) || PYTHON_CRASHES.iter().any(|it| line.contains(it));
        is_in_trace = start.is_some();
        if let Some(start) = start {
            traces.insert(number, line.split_off(start));
        }
    }
    traces
}
