//! Why there is no verdict, and what to do about it.

use crate::check::Message;
use crate::check::judge::Doubt::{self, *};

/// The reason that there is no verdict.
fn reason(doubt: Doubt, line: u32) -> String {
    match doubt {
        Empty => "There is no output to check.".into(),
        NotText => "This file is not text.".into(),
        SourceCode => "This looks like the program, not its output.".into(),
        NotCompiled => format!("The program did not compile: see line {line}."),
        NotStarted => format!("The program did not start: see line {line}."),
        WaitsForInput => format!("The program waited for input: see line {line}."),
        Crash => format!("The program crashed: see line {line}."),
        NoGame => "No game was found in this output.".into(),
        OnlyStaircases => {
            "The output is only the staircase, so its start may have scrolled away.".into()
        }
        NoRounds => format!("Nothing shows which rounds led to line {line}."),
        Unclear => format!("It is not clear how the game goes on after line {line}."),
        HalfWay => format!(
            "From line {line} on, each round seems to be printed before its new pile is added."
        ),
        EndMissing => format!("The total is right, but the rounds after line {line} are missing."),
        UnexplainedNumber { value } => {
            format!("The rounds are right. Is the {value} on line {line} their total?")
        }
        RoundsLeftOut => {
            format!("The game from line {line} leaves rounds out, and a strict check needs them.")
        }
        NoRoundPlayed => "No round was played, and a strict check needs at least one.".into(),
        TooLong => "The output is too long for every run to be checked.".into(),
        LongLine => format!("Line {line} is too long to be read."),
        UnreadNumbers => format!("Most numbers on line {line} were not read as piles."),
    }
}

/// The message for output that gets no verdict, with what to do about it.
pub fn of_doubt(doubt: Doubt, line: Option<u32>) -> Message {
    let advice = match doubt {
        NotText => "Check what the program prints as plain text, and not a picture or a document.",
        SourceCode => "Run it, and check what it prints.",
        NotCompiled | NotStarted | Crash => "Fix that first.",
        WaitsForInput => "Run it again, with the input that it asks for.",
        OnlyStaircases => "If the program never stops, make it stop after 100 rounds.",
        HalfWay => "Print the piles once the round is complete.",
        UnexplainedNumber { .. } => {
            "If so, it does not match the rounds above it. End with a line that has \"Rounds:\" and the total."
        }
        NoRoundPlayed => "Start from piles that are not yet the staircase.",
        TooLong => "Check fewer runs at a time.",
        _ => "Print the start and then each round, each on one line, such as [19, 4, 8, 9, 5].",
    };
    let mut message = Message::new(reason(doubt, line.unwrap_or(0)));
    message.details.push(advice.into());
    message
}
