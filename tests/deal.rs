//! A deal is fair, and a seed is for ever.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Deck, deal_unfinished};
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
fn new_random_deals_45_cards_differently() {
    let dealt: HashSet<_> = (0..20).map(|_| Solitaire::new_random()).collect();
    assert!(dealt.len() > 1);
    assert!(
        dealt
            .iter()
            .all(|game| game.piles().iter().sum::<u32>() == 45)
    );
}

#[test]
fn an_unfinished_deal_is_over_only_where_every_position_is() {
    for cards in 1..=8 {
        let all_over = partitions(cards).iter().all(|piles| game(piles).over());
        for seed in 0..100 {
            assert_eq!(
                deal_unfinished(Deck::new(cards.into()).unwrap(), seed).over(),
                all_over
            );
        }
    }
}
