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
        let top = self.deck().steps() as usize + 1;
        let mut piles_of_size = vec![0; top + 1];
        for &pile in &self.piles {
            if pile as usize > top {
                return false;
            }
            piles_of_size[pile as usize] += 1;
        }
        // Of 9 steps, none reaches height 10, one reaches 9, and so on. A spare card adds one.
        let mut piles_reaching = 0;
        (0..top).all(|steps_reaching| {
            piles_reaching += piles_of_size[top - steps_reaching];
            piles_reaching == steps_reaching || piles_reaching == steps_reaching + 1
        })
    }
}
