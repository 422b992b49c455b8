//! A whole game at once: any round of it, and the room that it needs.

use crate::game::Solitaire;
use crate::sort::tallest;

/// The position after any number of rounds. Far past the end costs no more than near it.
pub fn position_at(start: &Solitaire, round: u64) -> Solitaire {
    let mut game = start.clone();
    for _ in 0..earlier_equal_round(start, round) {
        game.round();
    }
    game
}

/// An early round that has the same position as this one.
fn earlier_equal_round(start: &Solitaire, round: u64) -> u64 {
    let steps = start.deck().steps();
    if round <= steps.into() {
        return round;
    }
    let fate = start.fate();
    // The sizes repeat from the end of the game, and their order once every pile is newer than it.
    let repeats_from = u64::from(fate.rounds + steps + 1);
    match round.checked_sub(repeats_from) {
        Some(beyond) => repeats_from + beyond % u64::from(fate.period),
        None => round,
    }
}

/// The room that some positions need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    /// The most piles in any of them.
    pub piles: u32,
    /// The tallest pile in any of them.
    pub tallest: u32,
}

/// For each round up to the end, the room to draw it in. The height fits all that is still to come.
/// The number of piles rises until the game has had its most, and after that it only falls. So a
/// picture has large cards while there are few piles, and its scale does not go back and forth.
pub fn extents(start: &Solitaire) -> Vec<Extent> {
    let fate = start.fate();
    let mut game = start.clone();
    let mut extents = Vec::new();
    for _ in 0..fate.rounds + fate.period {
        let (piles, tallest) = (game.piles().len() as u32, tallest(game.piles()));
        extents.push(Extent { piles, tallest });
        game.round();
    }
    let mut to_come = extents.clone();
    for round in (1..to_come.len()).rev() {
        let later = to_come[round];
        let earlier = &mut to_come[round - 1];
        earlier.piles = earlier.piles.max(later.piles);
        earlier.tallest = earlier.tallest.max(later.tallest);
    }
    // The last entry stands for every round of the cycle.
    let mut most_so_far = 0;
    for (room, needed) in to_come.iter_mut().zip(extents).take(fate.rounds as usize) {
        most_so_far = needed.piles.max(most_so_far);
        room.piles = room.piles.min(most_so_far);
    }
    to_come.truncate(fate.rounds as usize + 1);
    to_come
}
