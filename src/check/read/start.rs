//! Finding where the game begins, which is often on a line unlike the rounds.

use super::Entry;
use super::survey::List;
use crate::deck::Deck;

/// The start is looked for past this many lists that do not lead to the game.
const MOST_SKIPPED: usize = 20;

/// Marks the start, which often has a label of its own, and any round between it and the rest.
pub fn choose_start(lists: &mut [List], cards: i64) {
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
    let could_be_dealt = !entry.has_negative() && !entry.is_staircase();
    // Before a game of the right deck, another total is likelier to be input that was refused.
    let is_named = entry.is_start && (first_round.total != cards || first_round.round.is_some());
    (has_the_deck && could_be_dealt) || is_named
}

/// Where no shape recurs and only a start is marked, marks a first round that follows it.
pub fn choose_first_round(lists: &mut [List]) {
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

/// Drops what comes before the game: before the first sure position, or before earlier lists
/// that lead to it, which are then sure too.
pub fn drop_opening(entries: &mut Vec<Entry>, cards: i64) {
    let mut first = entries
        .iter()
        .position(|entry| entry.is_sure)
        .unwrap_or(entries.len());
    while let Some(later) = entries.get(first) {
        let mut recent = (0..first).rev().take(MOST_SKIPPED);
        let Some(earlier) = recent.find(|&at| comes_before(&entries[at], later, cards)) else {
            break;
        };
        entries[earlier].is_sure = true;
        first = earlier;
    }
    entries.drain(..first);
}

/// Whether a list is the same position as a later one, or the position before it.
fn comes_before(entry: &Entry, later: &Entry, cards: i64) -> bool {
    // A banner of 1 to 9, the size of the deck or a command line can fit by chance.
    let has_likely_total = entry.total == cards || later.total != cards;
    let is_likely = entry.piles.len() > 1 && !entry.is_staircase() && has_likely_total;
    let fits = entry.sorted == later.sorted || (!later.is_start && entry.may_lead_to(later));
    (entry.is_start || is_likely) && fits
}
