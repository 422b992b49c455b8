//! Finding the shape of line that the rounds are printed in.

use super::Entry;
use super::survey::List;
use std::collections::BTreeMap;

/// How much the lists of one shape look like a game's rounds. Earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// The steps from list to list that keep the cards, or are a round with a usual mistake.
    rounds: usize,
    /// The steps that at least keep about as many cards.
    rough_rounds: usize,
    /// The lists that hold the deck, other than 1 to 9, which any banner may show.
    of_the_deck: usize,
    is_labelled: bool,
    is_not_a_banner: bool,
    lists: usize,
    last_line: u32,
}

impl Likeness {
    /// Measures the lists of one shape.
    fn of(entries: &[&Entry], cards: i64) -> Self {
        let moving = || entries.iter().filter(|entry| !entry.is_staircase());
        let is_round = |pair: &&[&Entry]| {
            let (old, new) = (pair[0], pair[1]);
            old.sorted != new.sorted && (old.total == new.total || old.may_lead_to(new))
        };
        let is_roughly_a_round = |pair: &&[&Entry]| {
            pair[0].sorted != pair[1].sorted && pair[0].has_about_as_many_cards_as(pair[1])
        };
        Self {
            rounds: entries.windows(2).filter(is_round).count(),
            rough_rounds: entries.windows(2).filter(is_roughly_a_round).count(),
            of_the_deck: moving().filter(|entry| entry.total == cards).count(),
            is_labelled: entries.iter().any(|it| it.round.is_some() || it.is_start),
            is_not_a_banner: moving().next().is_some(),
            lists: entries.len(),
            last_line: entries.last().map_or(0, |entry| entry.line),
        }
    }
}

/// The shape that most looks like the rounds of a game.
pub fn main_shape(lists: &[List], cards: i64) -> Option<u64> {
    let mut by_shape: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
    for (index, list) in lists.iter().enumerate().filter(|(_, list)| list.is_list()) {
        by_shape.entry(list.shape).or_default().push(index);
    }
    let is_candidate =
        |all: &&Vec<usize>| all.len() > 2 || all.iter().any(|&at| lists[at].is_plausible);
    let best = by_shape.values().filter(is_candidate).max_by_key(|all| {
        let entries: Vec<&Entry> = all.iter().map(|&at| &lists[at].entry).collect();
        Likeness::of(&entries, cards)
    })?;
    // If that shape only prints another's piles again, the other one shows a fault first.
    let middle = best[best.len() / 2];
    let list_before = |at: usize| lists[..at].iter().rfind(|list| list.is_list());
    let begins_with_reprint =
        list_before(best[0]).is_some_and(|it| it.entry.sorted == lists[best[0]].entry.sorted);
    let original = list_before(middle).filter(|_| begins_with_reprint);
    let is_reprinted = |original: &&List| {
        let (original, again) = (&original.entry, &lists[middle].entry);
        let loses_order = original.is_in_order_of_size() && !again.is_in_order_of_size();
        original.sorted == again.sorted && !loses_order
    };
    let recurs = |original: &&List| by_shape[&original.shape].len() + 1 >= best.len().max(3);
    Some(
        original
            .filter(is_reprinted)
            .filter(recurs)
            .unwrap_or(&lists[middle])
            .shape,
    )
}
