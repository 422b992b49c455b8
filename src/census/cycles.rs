//! The positions at which a deck's games end.

use super::outline::Outline;
use crate::deck::Deck;
use crate::game::Solitaire;

/// Every cycle of a small deck, shortest first, each with its positions in the order of play.
///
/// A position on a cycle is the staircase with a pattern of spare cards, and a round rotates the
/// pattern by one step. So each pattern that is the least of its rotations begins one cycle.
pub fn cycles(deck: Deck) -> Vec<Vec<Outline>> {
    let places = deck.steps() + 1;
    let rotated = |spares: u32| (spares << 1 | spares >> (places - 1)) % (1 << places);
    let mut cycles: Vec<Vec<Outline>> = Vec::new();
    for first in (0..1u32 << places).filter(|spares| spares.count_ones() == deck.spares()) {
        let mut cycle = vec![staircase_with(first, deck)];
        let mut spares = rotated(first);
        while spares > first {
            cycle.push(staircase_with(spares, deck));
            spares = rotated(spares);
        }
        if spares == first {
            cycles.push(cycle);
        }
    }
    cycles.sort_by_key(Vec::len);
    cycles
}

/// The staircase with a spare card on each step whose bit is set, the tallest step's lowest.
fn staircase_with(spares: u32, deck: Deck) -> Outline {
    let steps = deck.steps();
    let piles = (0..=steps).map(|place| steps - place + (spares >> place & 1));
    Outline::new(&Solitaire::from_valid(
        piles.filter(|&pile| pile > 0).collect(),
    ))
}

/// The positions that reach this position of a cycle in one round, from outside the cycle.
pub fn entrances(on_cycle: Outline) -> Vec<Outline> {
    let mut positions = on_cycle.predecessors();
    positions.retain(|position| !position.game().over());
    positions
}
