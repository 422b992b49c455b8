//! What only the one who ran a program can add to the checker's report: what stopped the program,
//! and what it asked for.

use super::limits::RUN;
use super::run::Run;
use super::watch::Stopped;
use bulgarian_solitaire::internal::{Coverage, End, Report, Verdict, count_of};

/// The most characters that are quoted of a line that a program printed, and of an error.
const QUOTED_LINE: usize = 100;
const QUOTED_ERROR: usize = 600;

/// A prompt is looked for in so many of the last lines.
const LAST_LINES: usize = 12;

const GIVE_START: &str = "If it takes its piles as arguments, give them with --start.";

/// The remarks on some runs, of which there is at least one.
pub fn remarks_on(runs: &[Run], report: &Report) -> Vec<String> {
    let troubled = runs.iter().rfind(|run| run.end() != End::Clean);
    let run = troubled.unwrap_or(&runs[runs.len() - 1]);
    let may_want_start = report.coverage == Coverage::NoGame && !run.has_arguments;
    let advice = match prompt_of(run) {
        Some(prompt) if report.verdict == Verdict::Unreadable => Some(prompt),
        _ => (report.is_neutral && may_want_start).then(|| GIVE_START.into()),
    };
    let deals = match report.deals {
        0 => None,
        1 => Some("1 deal was tried.".into()),
        deals => Some(format!("{} were tried.", count_of(deals, "different deal"))),
    };
    let remarks = [ending_of(run), advice, deals];
    remarks.into_iter().flatten().collect()
}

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
    let before_crash = &output[..run.crash.as_ref().map_or(output.len(), |crash| crash.start)];
    let lines = before_crash.lines().rev().map(str::trim);
    lines.filter(|line| !line.is_empty()).take(LAST_LINES)
}

/// Says how a run ended, unless it ended by itself with no error.
fn ending_of(run: &Run) -> Option<String> {
    let last_line = || {
        last_lines(run)
            .next()
            .map(|line| shortened(line, QUOTED_LINE))
    };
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
fn prompt_of(run: &Run) -> Option<String> {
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
        .find(|line| line.contains('?'))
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
