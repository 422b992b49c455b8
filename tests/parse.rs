//! Positions as people type them.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::Solitaire;
use common::*;
use proptest::prelude::*;

fn message(text: &str) -> String {
    Solitaire::parse(text).expect_err(text).to_string()
}

#[test]
fn known_inputs_are_read_or_refused() {
    for case in cases("inputs.json") {
        let parsed = case["text"].as_str().unwrap().parse::<Solitaire>();
        let expected = case.get("piles").map(|piles| game(&numbers(piles)));
        assert_eq!(parsed.ok(), expected, "{case}");
    }
}

#[test]
fn their_kin_are_read() {
    for text in [
        "{4, 3, 3}",
        "4 3²",
        "Round 12: 4 3 3",
        "[2] Position now: 4 3 3",
        "Start:4,3,3",
        "4\u{a0}3\u{2009}3",
        "4、3、3。",
        "\"4\",\"3\",\"3\"",
        "['4', '3', '3']",
        "[4, 3, 3];",
        "4 3\n3",
        "4 | 3 | 3",
        "004 003 003",
        "4 0^999999999999 3 3",
        "4\r3\r3",
    ] {
        assert_eq!(Solitaire::parse(text), Ok(game(&[4, 3, 3])), "{text}");
    }
}

#[test]
fn an_error_quotes_the_piece_and_names_the_cause() {
    for (text, expected) in [
        ("20 -5 30", "\"-5\" is negative"),
        ("20 −5", "\"-5\" is negative"),
        ("20.5 24.5", "\"20.5\" is not a whole number"),
        ("15 b 15", "\"b\" is not a number"),
        ("1e3", "\"1e3\" is not a plain number"),
        (
            "7 12,050 3",
            "\"12,050\" is ambiguous. Write 12050 for one pile, or 12, 50 for two.",
        ),
        ("1 000", "\"1 000\" is ambiguous"),
        ("1^999999999999", "limit of 1,000,000 cards"),
        ("[5, 3] [4, 2, 2]", "\"[4, 2, 2]\" makes this two positions"),
        ("5 3\n4 2 2", "\"4 2 2\" makes this two positions"),
        ("7 [5, 3]", "\"7\" makes this two positions"),
        ("[5, 3", "without its pair"),
        ("(5, 3]", "without its pair"),
        ("12:30", "\"12:30\" is not a number"),
        ("20 5: 1 9", "\"5:\" is not a number"),
        ("3^", "\"3^\" is not a number"),
        ("1 2 ... 9", "\"...\" is not a number"),
        ("[]", "No piles"),
        ("0 0", "No cards"),
    ] {
        assert!(
            message(text).contains(expected),
            "{text}: {}",
            message(text)
        );
    }
}

#[test]
fn a_quote_is_short_and_harmless() {
    assert!(message(&"x".repeat(100_000)).len() < 100);
    assert!(!message("\u{1b}c").contains('\u{1b}'));
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn no_text_panics(text in "\\PC{0,30}|[0-9 ,;:.^²+'\"\\[\\](){}\n-]{0,16}") {
        match Solitaire::parse(&text) {
            Ok(parsed) => prop_assert!(!parsed.piles().is_empty() && !parsed.piles().contains(&0)),
            Err(error) => prop_assert!(error.to_string().ends_with('.')),
        }
    }

    #[test]
    fn what_is_written_is_read_back(piles in prop::collection::vec(1..5000u32, 1..40)) {
        prop_assert_eq!(game(&piles).to_string().parse(), Ok(game(&piles)));
    }
}
