//! The lines that close a game: totals, other numbers, crashes and prompts.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{
    Fault, MAX_OUTPUT_BYTES, Report, Requirements, Verdict, check,
};
use common::next;

/// The rounds of the game that is printed here.
const ROUNDS: usize = 16;

/// The start and some rounds in the lab's format, with no line break at the end.
fn game(rounds: usize) -> String {
    game_from(vec![19, 7, 12, 6, 1], rounds)
}

fn game_from(start: Vec<u32>, rounds: usize) -> String {
    let positions = std::iter::successors(Some(start), |piles| Some(next(piles)));
    let line = |(round, piles)| match round {
        0 => format!("Start: {piles:?}"),
        _ => format!("{round}: {piles:?}"),
    };
    Vec::from_iter(positions.take(rounds + 1).enumerate().map(line)).join("\n")
}

fn report(output: &str) -> Report {
    check(output, Requirements::default())
}

#[test]
fn a_total_passes_in_any_words_only_if_it_is_true() {
    for sentence in [
        "\nIt took # rounds to reach the goal.",
        "\nReached the target after # rounds",
        "\nFinished after # hands, press Enter to quit",
        "\nDone in #! Play again?",
        "\nHow many rounds? #",
        "\nHow many deals? #",
        "\nThe piles were rearranged # times",
        "\nCards rearranged: #",
        "\nShuffles = # | Piles = 9 | Cards = 45",
        "\nHands: # piles: 9",
        "\nSolved in #, 9 piles",
        "\nSolved in #. Bye",
        "\nTimes played: #",
        "\nKlart efter # drag",
        "\nSpielzüge insgesamt: # (3 ms)",
        "\n用了#次",
        "\nResult: #/100",
        "\nrounds=#",
        "\nHands#",
        "\n#",
        "\nYou won in\n#\nhands",
        "\nFinal piles after # hands: [1, 2, 3, 4, 5, 6, 7, 8, 9]",
        "\nRounds: # (expected 16)",
        "\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\n-\nTook #",
        " #",
        " done in # hands",
    ] {
        let with =
            |total: usize| report(&(game(ROUNDS) + &sentence.replace('#', &total.to_string())));
        assert_eq!(with(ROUNDS).verdict, Verdict::Correct, "{sentence}");
        for wrong in [0, 1, 15, 17, 30, 32] {
            assert_ne!(
                with(wrong).verdict,
                Verdict::Correct,
                "{wrong} in {sentence}"
            );
        }
    }
}

#[test]
fn numbers_that_are_explained_need_no_total() {
    for ending in [
        "All 45 cards are in 9 piles.",
        "The piles are now of sizes 1 to 9.",
        "You have 1-9!",
        "Number of piles: 9",
        "Elapsed: 12 ms",
        "BUILD SUCCESSFUL (total time: 2 seconds)",
        "Process finished with exit code 0",
        "Process returned 0 (0x0)   execution time : 0.031 s",
        "No exceptions were thrown.",
        "me@mac NullPointerException %",
        "me@mac lab7 %",
        "ann@pc:~/lab16$",
    ] {
        let report = report(&format!("{}\n{ending}\n", game(ROUNDS)));
        assert_eq!(
            report.verdict,
            Verdict::Correct,
            "{ending}: {}",
            report.message.text()
        );
    }
}

#[test]
fn any_other_number_needs_the_true_total_beside_it() {
    for ending in [
        "Cards: 15",
        "53 cards",
        "Summary: 53",
        "Time: 53",
        "Finished at: 2026-03-04T12:30:07",
        "Press 1 to play again or 0 to quit",
        "Again? (1 = yes, 0 = no)",
        "Play another round? 1=yes",
        "1. New game\n2. Quit\nYour choice: 2",
        "me@pc:~/2026/lab7-exceptions$",
        "PS C:\\Users\\me\\StackOverflow\\12>",
        "Game over after {rounds} rounds",
    ] {
        let verdict = |total| report(&format!("{}\n{total}{ending}\n", game(ROUNDS))).verdict;
        assert_eq!(verdict(""), Verdict::Unreadable, "{ending}");
        assert_eq!(verdict("Rounds: 16\n"), Verdict::Correct, "{ending}");
    }
}

#[test]
fn a_count_after_every_round_must_end_at_the_total() {
    let counted = |(round, line)| format!("{line}\nTurn {round}\n");
    let text = String::from_iter(game(ROUNDS).lines().enumerate().map(counted));
    assert_eq!(report(&text).verdict, Verdict::Correct);
    let one_over = text.replace("Turn 16", "Turn 17");
    assert_eq!(report(&one_over).verdict, Verdict::Unreadable);
}

#[test]
fn two_totals_that_differ_get_no_verdict() {
    for ending in [
        "Rounds: 16\nIt took 17 rounds",
        "Game over at round 16\nRemaining moves: 84",
        "Game over at round 16\nTotal: 17",
    ] {
        let verdict = report(&format!("{}\n{ending}", game(ROUNDS))).verdict;
        assert_eq!(verdict, Verdict::Unreadable, "{ending}");
    }
}

#[test]
fn a_count_that_may_be_about_other_games_is_no_wrong_total() {
    for ending in [
        "The longest possible game takes 72 rounds.",
        "On average a game takes 58 rounds",
        "Your best so far: 12 rounds",
        "My friend needed 30 moves.",
    ] {
        let verdict = report(&format!("{}\n{ending}", game(ROUNDS))).verdict;
        assert_eq!(verdict, Verdict::Unreadable, "{ending}");
    }
}

#[test]
fn the_question_names_the_number_and_its_line() {
    let message = report(&(game(ROUNDS) + "\n45 cards\nSolved in 53"))
        .message
        .summary;
    assert!(
        message.contains("Is the 53 on line 19 the total?"),
        "{message}"
    );
}

#[test]
fn nothing_in_a_stack_trace_is_a_number() {
    for trace in [
        "\nException in thread \"main\" java.lang.IndexOutOfBoundsException: Index #, Size #\n\tat Game.enter(Game.java:#)\n\t... # more",
        "Exception in thread \"main\" java.lang.ArithmeticException: / by zero\n\tat Game.rounds(Game.java:#)",
        "\njava.lang.IllegalStateException: expected # rounds\n\tat Game.main(Game.java:#)",
        "\nTraceback (most recent call last):\n  File \"game.py\", line #, in <module>\n    rounds = play([#, 3])\nIndexError: pop index # out of range",
        "\nthread 'main' panicked at src/main.rs:#:9:\nindex out of bounds: the len is 2 but the index is #",
        "\nUnhandled exception. System.ArgumentException: bad\n   at Game.Main() in Game.cs:line #",
        "\n/lab/game.js:#\nTypeError: piles is not iterable\n    at round (/lab/game.js:#:3)",
        "\nrun.sh: line #: 4711 Segmentation fault ./game",
    ] {
        for number in [2, ROUNDS] {
            let report = report(&(game(2) + &trace.replace('#', &number.to_string())));
            let message = report.message.text();
            assert_eq!(
                report.verdict,
                Verdict::Wrong(Fault::StoppedEarly, 3),
                "{trace}: {message}"
            );
            assert!(message.contains("It crashed there"), "{trace}: {message}");
            assert!(report.crash_line.is_some(), "{trace}");
        }
    }
}

#[test]
fn a_wrong_total_does_not_pass_among_games_on_one_line() {
    let strict = Requirements::new(None, None, true).unwrap();
    let one_line = |first: usize, second: usize| {
        let other = game_from(vec![12, 7, 5, 1, 12, 8], 18);
        let text = format!("{} Rounds: {first} {other} Rounds: {second}", game(ROUNDS));
        check(&text.replace('\n', " "), strict).verdict
    };
    assert_eq!(one_line(ROUNDS, 18), Verdict::Correct);
    assert_ne!(one_line(30, 18), Verdict::Correct);
    assert_ne!(one_line(ROUNDS, 30), Verdict::Correct);
}

#[test]
fn one_line_past_the_limit_is_judged_in_part_or_named() {
    let endless = |start: &str, piece: &str| {
        report(&(start.to_owned() + &piece.repeat(MAX_OUTPUT_BYTES / piece.len() + 1)))
    };
    let padded = format!("[19, 4, 9, 9, 5]{}", " ".repeat(4000));
    let in_part = endless("Start: [20, 5, 1, 9, 10] ", &padded);
    assert_eq!(in_part.verdict, Verdict::Wrong(Fault::Round, 1));
    assert_eq!(
        endless("", "1 2 3 ").message.summary,
        "Line 1 is too long to be read."
    );
    assert_eq!(
        endless("Hello\n", "é").message.summary,
        "Line 2 is too long to be read."
    );
}

#[test]
fn a_list_that_is_called_the_end_must_be_the_end() {
    let game = "Start: [6]\n1: [5, 1]\n2: [4, 2]\n3: [3, 1, 2]\nRounds: 3\n";
    for (ending, expected) in [
        ("Final piles: [1, 2, 3]", "correct"),
        (
            "The game started from [6], and ended with [3, 2, 1]",
            "correct",
        ),
        ("Final piles: [6]", "unreadable"),
        ("Final piles: []", "unreadable"),
        ("Final configuration:\n[]", "unreadable"),
        ("Ending piles:\n4 2", "unreadable"),
        ("End: [1, 2]", "unreadable"),
    ] {
        let report = check(&format!("{game}{ending}"), Requirements::default());
        assert_eq!(report.verdict.name(), expected, "{ending}");
        let names_line = report.message.summary.contains("is called the end");
        assert_eq!(names_line, expected == "unreadable", "{ending}");
    }
}
