//! The census, and deals of a given length.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::Walk;
use common::command::run;
use common::*;
use serde_json::Value;
use std::collections::HashMap;

fn finished(mut walk: Walk) -> Walk {
    while walk.advance() {}
    walk
}

fn deal_of_length(cards: u64, rounds: u32, seed: u64) -> Solitaire {
    finished(Walk::search(cards, rounds, seed).unwrap())
        .deal()
        .unwrap()
}

#[test]
fn the_census_equals_brute_force() {
    for case in cases("census.json") {
        let printed = run(&format!("census {} --format json", case["cards"])).stdout;
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), case);
    }
}

#[test]
fn outlines_past_64_bits_are_counted_too() {
    // The partitions of these decks (OEIS A000041).
    for (cards, positions) in [(62, 1_300_156), (63, 1_505_499), (70, 4_087_968)] {
        let walk = finished(Walk::census(cards).unwrap());
        assert_eq!(walk.result().by_rounds.iter().sum::<u32>(), positions);
        assert_eq!(walk.progress(), 1.0);
    }
}

#[test]
fn the_histogram_has_a_bar_for_each_length_and_the_totals() {
    let printed = run("census").stdout;
    assert_eq!(
        printed.lines().filter(|line| line.ends_with('#')).count(),
        73
    );
    assert!(printed.ends_with(
        "45 cards: 89,134 positions, 58.0 rounds on average, 72 at most.\n\
         38,032 positions can only be a start: no round produces them.\n\
         1 cycle:\n  1 round, from [9, 8, 7, 6, 5, 4, 3, 2, 1]\n"
    ));
}

#[test]
fn the_text_lists_each_cycle() {
    let cycles = "2 cycles:\n  2 rounds, from [4, 2, 2]\n  4 rounds, from [4, 3, 1]\n";
    assert!(run("census 8").stdout.ends_with(cycles));
}

#[test]
fn every_length_of_a_deck_can_be_dealt() {
    for case in &cases("census.json")[..22] {
        let cards = case["cards"].as_u64().unwrap();
        let longest = case["longest"].as_u64().unwrap() as u32;
        for rounds in 0..=longest {
            let game = deal_of_length(cards, rounds, 1);
            assert_eq!(u64::from(game.piles().iter().sum::<u32>()), cards);
            assert_eq!(fate_by_history(game.piles()).0, rounds);
        }
        let refusal = run(&format!("--cards {cards} --length {}", longest + 1));
        assert_eq!(refusal.status, 2);
        assert!(
            refusal
                .stderr
                .contains(&format!("from 0 to {longest} rounds"))
        );
    }
}

#[test]
fn games_of_one_length_are_equally_likely() {
    let mut dealt: HashMap<Vec<u32>, u32> = HashMap::new();
    for seed in 0..2000 {
        let piles = sorted(deal_of_length(10, 3, seed).piles());
        *dealt.entry(piles).or_default() += 1;
    }
    // Five games, each expected 400 times, give or take 18.
    assert_eq!(dealt.len(), 5);
    assert!(
        dealt.values().all(|times| (340..460).contains(times)),
        "{dealt:?}"
    );
}

#[test]
fn a_seed_and_a_length_give_the_same_deal_in_every_release() {
    for (arguments, start) in [
        (
            "--length 60 --seed 1",
            "[1, 6, 1, 5, 1, 1, 1, 1, 1, 1, 1, 3, 1, 1, 10, 1, 1, 1, 1, 5, 1]",
        ),
        ("--length 0 --seed 2", "[8, 1, 3, 2, 7, 9, 5, 4, 6]"),
        (
            "--cards 46 --length 1 --seed 3",
            "[10, 3, 2, 7, 5, 8, 4, 7]",
        ),
    ] {
        assert!(
            run(arguments)
                .stdout
                .starts_with(&format!("Start: {start}\n"))
        );
    }
}
