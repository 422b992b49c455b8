//! Output that shows a program failing, or no game at all.

use super::{Doubt, Finding, Wrong};
use crate::check::read::vocabulary::{is_code, is_prompt};
use crate::check::read::{Lines, List, Text};

/// So many lines of code, if they are a quarter of the text, make it a program.
const LINES_OF_CODE: usize = 3;

/// So many staircases, and no other game, are the last screen of a program that never stops.
const MANY_STAIRCASES: usize = 10;

/// What compilers, shells and programs print when they fail, separated by `|`.
const NOT_COMPILED: &str =
    ": error:|error[e|error cs|syntaxerror|indentationerror|unresolved compilation";
const NOT_STARTED: &str = "main method not found|load main class|no main |command not found|\
    can't open file|is not recognized as|no module named";
const NO_INPUT: &str = "nosuchelementexception|inputmismatchexception|eoferror|\
    for input string: \"\"|with base 10: ''";
const CRASHED: &str =
    "exception|traceback|panicked|segmentation fault|core dumped|overflow|eerror:";

/// The failure that some lines report, or that they are a program's source.
pub fn reported(text: &Text, lines: Lines) -> Option<Finding> {
    let (count, mut lines) = (
        text.filled(lines.clone()).count(),
        Vec::from_iter(text.filled(lines)),
    );
    lines.retain(|(_, line)| line.contains(char::is_alphabetic) || line.contains('}'));
    let find = |messages: &str, doubt| {
        let messages = Vec::from_iter(messages.split('|'));
        let reports = |(_, line): &&(u32, &str)| messages.iter().any(|it| line.contains(it));
        Some(Finding::Doubt(doubt, lines.iter().find(reports)?.0))
    };
    let code = lines.iter().filter(|(_, line)| is_code(line)).count();
    let is_source = code >= LINES_OF_CODE && 4 * code >= count;
    find(NOT_COMPILED, Doubt::NotCompiled)
        .or_else(|| find(NOT_STARTED, Doubt::NotStarted))
        .or_else(|| is_source.then_some(Finding::Doubt(Doubt::SourceCode, 0)))
        .or_else(|| find(NO_INPUT, Doubt::WaitsForInput))
        .or_else(|| find(CRASHED, Doubt::Crash))
}

/// The finding that a program waits for input, if the last of some lines asks for it.
pub fn last_prompt(text: &Text, lines: Lines) -> Option<Finding> {
    let (line, own) = text.filled(lines).next_back()?;
    is_prompt(own).then_some(Finding::Doubt(Doubt::WaitsForInput, line))
}

/// What some lines show, where none of their lists starts a run.
pub fn without_game(text: &Text, lines: Lines, lists: &[List]) -> Finding {
    let staircases = lists.iter().filter(|list| list.is_staircase()).count();
    match (lists, reported(text, lines.clone())) {
        ([deal, _, ..], _) if deal.is_start && deal.piles.iter().any(|&pile| pile < 0) => {
            Finding::Wrong(Wrong::NegativeDeal, deal.line, vec![])
        }
        (_, Some(failure)) => failure,
        _ if text.filled(lines.clone()).next().is_none() => Finding::Doubt(Doubt::Empty, 0),
        _ if staircases >= MANY_STAIRCASES => Finding::Doubt(Doubt::OnlyStaircases, 0),
        ([first, second, ..], _) if first.key != second.key => Finding::Doubt(Doubt::NoGame, 0),
        _ => last_prompt(text, lines).unwrap_or(Finding::Doubt(Doubt::NoGame, 0)),
    }
}
