//! Choosing the lists that are surely positions: those of the shape that recurs, and the start.
//!
//! Every other list stays a candidate, which the judge uses only if it fits the game.

use super::Entry;
use super::columns::split_off_columns;
use super::survey::List;
use crate::deck::Deck;
use std::collections::BTreeMap;

/// More stray lists than this before a game are likelier to be a layout that is not read.
const MOST_STRAYS: usize = 8;

/// Marks the lists of one run. `cards` is the deck that the program most likely meant to deal.
pub fn choose(lists: &mut [List], cards: i64) {
    let Some(shape) = main_shape(lists, cards) else {
        return;
    };
    let mut opening = lists.iter().take_while(|list| list.shape != shape);
    let has_begun = opening.any(|list| list.entry.is_start && list.entry.total == cards);
    let belongs = |list: &&mut List| list.shape == shape && is_vouched_for(list, cards);
    let mut main: Vec<&mut List> = lists.iter_mut().filter(belongs).collect();
    split_off_columns(&mut main);
    if main.len() > 2 && main.iter().all(|list| list.names_start) {
        main.iter_mut().for_each(|list| list.entry.is_start = false);
    }
    let entries: Vec<&Entry> = main.iter().map(|list| &list.entry).collect();
    let preamble = if has_begun {
        0
    } else {
        preamble(&entries, cards)
    };
    let is_numbered = are_numbered(&entries[preamble..]);
    for list in &mut main[preamble..] {
        (list.entry.is_sure, list.entry.recurs) = (true, true);
    }
    if !is_numbered {
        lists
            .iter_mut()
            .filter(|list| list.shape == shape)
            .for_each(|list| list.entry.round = None);
    }
    choose_start(lists, cards);
    choose_first_round(lists);
}

/// Whether a list of the rounds' shape must be a position. A lone number may be a menu choice or
/// a size, unless it has a round's label, or is a start or the whole deck in brackets.
fn is_vouched_for(
    List {
        entry,
        is_plausible,
        ..
    }: &List,
    cards: i64,
) -> bool {
    let is_labelled = entry.round.is_some() && (*is_plausible || !entry.is_bare);
    entry.piles.len() > 1
        || is_labelled
        || (*is_plausible && (entry.is_start || entry.total == cards))
}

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
fn main_shape(lists: &[List], cards: i64) -> Option<u64> {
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

/// Whether the numbers that label the lists count rounds.
fn are_numbered(entries: &[&Entry]) -> bool {
    let rounds: Vec<u32> = entries.iter().filter_map(|entry| entry.round).collect();
    let rise = rounds.is_sorted() && rounds.first() != rounds.last();
    (rise && 3 * rounds.len() >= entries.len()) || (rounds.len() == 1 && entries.len() <= 2)
}

/// How many lists at the front come before the game: a banner of 1 to 9, and stray lists such as
/// input that the program refused.
fn preamble(entries: &[&Entry], cards: i64) -> usize {
    let unlabelled = entries
        .iter()
        .take_while(|it| it.round.is_none() && !it.is_start)
        .count();
    let banners = entries[..unlabelled]
        .iter()
        .take_while(|entry| entry.is_staircase())
        .count();
    if banners == entries.len() {
        return 0;
    }
    let rest = &entries[banners..];
    let is_stray = |&at: &usize| {
        let (entry, next) = (rest[at], rest[at + 1]);
        let is_no_deal =
            (entry.total != cards && entry.total != next.total) || entry.sorted.last() < Some(&0);
        at + banners < unlabelled
            && is_no_deal
            && entry.sorted != next.sorted
            && !entry.may_lead_to(next)
    };
    let strays = (0..MOST_STRAYS.min(rest.len() - 1))
        .take_while(is_stray)
        .count();
    let game_follows = match rest[strays..] {
        [first, ..] if first.is_start || first.round.is_some() => true,
        [first, second, ..] => first.total == second.total || first.may_lead_to(second),
        _ => false,
    };
    banners + if game_follows { strays } else { 0 }
}

/// Marks the start, which often has a label of its own, and any round between it and the rest.
fn choose_start(lists: &mut [List], cards: i64) {
    let first = lists.iter().position(|list| list.entry.is_sure);
    let Some((opening, [rounds, ..])) = first.map(|first| lists.split_at_mut(first)) else {
        return;
    };
    let mut next = &rounds.entry;
    // `Start: 45` is one pile if the first round has nearly all of them in one pile too.
    let tallest = i64::from(next.sorted[0]);
    let is_one_pile =
        |it: &Entry| it.is_start && it.piles.len() == 1 && (0..=1).contains(&(it.total - tallest));
    let candidates = opening
        .iter_mut()
        .rev()
        .filter(|it| it.is_plausible || is_one_pile(&it.entry));
    for List { entry, .. } in candidates {
        if next.is_start {
            return;
        }
        let is_round = entry
            .round
            .is_some_and(|round| Some(round + 1) == next.round);
        entry.is_sure = is_round || is_start_of(entry, next, cards);
        match (entry.is_sure, is_round) {
            (true, true) => next = entry,
            (true, false) => return,
            (false, _) => {}
        }
    }
}

/// Whether a list must be the start, even if the first round does not follow from it.
fn is_start_of(entry: &Entry, first_round: &Entry, cards: i64) -> bool {
    let is_triangular = |it: &Entry| Deck::new(it.total as u64).is_ok_and(Deck::is_triangular);
    let is_spoilt_deck = is_triangular(entry)
        && !is_triangular(first_round)
        && entry.has_about_as_many_cards_as(first_round);
    let has_the_deck = entry.total == first_round.total || entry.total == cards || is_spoilt_deck;
    let could_be_dealt = entry.sorted.last() > Some(&0) && !entry.is_staircase();
    // Before a game of the right deck, another total is likelier to be input that was refused.
    let is_named = entry.is_start && (first_round.total != cards || first_round.round.is_some());
    (has_the_deck && could_be_dealt) || is_named
}

/// Where no shape recurs and only a start is marked, marks a first round that follows it.
fn choose_first_round(lists: &mut [List]) {
    if lists.iter().filter(|list| list.entry.is_sure).count() != 1 {
        return;
    }
    let mut rest = (lists.iter_mut().skip_while(|list| !list.entry.is_sure))
        .filter(|list| list.entry.is_sure || list.is_plausible)
        .map(|list| &mut list.entry);
    let (Some(start), Some(next)) = (rest.next(), rest.next()) else {
        return;
    };
    let is_near = start.is_start
        && start.sorted != next.sorted
        && start.has_about_as_many_cards_as(next)
        && !next.is_staircase();
    if matches!(next.round, Some(0 | 1)) || start.may_lead_to(next) || is_near {
        (start.recurs, next.recurs, next.is_sure) = (false, true, true);
    }
}
