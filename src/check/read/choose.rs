//! Choosing the lists that are surely positions: those of the shape that recurs, and the start.
//!
//! Every other list stays a candidate, which the judge uses only if it fits the game.

use super::Entry;
use super::columns::split_off_columns;
use super::shape::main_shape;
use super::start::{choose_first_round, choose_start};
use super::survey::List;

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
            (entry.total != cards && entry.total != next.total) || entry.has_negative();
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
