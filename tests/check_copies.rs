//! A right output that was changed in copying is never wrong.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Requirements, check};
use common::program::*;
use common::seeded;
use proptest::prelude::*;
use proptest::sample::select;

/// Checks that some text has no fault.
fn expect_no_fault(text: &str) -> Result<(), TestCaseError> {
    let report = check(text, Requirements::default());
    prop_assert!(
        report.verdict.fault().is_none(),
        "{}\n{}",
        report.message.text(),
        text
    );
    Ok(())
}

/// A right game in some style, with no colours: a copy has none.
fn right_output(style: Style, seed: u32) -> String {
    let game = right_game(45, seed, 0);
    let style = Style {
        colours: false,
        ..style.unambiguous()
    };
    style.print(&game, game.len() - 1, 0..0).text
}

/// A line broken at some width: between words, or else wherever the width ends.
fn wrapped(line: &str, width: usize, between_words: bool) -> String {
    let mut lines = vec![String::new()];
    for piece in line.split_inclusive(|mark| mark == ' ' || !between_words) {
        if lines.last().unwrap().len() + piece.len() > width {
            lines.push(String::new());
        }
        *lines.last_mut().unwrap() += piece;
    }
    lines.join("\n") + "\n"
}

/// Checks that a copy which loses nothing has the verdict of its original.
fn expect_correct(text: &str) -> Result<(), TestCaseError> {
    let report = check(text, Requirements::default());
    prop_assert_eq!(
        report.verdict.name(),
        "correct",
        "{}\n{}",
        report.message.text(),
        text
    );
    Ok(())
}

#[test]
fn a_short_game_that_is_cut_off_or_wrapped_is_not_wrong() {
    let beginning = "20 5 1 9 10\n19 4 8 9 5\n18 3 7 8 4 5\n";
    for rest in ["17 2 6 7 3", "17 2 6 7 3\n4 6"] {
        expect_no_fault(&format!("{beginning}{rest}")).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_original_is_right_with_any_line_ending(style in styles(), seed in SEEDS, ending in select(vec!["\n", "\r\n", " \n"])) {
        expect_correct(&right_output(style, seed).replace('\n', ending))?;
    }

    #[test]
    fn lists_that_are_wrapped_inside_their_brackets_are_right(seed in SEEDS, width in 20..50usize) {
        let game = right_game(45, seed, 0);
        let line = |(round, piles): (usize, &Vec<i32>)| wrapped(&format!("Round {round}: {piles:?}"), width, true);
        expect_correct(&String::from_iter(game.iter().enumerate().map(line)))?;
    }

    #[test]
    fn with_line_numbers(style in styles(), seed in SEEDS, first in select(vec![1, 1, 40]), mark in select(vec![" ", "\t", ": ", ". ", " | "])) {
        let numbered = |(line, number): (&str, u32)| format!("{number}{mark}{line}\n");
        expect_no_fault(&String::from_iter(right_output(style, seed).lines().zip(first..).map(numbered)))?;
    }

    #[test]
    fn wrapped_in_a_narrow_window(style in styles(), seed in SEEDS, width in 20..50usize, between_words: bool) {
        let output = right_output(style, seed);
        expect_no_fault(&String::from_iter(output.lines().map(|line| wrapped(line, width, between_words))))?;
    }

    #[test]
    fn pasted_twice(style in styles(), seed in SEEDS, joint in select(vec!["", "\n", "\n\n"])) {
        let output = right_output(style, seed);
        let expect = if joint.is_empty() { expect_no_fault } else { expect_correct };
        expect(&[output.trim_end(), joint, &output].concat())?;
    }

    #[test]
    fn with_the_index_of_each_pile(seed in SEEDS, first in 0..2usize, pile in select(vec!["#:@ ", "#=@, ", "(#, @), ", "[#]=@ ", "Pile #: @, ", "@(#) ", "# @ "])) {
        let game = right_game(45, seed, 0);
        let line = |(round, piles): (usize, &Vec<i32>)| {
            let indexed = piles.iter().filter(|&&size| size > 0).zip(first..);
            let written = indexed.map(|(size, at)| pile.replace('#', &at.to_string()).replace('@', &size.to_string()));
            format!("Round {round}: {}\n", String::from_iter(written))
        };
        expect_no_fault(&String::from_iter(game.iter().enumerate().map(line)))?;
    }
}
