//! The usual layout: the piles of a position are on one line.

use super::numbers::{Group, is_digit, numbers};
use super::vocabulary::{fingerprint, is_gap, names_goal, names_start, stem, words};
use super::{Lines, List, Text};
use crate::check::piles::{Pile, most_common};
use std::collections::BTreeMap;

/// The first so many lists show whether one of their columns counts the rounds.
const SAMPLE: usize = 5;

/// Rule 1: A lone number is never a position.
///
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

/// The lists on some lines, but for those that a label calls expected.
pub fn in_rows(text: &Text, lines: Lines) -> Vec<List> {
    let mut lists = Vec::new();
    let mut heading = "";
    let mut follows_gap = false;
    // An endless program repeats its labels, so each is looked up only once.
    let mut known_labels = BTreeMap::new();
    for (line, own) in text.filled(lines) {
        follows_gap |= is_gap(own);
        let mut groups = text.groups(line);
        groups.retain(|group| is_list(group, own));
        // Beside a list in brackets, other numbers are its label, as in a table.
        let is_bracketed = |group: &Group| own[..group.span.start].trim_end().ends_with('[');
        let has_brackets = groups.iter().any(is_bracketed);
        if has_brackets {
            groups.retain(is_bracketed);
        }
        let numbers_on_line = (!has_brackets).then(|| numbers(own).count());
        let mut label_start = 0;
        for (at, Group { span, values }) in groups.iter().enumerate() {
            let mut label = own[label_start..span.start].to_owned();
            if at == 0 && words(&label).next().is_none() {
                label.insert_str(0, heading);
            }
            label_start = span.end;
            let next_start = groups.get(at + 1).map_or(own.len(), |it| it.span.start);
            let entry = known_labels.entry(fingerprint(label.split(is_digit)));
            let read_label = || (names_start(&label), names_goal(&label));
            let (is_start, is_expected) = *entry.or_insert_with(read_label);
            let mut list = List::new(line, values.clone());
            list.number = numbers(&label).last().map(|(_, number)| number);
            list.is_start = is_start && list.number.unwrap_or(0) == 0;
            list.rest = span.end..next_start;
            list.shape = shape_of(&label, &own[list.rest.clone()]);
            list.numbers_on_line = numbers_on_line;
            list.follows_gap = std::mem::take(&mut follows_gap);
            lists.extend((!is_expected).then_some(list));
        }
        let is_heading = groups.is_empty() && own.trim_end().ends_with(':');
        heading = if is_heading { own } else { "" };
    }
    remove_round_column(&mut lists);
    lists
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
