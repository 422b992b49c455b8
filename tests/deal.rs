//! A seed gives a fair deal that never changes, and a cut gives a few piles.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Deck, cut_deck, extents};
use bulgarian_solitaire::{MAX_CARDS, Solitaire};
use common::*;
use std::collections::{HashMap, HashSet};

/// Asserts that `kinds` outcomes came equally often, to five standard deviations of chi-squared.
fn assert_uniform(outcomes: impl Iterator<Item = Vec<u32>>, kinds: usize) {
    let mut counts: HashMap<Vec<u32>, f64> = HashMap::new();
    for outcome in outcomes {
        *counts.entry(outcome).or_default() += 1.0;
    }
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let unseen = (kinds - counts.len()) as f64 * expected;
    let seen: f64 = counts
        .values()
        .map(|n| (n - expected).powi(2) / expected)
        .sum();
    let freedom = (kinds - 1) as f64;
    let deviations = (seen + unseen - freedom) / (2.0 * freedom).sqrt();
    assert!(deviations.abs() < 5.0, "{deviations} standard deviations");
}

fn deals(cards: u32, count: u32) -> impl Iterator<Item = Vec<u32>> {
    (0..count).map(move |seed| Solitaire::deal(cards, seed).unwrap().piles().to_vec())
}

#[test]
fn every_position_is_equally_likely() {
    for (cards, count) in [(2, 5000), (3, 5000), (10, 50_000), (45, 450_000)] {
        assert_uniform(
            deals(cards, count).map(|piles| sorted(&piles)),
            partitions(cards).len(),
        );
    }
}

#[test]
fn piles_come_in_random_order() {
    assert_uniform(
        deals(10, 100_000).filter(|piles| sorted(piles) == [4, 3, 2, 1]),
        24,
    );
}

#[test]
fn seeds_keep_their_deals() {
    for case in cases("seeds.json") {
        let [cards, seed] = ["cards", "seed"].map(|key| case[key].as_u64().unwrap() as u32);
        assert_eq!(
            Solitaire::deal(cards, seed).unwrap().piles(),
            numbers(&case["piles"])
        );
    }
}

#[test]
fn any_deck_within_the_limits_is_dealt_whole() {
    for cards in [1, 46, 5050, MAX_CARDS] {
        assert_eq!(
            Solitaire::deal(cards, 1)
                .unwrap()
                .piles()
                .iter()
                .sum::<u32>(),
            cards
        );
    }
    assert!(Solitaire::deal(0, 1).is_err());
    assert!(Solitaire::deal(MAX_CARDS + 1, 1).is_err());
}

#[test]
fn new_random_cuts_45_cards_differently() {
    let dealt: HashSet<_> = (0..50).map(|_| Solitaire::new_random()).collect();
    assert!(dealt.len() > 1);
    for game in dealt {
        assert_eq!(game.cards(), 45);
        assert!((3..=9).contains(&game.piles().len()), "{game}");
    }
}

fn cuts(cards: u32, count: u64) -> impl Iterator<Item = Solitaire> {
    (0..count).map(move |seed| cut_deck(Deck::new(cards.into()).unwrap(), seed))
}

#[test]
fn a_cut_has_from_three_piles_to_as_many_as_the_staircase_evenly() {
    for (cards, steps) in [(10, 4), (45, 9), (54, 9), (120, 15)] {
        let counts = Vec::from_iter(cuts(cards, 20_000).map(|game| game.piles().len()));
        assert!(counts.iter().all(|count| (3..=steps).contains(count)));
        assert_uniform(counts.iter().map(|&count| vec![count as u32]), steps - 2);
    }
}

#[test]
fn a_cut_is_equally_likely_at_any_places() {
    let three_piles = cuts(45, 200_000).filter(|game| game.piles().len() == 3);
    assert_uniform(three_piles.map(|game| game.piles().to_vec()), 44 * 43 / 2);
}

#[test]
fn a_cut_keeps_the_deck_and_is_over_only_where_every_position_is() {
    for cards in (1..=21).chain([5050]) {
        for game in cuts(cards, 100) {
            assert_eq!((game.cards(), game.over()), (cards, cards < 3), "{game}");
        }
    }
}

#[test]
fn cuts_of_45_cards_last_52_rounds_and_mostly_keep_to_ten_piles() {
    let games = Vec::from_iter(cuts(45, 10_000));
    let rounds: u32 = games.iter().map(|game| game.fate().rounds).sum();
    assert_eq!((rounds + 5000) / 10_000, 52);
    let keeps_to_ten = |game: &&Solitaire| extents(game).iter().all(|room| room.piles <= 10);
    assert!((8500..9500).contains(&games.iter().filter(keeps_to_ten).count()));
}
