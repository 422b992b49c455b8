//! Moving one card of the staircase.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Deck, Move, answer, inner_goals, new_piles, with_card_moved};
use common::*;

fn deck_of(steps: u32) -> Deck {
    Deck::new((steps * (steps + 1) / 2).into()).unwrap()
}

/// Every move that changes the staircase, with the rounds that its game takes when it is played.
fn moves(steps: u32) -> Vec<(Move, u32)> {
    let staircase = game(&Vec::from_iter(1..=steps));
    let mut moves = Vec::new();
    for from in 1..=steps {
        for to in 0..=steps {
            let mut moved = with_card_moved(&staircase, from as usize - 1, to as isize - 1);
            let mut rounds = 0;
            while !moved.over() {
                moved.round();
                rounds += 1;
            }
            moves.extend((rounds > 0).then_some((Move { from, to }, rounds)));
        }
    }
    moves
}

#[test]
fn a_move_gives_the_length_that_the_two_congruences_say() {
    for steps in 2..=15 {
        for (Move { from, to }, rounds) in moves(steps) {
            assert_eq!(rounds % steps, from % steps);
            assert_eq!(rounds % (steps + 1), (to + 2) % (steps + 1));
        }
    }
}

#[test]
fn the_game_ends_when_a_short_new_pile_first_follows_a_tall_one() {
    for steps in 2..=15 {
        let staircase = game(&Vec::from_iter(1..=steps));
        for (Move { from, to }, rounds) in moves(steps) {
            let is_short = |round: u32| round % steps == from % steps;
            let is_tall = |round: u32| round % (steps + 1) == (to + 1) % (steps + 1);
            let size = |round| steps + u32::from(is_tall(round)) - u32::from(is_short(round));
            let start = with_card_moved(&staircase, from as usize - 1, to as isize - 1);
            assert_eq!(new_piles(&start), Vec::from_iter((1..=rounds).map(size)));
            let ending = (1..).find(|&round| is_short(round) && is_tall(round - 1));
            assert_eq!(ending, Some(rounds));
        }
    }
}

#[test]
fn each_length_has_one_answer() {
    for steps in 2..=15 {
        let mut played = moves(steps);
        played.sort_by_key(|&(_, rounds)| rounds);
        let lengths = 1..=steps * steps - steps;
        let answers = lengths.map(|rounds| (answer(deck_of(steps), rounds), rounds));
        assert_eq!(played, Vec::from_iter(answers));
    }
}

#[test]
fn no_move_with_the_floor_or_an_end_pile_reaches_an_inner_goal() {
    for steps in 2..=15 {
        let goals = inner_goals(deck_of(steps));
        let extremes = [0, 1, steps];
        for (Move { from, to }, rounds) in moves(steps) {
            let is_extreme = extremes.contains(&from) || extremes.contains(&to);
            assert_eq!(goals.contains(&rounds), !is_extreme);
        }
    }
    assert_eq!(inner_goals(deck_of(9)).len(), 36);
}
