//! Every position of a small deck, with the one that follows it.

use super::cycles::{cycles, entrances};
use super::outline::Outline;
use crate::deck::Deck;

/// A position on the map.
pub struct Place {
    /// The position.
    pub outline: Outline,
    /// Where in the map the next position is.
    pub next: usize,
    /// The rounds left until the game is over.
    pub rounds: u32,
}

/// Lists a small deck's positions: a cycle in the order of play, then all that lead to it, the
/// nearest first and in the order of their successors; then the next cycle likewise.
pub fn map(deck: Deck) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for cycle in cycles(deck) {
        let first = places.len();
        for (index, &outline) in cycle.iter().enumerate() {
            let (next, rounds) = (first + (index + 1) % cycle.len(), 0);
            places.push(Place {
                outline,
                next,
                rounds,
            });
        }
        let mut next = first;
        while let Some(&Place {
            outline, rounds, ..
        }) = places.get(next)
        {
            let predecessors = match rounds {
                0 => entrances(outline),
                _ => outline.predecessors(),
            };
            let rounds = rounds + 1;
            for outline in predecessors {
                places.push(Place {
                    outline,
                    next,
                    rounds,
                });
            }
            next += 1;
        }
    }
    places
}
