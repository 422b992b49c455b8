//! Judging a guess at the next position, as a person makes it by hand.

use crate::game::Solitaire;
use crate::sort::tallest_first;

/// What a guess turned out to be. None of these reveals the right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The next position, in some order.
    Right,
    /// The position that the game is at.
    Unchanged,
    /// Every pile gave a card, and those cards are missing.
    NoNewPile,
    /// The old piles are right, and the new one has too few cards.
    NewPileTooSmall,
    /// The old piles are right, and the new one has too many.
    NewPileTooLarge,
    /// One pile gave no card.
    PileMissed,
    /// The total is not the deck's, for no more particular reason.
    CardsMiscounted,
    /// Anything else.
    Other,
}

/// Compares a guess with the position after a round.
pub fn judge_prediction(game: &Solitaire, guess: &Solitaire) -> Guess {
    let guessed = tallest_first(guess.piles());
    let is = |piles: &[u32]| tallest_first(piles) == guessed;
    let mut next = game.clone();
    next.round();
    let old_piles = &next.piles()[..next.piles().len() - 1];
    let with_new_pile = |piles: &[u32], size: u32| is(&[piles, &[size]].concat());
    let new_pile = game.piles().len() as u32;
    // Piles of one size are alike, so one of each size is tried.
    let misses_a_pile = || {
        let mut sizes = tallest_first(game.piles());
        sizes.dedup();
        sizes.into_iter().any(|missed| {
            let mut piles = old_piles.to_vec();
            match piles.iter_mut().find(|pile| **pile == missed - 1) {
                Some(pile) => *pile = missed,
                None => piles.push(missed),
            }
            with_new_pile(&piles, new_pile) || with_new_pile(&piles, new_pile - 1)
        })
    };
    let surplus = guess.cards().saturating_sub(game.cards() - new_pile);

    if is(next.piles()) {
        Guess::Right
    } else if is(game.piles()) {
        Guess::Unchanged
    } else if is(old_piles) {
        Guess::NoNewPile
    } else if with_new_pile(old_piles, surplus) {
        match surplus < new_pile {
            true => Guess::NewPileTooSmall,
            false => Guess::NewPileTooLarge,
        }
    } else if misses_a_pile() {
        Guess::PileMissed
    } else if guess.cards() != game.cards() {
        Guess::CardsMiscounted
    } else {
        Guess::Other
    }
}
