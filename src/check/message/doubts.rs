//! Why there is no verdict, and what to do about it.

use super::{Reader, listed};
use crate::check::judge::Doubt::{self, *};
use crate::check::{Coverage, Message};
use crate::words::grouped;

/// The reason that there is no verdict.
fn reason(doubt: &Doubt, line: u32, reader: Reader) -> String {
    match doubt {
        Empty => "There is no output to check.".into(),
        NotText => "This file is not text.".into(),
        SourceCode => "This looks like the program, not its output.".into(),
        NotCompiled => format!("The program did not compile: see line {line}."),
        NotStarted => format!("The program did not start: see line {line}."),
        WaitsForInput => format!("The program waited for input: see line {line}."),
        Crash => format!("The program crashed: see line {line}."),
        CutShort => format!("The run from line {line} was cut short."),
        NoGame | NoWholeGame(Coverage::NoGame) => "No game was found in this output.".into(),
        NoWholeGame(_) => "It plays no whole game.".into(),
        Example => format!("The few rounds from line {line} may be an example, or a second game."),
        LastPositionMissing => "The last position is not printed.".into(),
        OtherEnd => {
            format!("The list on line {line} is called the end, but it is not the last position.")
        }
        OnlyStaircases => {
            "The output is only the staircase, so its start may have scrolled away.".into()
        }
        NoRounds => format!("Nothing shows which rounds led to line {line}."),
        Unclear => format!("It is not clear how the game goes on after line {line}."),
        HalfWay => format!(
            "From line {line} on, each round seems to be printed before its new pile is added."
        ),
        EndMissing => format!("The total is right, but the rounds after line {line} are missing."),
        DroppedList => {
            format!("The list on line {line} may be a position, but it does not fit the game.")
        }
        OpenBeginning {
            right_after, first, ..
        } => {
            let (total, deal) = match reader {
                Reader::Student => ("Your total", "your deal"),
                Reader::Teacher => ("The total", "the deal"),
            };
            let doubt = match right_after {
                0 => format!(
                    "{total} is right if line {line} is {deal}, and one too low if it is round 1."
                ),
                1 => format!(
                    "{total} is right if line {line} is round 1, and one too high if it is {deal}."
                ),
                round => format!("{total} is right only if line {line} is round {round}."),
            };
            format!("{doubt} Line {line} has {}.", listed(first))
        }
        PrintedAgain => {
            format!("Line {line} has the last position again, and may be one round too many.")
        }
        UnexplainedNumber { value } => format!("Is the {value} on line {line} the total?"),
        TotalMissing => format!("Line {line} speaks of rounds, but has no total."),
        RoundsLeftOut => {
            format!("The game from line {line} leaves rounds out, and a strict check needs them.")
        }
        NoRoundPlayed => "No round was played, and a strict check needs at least one.".into(),
        TooLong => "The output is too long for every run to be checked.".into(),
        LongLine => format!("Line {line} is too long to be read."),
        UnreadRounds => {
            "Some rounds are right, but are broken over lines, or mixed with other numbers.".into()
        }
        Misread => format!("The numbers on line {line} can be read in more than one way."),
    }
}

/// The message for output that gets no verdict: the rounds that are right, the doubt, and what to do about it.
pub fn of_doubt(doubt: &Doubt, line: Option<u32>, right_rounds: u32, reader: Reader) -> Message {
    let advice = match doubt {
        NotText => "Check what the program prints as plain text, and not a picture or a document.",
        SourceCode => "Run it, and check what it prints.",
        NotCompiled | NotStarted => "Fix that first.",
        Crash => "Fix that first. If it was in an earlier run, check only the output of the last.",
        WaitsForInput => "Run it again, with the input that it asks for.",
        OnlyStaircases => "If the program never stops, make it stop after 100 rounds.",
        LastPositionMissing => "Print the piles after each round, or once more after the loop.",
        HalfWay => "Print the piles once the round is complete.",
        DroppedList | Example | OtherEnd => {
            "Check the output of one run, in which each list of piles follows from the one before."
        }
        OpenBeginning { .. } => {
            "To settle it, print your deal after \"Start:\", or give the checker that start."
        }
        Misread | UnreadRounds => {
            "Check the output without line numbers or indexes, and with each position on one line, such as [19, 4, 8, 9, 5]."
        }
        PrintedAgain => "If it is no round, leave it out, or print it after \"Final:\".",
        UnexplainedNumber { .. } | TotalMissing => {
            "End with a line that has \"Rounds:\" and the total, and print no other count of rounds."
        }
        NoGame => {
            "Print the start and then each round, each on one line, such as [19, 4, 8, 9, 5]. If the program was given its start, you can give it to the checker too."
        }
        NoRoundPlayed => "Start from piles that are not yet the staircase.",
        TooLong => "Check fewer runs at a time.",
        _ => "Print the start and then each round, each on one line, such as [19, 4, 8, 9, 5].",
    };
    let reason = reason(doubt, line.unwrap_or(0), reader);
    let is_all_right = matches!(
        doubt,
        OpenBeginning {
            shows_every_round: true,
            ..
        }
    );
    let mut message = Message::new(match right_rounds {
        0 => reason,
        _ if is_all_right => format!("Every round is right. {reason}"),
        1 => format!("1 round was seen to be right. {reason}"),
        _ => format!(
            "{} rounds were seen to be right. {reason}",
            grouped(right_rounds.into())
        ),
    });
    message.add_if(reader == Reader::Student, advice);
    message
}
