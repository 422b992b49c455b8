//! The census against the usual way: list the partitions, and memoise in a `HashMap`.

mod timing;

use bulgarian_solitaire::internal::{Census, Walk};
use std::collections::HashMap;
use timing::median;

/// A triangular deck, so that the baseline can start from its one staircase.
const STEPS: u8 = 11;
const CARDS: u8 = STEPS * (STEPS + 1) / 2;

/// Calls `visit` with every position that begins with `piles`, tallest pile first.
fn list(left: u8, most: u8, piles: &mut Vec<u8>, visit: &mut impl FnMut(&[u8])) {
    if left == 0 {
        visit(piles);
    }
    for size in (1..=most.min(left)).rev() {
        piles.push(size);
        list(left - size, size, piles, visit);
        piles.pop();
    }
}

/// The rounds that a position takes, remembering every position on its way.
fn rounds_left(piles: &[u8], known: &mut HashMap<Vec<u8>, u8>) -> u8 {
    if let Some(&rounds) = known.get(piles) {
        return rounds;
    }
    let mut next: Vec<u8> = piles.iter().filter(|&&n| n > 1).map(|n| n - 1).collect();
    next.push(piles.len() as u8);
    next.sort_unstable_by(|a, b| b.cmp(a));
    let rounds = rounds_left(&next, known) + 1;
    known.insert(piles.to_vec(), rounds);
    rounds
}

/// The number of games of each length, the usual way.
fn baseline() -> Vec<u32> {
    let mut known = HashMap::from([((1..=STEPS).rev().collect(), 0)]);
    let mut by_rounds = vec![0; usize::from(STEPS * (STEPS - 1)) + 1];
    list(CARDS, CARDS, &mut Vec::new(), &mut |piles| {
        by_rounds[usize::from(rounds_left(piles, &mut known))] += 1;
    });
    by_rounds
}

/// The crate's census, run to its end.
fn census(cards: u8) -> Census {
    let mut walk = Walk::census(cards.into()).expect("within the limit");
    while walk.advance() {}
    walk.result().clone()
}

fn main() {
    let (fast, result) = median("census of 66 cards", 51, || census(CARDS));
    let (slow, by_rounds) = median("partitions and a HashMap", 5, baseline);
    assert_eq!(result.by_rounds, by_rounds);
    let [fast_ns, slow_ns] = [fast, slow].map(|time| time * 1e9 / f64::from(result.positions));
    let ratio = slow / fast;
    println!("{fast_ns:.1} ns against {slow_ns:.0} ns a position: {ratio:.0} times as fast\n");
}
