//! Dealing as a person does: the deck is cut into a few piles.
//!
//! Most positions have many piles of one card, so a deal in which all are equally likely does not
//! look like one made by hand.

use crate::deal::deal;
use crate::deck::Deck;
use crate::game::Solitaire;
use crate::random::Random;

/// A cut makes at least this many piles.
const FEWEST_PILES: u32 = 3;

/// With one card or two, every position is on a cycle.
const FEWEST_CARDS_WITH_A_GAME: u32 = 3;

/// Cuts a deck into 3 to k piles, where k is the height of its staircase. Each number of piles is
/// equally likely. The game is not over yet, unless every game of the deck is.
pub fn cut_deck(deck: Deck, seed: u64) -> Solitaire {
    let mut random = Random::new(seed);
    if deck.steps() < FEWEST_PILES {
        // Four or five cards in three piles are always a finished game, so allow any piles.
        return first_unfinished(|| deal(deck, &mut random));
    }
    let pile_count = FEWEST_PILES + random.below(deck.steps() - FEWEST_PILES + 1);
    first_unfinished(|| cut_into(pile_count, deck, &mut random))
}

/// Deals until the game is not over.
fn first_unfinished(mut deal: impl FnMut() -> Solitaire) -> Solitaire {
    loop {
        let game = deal();
        if !game.over() || game.cards() < FEWEST_CARDS_WITH_A_GAME {
            return game;
        }
    }
}

/// Cuts a deck at random places. A place is the number of cards before it.
fn cut_into(pile_count: u32, deck: Deck, random: &mut Random) -> Solitaire {
    let mut places = Vec::from_iter(1..deck.cards());
    random.shuffle(&mut places);
    places.truncate(pile_count as usize - 1);
    places.extend([0, deck.cards()]);
    places.sort_unstable();
    let piles = places.windows(2).map(|ends| ends[1] - ends[0]);
    Solitaire::from_valid(piles.collect())
}
