//! The checker, on samples and on layouts that the random styles do not cover.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{MAX_OUTPUT_BYTES, Requirements, check};
use common::command::*;
use common::*;
use serde_json::Value;
use std::io::Write;

fn verdict(output: &str) -> String {
    verdict_name(check(output, Requirements::default()).verdict)
}

fn message(output: &str) -> String {
    check(output, Requirements::default()).message.text()
}

/// The 17 positions of one right game, each written by `line(round, piles)`.
fn printed(line: impl Fn(usize, &[u32]) -> String) -> String {
    let game = std::iter::successors(Some(vec![19, 7, 12, 6, 1]), |piles| Some(next(piles)));
    let lines = game.take(17).enumerate();
    lines.map(|(round, piles)| line(round, &piles)).collect()
}

fn each(piles: &[u32], write: impl Fn(usize, u32) -> String) -> String {
    piles
        .iter()
        .enumerate()
        .map(|(at, &pile)| write(at, pile))
        .collect()
}

fn spaced(piles: &[u32]) -> String {
    each(piles, |_, pile| format!("{pile} "))
}

/// Checks a case's file with the case's flags.
fn run_case(folder: &str, case: &Value) -> Run {
    let flags = case["flags"].as_array().into_iter().flatten();
    let flags = flags.map(|flag| flag.as_str().unwrap().replace(' ', ","));
    let file = case_path(&format!("{folder}/{}", case["file"].as_str().unwrap()));
    let arguments = format!("check --format json {}", Vec::from_iter(flags).join(" "));
    run_with_input(&arguments, &std::fs::read(file).unwrap())
}

#[test]
fn every_sample_gets_its_verdict_and_status() {
    for case in cases("outputs/expected.json") {
        let run = run_case("outputs", &case);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        for key in ["verdict", "fault", "line"] {
            assert_eq!(report[key], case[key], "{case}: {report}");
        }
        let status = ["correct", "wrong", "unreadable"]
            .iter()
            .position(|it| case["verdict"] == *it);
        assert_eq!(Some(run.status as usize), status);
        assert_eq!(run.stderr.is_empty(), run.status < 2);
    }
}

#[test]
fn every_kind_that_is_hard_to_judge_gets_a_true_verdict() {
    for case in cases("missed/expected.json") {
        let report: Value = serde_json::from_str(&run_case("missed", &case).stdout).unwrap();
        let is_wrong = report["verdict"] == "wrong";
        let name = &report[if is_wrong { "fault" } else { "verdict" }];
        assert_eq!(name, &case["result"], "{case}: {report}");
        if is_wrong && !case["line"].is_null() {
            assert_eq!(case["line"], report["line"], "{case}");
        }
    }
}

#[test]
fn messages_are_true_to_what_was_printed() {
    for (file, words) in [
        (
            "first-pile-missed",
            "as if the first pile never gives a card",
        ),
        ("last-pile-missed", "as if the last pile never gives a card"),
        (
            "one-zero-removed",
            "Line 3 still has a pile of 0.\nIt looks as if an emptied pile stays",
        ),
        ("removes-first-pile", "the pile at index 0 is removed"),
        ("line-number-in-a-trace", "It crashed there: see line 4."),
        (
            "wrong-round-like-a-reprint",
            "Line 4: round 3 is not right.",
        ),
        ("no-new-pile-read-as-a-deal", "no new pile is made"),
        ("zero-in-the-deal", "Line 1: the deal has a pile of 0."),
        ("iterator-crash", "It crashed there: see line 3."),
        ("trace-first", "It crashed there: see line 1."),
        ("zero-in-the-deal-kept", "empty piles are never removed"),
        (
            "each-round-twice",
            "plays 4 more rounds.\nIt looks as if the test for the end wants",
        ),
        ("underflow", "[19, 4, 4294967295, 8, 9, 5]"),
        (
            "source-code",
            "This looks like the program, not its output.",
        ),
    ] {
        let output = std::fs::read_to_string(case_path(&format!("missed/{file}.txt"))).unwrap();
        let message = message(&output);
        assert!(message.contains(words), "{file}: {message}");
    }
    assert!(
        message("Start: [5, 3]\n1: [4, 2, 18446744073709551615]\n")
            .contains("18446744073709551615")
    );
    assert!(message(&"[1, 2, 3, 4, 5, 6, 7, 8, 9]\n".repeat(50)).contains("stop after 100 rounds"));
    assert!(!message(&printed(|_, piles| format!("{piles:?}\n"))).contains("45"));
}

#[test]
fn messages_say_only_what_is_true_under_both_readings() {
    let all = cases("missed/expected.json");
    for (file, said, not_said) in [
        (
            "first-list-lost-a-card",
            "the first position has 44",
            "deal",
        ),
        ("late-with-no-start", "was already over", "17"),
        ("stops-and-says-so", "the program stops here", "cut short"),
        (
            "bare-deal-counted",
            "right if line 1 is round 1",
            "is right in",
        ),
        (
            "deal-called-round-1",
            "one too high if it is your deal",
            "19",
        ),
        ("from-zero-no-start", "Every round is right.", "takes"),
        ("negative-in-the-start", "negative pile", "is right"),
        ("negative-deal-of-45", "negative pile", "52"),
        ("stale-round", "round 1 is not right", "leaves out"),
        ("digit-in-the-prompt", "No total was checked", "so is its"),
    ] {
        let case = all.iter().find(|it| it["file"] == format!("{file}.txt"));
        let report: Value =
            serde_json::from_str(&run_case("missed", case.unwrap()).stdout).unwrap();
        let message = report["message"].as_str().unwrap();
        assert!(
            message.contains(said) && !message.contains(not_said),
            "{file}: {message}"
        );
    }
}

#[test]
fn a_total_is_known_by_its_word_in_six_languages() {
    let game = printed(|_, piles| format!("{piles:?}\n"));
    for closing in [
        "# rounds",
        "Край след # хода",
        "共#轮",
        "Fini en # tours",
        "Runden: #",
        "Terminó en # rondas",
    ] {
        assert_eq!(
            verdict(&format!("{game}{}", closing.replace('#', "16"))),
            "correct"
        );
        assert_eq!(
            verdict(&format!("{game}{}", closing.replace('#', "30"))),
            "count 18",
            "{closing}"
        );
    }
    for closing in ["15 ms", "Cards: 45", "Play another round?"] {
        assert_eq!(verdict(&format!("{game}{closing}")), "correct", "{closing}");
    }
    for closing in ["30", "Your guess of 30 rounds was wrong"] {
        assert_eq!(
            verdict(&format!("{game}{closing}")),
            "unreadable",
            "{closing}"
        );
    }
}

#[test]
fn the_samples_messages_give_the_cause() {
    for (file, words) in [
        (
            "wants-ascending",
            "plays 8 more.\nIt looks as if the test for the end wants the piles in ascending order",
        ),
        ("nine-piles", "the first position with 9 piles"),
        (
            "skips-a-pile",
            "Line 2 still has a pile of 0.\nIt looks as if an emptied pile stays in the list",
        ),
        (
            "counts-after-removing",
            "as if the new pile is counted after the emptied piles are removed, though each of them gave a card.",
        ),
        (
            "new-pile-loses-a-card",
            "as if the new pile is one card short",
        ),
        ("stuck", "nothing changes"),
        ("deal-of-47", "47 cards"),
        ("two-runs", "Only the last was judged, from line 3"),
        ("zeros-shown", "empty piles as 0"),
        ("first-and-last", "Not checked: 16 rounds"),
        (
            "prompts",
            "Lines read as positions: 3-19\nLines read as totals: none\nLines passed over: 1-2, 20",
        ),
    ] {
        let output = std::fs::read(case_path(&format!("outputs/{file}.txt"))).unwrap();
        let message = run_with_input("check", &output).stdout;
        assert!(message.contains(words), "{file}: {message}");
    }
}

#[test]
fn other_layouts_of_a_right_game_are_right() {
    let taken = |piles: &[u32]| piles.iter().map(|pile| pile - 1).collect::<Vec<_>>();
    let indices = |piles: &[u32]| each(piles, |at, _| format!("{} ", at + 1));
    for output in [
        printed(|round, piles| format!("{round}\t{}\n", spaced(piles))),
        printed(|round, piles| format!("| {round} | {}| 45 |\n", spaced(piles))),
        printed(|round, piles| format!("Round {round} {}\n", spaced(piles))),
        printed(|round, piles| format!("{round}\n{}\n", spaced(piles))),
        printed(|round, piles| {
            format!("Round {round}, {} piles: {piles:?} (sum 45)\n", piles.len())
        }),
        printed(|_, piles| format!("{} piles: {}\n", piles.len(), spaced(piles))),
        printed(|_, piles| format!("{}sum=45\n", spaced(piles))),
        printed(|_, piles| format!("[1] {}\n", spaced(piles))),
        printed(|_, piles| format!("{piles:#?}\n")),
        printed(|_, piles| {
            format!(
                "[{}]\n",
                each(piles, |_, pile| format!("np.int64({pile}), "))
            )
        }),
        printed(|_, piles| format!("{piles:?} -> ")),
        printed(|_, piles| each(piles, |_, pile| format!("[{pile}] ")) + "\n"),
        printed(|_, piles| each(piles, |_, pile| format!("{pile}.0, ")) + "\n"),
        printed(|_, piles| format!("[{}]\n", each(piles, |_, pile| format!("'{pile}', ")))),
        printed(|_, piles| format!("{}{}\n", spaced(piles), "0 ".repeat(45 - piles.len()))),
        printed(|_, piles| format!("Pile:  {}\nCards: {}\n", indices(piles), spaced(piles))),
        printed(|_, piles| format!("{piles:?}\nGoal: [1, 2, 3, 4, 5, 6, 7, 8, 9]\n")),
        printed(|round, piles| format!("{piles:?}\nRounds so far: {round}\n")),
        printed(|round, piles| {
            format!(
                "{piles:?}\n{}",
                if round < 16 {
                    format!("{:?}\n", taken(piles))
                } else {
                    String::new()
                }
            )
        }),
        printed(|round, piles| match round {
            16 => "Done in 16 rounds\n".into(),
            _ => format!(
                "Round {}\nBefore: {piles:?}\nAfter: {:?}\n",
                round + 1,
                next(piles)
            ),
        }),
        printed(|round, piles| match round {
            16 => format!("The game ends in round 17: {piles:?}\n"),
            _ => format!("Round {}: {piles:?}\n", round + 1),
        }),
        printed(|round, piles| {
            if round % 4 == 0 {
                format!("{round}: {piles:?}\n")
            } else {
                String::new()
            }
        }),
        printed(|round, piles| {
            if round > 6 {
                format!("{round}: {piles:?}\n")
            } else {
                String::new()
            }
        }),
        printed(|round, piles| {
            format!("{}{piles:?}\n", if round % 8 == 0 { "Piles\n" } else { "" })
        }) + "Rounds: 16",
        format!(
            "Enter the piles: 50 -5\nTry again.\n50 -5\nTry again.\nStart: {}",
            printed(|_, piles| spaced(piles) + "\n")
        ),
        printed(|_, piles| format!("{piles:?}\n"))
            + "Rounds: 16\nStarted from: [19, 7, 12, 6, 1]\n",
        printed(|_, piles| format!("\u{2190}[32m{piles:?}\u{2190}[0m\r")),
        "19 7 12 6 1\n18 6 11 5\nRounds: 1\n".to_owned()
            + &printed(|_, piles| spaced(piles) + "\n")
            + "Rounds: 16",
        printed(|_, piles| each(piles, |_, pile| format!("{pile}\n")) + "\n"),
        printed(|round, piles| {
            format!("Round {round}\n") + &each(piles, |at, pile| format!("Pile {at}: {pile}\n"))
        }),
        printed(|round, piles| format!("{piles:?}\n").repeat(if round == 5 { 2 } else { 1 })),
        "The total must be 45\n".to_owned()
            + &printed(|round, piles| format!("{piles:?}\nRound {}\n", round + 1))
            + "Done in 16 rounds",
        printed(|_, piles| each(piles, |at, pile| format!("{} {pile}\n", at + 1))),
        printed(|round, piles| format!("Starting round {}\n{piles:?}\n", round + 40)),
        "Dealt 6\n5 1\n4 2\n3 1 2\nRounds: 3\n".into(),
    ] {
        assert_eq!(verdict(&output), "correct", "{output}");
    }
}

#[test]
fn what_is_not_read_is_never_called_wrong() {
    let two_rounds = "Start: [19, 7, 12, 6, 1]\n1: [18, 6, 11, 5, 5]\n";
    for output in [
        "Start: [19, 7, 12, 6, 1]\nRounds: 16\n".into(),
        "Start: [1, 1, 1]\nRounds: 2\n".repeat(9),
        // The first line may be piles that were refused, or a wrong start.
        "50 -5\nTry again.\n".to_owned() + &printed(|_, piles| spaced(piles) + "\n"),
        // The top has scrolled away. The start may have had the number 1.
        printed(|round, piles| if round > 6 { format!("{round}: {piles:?}\n") } else { String::new() }) + "Rounds: 16",
        printed(|_, piles| format!("{}and {}\n", spaced(&piles[1..]), piles[0])),
        printed(|_, piles| format!("{piles:?}\n")) + "1: Again 15: Quit",
        "$ java Game 45 1\n0: [40, 5]\n$ java Game 45 1\n".to_owned()
            + &printed(|round, piles| format!("{round}: {piles:?}\n")),
        "40 5\nDone!\n".to_owned() + &printed(|_, piles| spaced(piles) + "\n"),
        printed(|round, piles| if round > 0 { format!("Dealing: {piles:?}\n") } else { String::new() }) + "16 rounds",
        printed(|round, piles| format!("{round}: {piles:?}\nRounds so far: {}\n", round + 5)),
        printed(|round, piles| format!("{round}: {}\n", each(piles, |at, pile| format!("{at}={pile}, ")))),
        printed(|round, piles| format!("Round {round}: {}\n", each(piles, |at, pile| format!("{at} -> {pile} ")))),
        "Start: 20 25\n19 25 7\n18 25 9 3\n".into(),
        format!("{two_rounds}2: [17, 5,"),
        format!("{two_rounds}...\n15: [4, 2, 3, 5, 6, 7, 9, 9]\n"),
        "From 19 7 12 6 1\nTo 4 2 3 5 6 7 8 10\nDone".into(),
        printed(|_, piles| each(piles, |at, pile| format!("Pile {at} has {pile} cards, ")) + "\n"),
        printed(|_, piles| format!("{{{}}}\n", each(piles, |at, pile| format!("{at}: {pile}, ")))),
        printed(|_, piles| each(piles, |_, pile| format!("{pile}")) + "\n"),
        printed(|_, piles| each(piles, |at, pile| format!("{pile}{}", if at == 6 { "\n" } else { " " })) + "\n"),
        printed(|_, piles| each(piles, |_, pile| "*".repeat(pile as usize) + "\n")),
        "Start: 19 7 12 6 1\n".to_owned() + &printed(|_, piles| each(piles, |_, pile| format!("{pile}\n"))),
        "[19, 4, 8, 9, 5]\nExpected: [19, 4, 8, 9, 5]\n[44, 1]\nExpected: [44, 1]\n".into(),
        "[19, 4, 8, 9, 5]\nExpected: [19, 4, 8, 9, 5]\nfalse\nExpected: false\n".into(),
        "Start: [19, 7, 12, 6, 1]\n1: [18, 6, 11, 5, 5]\n...\n".into(),
        "Final piles: [1, 2, 3, 4, 5, 6, 7, 8, 9]\nRounds: 60\n".into(),
        "int[] piles = {20, 5, 1, 9, 10};\nint a;\nint b;\nwhile (!over()) {\n  round();\n  print();\n}\n".into(),
        "Number of cards: 6\n[5, 1]\n[4, 2]\n[3, 1, 2]\nRounds: 2\n".into(),
        "Start: [2000000, 1]\n".into(),
        "Ran on 25 12 2026\nload 1, 5, 15\n".into(),
        String::new(),
    ] {
        assert_eq!(verdict(&output), "unreadable", "{output}");
    }
}

#[test]
fn other_faults_are_found() {
    let two_rounds = "Start: [19, 7, 12, 6, 1]\n1: [18, 6, 11, 5, 5]\n";
    for (output, expected, words) in [
        (
            "Start: 4 2\n3 1 2\nIt is over after 2 rounds.".into(),
            "count 3",
            "takes 1",
        ),
        ("Start: 45\n44 2\n43 1 2\n".into(), "round 2", "46 cards"),
        (
            "Start: [45]\n[44, 2]\n[43, 1, 2]\n".into(),
            "round 2",
            "46 cards",
        ),
        (
            "Start: [20, 25]\n1: [19, 24]\n".into(),
            "round 2",
            "no new pile",
        ),
        (
            printed(|_, piles| spaced(piles) + "\n") + "20 25\n19 24 2\n",
            "unreadable",
            "may be an example",
        ),
        (
            "Start: [20, 25]\n1: [20, 25]\n".into(),
            "round 2",
            "nothing changes",
        ),
        (two_rounds.to_owned(), "stopped-early 2", "may be cut short"),
        (
            format!(
                "{two_rounds}Traceback (most recent call last):\n  if piles == [17, 5, 10, 4, 4, 5]:\nIndexError: pop\n"
            ),
            "stopped-early 2",
            "crashed there",
        ),
        (
            format!("{two_rounds}...\n24: [1, 2, 3, 4, 5, 6, 7, 8, 9]\nRounds: 24"),
            "count 5",
            "takes 16 rounds",
        ),
        (
            "From 19 7 12 6 1\nTo 1 2 3 4 5 6 7 8 9\n24 steps".into(),
            "count 3",
            "takes 16 rounds",
        ),
        (
            "Start: [3, 1, 2]\n1: [2, 1, 3]\nRounds: 1".into(),
            "stopped-late 2",
            "plays 1 more",
        ),
        (
            "Start: [50, -5]\n1: [49, -6, 2]\n".into(),
            "deal 1",
            "negative pile",
        ),
        (
            "Start: [45]\n1: [44]\n2: [43]\n".into(),
            "round 2",
            "no new pile",
        ),
        (
            "[20, 25]\n[20, 25, 2]\n[20, 25, 2, 3]\n".into(),
            "round 2",
            "47 cards",
        ),
        (
            "1 1 1 1 1 1\n6\n5 1\n4 2\n3 1 2\n5 rounds".into(),
            "count 6",
            "begins at 1",
        ),
    ] {
        let message = message(&output);
        assert_eq!(verdict(&output), expected, "{output}");
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_deck_with_no_staircase_may_stop_from_its_cycle_to_its_first_exact_repeat() {
    let lines = [
        "7 1", "6 2", "5 1 2", "4 1 3", "3 2 3", "2 1 2 3", "1 1 2 4", "1 3 4", "2 3 3", "1 2 2 3",
        "1 1 2 4", "1 3 4",
    ];
    for (count, with_cards, without) in (2..=lines.len()).map(|count| match count {
        2 => (count, "stopped-early", "unreadable"),
        // Only the last position is missing.
        3 => (count, "unreadable", "unreadable"),
        12 => (count, "stopped-late", "deal"),
        _ => (count, "correct", "correct"),
    }) {
        for (arguments, expected) in [("--cards 8", with_cards), ("", without)] {
            let report = run_with_input(
                &format!("check --format json {arguments}"),
                lines[..count].join("\n").as_bytes(),
            )
            .stdout;
            assert!(
                report.contains(&format!("\"{expected}\""))
                    && (report.contains("8 cards") || expected == "unreadable"),
                "{count}: {report}"
            );
        }
    }
}

#[test]
fn endless_output_is_judged_up_to_the_limit() {
    let mut child = spawn("check");
    let mut pipe = child.stdin.take().unwrap();
    let (mut piles, mut written) = (vec![19, 7, 12, 6, 1], 0);
    while let Ok(bytes) = pipe.write(format!("{piles:?}\n").as_bytes()) {
        (piles, written) = (next(&piles), written + bytes);
    }
    let result = finish(child);
    assert!(written > MAX_OUTPUT_BYTES && result.status == 1);
    for words in ["Line 18:", "ever passes", "8 MiB"] {
        assert!(result.stdout.contains(words), "{}", result.stdout);
    }
}

#[test]
fn a_missing_file_or_a_bad_deck_is_named() {
    for (arguments, cause) in [
        ("check no-such-file", "no-such-file"),
        ("check --cards 0", "No cards"),
    ] {
        let result = run(arguments);
        assert!(
            result.status == 2 && result.stderr.contains(cause),
            "{}",
            result.stderr
        );
    }
}

#[test]
fn a_file_may_be_utf_16_but_must_be_text() {
    let game = printed(|_, piles| format!("{piles:?}\r\n"));
    let wide = format!("\u{feff}{game}");
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(run_with_input("check", &wide).status, 0);
    let png = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10",
        &b"[1]\n\0\x01".repeat(9)[..],
    ];
    let result = run_with_input("check", &png.concat());
    assert!(result.status == 2 && result.stderr.contains("not text"));
}

#[test]
fn a_program_that_gives_no_game_is_told_why() {
    for (output, words) in [
        (
            "Game.java:3: error: ';' expected\n1 error\n",
            "did not compile",
        ),
        (
            "Error: Could not find or load main class Game\n",
            "did not start",
        ),
        (
            "  File \"a.py\", line 1\n    print('Start:', [1, 2]\nSyntaxError: no )\n",
            "did not compile",
        ),
        ("How many cards? ", "waited for input"),
        (
            "Cards: Traceback (most recent call last):\nEOFError: EOF\n",
            "waited for input",
        ),
    ] {
        assert!(message(output).contains(words), "{}", message(output));
    }
}

#[test]
fn a_game_that_dwindles_has_its_cause_and_a_deal_alone_has_none() {
    let output = std::fs::read_to_string(case_path("missed/new-pile-added-first.txt")).unwrap();
    assert!(message(&output).contains("one card short"));
    let only_deals = check("Start: [20, 5, 1, 9, 10]\n", Requirements::default());
    assert_eq!(only_deals.message.cause, None);
}

#[test]
fn the_first_sentence_names_an_unusual_deck_and_only_a_printed_total() {
    let summary = |output: &str| check(output, Requirements::default()).message.summary;
    let small = summary("Start: [5, 1]\n1: [4, 2]\n2: [3, 1, 2]\nRounds: 2\n");
    assert!(small.contains("6 cards, not the usual 45") && small.contains("so is its total"));
    assert!(!summary(&printed(|_, piles| format!("{piles:?}\n"))).contains("total"));
    let on_one_line = run_with_input("check", b"Start: [4, 2]\n1: [3, 1, 2] Rounds: 1\n").stdout;
    assert!(on_one_line.contains("so is its total") && on_one_line.contains("totals: 2\n"));
}
