//! A list of numbers that may be a position, and what the text says about it.

use crate::game::Solitaire;
use crate::mistake::diagnose;

/// A list as the program printed it.
#[derive(Clone, Default)]
pub struct Entry {
    /// Its first and last line in the output, counted from 1.
    pub line: u32,
    pub last_line: u32,
    /// The numbers, in order, with any zeros and negatives.
    pub piles: Vec<i32>,
    /// The same without the zeros, largest first; and their sum.
    pub sorted: Vec<i32>,
    pub total: i64,
    /// The number that labels it.
    pub round: Option<u32>,
    /// Whether it must be a position of the game. Otherwise it is one only if it fits.
    pub is_sure: bool,
    /// Whether its line has the shape that the rounds have.
    pub recurs: bool,
    /// Whether its label says beyond doubt that it is the start.
    pub is_start: bool,
    /// Whether nothing stands before it on its line.
    pub is_bare: bool,
    /// Whether a tester's `Expected:` line agrees with it.
    pub is_confirmed: bool,
}

impl Entry {
    /// A list about which nothing else is known yet.
    pub fn new((line, last_line): (u32, u32), piles: &[i32], round: Option<u32>) -> Self {
        let piles = piles.to_vec();
        let mut entry = Self {
            line,
            last_line,
            piles,
            round,
            ..Self::default()
        };
        entry.recount();
        entry
    }

    /// Brings `sorted` and `total` up to date with `piles`.
    pub fn recount(&mut self) {
        self.sorted = sorted(self.piles.iter().copied());
        self.total = self.piles.iter().copied().map(i64::from).sum();
    }

    /// Whether any pile is negative.
    pub fn has_negative(&self) -> bool {
        self.sorted.last().is_some_and(|&pile| pile < 0)
    }

    /// The position that it describes, if it is one.
    pub fn game(&self) -> Option<Solitaire> {
        let piles: Vec<u32> = self.sorted.iter().map(|&pile| pile as u32).collect();
        Solitaire::new_from(&piles)
            .ok()
            .filter(|_| !self.has_negative())
    }

    /// Whether it holds each of 1 to some size once.
    pub fn is_staircase(&self) -> bool {
        self.sorted
            .iter()
            .rev()
            .zip(1..)
            .all(|(&pile, step)| pile == step)
    }

    /// The piles that are not empty, in the order printed.
    pub fn in_order(&self) -> Vec<i32> {
        self.piles
            .iter()
            .copied()
            .filter(|&pile| pile != 0)
            .collect()
    }

    /// Whether the piles are printed in order of size, either way.
    pub fn is_in_order_of_size(&self) -> bool {
        let piles = self.in_order();
        piles == self.sorted || piles.is_sorted()
    }

    /// Whether the totals are as near as one wrong round would leave them.
    pub fn has_about_as_many_cards_as(&self, other: &Self) -> bool {
        2 * self.total.abs_diff(other.total) < self.total.unsigned_abs()
    }

    /// Whether a right round, or one with a usual mistake, changes this list into the other.
    pub fn may_lead_to(&self, other: &Self) -> bool {
        // No round adds more than a pile. Testing that first keeps the cost to this list's length.
        if other.sorted.len() > self.piles.len() + 1 || other.sorted == self.sorted {
            return false;
        }
        let taken = self.sorted.iter().map(|pile| pile - 1);
        let is_right = sorted(taken.chain([self.sorted.len() as i32])) == other.sorted;
        is_right || (self.piles.len() > 1 && !diagnose(&[], &self.piles, &other.sorted).is_empty())
    }
}

/// Piles without the empty ones, largest first.
pub fn sorted(piles: impl Iterator<Item = i32>) -> Vec<i32> {
    let mut piles: Vec<i32> = piles.filter(|&pile| pile != 0).collect();
    piles.sort_unstable_by(|a, b| b.cmp(a));
    piles
}
