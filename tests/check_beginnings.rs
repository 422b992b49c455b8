//! Where a game begins: the evidence for it, and a start that is given.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Answer, Report, Requirements, check};
use common::command::*;
use common::{fate_by_history, next, verdict_name};

/// A start that a round could have printed, and its three rounds.
const START: &str = "2 2 2 4 5 6 7 8 9";
const LISTED: &str = "[2, 2, 2, 4, 5, 6, 7, 8, 9]";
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
            format!("Start: {START}\n{}", rounds("#: ")),
            ["count", "correct", "count"],
        ),
        (
            format!("0: {START}\n{}", rounds("#: ")),
            ["count", "unreadable", "unreadable"],
        ),
        (
            format!("Round 0\n{START}\n{}", rounds("Round #\n")),
            ["count", "unreadable", "unreadable"],
        ),
        (
            "9 8 7 6 5 4 2 2 2\n8 7 6 5 4 3 1 1 1 9\n7 6 5 4 3 2 8 10\n6 5 4 3 2 1 7 9 8\n".into(),
            ["count", "correct", "count"],
        ),
        (rounds("#: "), ["unreadable", "unreadable", "count"]),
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

/// A program's bare output for many deals, each with a total. It prints its deal, or does not.
fn many_runs(deal: impl Fn(u32) -> Vec<u32>, prints_deal: bool, error: usize) -> String {
    let run = |piles: Vec<u32>| {
        let rounds = fate_by_history(&piles).0 as usize;
        let positions = std::iter::successors(Some(piles), |it| Some(next(it)));
        let printed = positions.take(rounds + 1).skip(usize::from(!prints_deal));
        let lines = String::from_iter(printed.map(|it| format!("{it:?}\n")));
        format!("=== run ===\n{lines}{} rounds\n", rounds + error)
    };
    (0..40).map(deal).map(run).collect()
}

#[test]
fn many_deals_show_round_one_only_by_a_test_that_a_printed_deal_fails() {
    let random = |seed: u32| {
        let sizes = (0..3 + seed % 4).map(|at| 2 + (seed * 7 + at * at * 5) % 5);
        let mut piles = Vec::from_iter(sizes);
        piles.insert(0, 45 - piles.iter().sum::<u32>() - seed / 20 * 2);
        piles.extend((seed >= 20).then_some(2));
        piles
    };
    let five_even = |seed: u32| {
        let [a, b, c] = [seed % 4, seed / 4 % 4, seed / 16];
        vec![9 - a, 9 + a - b, 9 + b - c, 9, 9 + c]
    };
    assert_eq!(verdict(None, &many_runs(random, false, 0)), "correct");
    assert!(verdict(None, &many_runs(random, false, 1)).starts_with("count"));
    assert_eq!(verdict(None, &many_runs(five_even, true, 1)), "unreadable");
}

#[test]
fn the_doubt_says_what_is_right_and_gives_the_starts_that_settle_it() {
    for (total, words, verdicts) in [
        (
            3,
            "right if line 1 is your deal, and one too low if it is round 1.",
            ["correct", "count 5"],
        ),
        (
            4,
            "right if line 1 is round 1, and one too high if it is your deal.",
            ["count 5", "correct"],
        ),
    ] {
        let output = format!("0: {START}\n{}Rounds: {total}", rounds("#: "));
        let report = report(None, &output);
        let summary = format!("Every round is right. Your total is {words} Line 1 has {LISTED}.");
        assert_eq!(report.message.summary, summary);
        assert!(report.message.text().contains("\"Start:\""));
        assert_eq!(report.open_beginning, Some((1, LISTED.into())));
        let settled = [false, true].map(|is_round_one| {
            let mut requirements = Requirements::default();
            requirements.answer = Some(Answer {
                line: 1,
                is_round_one,
            });
            verdict_name(check(&output, requirements).verdict)
        });
        assert_eq!(settled, verdicts);
    }
}

#[test]
fn a_summary_may_end_with_the_start_that_was_not_printed() {
    let output = format!("{}The starting piles were: {START}\n", rounds("#: "));
    assert_eq!(report(None, &output).verdict.fault(), None);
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
            // The plain format does not say that its first line is round 1.
            let without_start = if format == "lab" {
                "correct"
            } else {
                "unreadable"
            };
            for text in [output.replace('\n', " \r\n"), output] {
                assert_eq!(verdict(Some(piles), &text), "correct", "{text}");
                assert_eq!(verdict(None, &text), without_start, "{text}");
            }
        }
    }
    // With a deal, it prints that first, and passes only if no round could print that line.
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

#[test]
fn a_deal_that_lacks_its_last_pile_does_not_pass() {
    let game = |above: &str| verdict(None, &format!("{above}\n{}", rounds("#: ")));
    assert_eq!(game(&format!("Deal: {START}")), "correct");
    assert_eq!(game("Initial piles: 9"), "correct", "it counts them");
    for above in [
        "Deal: 2 2 2 4 5 6 7 8",
        "2 2 2 4 5 6 7 8",
        "2 2",
        "Deal: 2 2 2 4 5 6 7 8\nHere we go",
        "Deal: 36",
        "Initial layout: 36",
    ] {
        assert_eq!(game(above), "unreadable", "{above}");
    }
    assert_eq!(
        game(&format!("Deal: 2 2 2 4 5 6 7 8\nStart: {START}")),
        "unreadable"
    );
}

#[test]
fn an_answer_about_the_first_list_holds_for_every_run_of_a_paste() {
    let output = format!("0: {START}\n{}Rounds: 3\n", rounds("#: ")).repeat(2);
    let mut requirements = Requirements::new(None, None, true).unwrap();
    let (line, _) = check(&output, requirements).open_beginning.unwrap();
    requirements.answer = Some(Answer {
        line,
        is_round_one: false,
    });
    assert_eq!(
        verdict_name(check(&output, requirements).verdict),
        "correct"
    );
}
