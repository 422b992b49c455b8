//! A fair deal: every position of the deck is equally likely.
//!
//! Fix some x below 1. For each size s, keep adding piles of that size while a coin of chance xˢ
//! comes up. A position of n cards then has a probability proportional to xⁿ, whatever its piles,
//! so the deals that happen to total the deck are fair. Few do. Arratia and DeSalvo's solution is
//! to draw only the sizes from 2 up, let piles of 1 fill the rest, and keep the deal with the
//! chance that the coin would have given that many.
//!
//! Only `+`, `×`, `÷` and square roots are used, which every platform rounds alike.

use crate::deck::Deck;
use crate::error::Error;
use crate::game::Solitaire;
use crate::random::Random;
use std::f64::consts::PI;

impl Solitaire {
    /// Deals any deck. Every position is equally likely, and its piles come in random order.
    ///
    /// One seed gives one deal, on every platform and in every release.
    ///
    /// # Errors
    /// If `cards` is 0, or more than [`MAX_CARDS`](crate::MAX_CARDS).
    pub fn deal(cards: u32, seed: u32) -> Result<Self, Error> {
        let deck = Deck::new(cards.into())?;
        Ok(deal(deck, &mut Random::new(seed.into())))
    }
}

/// Tries until a deal is kept: a few times for 45 cards, about 130 for a million.
pub fn deal(deck: Deck, random: &mut Random) -> Solitaire {
    // Any x is fair. One near exp(-π / √(6 n)) makes the total likeliest to be near n.
    let decay = PI / (6.0 * f64::from(deck.cards())).sqrt();
    let x = 1.0 / (1.0 + decay + decay * decay / 2.0);
    loop {
        if let Some(mut piles) = try_deal(deck.cards(), x, random) {
            random.shuffle(&mut piles);
            return Solitaire::from_valid(piles);
        }
    }
}

/// Draws one set of piles, or nothing if it has too many cards or is not kept.
fn try_deal(cards: u32, x: f64, random: &mut Random) -> Option<Vec<u32>> {
    let mut piles = Vec::new();
    let mut cards_left = cards;
    let mut chance = x;
    for size in 2..=cards {
        chance *= x;
        if chance < Random::RESOLUTION {
            break;
        }
        while random.happens(chance) {
            cards_left = cards_left.checked_sub(size)?;
            piles.push(size);
        }
    }
    for _ in 0..cards_left {
        random.happens(x).then(|| piles.push(1))?;
    }
    Some(piles)
}
