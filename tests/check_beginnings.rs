//! Where a game begins: the evidence for it, and a start that is given.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Report, Requirements, check};
use common::command::*;
use common::verdict_name;

/// A start that a round could have printed, and its three rounds.
const START: &str = "2 2 2 4 5 6 7 8 9";
const ROUNDS: [&str; 3] = [
    "1 1 1 3 4 5 6 7 8 9",
    "2 3 4 5 6 7 8 10",
    "1 2 3 4 5 6 7 9 8",
];

fn report(start: Option<&str>, output: &str) -> Report {
    let start = start.map(|piles| Solitaire::parse(piles).unwrap());
    check(
        output,
        Requirements::new(None, start.as_ref(), false).unwrap(),
    )
}

fn verdict(start: Option<&str>, output: &str) -> String {
    verdict_name(report(start, output).verdict)
}

/// The rounds, each after a label in which `#` is its number.
fn rounds(label: &str) -> String {
    let line = |(piles, round): (&&str, u32)| label.replace('#', &round.to_string()) + piles + "\n";
    ROUNDS.iter().zip(1..).map(line).collect()
}

#[test]
fn a_total_passes_only_where_evidence_shows_the_beginning() {
    for (game, verdicts) in [
        (
            format!("{START}\n{}", rounds("")),
            ["count", "unreadable", "unreadable"],
        ),
        (
            format!("Playing:\n{START}\n{}", rounds("")),
            ["count", "unreadable", "unreadable"],
        ),
        (
            format!("Enter piles: {START}\n{}", rounds("")),
            ["count", "unreadable", "unreadable"],
        ),
        (
            format!("Your piles: {START}\n{}", rounds("")),
            ["count", "correct", "count"],
        ),
        (
            format!("{START}\n{}", rounds("Next: ")),
            ["count", "correct", "count"],
        ),
        (
            format!("0: {START}\n{}", rounds("#: ")),
            ["count", "correct", "count"],
        ),
        (
            format!("Round 0\n{START}\n{}", rounds("Round #\n")),
            ["count", "correct", "count"],
        ),
        (
            "9 8 7 6 5 4 2 2 2\n8 7 6 5 4 3 1 1 1 9\n7 6 5 4 3 2 8 10\n6 5 4 3 2 1 7 9 8\n".into(),
            ["count", "correct", "count"],
        ),
        (rounds("#: "), ["unreadable", "correct", "count"]),
    ] {
        for (total, expected) in (2..).zip(verdicts) {
            let output = format!("{game}{total} rounds\n");
            assert!(verdict(None, &output).starts_with(expected), "{output}");
        }
    }
}

#[test]
fn what_one_run_shows_holds_for_the_others() {
    let shows_start = "3 2 2 2 1\n2 1 1 1 5\n1 4 5\n3 4 3\n2 3 2 3\n1 2 1 2 4\n1 1 3 5\n2 4 4\n1 3 3 3\n2 2 2 4\n1 1 1 3 4\n2 3 5\n1 2 4 3\n12 rounds\n";
    let with_total = |total| {
        format!(
            "{shows_start}=== run ===\n{START}\n{}{total} rounds",
            rounds("")
        )
    };
    assert_eq!(verdict(None, &with_total(3)), "correct");
    assert_eq!(verdict(None, &with_total(4)), "count 20");
}

#[test]
fn the_doubt_says_what_is_right_and_how_to_settle_it() {
    let message = report(None, &format!("{START}\n{}3 rounds", rounds("")))
        .message
        .text();
    for words in [
        "3 rounds were seen to be right",
        "whether line 1 is the start",
        "\"Start:\"",
    ] {
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn the_commands_own_games_are_right() {
    for piles in [
        "20 5 1 9 10",
        START,
        "5 3",
        "45",
        "1^45",
        "3 3",
        "1",
        "1 1",
        "2 3 4 5 6 7 8 10",
        "1 2 3",
    ] {
        for format in ["lab", "plain"] {
            let output = run(&format!("{piles} --format {format}")).stdout;
            assert_eq!(verdict(Some(piles), &output), "correct", "{output}");
            // One position with no label, or none, could be anything.
            let is_lone = format == "plain" && output.lines().count() <= 2;
            let expected = if is_lone { "unreadable" } else { "correct" };
            assert_eq!(verdict(None, &output), expected, "{output}");
            assert_eq!(verdict(None, &output.replace('\n', " \r\n")), expected);
        }
    }
    // The plain format labels no start, so it passes only if no round could print its first line.
    for (deal, in_plain) in [
        ("--seed 1", "unreadable"),
        ("--cards 1", "unreadable"),
        ("--cards 2 --seed 1", "unreadable"),
        ("--cards 2 --seed 2", "unreadable"),
        ("--cards 5050 --seed 1", "correct"),
    ] {
        for (format, expected) in [("lab", "correct"), ("plain", in_plain)] {
            let output = run(&format!("{deal} --format {format}")).stdout;
            assert_eq!(verdict(None, &output), expected, "{deal} {format}");
        }
    }
}

#[test]
fn output_must_follow_from_the_given_start() {
    let [first, second, last] = ROUNDS;
    let game = rounds("");
    for (output, expected) in [
        (format!("{game}3 rounds"), "correct"),
        (format!("{START}\n{game}3 rounds"), "correct"),
        (
            format!("The goal is near: 1 2 3 4 5 6 7 8 9\n{game}"),
            "correct",
        ),
        (
            format!("{first}\n3 rounds\n$ java Game\n{game}3 rounds"),
            "correct",
        ),
        (
            format!("{START}\n{game}Game over after 4 rounds."),
            "count 5",
        ),
        (format!("{game}Game over after 2 rounds."), "count 4"),
        (
            format!("{first}\n{second}\nGame over after 2 rounds."),
            "stopped-early 2",
        ),
        ("Game over after 0 rounds.".into(), "stopped-early 1"),
        (format!("{game}1 2 3 4 5 6 8 7 9\n"), "stopped-late 4"),
        (
            format!("{second}\n{last}\nGame over after 2 rounds."),
            "round 1",
        ),
        (
            "1 1 1 3 4 5 6 7 8\nGame over after 1 rounds.".into(),
            "round 1",
        ),
        (run("20 5 1 9 10 --format plain").stdout, "round 1"),
        (run("3 3 --format plain").stdout, "round 1"),
        (run("20 5 1 9 10").stdout, "deal 1"),
        (String::new(), "unreadable"),
        ("Usage: java Game PILES".into(), "unreadable"),
    ] {
        assert_eq!(verdict(Some(START), &output), expected, "{output}");
    }
}

#[test]
fn the_command_takes_a_start_and_names_a_bad_one() {
    let output = b"1 2 3 4 5 6 7 9 8\nGame over after 1 rounds.\n";
    let passed = run_with_input("check --strict --start 2,3,4,5,6,7,8,10", output);
    assert!(
        passed
            .stdout
            .contains("game of 1 round, and so is its total")
    );
    for (flags, cause) in [
        ("--start 3,x", "\"x\""),
        ("--start 3,3 --cards 45", "has 6 cards"),
    ] {
        let refused = run(&format!("check {flags}"));
        assert!(
            refused.status == 2 && refused.stderr.contains(cause),
            "{}",
            refused.stderr
        );
    }
}
