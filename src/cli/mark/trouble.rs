//! The words for a run that did not go as it should: what stopped it, and what it asked for.

use super::limits::RUN;
use super::run::Run;
use super::watch::Stopped;

/// The most characters that are quoted of a line that a program printed, and of an error.
const QUOTED_LINE: usize = 100;
const QUOTED_ERROR: usize = 600;

/// A prompt is looked for in so many of the last lines.
const LAST_LINES: usize = 12;

/// Some text, up to a number of characters.
fn shortened(text: &str, length: usize) -> String {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

/// An error as it is quoted.
pub fn quoted_error(error: &str) -> String {
    format!("\"{}\"", shortened(error, QUOTED_ERROR))
}

/// The lines that a run printed last before any crash, the last one first.
fn last_lines<'a>(run: &'a Run) -> impl Iterator<Item = &'a str> + Clone {
    let output = &run.process.output;
    let before_crash = &output[..run.crash.as_ref().map_or(output.len(), |it| it.start)];
    let lines = before_crash.lines().rev().map(str::trim);
    lines.filter(|it| !it.is_empty()).take(LAST_LINES)
}

/// Says how a run ended, unless it ended by itself with no error.
pub fn ending_of(run: &Run) -> Option<String> {
    let last_line = || last_lines(run).next().map(|it| shortened(it, QUOTED_LINE));
    Some(match (run.process.end, &run.crash) {
        (Err(stopped), _) => stopped.reason(RUN),
        (Ok(1..), _) if run.process.output.contains("MemoryError") => {
            Stopped::TooMuchMemory.reason(RUN)
        }
        (_, Some(crash)) if crash.is_games_own => {
            format!("It crashed with {}.", quoted_error(&crash.error))
        }
        (_, Some(crash)) => format!(
            "It failed with an error that does not prove the game wrong: {}.",
            quoted_error(&crash.error)
        ),
        (Ok(0), None) => return None,
        (Ok(status), None) => match last_line() {
            Some(line) => format!("It ended with exit status {status}, after printing \"{line}\"."),
            None => format!("It ended with exit status {status}."),
        },
    })
}

/// Quotes what a run asked for, if it read input, and says how to answer.
pub fn prompt_of(run: &Run) -> Option<String> {
    if !run.process.has_read_input {
        return None;
    }
    // No answer is echoed, so the program's next words follow a prompt on its line.
    let up_to_mark = |line: &str| Some(line[..=line.find(['?', ':', '>'])?].to_owned());
    let is_prompt =
        |line: &&str| line.contains('?') || (line.contains([':', '>']) && !line.contains('['));
    let marked = last_lines(run).filter(is_prompt);
    let prompt = marked
        .clone()
        .find(|it| it.contains('?'))
        .or_else(|| marked.clone().next());
    let prompt = prompt
        .and_then(up_to_mark)
        .or_else(|| last_lines(run).next().map(String::from));
    let asks = match prompt {
        Some(prompt) => format!(
            "It asks for input: \"{}\".",
            shortened(&prompt, QUOTED_LINE)
        ),
        None => "It asks for input, with no prompt.".into(),
    };
    Some(format!(
        "{asks} If it needs other answers than it got, give them with --input."
    ))
}
