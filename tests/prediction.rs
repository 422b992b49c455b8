//! Guesses at the next position.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Guess, judge_prediction};
use common::*;

#[test]
fn each_slip_of_the_hand_is_told_apart() {
    for (guess, expected) in [
        (&[4, 5, 8, 9, 19][..], Guess::Right),
        (&[20, 5, 1, 9, 10], Guess::Unchanged),
        (&[19, 4, 8, 9], Guess::NoNewPile),
        (&[19, 4, 8, 9, 4], Guess::NewPileTooSmall),
        (&[19, 4, 8, 9, 6], Guess::NewPileTooLarge),
        (&[19, 4, 9, 9, 4], Guess::PileMissed),
        (&[19, 4, 1, 8, 9, 5], Guess::PileMissed),
        (&[30, 30], Guess::CardsMiscounted),
        (&[30, 15], Guess::Other),
    ] {
        assert_eq!(
            judge_prediction(&game(&[20, 5, 1, 9, 10]), &game(guess)),
            expected,
            "{guess:?}"
        );
    }
}

#[test]
fn only_the_next_position_is_right() {
    let positions: Vec<_> = (1..=9).flat_map(partitions).collect();
    for piles in &positions {
        for guess in &positions {
            let is_right = judge_prediction(&game(piles), &game(guess)) == Guess::Right;
            assert_eq!(is_right, sorted(&next(piles)) == *guess);
        }
    }
}
