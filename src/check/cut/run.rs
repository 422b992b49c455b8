//! One game in a program's output.

use crate::check::piles::{Key, is_attempt, key};
use crate::check::read::{Lines, List};
use crate::fate::Fate;
use crate::game::Solitaire;

/// A position that is not the next one is recognised only in this many rounds from the start.
const KNOWN_ROUNDS: u32 = 1000;

/// A right program may print a position again this many times: as it is, and sorted.
pub const REPRINTS: usize = 2;

/// One game, as far as it is right.
pub struct Run<'a> {
    /// From its first position to the next run's.
    pub lines: Lines,
    /// The true game from its first position.
    pub start: Solitaire,
    /// How that game ends.
    pub fate: Fate,
    /// The key of each round of that game.
    keys: Vec<Key>,
    /// The right positions. There is at least one.
    pub positions: Vec<&'a List>,
    /// The round of the last of those, counted from the first.
    pub round: u32,
    /// How many of those directly follow the one before.
    pub links: u32,
    /// Whether a list after those had the next number, and other piles.
    pub has_gone_wrong: bool,
    /// The other lists between right positions.
    pub between: Others<'a>,
    /// The other lists after the last right position.
    pub after: Others<'a>,
}

/// Lists that are not a new round.
#[derive(Default)]
pub struct Others<'a> {
    /// The same position again.
    pub repeats: Vec<&'a List>,
    /// Lists that the game does not explain.
    pub strays: Vec<&'a List>,
}

impl<'a> Run<'a> {
    /// Starts a run at a list that is a position.
    pub(super) fn new(first: &'a List, end: u32) -> Self {
        let piles = first.piles.iter().filter(|&&pile| pile > 0);
        let start = Solitaire::from_valid(piles.map(|&pile| pile as u32).collect());
        let fate = start.fate();
        let mut game = start.clone();
        let mut keys = Vec::new();
        for _ in 0..KNOWN_ROUNDS.min(fate.rounds + fate.period) {
            keys.push(key(game.piles().iter().map(|&pile| pile.into())));
            game.round();
        }
        Self {
            lines: first.line..end,
            start,
            fate,
            keys,
            positions: vec![first],
            round: 0,
            links: 0,
            has_gone_wrong: false,
            between: Others::default(),
            after: Others::default(),
        }
    }

    /// The first position.
    pub fn first(&self) -> &'a List {
        self.positions[0]
    }

    /// The last right position.
    pub fn last(&self) -> &'a List {
        self.positions[self.positions.len() - 1]
    }

    /// Whether the last right position is at the end of the game.
    pub fn has_ended(&self) -> bool {
        self.round >= self.fate.rounds
    }

    /// Whether the game ends on a staircase, and not on a longer cycle.
    pub fn ends_on_staircase(&self) -> bool {
        self.fate.period == 1
    }

    /// Whether the first stray looks like a round.
    pub fn has_attempt(&self) -> bool {
        let stray = self.after.strays.first();
        stray.is_some_and(|it| is_attempt(&self.last().piles, &it.piles))
    }

    /// The round of the true game that has the piles with this key, if any has.
    pub fn round_of(&self, key: Key) -> Option<u32> {
        let round = self.keys.iter().position(|&it| it == key);
        round.map(|round| round as u32)
    }

    /// Adds the right position of so many rounds later.
    pub(super) fn advance(&mut self, list: &'a List, rounds: u32) {
        self.between.repeats.append(&mut self.after.repeats);
        self.between.strays.append(&mut self.after.strays);
        self.positions.push(list);
        self.round += rounds;
        self.links += u32::from(rounds == 1);
    }

    /// Whether the run is only a stray list before the real start, such as piles that were
    /// mistyped.
    pub(super) fn is_noise_before(&self, deal: &List) -> bool {
        let first = self.first();
        let is_a_deal = first.cards == deal.cards && (first.is_start || first.shape == deal.shape);
        self.round == 0 && !is_a_deal && !self.has_attempt()
    }
}
