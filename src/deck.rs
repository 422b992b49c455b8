//! The facts that depend only on the number of cards.

use crate::error::{Error, Problem};
use crate::limits::MAX_CARDS;

/// The deck of the classic game: 1 + 2 + … + 9.
pub const STANDARD_CARDS: u32 = 45;

/// A number of cards, from 1 to [`MAX_CARDS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deck(u32);

impl Deck {
    /// Checks a number of cards against the limits.
    pub fn new(cards: u64) -> Result<Self, Error> {
        match u32::try_from(cards) {
            Ok(0) => Err(Problem::NoCards.into()),
            Ok(cards @ 1..=MAX_CARDS) => Ok(Self(cards)),
            _ => Err(Problem::TooManyCards(cards).into()),
        }
    }

    /// A deck whose size is already known to be within the limits.
    pub(crate) fn from_valid(cards: u32) -> Self {
        Self(cards)
    }

    /// The number of cards.
    pub fn cards(self) -> u32 {
        self.0
    }

    /// The height of the tallest staircase that these cards can build: 9 for 45 to 54 cards.
    pub fn steps(self) -> u32 {
        // The largest k with k (k + 1) / 2 <= cards.
        ((8 * self.0 + 1).isqrt() - 1) / 2
    }

    /// The staircase's steps, from the tallest down to one of no cards.
    pub fn staircase(self) -> impl Iterator<Item = u32> {
        (0..=self.steps()).rev()
    }

    /// The rounds of the longest game, where that is known without counting: Igusa and Etienne's
    /// bound, which some game of every triangular deck reaches.
    pub fn longest_game(self) -> Option<u32> {
        self.is_triangular()
            .then(|| self.steps() * (self.steps() - 1))
    }

    /// The cards that the staircase leaves over.
    pub fn spares(self) -> u32 {
        self.0 - self.steps() * (self.steps() + 1) / 2
    }

    /// Whether the cards make a staircase exactly.
    pub fn is_triangular(self) -> bool {
        self.spares() == 0
    }

    /// The triangular decks on either side: 45 and 55 for anything from 45 to 54.
    pub fn triangular_neighbours(self) -> [u32; 2] {
        let below = self.0 - self.spares();
        [below, below + self.steps() + 1]
    }
}
