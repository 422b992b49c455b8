//! Why there is no verdict, and what to do about it.

use crate::check::Message;
use crate::check::judge::Doubt::{self, *};

/// The reason that there is no verdict. `#` stands for a line's number.
fn reason(doubt: Doubt) -> &'static str {
    match doubt {
        Empty => "There is no output to check.",
        NotText => "This file is not text.",
        SourceCode => "This looks like the program, not its output.",
        NotCompiled => "The program did not compile: see line #.",
        NotStarted => "The program did not start: see line #.",
        WaitsForInput => "The program waited for input: see line #.",
        Crash => "The program crashed: see line #.",
        NoGame => "No game was found in this output.",
        OnlyStaircases => "The output is only the staircase, so its start may have scrolled away.",
        NoRounds => "Nothing shows which rounds led to line #.",
        Unclear => "It is not clear how the game goes on after line #.",
        HalfWay => "From line # on, each round seems to be printed before its new pile is added.",
        EndMissing => "The total is right, but the rounds after line # are missing.",
        UnnamedTotal => "The rounds are right. Is the number on line # their total?",
        RoundsLeftOut => "The game from line # leaves rounds out, and a strict check needs them.",
        NoRoundPlayed => "No round was played, and a strict check needs at least one.",
        TooLong => "The output is too long for every run to be checked.",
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
        UnnamedTotal => "If so, it is wrong. To have it checked, print it after \"Rounds:\".",
        NoRoundPlayed => "Start from piles that are not yet the staircase.",
        TooLong => "Check fewer runs at a time.",
        _ => "Print the start and then each round, each on one line, such as [19, 4, 8, 9, 5].",
    };
    let mut message = Message::new(reason(doubt).replace('#', &line.unwrap_or(0).to_string()));
    message.details.push(advice.into());
    message
}
