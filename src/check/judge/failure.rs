//! Output that shows a program failing, or no game at all.

use super::Case;
use super::finding::{Doubt, Finding, Judgement, Wrong};
use crate::check::read::vocabulary::{is_code, is_prompt};
use crate::check::read::{Lines, List, Text};
use crate::check::{End, Part};

/// So many lines of code are no accident.
const LINES_OF_CODE: usize = 3;

/// In a program, at least one line in so many is code. An error message quotes fewer.
const CODE_SPACING: usize = 4;

/// So many staircases, and no other game, are the last screen of a program that never stops.
const MANY_STAIRCASES: usize = 10;

/// What a compiler prints when it fails.
const NOT_COMPILED: &[&str] = &[
    ": error:",
    "error[e",
    "error cs",
    "syntaxerror",
    "indentationerror",
    "unresolved compilation",
];

/// What a shell or a runtime prints when there is no program to start.
const NOT_STARTED: &[&str] = &[
    "main method not found",
    "load main class",
    "no main ",
    "command not found",
    "can't open file",
    "is not recognized as",
    "no module named",
    "headlessexception",
    "no display name",
];

/// What a program prints when it does not get the input that it asks for.
const NO_INPUT: &[&str] = &[
    "no line found",
    "java.util.scanner.",
    "inputmismatchexception",
    "eoferror",
    "for input string: \"\"",
    "with base 10: ''",
];

/// The failure that some lines report. If they show no right round, they may be a program's source.
pub fn reported(text: &Text, lines: Lines, has_rounds: bool) -> Option<Finding> {
    let has_words = |(_, own): &(u32, &str)| own.contains(char::is_alphabetic) || own.contains('}');
    let mut with_words = Vec::from_iter(text.filled(lines.clone()).filter(has_words));
    with_words.extend(text.traces(lines.clone()));
    let crash_line = text.traces(lines.clone()).next().map(|(line, _)| line);
    let find = |messages: &[&str], doubt: Doubt| {
        let reports =
            |(_, own): &&(u32, &str)| messages.iter().any(|message| own.contains(message));
        with_words
            .iter()
            .find(reports)
            .map(|&(line, _)| doubt.at(line))
    };
    let code = with_words.iter().filter(|(_, own)| is_code(own)).count();
    let is_source =
        !has_rounds && code >= LINES_OF_CODE && CODE_SPACING * code >= text.filled(lines).count();
    find(NOT_COMPILED, Doubt::NotCompiled)
        .or_else(|| find(NOT_STARTED, Doubt::NotStarted))
        .or_else(|| is_source.then(|| Doubt::SourceCode.into()))
        .or_else(|| find(NO_INPUT, Doubt::WaitsForInput))
        .or_else(|| crash_line.map(|line| Doubt::Crash.at(line)))
}

/// The failure of a run. A crash in the middle of a game is left to the rule for an early stop.
pub fn instead_of_ending(case: &Case) -> Option<Finding> {
    let is_early_stop = |failure: &Finding| failure.crash_line().is_some() && !case.run.has_ended();
    case.failure
        .clone()
        .filter(|failure| !is_early_stop(failure))
}

/// The judgement on a part that has no run. Its own crash is a fault if the program plays in others.
pub fn without_run(text: &Text, part: &Part, lists: &[List], plays_in_others: bool) -> Judgement {
    let finding = match part.end == End::OwnCrash && plays_in_others {
        true => Wrong::CrashBeforeDeal.at(part.lines.end - 1, vec![]),
        false => without_game(text, part.lines.clone(), lists),
    };
    Judgement::without_run(finding, part.lines.start)
}

/// The finding that a program waits for input, if the last of some lines asks for it.
pub fn last_prompt(text: &Text, lines: Lines) -> Option<Finding> {
    let (line, own) = text.filled(lines).next_back()?;
    is_prompt(own).then(|| Doubt::WaitsForInput.at(line))
}

/// What some lines show, where none of their lists starts a run.
pub fn without_game(text: &Text, lines: Lines, lists: &[List]) -> Finding {
    let staircases = lists.iter().filter(|list| list.is_staircase()).count();
    let has_different_lists = matches!(lists, [first, second, ..] if first.key != second.key);
    if let Some(failure) = reported(text, lines.clone(), false) {
        failure
    } else if text.has_unread_line && lines.end > text.last_line() {
        Doubt::LongLine.at(text.last_line() + 1)
    } else if text.filled(lines.clone()).next().is_none() {
        Doubt::Empty.into()
    } else if staircases >= MANY_STAIRCASES {
        Doubt::OnlyStaircases.into()
    } else if has_different_lists {
        Doubt::NoGame.into()
    } else {
        last_prompt(text, lines).unwrap_or(Doubt::NoGame.into())
    }
}
