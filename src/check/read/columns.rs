//! The other layout: each pile has a line of its own.

use super::numbers::numbers;
use super::vocabulary::{fingerprint, stem, words};
use super::{Lines, List, Text};
use crate::check::piles::Pile;

/// Neighbouring lines with the same words are a list, and each gives its last number.
pub fn in_columns(text: &Text, lines: Lines) -> Vec<List> {
    let mut blocks: Vec<(u32, Vec<Pile>)> = Vec::new();
    let mut previous = None;
    for line in lines {
        let values: Vec<Pile> = numbers(text.line(line)).map(|(_, value)| value).collect();
        let form = (values.len(), fingerprint(words(text.line(line)).map(stem)));
        // A pile's own number, if it has one, starts again with each position.
        let index = values.iter().rev().nth(1).copied();
        let goes_on = previous.is_some_and(|(its_form, its_index)| {
            its_form == form && (index.is_none() || its_index < index)
        });
        match (blocks.last_mut(), values.last()) {
            (Some((last_line, piles)), Some(&pile)) if goes_on => {
                *last_line = line;
                piles.push(pile);
            }
            (_, Some(&pile)) => blocks.push((line, vec![pile])),
            (_, None) => {}
        }
        previous = Some((form, index));
    }
    blocks.retain(|(_, piles)| piles.len() > 1);
    let as_list = |(line, piles)| List::new(line, piles);
    blocks.into_iter().map(as_list).collect()
}
