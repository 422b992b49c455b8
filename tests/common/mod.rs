//! What the tests share: the cases, and a plain implementation to compare with.
#![allow(dead_code, reason = "each test file uses a part of this")]

pub mod class;
pub mod command;
pub mod program;

use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::Verdict;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub fn case_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(name)
}

pub fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> =
        serde_json::from_slice(&std::fs::read(case_path(name)).unwrap()).unwrap();
    assert!(!cases.is_empty());
    cases
}

pub fn numbers(value: &Value) -> Vec<u32> {
    serde_json::from_value(value.clone()).unwrap()
}

pub fn game(piles: &[u32]) -> Solitaire {
    Solitaire::new_from(piles).unwrap()
}

/// The verdict as `correct`, `unreadable` or `round 3`.
pub fn verdict_name(verdict: Verdict) -> String {
    match verdict {
        Verdict::Wrong(fault, line) => format!("{} {line}", fault.name()),
        other => other.name().into(),
    }
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Every position of a deck, tallest pile first.
pub fn partitions(cards: u32) -> Vec<Vec<u32>> {
    fn extend(left: u32, most: u32, piles: &mut Vec<u32>, all: &mut Vec<Vec<u32>>) {
        if left == 0 {
            all.push(piles.clone());
        }
        for size in (1..=most.min(left)).rev() {
            piles.push(size);
            extend(left - size, size, piles, all);
            piles.pop();
        }
    }
    let mut all = Vec::new();
    extend(cards, cards, &mut Vec::new(), &mut all);
    all
}

pub fn sorted(piles: &[u32]) -> Vec<u32> {
    let mut piles = piles.to_vec();
    piles.sort_unstable_by(|a, b| b.cmp(a));
    piles
}

/// The rule, written apart from the crate.
pub fn next(piles: &[u32]) -> Vec<u32> {
    let rest = piles.iter().filter(|&&pile| pile > 1).map(|pile| pile - 1);
    rest.chain([piles.len() as u32]).collect()
}

/// `(rounds, period)`, found by remembering every position until one comes again.
pub fn fate_by_history(start: &[u32]) -> (u32, u32) {
    let mut seen = HashMap::new();
    let mut piles = sorted(start);
    loop {
        let round = seen.len() as u32;
        if let Some(first) = seen.insert(piles.clone(), round) {
            return (first, round - first);
        }
        piles = sorted(&next(&piles));
    }
}

/// The start of the longest game of 1 + 2 + … + `steps` cards.
pub fn longest_game(steps: u32) -> Solitaire {
    let piles: Vec<u32> = [1].into_iter().chain(1..steps).chain([steps - 1]).collect();
    game(&piles)
}
