//! Piles as a student's program has them: in any order, and perhaps empty or negative.

use crate::deck::MAX_CARDS;
use crate::game::Solitaire;
use crate::random::Random;

/// A fingerprint of some piles that ignores their order, and empty ones.
pub type Key = u64;

/// The fingerprint of some piles.
pub fn key(piles: impl IntoIterator<Item = i64>) -> Key {
    // One scramble is too few for sums: it gives 20 exactly twice what it gives 10.
    let print = |pile: i64| Random::new(pile as u64).bits();
    let prints = piles.into_iter().filter(|&pile| pile != 0).map(print);
    prints.fold(0, u64::wrapping_add)
}

/// The piles after a round, in the rule's order.
pub fn next_round(piles: &[i64]) -> impl Iterator<Item = i64> {
    let givers = piles.iter().filter(|&&pile| pile > 0).count() as i64;
    let left = piles.iter().filter(|&&pile| pile > 1).map(|pile| pile - 1);
    left.chain([givers])
}

/// The number of cards, if the piles are a position.
pub fn cards(piles: &[i64]) -> Option<u32> {
    let add = |sum: u32, &pile: &i64| sum.checked_add(pile.try_into().ok()?);
    (piles.iter().try_fold(0, add)).filter(|cards| (1..=MAX_CARDS).contains(cards))
}

/// The game at these piles, if they are a position.
pub fn game(piles: &[i64]) -> Option<Solitaire> {
    cards(piles)?;
    Solitaire::new_from(&piles.iter().map(|&pile| pile as u32).collect::<Vec<_>>()).ok()
}

/// The piles that are not empty, in their order.
pub fn without_zeros(piles: &[i64]) -> Vec<i64> {
    piles.iter().copied().filter(|&pile| pile != 0).collect()
}

/// The piles that hold cards, in their order: neither the empty nor the negative ones.
pub fn positive(piles: &[i64]) -> Vec<i64> {
    piles.iter().copied().filter(|&pile| pile > 0).collect()
}

/// Takes from `pool` one match for each of `wanted`, and returns those that have none.
pub fn unmatched(wanted: impl IntoIterator<Item = i64>, pool: &mut Vec<i64>) -> Vec<i64> {
    let mut counts = std::collections::BTreeMap::<i64, usize>::new();
    for pile in pool.drain(..) {
        *counts.entry(pile).or_default() += 1;
    }
    let mut take = |pile: &i64| {
        counts
            .get_mut(pile)
            .filter(|left| **left > 0)
            .map(|left| *left -= 1)
    };
    let missing = wanted
        .into_iter()
        .filter(|pile| take(pile).is_none())
        .collect();
    pool.extend(
        counts
            .into_iter()
            .flat_map(|(pile, left)| std::iter::repeat_n(pile, left)),
    );
    missing
}

/// Whether `after` looks like an attempt at a round on `before`: at least half of the piles gave
/// a card, and of the others all but one were left alone, with at most two that are new.
pub fn is_attempt(before: &[i64], after: &[i64]) -> bool {
    let kept = || before.iter().copied().filter(|&pile| pile > 1);
    let mut new_piles = positive(after);
    let not_lowered = unmatched(kept().map(|pile| pile - 1), &mut new_piles);
    let lost = unmatched(not_lowered.iter().map(|pile| pile + 1), &mut new_piles);
    unmatched(
        before.iter().copied().filter(|&pile| pile == 1),
        &mut new_piles,
    );
    let gave = kept().count() - not_lowered.len();
    gave >= not_lowered.len().max(1)
        && lost.len() <= 1
        && new_piles.len() <= 2
        && !after.starts_with(before)
}

/// Whether `after` is the next round in all but one pile, of several.
pub fn is_one_pile_off(before: &[i64], after: &[i64]) -> bool {
    const SEVERAL: usize = 4;
    let mut extra = without_zeros(after);
    let missing = unmatched(next_round(before), &mut extra);
    next_round(before).count() >= SEVERAL && missing.len() <= 1 && extra.len() <= 1
}

#[cfg(test)]
mod tests {
    use super::key;
    use crate::census::{Map, Outline};
    use crate::deck::Deck;

    #[test]
    fn no_two_positions_of_up_to_45_cards_share_a_key() {
        let mut keys = std::collections::HashSet::new();
        for cards in 1..=45 {
            let mut map = Map::new(Deck::from_valid(cards));
            while map.advance() {}
            for place in map.places {
                let game = Outline::from_word(place.outline).game();
                assert!(
                    keys.insert(key(game.piles().iter().map(|&pile| pile.into()))),
                    "{game}"
                );
            }
        }
    }
}
