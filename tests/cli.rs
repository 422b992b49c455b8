//! The command line, as a shell sees it.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::command::*;
use std::io::Read;

#[test]
fn the_formats_are_exact() {
    for (arguments, expected) in [
        ("1 1 1", "Start: [1, 1, 1]\n1: [3]\n2: [2, 1]\nRounds: 2\n"),
        ("5 3 --format plain", "4 2 2\nGame over after 1 rounds.\n"),
        ("--cards 1 --format plain", "1\nGame over after 0 rounds.\n"),
        ("11 12 22 --quiet --cards 45", "Rounds: 60\n"),
        (
            "[11, 12, 22] --quiet --format plain",
            "Game over after 60 rounds.\n",
        ),
        (
            "5 3 --format json --quiet",
            "{\"cards\": 8, \"rounds\": 1, \"period\": 2}\n",
        ),
        (
            "5 3 --format json",
            "{\"cards\": 8, \"rounds\": 1, \"period\": 2, \"positions\": [[5, 3], [4, 2, 2]]}\n",
        ),
    ] {
        let result = run(arguments);
        assert_eq!((result.status, result.stdout.as_str()), (0, expected));
    }
}

#[test]
fn a_seed_gives_the_crates_deal() {
    let dealt = bulgarian_solitaire::Solitaire::deal(45, 7).unwrap();
    assert!(
        run("--seed 7")
            .stdout
            .starts_with(&format!("Start: {dealt}\n"))
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("20 -5 30", "\"-5\" is negative"),
        ("5 3 --cards 45", "total 8 cards"),
        ("5 3 --seed 1", "--seed"),
        ("5 3 --length 1", "--length"),
        ("--cards 121 --length 1", "limit of 120"),
        ("census 121", "limit of 120"),
        ("census 0", "No cards"),
        ("--cards 0", "No cards"),
        ("--cards 99999999999", "1,000,000"),
        ("--seed 4294967296", "--seed"),
        ("--format xml", "xml"),
    ] {
        let result = run(arguments);
        assert_eq!(
            (result.status, result.stdout.as_str()),
            (2, ""),
            "{arguments}"
        );
        assert!(result.stderr.contains(cause), "{}", result.stderr);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for format in ["lab", "json"] {
        let mut child = spawn(&format!("1000000 --format {format}"));
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let result = finish(child);
        assert_eq!((result.status, result.stderr.as_str()), (0, ""));
    }
}

#[test]
fn a_crate_that_wants_only_the_rules_gets_nothing_else() {
    let tree = "tree --offline --locked --package bulgarian-solitaire --no-default-features --edges normal --depth 1 --prefix none";
    let printed = std::process::Command::new(env!("CARGO"))
        .args(tree.split(' '))
        .output()
        .unwrap();
    let printed = String::from_utf8(printed.stdout).unwrap();
    let names: Vec<_> = printed
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert_eq!(names, ["bulgarian-solitaire", "getrandom"]);
}
