//! Finding right rounds among numbers that were not read as lists.
//!
//! Copying changes a text: it adds line numbers, or breaks long lines. And a program may print each
//! pile's index beside it. The search here ignores all that stands between the numbers, and looks for
//! neighbours that add up to the deck.

use super::numbers::numbers;
use super::vocabulary::{GOALS, words};
use super::{List, Text};
use crate::check::piles::{Key, Pile, key, next_round};
use std::collections::{BTreeMap, BTreeSet};

/// Such changes show all through a text, so only its beginning is searched.
const SEARCHED_BYTES: usize = 30_000;

/// A position is looked for in no more pieces than this, which keeps the time linear.
const MOST_PIECES: usize = 50;

/// So many right rounds in a row are no accident. A text has so many neighbours that five can be.
const SURE_ROUNDS: u32 = 6;

/// The beginning of some lines, without those that say what a tester expects.
pub fn sample_of(lines: &[String]) -> Vec<String> {
    let mut bytes = 0;
    let first = lines.iter().take_while(|line| {
        bytes += line.len() + 1;
        bytes <= SEARCHED_BYTES
    });
    first
        .filter(|line| !words(line).next().is_some_and(|it| GOALS.are_in(it)))
        .cloned()
        .collect()
}

/// Whether the beginning of a text shows right rounds of so many cards that are not among the lists
/// that were read. If each of those fills its brackets, there is no other way to read them.
pub fn has_unread_round(text: &Text, lists: &[Vec<List>], cards: u32) -> bool {
    let fills_brackets = |list: &List| {
        let rest = &text.line(list.line)[list.rest.clone()];
        list.numbers_on_line.is_none() && rest.trim_start_matches([' ', ',']).starts_with(']')
    };
    let has_bracket_for_each_pile = text.separator.contains(']');
    if !has_bracket_for_each_pile && lists.iter().flatten().all(fills_brackets) {
        return false;
    }
    let mut read = BTreeSet::new();
    read.extend(lists.iter().flatten().map(|list| list.key));
    let cards = cards.into();
    let numbers_on = |line: &str| Vec::from_iter(numbers(line).map(|(_, value)| value));
    let within_lines = |lines: &mut dyn Iterator<Item = Vec<Pile>>| {
        let single = |line: Vec<Pile>| Vec::from_iter(line.into_iter().map(|it| vec![it]));
        Vec::from_iter(lines.flat_map(|line| positions_in(&single(line), cards)))
    };
    let every_second = |skipped: usize| {
        let of_line = |line: &String| {
            numbers_on(line)
                .into_iter()
                .rev()
                .skip(skipped)
                .step_by(2)
                .collect()
        };
        within_lines(&mut text.sample.iter().map(of_line))
    };
    // Across lines only whole groups count: the end of one round and the beginning of the next also
    // follow the rule.
    let groups = text.sample.iter().flat_map(|line| text.groups_in(line));
    let readings = [
        positions_in(&Vec::from_iter(groups.map(|it| it.values)), cards),
        within_lines(&mut text.sample.iter().map(|line| numbers_on(line))),
        within_lines(&mut unwrapped(&text.sample).lines().map(numbers_on)),
        every_second(0),
        every_second(1),
    ];
    readings
        .iter()
        .any(|positions| has_unread_in_a_game(positions, &read))
}

/// Some lines as one text, with no break after those that fill the width. It may split a number.
fn unwrapped(lines: &[String]) -> String {
    let width = lines.iter().map(|line| line.chars().count()).max();
    let end = |line: &str| {
        if Some(line.chars().count()) == width {
            ""
        } else {
            "\n"
        }
    };
    lines.iter().flat_map(|line| [line, end(line)]).collect()
}

/// The positions that neighbouring pieces make, where they add up to so many cards. A lone number is
/// none: it may be the size of the deck.
fn positions_in(pieces: &[Vec<Pile>], cards: Pile) -> Vec<Vec<Pile>> {
    let position_at = |at: usize| {
        let mut piles = Vec::new();
        for piece in pieces[at..].iter().take(MOST_PIECES) {
            piles.extend(piece);
            match piles.iter().try_fold(0, |sum: Pile, &pile| {
                sum.checked_add(pile).filter(|_| pile >= 0)
            })? {
                sum if sum < cards => {}
                sum => return (sum == cards && !piles.contains(&cards)).then_some(piles),
            }
        }
        None
    };
    (0..pieces.len()).filter_map(position_at).collect()
}

/// Whether some of these positions, in their order, are a game of which not all was read.
fn has_unread_in_a_game(positions: &[Vec<Pile>], read: &BTreeSet<Key>) -> bool {
    // For a position that may come next: the rounds that lead to it, and whether any was not read.
    let mut games = BTreeMap::new();
    let mut is_any_read = false;
    positions.iter().any(|piles| {
        let (own, next) = (key(piles.iter().copied()), key(next_round(piles)));
        let (rounds, has_unread) = games.get(&own).copied().unwrap_or((0, false));
        let is_read = read.contains(&own);
        is_any_read |= is_read && next != own;
        // One position may be an accident at either end of the rounds that were read. So it counts
        // only if it follows a round or is the first of the text, and if a round follows it or it is the end.
        let is_unread = !is_read && (rounds > 0 || !is_any_read);
        if next != own {
            games.insert(next, (rounds + 1, has_unread || is_unread));
        }
        rounds >= SURE_ROUNDS && (has_unread || (is_unread && next == own))
    })
}
