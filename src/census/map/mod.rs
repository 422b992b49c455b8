//! Every position of a deck, with the one that follows it and its place in a picture.
//!
//! The positions that end on one cycle are a *river*. Each row of a river holds those with one
//! number of rounds to go, in the order of their successors, so no two lines cross.

mod boxes;
mod streams;

use super::count_positions;
use super::cycles::{cycles, entrances};
use super::outline::Outline;
use crate::deck::Deck;

/// The largest deck that is mapped: 451,276 positions, each of whose outlines fits 64 bits.
pub const MAX_MAPPED_CARDS: u32 = 55;

/// Up to this deck, every position has the same room, for a labelled box.
const MAX_BOXED_CARDS: u32 = 21;

/// Positions whose predecessors one call of [`Map::advance`] lists: under a millisecond's work.
const PLACES_PER_ADVANCE: usize = 4096;

/// A position on the map.
#[derive(Clone, Copy)]
pub struct Place {
    /// The position, as [`Outline::bits`].
    pub outline: u64,
    /// Where in the map the next position is.
    pub next: usize,
    /// The rounds left until the game is over.
    pub rounds: u32,
    /// How many games pass through it, its own included. On a cycle, only those that enter there.
    pub flow: u32,
    /// Its distance from the map's left edge.
    pub x: f32,
}

/// A map in the making. It goes in small steps, so that a page stays alive meanwhile.
pub struct Map {
    deck: Deck,
    /// The cycles whose rivers are still to be walked.
    waiting: Vec<Vec<Outline>>,
    /// River by river: a cycle in the order of play, and then row after row.
    pub places: Vec<Place>,
    /// Where the river that is being walked begins, and its first place not yet walked from.
    river: usize,
    unwalked: usize,
    /// The width of the finished rivers. With boxes, a unit is the room for one.
    pub width: f32,
}

impl Map {
    /// Begins the map of a deck of at most [`MAX_MAPPED_CARDS`].
    pub fn new(deck: Deck) -> Self {
        assert!(deck.cards() <= MAX_MAPPED_CARDS);
        Self {
            deck,
            waiting: cycles(deck),
            places: Vec::with_capacity(count_positions(deck.cards() as usize) as usize),
            river: 0,
            unwalked: 0,
            width: 0.0,
        }
    }

    /// Whether every position has room for a labelled box.
    pub fn is_boxed(&self) -> bool {
        self.deck.cards() <= MAX_BOXED_CARDS
    }

    /// Does a little of the work, and tells whether more is left.
    pub fn advance(&mut self) -> bool {
        for _ in 0..PLACES_PER_ADVANCE {
            if self.unwalked == self.places.len() {
                self.lay_out_river();
                let Some(cycle) = self.waiting.pop() else {
                    return false;
                };
                for (index, &outline) in cycle.iter().enumerate() {
                    self.add(outline, self.river + (index + 1) % cycle.len(), 0);
                }
            }
            self.walk_upstream();
        }
        true
    }

    /// The share of the deck's positions that have been found.
    pub fn progress(&self) -> f64 {
        self.places.len() as f64 / self.places.capacity() as f64
    }

    /// Lists a position.
    fn add(&mut self, outline: Outline, next: usize, rounds: u32) {
        self.places.push(Place {
            outline: outline.bits() as u64,
            next,
            rounds,
            flow: 1,
            x: 0.0,
        });
    }

    /// Lists the predecessors of one more place.
    fn walk_upstream(&mut self) {
        let place = self.places[self.unwalked];
        let outline = Outline::from_word(place.outline);
        let predecessors = match place.rounds {
            0 => entrances(outline),
            _ => outline.predecessors(),
        };
        for predecessor in predecessors {
            self.add(predecessor, self.unwalked, place.rounds + 1);
        }
        self.unwalked += 1;
    }

    /// Adds up the flows of the river just walked, and sets it to the right of the others.
    fn lay_out_river(&mut self) {
        for index in (self.river..self.places.len()).rev() {
            let place = self.places[index];
            if place.rounds > 0 {
                self.places[place.next].flow += place.flow;
            }
        }
        if self.river < self.places.len() {
            self.width += match self.is_boxed() {
                true => boxes::lay_out(&mut self.places, self.river, self.width),
                false => streams::lay_out(&mut self.places, self.river, self.width),
            };
        }
        self.river = self.places.len();
    }
}

/// The places of the row that begins at `first`.
fn row_at(places: &[Place], first: usize) -> std::ops::Range<usize> {
    let same_row = |place: &&Place| place.rounds == places[first].rounds;
    first..first + places[first..].iter().take_while(same_row).count()
}

/// The rows of the river that begins at `first`, and runs to the last of the places.
fn rows_from(places: &[Place], mut first: usize) -> Vec<std::ops::Range<usize>> {
    let mut rows = Vec::new();
    while first < places.len() {
        let row = row_at(places, first);
        first = row.end;
        rows.push(row);
    }
    rows
}
