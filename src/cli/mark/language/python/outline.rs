//! What a Python file imports, defines and does.

use crate::mark::paths::pattern;
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// What begins the code that runs only if its file is the program.
const GUARD: &str = "if __name__";

/// A call that begins a line, after any indentation.
static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[\w.]+\("));

/// A statement that imports something.
static IMPORT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)(?:^|[;:])[ \t]*(?:from \S+ +)?import\b.*"));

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

/// The words in the statements that import something.
pub fn imported_words(code: &str) -> BTreeSet<&str> {
    IMPORT
        .find_iter(code)
        .flat_map(|statement| words(statement.as_str()))
        .collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|mark: char| !mark.is_alphanumeric() && mark != '_')
}

/// The functions and classes at the top level.
pub fn definitions(code: &str) -> BTreeSet<&str> {
    let names = DEFINITION
        .captures_iter(code)
        .filter_map(|found| found.get(1));
    names.map(|name| name.as_str()).collect()
}

/// Whether it has `if __name__ == "__main__"`.
pub fn has_guard(code: &str) -> bool {
    code.lines().any(|line| line.starts_with(GUARD))
}

/// Whether it has a loop or a call of its own, at the top level or under its guard.
pub fn has_action(code: &str) -> bool {
    let (top_level, guarded) = code.split_once(GUARD).unwrap_or((code, ""));
    let under_guard = guarded.split([':', '\n']).map(str::trim_start);
    let own_names = definitions(code);
    top_level.lines().chain(under_guard).any(|line| {
        let begins_with =
            |beginnings: &[&str]| beginnings.iter().any(|text| line.starts_with(text));
        let uses_own_name = !begins_with(&[" ", "\t", "#", "def ", "class "])
            && line.contains('(')
            && words(line).any(|word| own_names.contains(word));
        begins_with(&["for ", "while ", "if ", "try:", "with "])
            || (CALL.is_match(line) && !begins_with(&TOOL_CALLS))
            || uses_own_name
    })
}

/// Whether it holds only unit tests, or a package's set-up.
pub fn is_for_a_tool(code: &str) -> bool {
    let imported = imported_words(code);
    TOOLS.iter().any(|tool| imported.contains(tool)) && !has_action(code)
}
