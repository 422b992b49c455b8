//! The proof's picture: the piles sorted, and tilted so that each card rests on a level.
//!
//! Here a round takes each pile's bottom card, and has two beats. First every card moves one
//! place along its level, and the last wraps round to the front, into the new pile. Then the
//! cards that stand higher than the new pile slide down one level, which sorts the piles again.

use crate::game::Solitaire;
use crate::sort::tallest_first;

/// Where a card is in the sorted piles. Both numbers count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// Its pile, tallest first.
    pub pile: u32,
    /// The cards beneath it.
    pub height: u32,
}

impl Card {
    /// The level that it rests on, from 1. Level n has n places.
    pub fn level(self) -> u32 {
        self.pile + self.height + 1
    }

    /// The card that is some places further along the same level.
    fn along(self, places: u32) -> Self {
        let pile = (self.pile + places) % self.level();
        let height = self.level() - 1 - pile;
        Self { pile, height }
    }

    /// Where it is after a round whose new pile has this size.
    fn after_round(self, new_pile: u32) -> Self {
        let mut card = self.along(1);
        card.pile -= u32::from(card.height >= new_pile);
        card
    }

    /// Where it was before a round whose new pile had this size.
    fn before_round(mut self, new_pile: u32) -> Self {
        self.pile += u32::from(self.height >= new_pile);
        self.along(self.level() - 1)
    }
}

/// The size of the new pile in each round of a game.
fn new_piles(start: &Solitaire) -> Vec<u32> {
    let mut game = start.clone();
    let mut sizes = Vec::new();
    for _ in 0..start.fate().rounds {
        sizes.push(game.piles().len() as u32);
        game.round();
    }
    sizes
}

/// Where a card that is somewhere after `from` rounds of a game is after `to` rounds.
pub fn follow(start: &Solitaire, mut card: Card, from: u64, to: u64) -> Card {
    let new_piles = new_piles(start);
    let end = new_piles.len() as u64;
    let (first, last) = (from.min(end) as usize, to.min(end) as usize);
    // Once the game is over nothing slides, so a card only goes round and round its level.
    let laps =
        |card: Card, round: u64| (round.saturating_sub(end) % u64::from(card.level())) as u32;
    card = card.along(card.level() - laps(card, from));
    for &new_pile in new_piles.iter().take(first).skip(last).rev() {
        card = card.before_round(new_pile);
    }
    for &new_pile in new_piles.iter().take(last).skip(first) {
        card = card.after_round(new_pile);
    }
    card.along(laps(card, to))
}

/// The energy, which is the sum of the cards' levels, at the start and after each round.
pub fn energies(start: &Solitaire) -> Vec<u64> {
    let mut energy = 0;
    for (size, taller) in tallest_first(start.piles())
        .into_iter()
        .map(u64::from)
        .zip(0..)
    {
        energy += size * taller + size * (size + 1) / 2;
    }
    let mut energies = vec![energy];
    let mut game = start.clone();
    for _ in 0..start.fate().rounds {
        let new_pile = game.piles().len() as u32;
        game.round();
        let sliding = game
            .piles()
            .iter()
            .map(|pile| pile.saturating_sub(new_pile));
        energy -= u64::from(sliding.sum::<u32>());
        energies.push(energy);
    }
    energies
}
