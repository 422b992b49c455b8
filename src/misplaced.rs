//! How a position that is close to the staircase differs from it.

use crate::game::Solitaire;
use crate::sort::tallest_first;

/// With more cards than this outside the staircase, a position does not look like one.
const MOST_MISPLACED: u32 = 3;

/// For each pile, the cards that it has above its step of the staircase, or, if negative, the
/// cards that it lacks. Steps that have no pile at all follow the piles, tallest first.
///
/// The list is empty unless the deck makes a staircase and one to three cards lie outside it.
pub fn surpluses(game: &Solitaire) -> Vec<i32> {
    let (deck, piles) = (game.deck(), game.piles());
    let step = |rank: usize| deck.steps().saturating_sub(rank as u32);
    let ranked = tallest_first(piles).into_iter().enumerate();
    let outside: u32 = ranked
        .map(|(rank, size)| size.saturating_sub(step(rank)))
        .sum();
    if !deck.is_triangular() || !(1..=MOST_MISPLACED).contains(&outside) {
        return Vec::new();
    }
    let surplus = |index: usize| match piles.get(index) {
        Some(&size) => size as i32 - step(rank(piles, index)) as i32,
        None => -(step(index) as i32),
    };
    (0..piles.len().max(deck.steps() as usize))
        .map(surplus)
        .collect()
}

/// How many piles come before this one, tallest first. Of two equal piles the newer comes first,
/// as in the diagram. That keeps a misplaced card on the same pile from one round to the next.
fn rank(piles: &[u32], index: usize) -> usize {
    (0..piles.len())
        .filter(|&other| (piles[other], other) > (piles[index], index))
        .count()
}
