//! The rules, against the cases and against brute force.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Deck, extents, position_at, surpluses, with_card_moved};
use bulgarian_solitaire::{Fate, MAX_CARDS, Solitaire};
use common::*;

#[test]
fn known_games_play_as_recorded() {
    for case in cases("games.json") {
        let mut played = game(&numbers(&case["start"]));
        let fate = played.fate();
        let mut positions = Vec::new();
        while !played.over() {
            played.round();
            positions.push(played.piles().to_vec());
        }
        assert_eq!(case["rounds"], positions.len(), "{case}");
        assert_eq!(case["rounds"], fate.rounds, "{case}");
        assert_eq!(case["period"], fate.period, "{case}");
        assert_eq!(played.piles(), numbers(&case["last"]), "{case}");
        positions.truncate(10);
        assert_eq!(case["first"], serde_json::json!(positions), "{case}");
    }
}

#[test]
fn every_position_of_45_cards_ends_within_72_rounds() {
    let starts = partitions(45);
    assert_eq!(starts.len(), 89_134);
    let rounds = starts.iter().map(|start| {
        let mut played = game(start);
        for _ in 0..played.fate().rounds {
            played.round();
        }
        assert_eq!(sorted(played.piles()), [9, 8, 7, 6, 5, 4, 3, 2, 1]);
        game(start).fate().rounds
    });
    assert_eq!(rounds.max(), Some(72));
}

#[test]
fn over_and_fate_agree_with_brute_force_on_small_decks() {
    for start in (1..=28).flat_map(partitions) {
        let (rounds, period) = fate_by_history(&start);
        assert_eq!(game(&start).over(), rounds == 0, "{start:?}");
        assert_eq!(game(&start).fate(), Fate { rounds, period }, "{start:?}");
    }
}

#[test]
fn fate_agrees_with_brute_force_on_large_deals() {
    for seed in 0..40 {
        let dealt = Solitaire::deal(500 + 37 * seed, seed).unwrap();
        let (rounds, period) = fate_by_history(dealt.piles());
        assert_eq!(dealt.fate(), Fate { rounds, period }, "{dealt}");
    }
}

#[test]
fn the_largest_games_have_a_fate() {
    assert_eq!(longest_game(1413).fate().rounds, 1_995_156);
    let one_pile = game(&[MAX_CARDS]).fate();
    assert_eq!(
        game(&vec![1; MAX_CARDS as usize]).fate().rounds,
        one_pile.rounds + 1
    );
}

#[test]
fn new_from_drops_zeros_and_keeps_to_the_limits() {
    assert_eq!(game(&[0, 3, 0, 2]).to_string(), "[3, 2]");
    let message = |piles: &[u32]| Solitaire::new_from(piles).unwrap_err().to_string();
    assert!(message(&[]).contains("No cards"));
    assert!(message(&[0, 0]).contains("No cards"));
    assert!(message(&[MAX_CARDS, 1]).contains("1,000,000"));
    assert!(message(&[u32::MAX, 2]).contains("1,000,000"));
}

#[test]
fn a_card_moves_to_another_pile_or_to_the_floor() {
    let start = game(&[3, 1, 2]);
    assert_eq!(start.cards(), 6);
    for (from, to, piles) in [
        (0, 2, &[2, 1, 3][..]),
        (1, 0, &[4, 2]),
        (2, 3, &[3, 1, 1, 1]),
        (0, -1, &[1, 2, 1, 2]),
    ] {
        assert_eq!(with_card_moved(&start, from, to).piles(), piles);
    }
}

#[test]
fn the_longest_game_is_known_for_triangular_decks_alone() {
    for case in cases("census.json") {
        let deck = Deck::new(case["cards"].as_u64().unwrap()).unwrap();
        let longest = case["longest"].as_u64().unwrap() as u32;
        assert_eq!(deck.longest_game(), deck.is_triangular().then_some(longest));
    }
}

#[test]
fn a_deck_knows_its_staircase() {
    for steps in 1..1413u64 {
        let cards = steps * (steps + 1) / 2;
        assert!(Deck::new(cards).unwrap().is_triangular());
        assert_eq!(u64::from(Deck::new(cards + steps).unwrap().steps()), steps);
    }
    assert_eq!(Deck::new(46).unwrap().triangular_neighbours(), [45, 55]);
}

#[test]
fn a_jump_lands_where_playing_does_order_included() {
    for start in (1..=13).flat_map(partitions) {
        let mut piles = start.clone();
        for round in 0..50 {
            assert_eq!(
                position_at(&game(&start), round).piles(),
                piles,
                "{start:?} {round}"
            );
            piles = next(&piles);
        }
    }
    let cycling = game(&[19, 4, 8, 10, 5]);
    assert_eq!(
        position_at(&cycling, 10u64.pow(15) + 3),
        position_at(&cycling, 43)
    );
}

#[test]
fn an_extent_fits_the_height_to_come_and_the_piles_up_to_their_most() {
    for start in (1..=12).flat_map(partitions) {
        let positions: Vec<_> = std::iter::successors(Some(start.clone()), |p| Some(next(p)))
            .take(40)
            .collect();
        for (round, extent) in extents(&game(&start)).iter().enumerate() {
            let to_come = &positions[round..];
            let most = |some: &[Vec<u32>]| some.iter().map(Vec::len).max().unwrap();
            let piles = match game(&positions[round]).over() {
                true => most(to_come),
                false => most(to_come).min(most(&positions[..=round])),
            };
            assert_eq!(piles, extent.piles as usize);
            assert_eq!(to_come.iter().flatten().max(), Some(&extent.tallest));
        }
    }
}

#[test]
fn misplaced_cards_and_their_gaps_are_found() {
    let found = |piles: &[u32]| surpluses(&game(piles));
    assert_eq!(found(&[1, 2, 4, 4, 4, 6]), [0, 0, 1, 0, -1, 0]);
    assert_eq!(found(&[2, 3, 5]), [0, 0, 1, -1]);
    assert_eq!(found(&[1, 1, 2, 3, 3]), [1, 0, 0, 0, -1]);
    for piles in [&[1, 2, 4, 3][..], &[8, 2], &[1, 2, 3, 5]] {
        assert_eq!(found(piles), [0; 0], "{piles:?}");
    }
}

#[test]
fn moving_the_misplaced_cards_to_their_gaps_makes_the_staircase() {
    for start in partitions(21) {
        let (found, mut piles) = (surpluses(&game(&start)), start.clone());
        let inside: u32 = (1..=6)
            .rev()
            .zip(&start)
            .map(|(step, &pile)| pile.min(step))
            .sum();
        assert_eq!(!found.is_empty(), (18..21).contains(&inside), "{start:?}");
        if found.is_empty() {
            continue;
        }
        piles.resize(found.len(), 0);
        for (pile, surplus) in piles.iter_mut().zip(found) {
            *pile = pile.checked_add_signed(-surplus).unwrap();
        }
        assert!(game(&piles).over(), "{start:?}");
    }
}
