//! The usual layout: the piles of a position are on one line.

use super::meaning::Number;
use super::numbers::{Group, is_digit, numbers};
use super::vocabulary::{
    fingerprint, is_gap, name_in, names_end, names_goal, names_start, names_start_of_one_pile,
    stem, words,
};
use super::{Above, Lines, List, Text};
use crate::check::piles::{Pile, has_about_the_cards, key, most_common};
use std::collections::BTreeMap;
use std::ops::Range;

/// The first so many lists show whether one of their columns counts the rounds.
const SAMPLE: usize = 5;

/// Round 1 is no further from the start than this: it may have a heading above it.
const LINES_TO_ROUND_ONE: usize = 2;

/// Whether a group is a list: several numbers, or one in square brackets that ends its line.
/// In a map such as `{0: 16, 1: 8}`, `16, 1` is not.
fn is_list(Group { span, values }: &Group, line: &str) -> bool {
    let before = line[..span.start].trim_end();
    let after = line[span.end..].trim_start();
    let is_bracketed = before.ends_with('[') && after.starts_with(']');
    match values.len() {
        1 => is_bracketed && !after.contains(char::is_alphanumeric),
        _ => !(before.ends_with(':') && after.starts_with(':')),
    }
}

/// Rule 1: A lone number is a position only if it is labelled as the start.
///
/// Or else the rule must give it: a round makes one pile of a list of ones.
fn is_lone_pile(
    text: &Text,
    line: u32,
    group: &Group,
    heading: &str,
    previous: Option<&List>,
) -> bool {
    let own = text.line(line);
    if own[group.span.end..].contains(char::is_alphanumeric) {
        return false;
    }
    let pile = List::new(line, group.values.clone());
    if previous.is_some_and(|it| it.next == Some(pile.key)) {
        return true;
    }
    let label = &own[..group.span.start];
    if !names_start_of_one_pile(if label.trim().is_empty() {
        heading
    } else {
        label
    }) {
        return false;
    }
    // In "Initial piles: 5", the 5 may count the piles. Then the next list has other cards.
    let mut later = text
        .filled(line + 1..text.last_line() + 1)
        .take(LINES_TO_ROUND_ONE);
    later.any(|(next_line, next)| {
        text.groups(next_line).iter().any(|it| {
            let is_round = has_about_the_cards(&it.values, pile.cards)
                && [it.values.len() as Pile] != group.values[..];
            is_round && is_list(it, next) && !names_start(&next[..it.span.start])
        })
    })
}

/// Whether a group is the round after a single pile, as in `[45] -> [44, 1]`.
fn is_round_of(group: &Group, next: &Group) -> bool {
    matches!(group.values[..], [pile] if pile > 2 && key([pile - 1, 1]) == key(next.values.clone()))
}

/// The groups on a line that are lists.
fn lists_on(text: &Text, line: u32, heading: &str, previous: Option<&List>) -> Vec<Group> {
    let own = text.line(line);
    let groups = text.groups(line);
    let is_position = |&(at, group): &(usize, &Group)| match groups.get(at + 1) {
        _ if is_list(group, own) => true,
        Some(next) => own[..group.span.start].ends_with('[') && is_round_of(group, next),
        None => false,
    };
    let mut lists = Vec::from_iter(
        groups
            .iter()
            .enumerate()
            .filter(is_position)
            .map(|(_, it)| it.clone()),
    );
    if lists.is_empty() {
        lists.extend(
            groups
                .last()
                .filter(|it| is_lone_pile(text, line, it, heading, previous))
                .cloned(),
        );
    }
    lists
}

/// The lists on some lines, but for those that a label calls expected. `given` is the start that
/// the program was given.
pub fn in_rows(text: &Text, lines: Lines, given: Option<&List>) -> Vec<List> {
    let mut lists: Vec<List> = Vec::new();
    let mut heading = "";
    let mut above = Above::default();
    // An endless program repeats its labels, so each is looked up only once.
    let mut known_labels = BTreeMap::new();
    for (line, own) in text.filled(lines.clone()) {
        above.has_gap |= is_gap(own);
        let mut groups = lists_on(text, line, heading, lists.last().or(given));
        if groups.is_empty() {
            above.add(own);
        }
        // Beside a list in brackets, other numbers are its label, as in a table.
        let is_bracketed = |group: &Group| own[..group.span.start].trim_end().ends_with('[');
        let has_brackets = groups.iter().any(is_bracketed);
        if has_brackets {
            groups.retain(is_bracketed);
        }
        let numbers_on_line = (!has_brackets).then(|| numbers(own).count());
        let mut label_start = 0;
        for (at, Group { span, values }) in groups.iter().enumerate() {
            let mut list = List::new(line, values.clone());
            let mut label = own[label_start..span.start].to_owned();
            if at == 0 && words(&label).next().is_none() && !heading.is_empty() {
                label.insert_str(0, heading);
                list.is_under_heading = true;
            }
            label_start = span.end;
            let next_start = groups.get(at + 1).map_or(own.len(), |it| it.span.start);
            let entry = known_labels.entry(fingerprint(label.split(is_digit)));
            let read_label = || [names_start, names_end, names_goal].map(|names| names(&label));
            let [is_start, is_end, is_expected] = *entry.or_insert_with(read_label);
            list.name = name_in(&label);
            list.is_end = is_end;
            list.number = round_number_in(&label);
            // "Start of round 3" is not the start of a game, and "Game 3 start" is.
            let is_named_last = || label.rsplit(is_digit).next().is_some_and(names_start);
            list.is_start = is_start && (list.number.unwrap_or(0) == 0 || is_named_last());
            list.rest = span.end..next_start;
            list.shape = shape_of(&label, &own[list.rest.clone()]);
            list.numbers_on_line = numbers_on_line;
            list.above = std::mem::take(&mut above);
            let previous_line = lists.last().map_or(lines.start, |it| it.line);
            list.above.has_crash = text.traces(previous_line..line).next().is_some();
            lists.extend((!is_expected).then_some(list));
        }
        let is_heading = groups.is_empty() && own.trim_end().ends_with(':');
        heading = if is_heading { own } else { "" };
    }
    remove_round_column(&mut lists);
    lists
}

impl Above {
    /// Adds a line that has no list.
    fn add(&mut self, line: &str) {
        self.words = self.words.wrapping_add(fingerprint(words(line).map(stem)));
        self.number = words(line).next().and_then(|_| round_number_in(line));
    }
}

/// The last number in a label that does not count cards or piles.
fn round_number_in(label: &str) -> Option<Pile> {
    let is_no_count = |(span, value): &(_, _)| {
        !Number::new(label, Range::clone(span), *value).counts_cards_or_piles()
    };
    numbers(label)
        .filter(is_no_count)
        .last()
        .map(|(_, value)| value)
}

/// A fingerprint of the words next to a list, the marks before it, and whether it has a number.
fn shape_of(label: &str, rest: &str) -> u64 {
    let marks = label.rsplit(char::is_alphanumeric).next().unwrap_or("");
    let number = if label.contains(is_digit) { "#" } else { "" };
    let before = words(label).next_back().map_or("", stem);
    let after = words(rest).next().map_or("", stem);
    fingerprint([before, number, &marks.replace(' ', ""), "\n", after])
}

/// Takes the round's number out of the lists, where only a separator parts it from the piles.
/// It shows as a first or last number that counts from 0 or 1, which no pile of a game does.
fn remove_round_column(lists: &mut [List]) {
    let shape = most_common(lists.iter().map(|list| list.shape));
    let is_linked = |pair: &[List]| pair[0].next == Some(pair[1].key);
    if lists.windows(2).take(SAMPLE).any(is_linked) {
        return;
    }
    let is_usual = |list: &&mut List| Some(list.shape) == shape && list.piles.len() > 1;
    let rounds: Vec<&mut List> = lists.iter_mut().filter(is_usual).collect();
    let ends: [fn(&List) -> usize; 2] = [|_| 0, |list| list.piles.len() - 1];
    let counts_up = |end: &fn(&List) -> usize| {
        let column: Vec<Pile> = rounds
            .iter()
            .take(SAMPLE)
            .map(|it| it.piles[end(it)])
            .collect();
        let counts_from = |first| column.iter().zip(first..).all(|(&it, number)| it == number);
        (column.len() > 1 && counts_from(0)) || (column.len() > 2 && counts_from(1))
    };
    if let Some(end) = ends.into_iter().find(counts_up) {
        for list in rounds {
            list.number = Some(list.piles.remove(end(list)));
            list.describe_piles();
        }
    }
}
