//! Numbers that stand in the same list as the piles, but are not piles.

use super::Entry;
use super::survey::List;

/// A column is recognised from at least this many lines.
const FEWEST_LINES: usize = 3;

/// Takes off a first column that counts the rounds, and a last one that adds up the cards.
pub fn split_off_columns(lists: &mut [&mut List]) {
    if lists.len() < FEWEST_LINES || lists.iter().any(|list| list.entry.piles.len() < 2) {
        return;
    }
    // The start may have no number.
    let counted = (0..2).find(|&first| is_counted(&lists[first..]));
    for list in lists.iter_mut().skip(counted.unwrap_or(usize::MAX)) {
        list.entry.round = list.entry.piles.remove(0).try_into().ok();
        list.entry.recount();
    }
    let ends_in_sum =
        |entry: &Entry| entry.piles.last().map(|&sum| 2 * i64::from(sum)) == Some(entry.total);
    let changes = lists
        .windows(2)
        .filter(|pair| pair[0].entry.sorted != pair[1].entry.sorted);
    if changes.count() + 1 >= FEWEST_LINES && lists.iter().all(|list| ends_in_sum(&list.entry)) {
        for list in lists {
            list.entry.piles.pop();
            list.entry.recount();
        }
    }
}

/// Whether the first numbers count up from 0 or 1, and the cards only add up without them.
fn is_counted(lists: &[&mut List]) -> bool {
    let first = |list: &List| i64::from(list.entry.piles[0]);
    let rises = |pair: &[&mut List]| first(pair[0]) < first(pair[1]);
    let is_next = |pair: &[&mut List]| first(pair[0]) + 1 == first(pair[1]);
    let keeps_cards = |pair: &[&mut List]| pair[0].entry.total == pair[1].entry.total;
    lists.len() >= FEWEST_LINES
        && first(lists[0]) <= 1
        && lists.windows(2).all(rises)
        && lists
            .windows(2)
            .take(2)
            .all(|pair| is_next(pair) && !keeps_cards(pair))
}
