//! One game in a program's output.

use crate::check::order::Order;
use crate::check::piles::{Key, is_attempt, key, without_zeros};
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
    /// Whether the first of those is the start that the program was given.
    pub has_given_start: bool,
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
    pub(super) fn new(first: &'a List, lines: Lines, given: Option<&List>) -> Self {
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
            lines,
            start,
            fate,
            keys,
            positions: vec![first],
            has_given_start: given.is_some_and(|it| it.key == first.key),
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

    /// The first position that the program printed.
    pub fn first_printed(&self) -> Option<&'a List> {
        self.positions.iter().copied().find(|it| it.is_printed())
    }

    /// The last right position.
    pub fn last(&self) -> &'a List {
        self.positions[self.positions.len() - 1]
    }

    /// The right positions, and the lists that repeat them.
    pub fn right_lists(&self) -> Vec<&'a List> {
        [
            &self.positions[..],
            &self.between.repeats,
            &self.after.repeats,
        ]
        .concat()
    }

    /// The line of one of its positions. For a start that is not printed, that is its first line.
    pub fn line_of(&self, list: &List) -> u32 {
        list.line.max(self.lines.start)
    }

    /// Its lines after one of its positions.
    pub fn lines_after(&self, list: &List) -> Lines {
        (list.line + 1).max(self.lines.start)..self.lines.end
    }

    /// Whether it has only a start that was given, and the output has shown nothing of that game.
    pub fn is_only_given(&self) -> bool {
        !self.last().is_printed() && self.after.repeats.is_empty()
    }

    /// Each order of the piles that all its rounds are printed in.
    pub fn orders(&self) -> Vec<Order> {
        // A line such as "Final" may have an order of its own.
        let shape = self.positions[self.positions.len() / 2].shape;
        let is_link = |pair: &&[&List]| pair[0].next == Some(pair[1].key) && pair[1].shape == shape;
        let fits = |order: &Order| {
            let mut links = self.positions.windows(2).filter(is_link);
            links.all(|pair| order.round(&pair[0].piles) == without_zeros(&pair[1].piles))
        };
        Order::ALL.into_iter().filter(fits).collect()
    }

    /// Whether the last right position is at the end of the game.
    pub fn has_ended(&self) -> bool {
        self.round >= self.fate.rounds
    }

    /// Whether the game ends on a staircase, and not on a longer cycle.
    pub fn ends_on_staircase(&self) -> bool {
        self.fate.period == 1
    }

    /// Whether the last right position is the staircase.
    pub fn is_at_staircase(&self) -> bool {
        self.has_ended() && self.ends_on_staircase()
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

    /// Whether the run is no game, but only a list before the real start: piles that were mistyped,
    /// or a banner that names the goal.
    pub(super) fn is_noise_before(&self, deal: &List) -> bool {
        let first = self.first();
        let may_be_a_deal = first.cards == deal.cards || first.is_start;
        let is_noise = !may_be_a_deal || (first.is_staircase() && first.shape != deal.shape);
        self.round == 0 && (is_noise || self.is_only_given()) && !self.has_attempt()
    }
}
