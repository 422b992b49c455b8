//! Every position of a deck, with the one that follows it and its place in a picture.
//!
//! The positions that end on one cycle are a *component*. Each row of a component holds those with
//! one number of rounds to go, in the order of their successors, so no two lines cross.

mod boxes;
mod points;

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

/// A map that is being built. The work is done in small steps, so that a page keeps responding.
pub struct Map {
    deck: Deck,
    /// The cycles whose components are still to be walked.
    waiting: Vec<Vec<Outline>>,
    /// For each component in turn: its cycle in the order of play, and then row after row.
    pub places: Vec<Place>,
    /// Where the component that is being walked begins, and its first place not yet walked from.
    component: usize,
    unwalked: usize,
    /// The width of the finished components. With boxes, a unit is the room for one.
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
            component: 0,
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
                self.lay_out_component();
                let Some(cycle) = self.waiting.pop() else {
                    return false;
                };
                for (index, &outline) in cycle.iter().enumerate() {
                    self.add(outline, self.component + (index + 1) % cycle.len(), 0);
                }
            }
            self.list_predecessors();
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
    fn list_predecessors(&mut self) {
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

    /// Adds up the flows of the component just walked, and sets it to the right of the others.
    fn lay_out_component(&mut self) {
        for index in (self.component..self.places.len()).rev() {
            let place = self.places[index];
            if place.rounds > 0 {
                self.places[place.next].flow += place.flow;
            }
        }
        if self.component < self.places.len() {
            self.width += match self.is_boxed() {
                true => boxes::lay_out(&mut self.places, self.component, self.width),
                false => points::lay_out(&mut self.places, self.component, self.width),
            };
        }
        self.component = self.places.len();
    }
}

/// The places of the row that begins at `first`.
fn row_at(places: &[Place], first: usize) -> std::ops::Range<usize> {
    let same_row = |place: &&Place| place.rounds == places[first].rounds;
    first..first + places[first..].iter().take_while(same_row).count()
}

/// The rows of the component that begins at `first`, and runs to the last of the places.
fn rows_from(places: &[Place], mut first: usize) -> Vec<std::ops::Range<usize>> {
    let mut rows = Vec::new();
    while first < places.len() {
        let row = row_at(places, first);
        first = row.end;
        rows.push(row);
    }
    rows
}
