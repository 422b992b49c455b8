//! Sorting the lists into runs, in one pass. No decision is changed afterwards.

use super::piles::{Key, is_attempt, key};
use super::read::{Lines, List};
use crate::fate::Fate;
use crate::game::Solitaire;

/// The most lists between a position and its next round.
const LOOK_AHEAD: usize = 60;

/// A position that is not the next one is recognised only in this many rounds from the start.
const KNOWN_ROUNDS: u32 = 1000;

/// A right program may print a position again this many times: as it is, and sorted.
pub const REPRINTS: usize = 2;

/// One game, as far as it is right.
pub struct Run<'a> {
    /// From its first position to the next run's.
    pub lines: Lines,
    /// The true game from its first position, and the key of each of its rounds.
    pub start: Solitaire,
    pub fate: Fate,
    keys: Vec<Key>,
    /// The right positions. There is at least one.
    pub positions: Vec<&'a List>,
    /// The round of the last of those, counted from the first.
    pub round: u32,
    /// How many of those directly follow the one before.
    pub links: u32,
    /// The other lists after the last right position, and those between right positions.
    pub after: Others<'a>,
    pub between: Others<'a>,
}

/// Lists that are not a new round.
#[derive(Default)]
pub struct Others<'a> {
    /// The same position again.
    pub repeats: Vec<&'a List>,
    /// Lists that the game does not explain.
    pub strays: Vec<&'a List>,
}

/// Whether a list's next round is among the lists that come soon after it.
fn is_linked(list: &List, ahead: &[List]) -> bool {
    let mut soon = ahead.iter().take(LOOK_AHEAD);
    !list.is_staircase() && soon.any(|it| Some(it.key) == list.next)
}

/// Whether a round makes one pile of a list. Without brackets, that is a number and is not read.
fn is_all_ones(list: &List) -> bool {
    list.piles.len() > 1 && list.piles.iter().all(|&pile| pile <= 1)
}

impl<'a> Run<'a> {
    /// Starts a run at a list that is a position.
    fn new(first: &'a List, last_line: u32) -> Self {
        let piles = first.piles.iter().filter(|&&pile| pile > 0);
        let start = Solitaire::from_valid(piles.map(|&pile| pile as u32).collect());
        let (fate, mut game, mut keys) = (start.fate(), start.clone(), Vec::new());
        for _ in 0..KNOWN_ROUNDS.min(fate.rounds + fate.period) {
            keys.push(key(game.piles().iter().map(|&pile| pile.into())));
            game.round();
        }
        Self {
            lines: first.line..last_line,
            start,
            fate,
            keys,
            positions: vec![first],
            round: 0,
            links: 0,
            after: Others::default(),
            between: Others::default(),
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

    /// Whether the first stray looks like a round.
    pub fn has_attempt(&self) -> bool {
        let stray = self.after.strays.first();
        stray.is_some_and(|it| is_attempt(&self.last().piles, &it.piles))
    }

    /// The round of the true game that has a list's piles, if any has.
    pub fn round_of(&self, list: &List) -> Option<u32> {
        let round = self.keys.iter().position(|&key| key == list.key);
        round.map(|round| round as u32)
    }

    /// Takes a list into the run, unless it is a new deal. An earlier position is a history or a
    /// summary, and is passed over with the rest of its line, which `history_line` records.
    fn take(&mut self, list: &'a List, ahead: &[List], deck: u32, history_line: &mut u32) -> bool {
        let is_next = Some(list.key) == self.last().next;
        let may_restart = self.has_ended() && self.fate.period == 1;
        let is_in_shape = [self.first().shape, self.last().shape].contains(&list.shape);
        let is_restart = may_restart && is_in_shape && is_linked(list, ahead);
        match self.round_of(list) {
            _ if list.key == self.last().key => self.after.repeats.push(list),
            _ if is_next && !(self.has_ended() && self.is_start(list)) => self.advance(list, 1),
            Some(round) if round < self.round && !is_restart => *history_line = list.line,
            Some(round) if self.follows_gap(list, round, ahead) => {
                self.advance(list, round - self.round)
            }
            _ if self.is_new_deal(list, ahead, deck) => return false,
            _ => self.after.strays.push(list),
        }
        true
    }

    /// Adds the right position of so many rounds later.
    fn advance(&mut self, list: &'a List, rounds: u32) {
        self.between.repeats.append(&mut self.after.repeats);
        self.between.strays.append(&mut self.after.strays);
        self.positions.push(list);
        self.round += rounds;
        self.links += u32::from(rounds == 1);
    }

    /// Whether a list is labelled as a start. A label that the rounds have too names no start.
    fn is_start(&self, list: &List) -> bool {
        let repeat = self.between.repeats.last();
        let repeat = repeat.filter(|it| it.key != self.first().key);
        let is_usual =
            list.shape == self.last().shape || repeat.is_some_and(|it| it.shape == list.shape);
        list.is_start && !(self.round > 0 && is_usual)
    }

    /// Whether something shows that the rounds before a later position were left out.
    fn follows_gap(&self, list: &List, round: u32, ahead: &[List]) -> bool {
        let (last, rounds) = (self.last(), round.saturating_sub(self.round));
        let is_stuck = self.after.repeats.len() > REPRINTS;
        let is_end_only = self.round == 0 && list.is_staircase() && !is_stuck;
        let skips_one_pile = rounds == 2 && is_all_ones(last);
        let is_shown = list.follows_gap || list.is_numbered_after(last, rounds);
        let is_clear = self.after.strays.is_empty() && !list.is_start && !is_linked(last, ahead);
        rounds > 0 && is_clear && (is_shown || is_end_only || skips_one_pile)
    }

    /// Whether a list that does not continue the game is the start of another run.
    fn is_new_deal(&self, list: &List, ahead: &[List], deck: u32) -> bool {
        if list.cards.is_none() || list.is_staircase() || self.is_start(list) {
            return list.cards.is_some() && self.is_start(list);
        }
        let (first, stray) = (self.first(), self.after.strays.last().copied());
        let has_its_cards = list.cards == first.cards;
        let is_like_first = has_its_cards && list.shape == first.shape;
        let is_unrelated = || !is_attempt(&stray.unwrap_or(self.last()).piles, &list.piles);
        match stray {
            _ if self.has_ended() => {
                is_linked(list, ahead) || (is_like_first && self.fate.period == 1)
            }
            _ if self.round == 0 && first.cards != Some(deck) && list.cards == Some(deck) => true,
            None => has_its_cards && is_linked(list, ahead) && is_unrelated(),
            // A wrong game has ended at a staircase, or with other cards than a deal has.
            Some(stray) => {
                let has_ended =
                    stray.is_staircase() || (has_its_cards && stray.cards != list.cards);
                has_ended && (is_like_first || is_linked(list, ahead)) && is_unrelated()
            }
        }
    }

    /// Whether the run is only a stray list before the real start, such as piles that were
    /// mistyped.
    fn is_noise_before(&self, deal: &List) -> bool {
        let first = self.first();
        let is_a_deal = first.cards == deal.cards && (first.is_start || first.shape == deal.shape);
        self.round == 0 && !is_a_deal && !self.has_attempt()
    }
}

/// The runs among the lists that end before a line. `deck` is the number of cards to expect.
/// Each run's cards are taken from `budget`, and no run starts once that is used up.
pub fn runs<'a>(lists: &'a [List], end: u32, deck: u32, budget: &mut u32) -> Vec<Run<'a>> {
    let (mut runs, mut history_line) = (Vec::<Run>::new(), 0);
    for (at, list) in lists.iter().enumerate() {
        let ahead = &lists[at + 1..];
        // A deal may be printed as it grows, and then only its next round shows that it is whole.
        let has_grown = at > 0 && list.piles[..list.piles.len() - 1] == lists[at - 1].piles;
        let has_the_deck = list.cards == Some(deck) && !list.is_staircase() && !has_grown;
        let is_deal = match runs.last_mut() {
            _ if list.line == history_line => false,
            Some(run) => !run.take(list, ahead, deck, &mut history_line),
            None => has_the_deck || list.is_start || is_all_ones(list) || is_linked(list, ahead),
        };
        if let Some(cards) = list.cards.filter(|_| is_deal) {
            runs.pop_if(|run| run.is_noise_before(list));
            if let Some(run) = runs.last_mut() {
                run.lines.end = run.lines.end.min(list.line);
            }
            *budget = budget.saturating_sub(cards);
            if *budget == 0 {
                break;
            }
            runs.push(Run::new(list, end));
        }
    }
    runs
}
