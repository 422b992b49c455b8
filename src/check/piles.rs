//! Piles as a student's program has them: in any order, and perhaps empty or negative.

use crate::limits::MAX_CARDS;
use crate::random::Random;
use std::collections::BTreeMap;

/// A number that a program prints. It holds even an unsigned 64-bit number that went below 0.
pub type Pile = i128;

/// A fingerprint of some piles that ignores their order, and empty ones.
pub type Key = u64;

/// Even a wrong new pile is hardly larger than the number of piles: by this much at most.
const NEW_PILE_SLACK: Pile = 2;

/// The fingerprint of some piles.
pub fn key(piles: impl IntoIterator<Item = Pile>) -> Key {
    // One scramble is too few for sums: it gives 20 exactly twice what it gives 10.
    let print = |pile: Pile| Random::new(pile as u64).bits();
    let prints = piles.into_iter().filter(|&pile| pile != 0).map(print);
    prints.fold(0, u64::wrapping_add)
}

/// The piles after a round, in the rule's order.
pub fn next_round(piles: &[Pile]) -> impl Iterator<Item = Pile> {
    let givers = piles.iter().filter(|&&pile| pile > 0).count() as Pile;
    let left = piles.iter().filter(|&&pile| pile > 1).map(|pile| pile - 1);
    left.chain([givers])
}

/// The number of cards, if the piles are a position.
pub fn cards(piles: &[Pile]) -> Option<u32> {
    let add = |sum: u32, &pile: &Pile| sum.checked_add(pile.try_into().ok()?);
    (piles.iter().try_fold(0, add)).filter(|cards| (1..=MAX_CARDS).contains(cards))
}

/// Whether some piles have some number of cards, give or take a half, and whatever their signs.
pub fn has_about_the_cards(piles: &[Pile], wanted: Option<u32>) -> bool {
    let sizes = Vec::from_iter(piles.iter().map(|pile| pile.saturating_abs()));
    (cards(&sizes).zip(wanted)).is_some_and(|(cards, wanted)| 2 * cards.abs_diff(wanted) <= wanted)
}

/// The piles that are not empty, in their order.
pub fn without_zeros(piles: &[Pile]) -> Vec<Pile> {
    piles.iter().copied().filter(|&pile| pile != 0).collect()
}

/// The piles that hold cards, in their order: neither the empty nor the negative ones.
pub fn positive(piles: &[Pile]) -> Vec<Pile> {
    piles.iter().copied().filter(|&pile| pile > 0).collect()
}

/// How often each item occurs.
fn counts<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

/// The item that occurs most often.
pub fn most_common<T: Ord>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let most = counts(items).into_iter().max_by_key(|&(_, count)| count);
    most.map(|(item, _)| item)
}

/// Whether `after` looks like a round on `before`, though perhaps a wrong one: at least half of
/// the piles have gone down by one. A deal that is printed as it grows is no round.
pub fn is_attempt(before: &[Pile], after: &[Pile]) -> bool {
    let lowered = counts(before.iter().filter(|&&pile| pile > 1).map(|pile| pile - 1));
    let printed = counts(after.iter().copied());
    let found = |(pile, &count): (&Pile, &usize)| count.min(*printed.get(pile).unwrap_or(&0));
    let found: usize = lowered.iter().map(found).sum();
    let wanted: usize = lowered.values().sum();
    let limit = before
        .iter()
        .fold(before.len() as Pile + NEW_PILE_SLACK, |a, &b| a.max(b));
    2 * found >= wanted.max(1) && !after.starts_with(before) && after.iter().all(|&it| it <= limit)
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
