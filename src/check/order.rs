//! The order in which a program keeps its piles.

use super::piles::{Pile, next_round};

/// Where a program puts its new pile.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    NewLast,
    NewFirst,
    Ascending,
    Descending,
}

impl Order {
    /// Every order that the checker knows.
    pub const ALL: [Self; 4] = [
        Self::NewLast,
        Self::NewFirst,
        Self::Ascending,
        Self::Descending,
    ];

    /// Puts piles that end with the new one into this order.
    pub fn arrange(self, piles: &mut [Pile]) {
        match self {
            Self::NewLast => {}
            Self::NewFirst => piles.rotate_right(1),
            Self::Ascending => piles.sort_unstable(),
            Self::Descending => {
                piles.sort_unstable();
                piles.reverse();
            }
        }
    }

    /// The piles after a right round, in this order.
    pub fn round(self, before: &[Pile]) -> Vec<Pile> {
        let mut piles = Vec::from_iter(next_round(before));
        self.arrange(&mut piles);
        piles
    }
}
