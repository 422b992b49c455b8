//! The map of a deck, and its layout.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use bulgarian_solitaire::internal::{Deck, MAX_MAPPED_CARDS, Map, Outline};
use common::*;

fn map_of(cards: u32) -> Map {
    let mut map = Map::new(Deck::new(cards.into()).unwrap());
    while map.advance() {}
    map
}

#[test]
fn each_position_is_there_once_with_its_successor_and_its_flow() {
    for cards in 1..=24 {
        let places = map_of(cards).places;
        let piles: Vec<_> = (places.iter())
            .map(|place| Outline::from_word(place.outline).game().piles().to_vec())
            .collect();
        let mut flows = vec![0; places.len()];
        for (index, place) in places.iter().enumerate() {
            assert_eq!(piles[place.next], sorted(&next(&piles[index])));
            assert_eq!(place.rounds, fate_by_history(&piles[index]).0);
            let path = std::iter::successors(Some(index), |&at| Some(places[at].next));
            path.take(place.rounds as usize + 1)
                .for_each(|at| flows[at] += 1);
        }
        assert!(places.iter().map(|place| place.flow).eq(flows));
        let mut listed = piles;
        listed.sort_by(|a, b| b.cmp(a));
        assert_eq!(listed, partitions(cards));
    }
}

#[test]
fn no_lines_cross_and_no_boxes_overlap() {
    for cards in (1..=30).chain([45, 50]) {
        let map = map_of(cards);
        let least_apart = if map.is_boxed() { 0.999 } else { 0.0 };
        let mut last_in_row = std::collections::HashMap::new();
        for place in &map.places {
            assert!(place.x > 0.0 && place.x < map.width);
            if let Some(left) = last_in_row.insert(place.rounds, place) {
                assert!(place.x - left.x >= least_apart, "{cards}");
                assert!(place.rounds == 0 || left.next <= place.next, "{cards}");
            }
        }
    }
}

#[test]
fn the_largest_map_flows_into_one_staircase() {
    let map = map_of(MAX_MAPPED_CARDS);
    assert_eq!((map.places.len(), map.places[0].flow), (451_276, 451_276));
    assert_eq!(map.progress(), 1.0);
}
