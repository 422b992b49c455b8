//! The energy, and following one card.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Card, energies, follow, position_at};
use common::*;

/// Every card of a position, in order.
fn cards_of(piles: &[u32]) -> Vec<Card> {
    let places = sorted(piles).into_iter().zip(0..);
    (places.flat_map(|(size, pile)| (0..size).map(move |height| Card { pile, height }))).collect()
}

/// The energy by its definition.
fn energy(piles: &[u32]) -> u64 {
    let levels = cards_of(piles)
        .into_iter()
        .map(|card| card.pile + card.height + 1);
    levels.map(u64::from).sum()
}

#[test]
fn the_textbooks_energy_falls_from_373_to_285() {
    let energies = energies(&game(&[20, 5, 1, 9, 10]));
    assert_eq!((energies[0], energies[39], energies.len()), (373, 285, 40));
}

#[test]
fn the_energy_never_rises_and_is_least_exactly_when_the_game_is_over() {
    for cards in 1..=22 {
        let positions = partitions(cards);
        let least = positions.iter().map(|piles| energy(piles)).min().unwrap();
        for piles in positions {
            assert!(energy(&next(&piles)) <= energy(&piles));
            assert_eq!(energy(&piles) == least, game(&piles).over());
            let mut now = piles.clone();
            for reported in energies(&game(&piles)) {
                assert_eq!(reported, energy(&now));
                now = next(&now);
            }
        }
    }
}

#[test]
fn followed_cards_fill_each_later_position_and_lead_back() {
    for piles in (1..=11).flat_map(partitions) {
        let start = game(&piles);
        for round in [0, 1, 2, 7, 30, 1 << 50] {
            let mut arrived = Vec::new();
            for card in cards_of(&piles) {
                let (there, after) = (
                    follow(&start, card, 0, round),
                    follow(&start, card, 0, round + 1),
                );
                assert_eq!(follow(&start, there, round, 0), card);
                assert_eq!(follow(&start, there, round, round + 1), after);
                assert!(there.level() - after.level() <= 1);
                arrived.push(there);
            }
            arrived.sort_by_key(|card| (card.pile, card.height));
            assert_eq!(arrived, cards_of(position_at(&start, round).piles()));
        }
    }
}
