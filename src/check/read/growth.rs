//! A deal that is printed as it grows. Only its last line is a position.

use super::Entry;
use super::survey::List;

/// A chain of growing lists that is shorter than this must begin with one or two piles.
const SHORTEST_CHAIN: usize = 3;

/// Drops the unfinished deals. `cards` is the deck that the program most likely meant to deal.
pub fn drop_unfinished_deals(lists: &mut Vec<List>, cards: i64) {
    let entries: Vec<&Entry> = lists
        .iter()
        .filter(|list| list.is_list())
        .map(|list| &list.entry)
        .collect();
    let mut is_kept = Vec::new();
    while let Some(rest @ [first, ..]) = entries.get(is_kept.len()..) {
        let grows = |pair: &&[&Entry]| first.total != cards && deals_on(pair[0], pair[1], cards);
        let unfinished = rest.windows(2).take_while(grows).count();
        let begins_small = first.sorted.len() <= 2 || unfinished + 1 >= SHORTEST_CHAIN;
        // A program whose rounds only ever add cards has lists that grow too, up to its last line.
        let ends_in_deal = unfinished + 1 < rest.len() || rest[unfinished].total == cards;
        is_kept.resize(is_kept.len() + unfinished, !(begins_small && ends_in_deal));
        is_kept.push(true);
    }
    let mut is_kept = is_kept.into_iter();
    lists.retain(|list| !list.is_list() || is_kept.next() == Some(true));
}

/// Whether the second list is the first with more cards dealt. Past the deck, a wrong round is
/// likelier, unless just one pile is added.
fn deals_on(old: &Entry, new: &Entry, cards: i64) -> bool {
    let adds_a_pile = new.sorted.len() == old.sorted.len() + 1;
    let mut pairs = old.sorted.iter().zip(&new.sorted);
    let is_within = old.sorted.len() <= new.sorted.len() && pairs.all(|(old, new)| old <= new);
    old.total < new.total && is_within && (old.total != cards || adds_a_pile)
}
