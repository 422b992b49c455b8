//! Layouts in which the piles of a position are not simply one list.

use super::{List, Output, scan, vocabulary};
use crate::check::piles::{cards, key, next_round};
use std::collections::BTreeMap;

/// How many numbers of a list may not be piles, at its front and at its back: a round's number, a
/// count of piles, a total.
const TRIMS: [(usize, usize); 5] = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0)];

/// The lists of one shape from which its trim is chosen, and the fewest that can show one.
const SAMPLE: usize = 60;
const FEWEST: usize = 4;

/// Few runs have fewer rounds than this.
const SHORTEST_RUN: usize = 16;

/// The piles that a trim leaves of a list.
fn trimmed(list: &List, (front, back): (usize, usize)) -> &[i64] {
    list.piles
        .get(front..list.piles.len().saturating_sub(back))
        .unwrap_or(&[])
}

/// Whether what a trim takes off a list is accounted for: in front a number that counts up from
/// the list before, or the count of piles, and behind the total. A wrong pile is none of those.
fn is_explained(before: &List, list: &List, trim @ (front, back): (usize, usize)) -> bool {
    let piles = trimmed(list, trim);
    let counts_up = before.piles[0].checked_add(1) == Some(list.piles[0]);
    let counts_piles = |place: usize| list.piles.get(place) == Some(&(piles.len() as i64));
    let is_front = [
        true,
        counts_up || counts_piles(0),
        counts_up && counts_piles(1),
    ][front];
    is_front && (back == 0 || list.piles.last().copied() == cards(piles).map(i64::from))
}

/// The trim under which most of some lists follow from the one before. If none do, the first
/// column is still dropped where it only counts up, and the total changes with it.
fn best_trim(sample: &[&List]) -> (usize, usize) {
    let links = |trim: (usize, usize)| {
        let follows = |pair: &&[&List]| {
            let (before, after) = (trimmed(pair[0], trim), trimmed(pair[1], trim));
            let next = key(next_round(before));
            next == key(after.iter().copied()) && next != key(before.iter().copied())
        };
        // The start, and the start of a later run, need not fit.
        let unexplained = sample
            .windows(2)
            .filter(|pair| !is_explained(pair[0], pair[1], trim));
        match unexplained.count() <= sample.len().div_ceil(SHORTEST_RUN) {
            true => sample.windows(2).filter(follows).count(),
            false => 0,
        }
    };
    let counts_up = |pair: &[&List]| pair[0].piles[0].checked_add(1) == Some(pair[1].piles[0]);
    let is_numbered = sample.len() >= FEWEST
        && sample[0].piles[0] <= 1
        && sample.windows(2).all(counts_up)
        && sample[0].cards != sample[1].cards;
    match TRIMS.into_iter().rev().max_by_key(|&trim| links(trim)) {
        Some(trim) if links(trim) >= 2 => trim,
        _ => (is_numbered.into(), 0),
    }
}

/// Takes off the lists of each shape the columns that the rule shows not to be piles.
pub fn drop_extra_columns(lists: &mut [List], lines: &[String]) {
    let mut samples: BTreeMap<u64, Vec<&List>> = BTreeMap::new();
    for list in lists.iter().filter(|list| !list.is_lone) {
        let sample = samples.entry(list.shape).or_default();
        if sample.len() < SAMPLE && sample.last().is_none_or(|last| last.key != list.key) {
            sample.push(list);
        }
    }
    let trims: BTreeMap<_, _> = samples
        .iter()
        .map(|(&shape, sample)| (shape, best_trim(sample)))
        .collect();
    for list in lists.iter_mut().filter(|list| !list.is_lone) {
        let (trim @ (front, _), start) = (trims[&list.shape], list.span.start);
        let piles = trimmed(list, trim);
        if trim == (0, 0) || piles.is_empty() {
            continue;
        }
        let text = &lines[list.line as usize - 1][list.span.clone()];
        let spans: Vec<_> = scan::numbers(text).map(|(span, _)| span).collect();
        let (piles, first) = (piles.to_vec(), list.piles[0]);
        list.span = start + spans[front].start..start + spans[front + piles.len() - 1].end;
        list.number = if front > 0 { Some(first) } else { list.number };
        list.set_piles(piles);
    }
}

/// The lists that there are if each line of a block holds one pile, as its last number.
pub fn piles_on_lines(output: &Output) -> Vec<List> {
    let mut blocks: Vec<(List, Vec<i64>)> = Vec::new();
    let mut previous: Option<(u32, u64, Option<i64>)> = None;
    for on_line in output.lists.chunk_by(|left, right| left.line == right.line) {
        let last = &on_line[on_line.len() - 1];
        let (before, after) = output.around(last);
        if !last.is_lone || vocabulary::counts_rounds(before, after) {
            blocks.extend(
                on_line
                    .iter()
                    .map(|list| (list.clone(), list.piles.clone())),
            );
            continue;
        }
        // A pile's own number, if it has one, starts again with each position.
        let is_next = previous.is_some_and(|(line, shape, number)| {
            line + 1 == last.line
                && shape == last.shape
                && (number.is_none() || number < last.number)
        });
        previous = Some((last.line, last.shape, last.number));
        match blocks.last_mut().filter(|_| is_next) {
            Some((block, piles)) => {
                piles.push(last.piles[0]);
                (block.is_lone, block.number) = (false, None);
            }
            None => blocks.push((last.clone(), last.piles.clone())),
        }
    }
    let finish = |(mut list, piles): (List, Vec<i64>)| {
        list.set_piles(piles);
        list
    };
    blocks.into_iter().map(finish).collect()
}
