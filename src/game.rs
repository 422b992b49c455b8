//! The rules: a round, and the end of the game.

/// A game of Bulgarian solitaire, at one position.
///
/// Two games are equal when they have the same piles in the same order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solitaire {
    /// Never empty, holds no zero, and totals at most `MAX_CARDS`.
    pub(crate) piles: Vec<u32>,
}

impl Solitaire {
    /// Plays one round: takes a card from each pile, and puts them last as a new pile.
    pub fn round(&mut self) {
        let new_pile = self.piles.len() as u32;
        for pile in &mut self.piles {
            *pile -= 1;
        }
        self.piles.retain(|&pile| pile > 0);
        self.piles.push(new_pile);
    }

    /// Whether the game is over: the piles are a staircase, with at most one spare card on each
    /// step. For 45 cards there are no spares, so that means piles of 1 to 9.
    pub fn over(&self) -> bool {
        let steps = self.deck().steps();
        // There is a pile for each step, and perhaps one more that is only a spare card.
        let pile_count = self.piles.len() as u32;
        if pile_count != steps && pile_count != steps + 1 {
            return false;
        }
        let mut sorted = self.piles.clone();
        sorted.sort_unstable();
        let tallest_first = sorted.into_iter().rev();
        let staircase = (0..=steps).rev();
        tallest_first
            .zip(staircase)
            .all(|(pile, step)| pile == step || pile == step + 1)
    }
}
