//! What a Python file imports, defines and does.

use crate::mark::paths::pattern;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// What begins the code that runs only if its file is the program.
const GUARD: &str = "if __name__";

/// A call that begins a line, after any indentation.
static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w.]+\("));

/// The name of a function or a class at the top level.
static DEFINITION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^(?:def|class) +(\w+)"));

/// Modules that only tests and a package's set-up import.
const TOOLS: [&str; 4] = ["unittest", "pytest", "setuptools", "distutils"];

/// The calls that such files make to start their tool.
const TOOL_CALLS: [&str; 7] = [
    "unittest.",
    "pytest.",
    "setuptools.",
    "setup(",
    "runner.",
    "sys.",
    "os.",
];

/// The words on the lines that import something.
pub fn imported_words(code: &str) -> BTreeSet<&str> {
    let lines = code
        .lines()
        .filter(|it| it.contains("import") && !it.trim_start().starts_with('#'));
    let words = lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_'));
    words.collect()
}

/// The functions and classes at the top level.
pub fn definitions(code: &str) -> BTreeSet<&str> {
    let names = DEFINITION.captures_iter(code).filter_map(|it| it.get(1));
    names.map(|it| it.as_str()).collect()
}

/// Whether it has `if __name__ == "__main__"`.
pub fn has_guard(code: &str) -> bool {
    code.lines().any(|line| line.starts_with(GUARD))
}

/// Whether it has a loop or a call of its own, at the top level or under its guard.
pub fn has_action(code: &str) -> bool {
    let (top_level, guarded) = code.split_once(GUARD).unwrap_or((code, ""));
    let under_guard = guarded.split([':', '\n']).map(str::trim_start);
    top_level.lines().chain(under_guard).any(|line| {
        let is_block = ["for ", "while ", "try:", "with "]
            .iter()
            .any(|it| line.starts_with(it));
        is_block || (CALL.is_match(line) && !TOOL_CALLS.iter().any(|it| line.starts_with(it)))
    })
}

/// Whether it holds only unit tests, or a package's set-up.
pub fn is_for_a_tool(code: &str) -> bool {
    let imported = imported_words(code);
    let has_tests = definitions(code).iter().any(|it| it.starts_with("test_"));
    (has_tests || TOOLS.iter().any(|it| imported.contains(it))) && !has_action(code)
}
