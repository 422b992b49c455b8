//! Visiting every position of a deck once, backwards from its cycles, without storing them.
//!
//! A position has from none to a dozen predecessors, so a plain recursive walk spends its time on
//! mispredicted branches. This one takes a batch of positions that are equally far from the end,
//! undoes one round of each, and then drops those that have no more predecessors, none of which
//! needs a branch that is hard to predict. Taking the deepest full batch first bounds the memory.

use super::Census;
use super::cycles::{cycles, entrances};
use super::outline::Outline;
use super::sample::Sample;
use crate::deck::Deck;
use crate::error::{Error, Problem};
use crate::game::Solitaire;
use crate::limits::MAX_CENSUS_CARDS;

/// Positions in a batch. No distance from the end but the first holds twice as many.
const BATCH: usize = 256;

/// Batches in one call of [`Walk::advance`]: well under a millisecond's work.
const BATCHES_PER_ADVANCE: usize = 32;

/// A count in progress. It goes in small steps, so that it can show progress and be stopped.
pub struct Walk {
    deck: Deck,
    census: Census,
    /// By their rounds from the end, the positions that have predecessors still to visit.
    waiting: Vec<Vec<Outline>>,
    sample: Option<Sample>,
}

impl Walk {
    /// Begins counting a deck's games.
    ///
    /// # Errors
    /// If the deck is empty or past [`MAX_CENSUS_CARDS`].
    pub fn census(cards: u64) -> Result<Self, Error> {
        Ok(Self::of(countable(cards)?, None))
    }

    /// Begins looking for a fair deal among the games of exactly this many rounds.
    ///
    /// # Errors
    /// If the deck is empty or past [`MAX_CENSUS_CARDS`], or is known to have no such game.
    pub fn search(cards: u64, rounds: u32, seed: u64) -> Result<Self, Error> {
        let deck = countable(cards)?;
        match deck.longest_game().filter(|&longest| rounds > longest) {
            Some(longest) => Err(Problem::NoSuchLength(deck.cards(), longest).into()),
            None => Ok(Self::of(deck, Some((rounds, seed)))),
        }
    }

    /// Visits the cycles, and the positions one round before them. A search has rounds and a seed.
    pub(crate) fn of(deck: Deck, search: Option<(u32, u64)>) -> Self {
        let mut walk = Self {
            deck,
            census: Census::empty(deck),
            waiting: Vec::new(),
            sample: search.map(|(rounds, seed)| Sample::new(rounds, seed)),
        };
        for cycle in cycles(deck) {
            for position in cycle {
                walk.visit(0, position);
                for entrance in entrances(position) {
                    walk.visit(1, entrance);
                }
            }
        }
        walk
    }

    /// Counts one position the plain way.
    fn visit(&mut self, rounds: usize, position: Outline) {
        self.count(rounds, 1);
        if let Some(sample) = self.sample.as_mut().filter(|it| it.rounds == rounds) {
            sample.consider(position);
        } else if !position.can_undo() {
            self.census.unreachable += 1;
        } else if rounds > 0 {
            self.waiting[rounds].push(position);
        }
    }

    /// Adds to the games of one length.
    fn count(&mut self, rounds: usize, games: usize) {
        if rounds == self.waiting.len() {
            self.waiting.push(Vec::new());
            self.census.by_rounds.push(0);
        }
        self.census.by_rounds[rounds] += games as u32;
    }

    /// Does a little of the work, and tells whether more is left.
    pub fn advance(&mut self) -> bool {
        for _ in 0..BATCHES_PER_ADVANCE {
            let full = self.waiting.iter().rposition(|all| all.len() >= BATCH);
            match full.or_else(|| self.waiting.iter().position(|all| !all.is_empty())) {
                Some(rounds) => self.undo_batch(rounds),
                None => return false,
            }
        }
        true
    }

    /// Visits one more predecessor of each position in a batch.
    fn undo_batch(&mut self, rounds: usize) {
        let size = self.waiting[rounds].len().min(BATCH);
        self.count(rounds + 1, size);
        let (nearer, further) = self.waiting.split_at_mut(rounds + 1);
        let (now, before) = (&mut nearer[rounds], &mut further[0]);
        let (first, first_found) = (now.len() - size, before.len());
        before.extend(now[first..].iter_mut().map(Outline::undo));
        keep_undoable(now, first);
        match self.sample.as_mut().filter(|it| it.rounds == rounds + 1) {
            // A search does not need to visit longer games.
            Some(sample) => before.drain(..).for_each(|found| sample.consider(found)),
            None => self.census.unreachable += (size - keep_undoable(before, first_found)) as u32,
        }
    }

    /// The share of the deck's positions that have been visited.
    pub fn progress(&self) -> f64 {
        f64::from(self.census.by_rounds.iter().sum::<u32>()) / f64::from(self.census.positions)
    }

    /// The result of a finished [`Walk::census`].
    pub fn result(&self) -> &Census {
        &self.census
    }

    /// The result of a finished [`Walk::search`].
    ///
    /// # Errors
    /// If the deck has no game of that length.
    pub fn deal(&self) -> Result<Solitaire, Error> {
        let none = || Problem::NoSuchLength(self.deck.cards(), self.census.longest()).into();
        (self.sample.as_ref().and_then(Sample::chosen)).ok_or_else(none)
    }
}

/// The deck, if it is small enough to count.
fn countable(cards: u64) -> Result<Deck, Error> {
    match cards > MAX_CENSUS_CARDS.into() {
        true => Err(Problem::TooManyToCount(cards).into()),
        false => Deck::new(cards),
    }
}

/// Keeps, from `first` on, only the positions that can be undone, and tells how many those are.
fn keep_undoable(positions: &mut Vec<Outline>, first: usize) -> usize {
    let batch = &mut positions[first..];
    let mut kept = 0;
    // Copy every position, but advance only past those that are kept. Unlike `retain`, this has no
    // branch.
    for index in 0..batch.len() {
        let position = batch[index];
        batch[kept] = position;
        kept += usize::from(position.can_undo());
    }
    positions.truncate(first + kept);
    kept
}
