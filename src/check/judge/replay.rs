//! Playing the game beside the output, for as long as the two agree.

use super::gaps::bridge;
use crate::check::read::{Entry, Reading, sorted};
use crate::deck::Deck;
use crate::fate::Fate;
use crate::game::Solitaire;
use crate::mistake::signed;

/// A round that is shown half done must be shown finished within this many lists.
const WORKING_LINES: usize = 4;

/// One position of the game, and the lines in a row that show it.
pub struct Step<'a> {
    /// The rounds since the first position that was printed.
    pub round: u32,
    pub prints: Vec<&'a Entry>,
}

impl<'a> Step<'a> {
    /// The first line that shows the position.
    pub fn first(&self) -> &'a Entry {
        self.prints[0]
    }

    /// The last line that shows it.
    pub fn last(&self) -> &'a Entry {
        self.prints[self.prints.len() - 1]
    }

    /// The number that labels it last.
    pub fn label(&self) -> Option<u32> {
        self.prints.iter().rev().find_map(|entry| entry.round)
    }

    /// The position, with its piles in the order printed.
    pub fn game(&self) -> Solitaire {
        let piles = self.first().piles.iter().filter(|&&pile| pile > 0);
        Solitaire::from_valid(piles.map(|&pile| pile as u32).collect())
    }
}

/// The part of the output that follows the rule.
pub struct Replay<'a> {
    pub reading: &'a Reading,
    /// Never empty.
    pub steps: Vec<Step<'a>>,
    pub deck: Deck,
    pub fate: Fate,
    /// The position that follows the last step, largest pile first.
    pub expected: Vec<i32>,
    /// The lists from the first position that does not follow the rule. Empty if all do.
    pub rest: &'a [Entry],
}

impl<'a> Replay<'a> {
    /// Follows the game from the first list, which is this position.
    pub fn new(reading: &'a Reading, start: &Solitaire) -> Self {
        let mut replay = Self {
            reading,
            steps: Vec::new(),
            deck: start.deck(),
            fate: start.fate(),
            expected: Vec::new(),
            rest: &[],
        };
        replay.add_step(0, &reading.entries[0]);
        replay.follow(&reading.entries);
        replay
    }

    /// Takes each later list as a reprint, the next step, or a stray, up to a wrong position.
    fn follow(&mut self, entries: &'a [Entry]) {
        let last_sure = entries.iter().rposition(|it| it.is_sure).unwrap_or(0);
        let has_the_deck = |it: &Entry| it.total == entries[0].total && it.piles.len() > 1;
        let final_list = entries.iter().rposition(has_the_deck);
        for (index, entry) in entries.iter().enumerate().skip(1) {
            let (last, round) = (self.steps.len() - 1, self.last().round);
            let may_be_final = Some(index) == final_list && index > last_sure;
            // A banner of 1 to 9 in mid-game must not be taken for the last round.
            let may_be_banner = !entry.is_sure && index < last_sure && entry.is_staircase();
            if entry.sorted == self.last().first().sorted {
                self.steps[last].prints.push(entry);
            } else if entry.sorted == self.expected && !may_be_banner {
                self.add_step(round.saturating_add(1), entry);
            } else if !(entry.is_sure || may_be_final) || self.is_working(&entries[index..]) {
                continue;
            } else if let Some(rounds) = bridge(self, entry, index >= last_sure) {
                self.add_step(round.saturating_add(rounds), entry);
            } else if entry.is_sure {
                return self.break_at(entries, index);
            }
        }
    }

    /// Moves on to a position that follows the rule.
    fn add_step(&mut self, round: u32, entry: &'a Entry) {
        let prints = vec![entry];
        self.steps.push(Step { round, prints });
        let mut next = self.last().game();
        next.round();
        self.expected = sorted(signed(&next).into_iter());
    }

    /// Whether the first list shows a round half done, with the cards taken but not yet put down.
    fn is_working(&self, entries: &[Entry]) -> bool {
        let mut coming = entries.iter().take(WORKING_LINES);
        let taken = self.last().first().sorted.iter().map(|pile| pile - 1);
        coming.any(|entry| entry.sorted == self.expected) && entries[0].sorted == sorted(taken)
    }

    /// Ends the replay at a wrong position, or at an earlier printing of it under another label.
    fn break_at(&mut self, entries: &'a [Entry], index: usize) {
        let since = entries.partition_point(|entry| entry.line < self.last().last().line);
        let first = (since..index).find(|&at| entries[at].sorted == entries[index].sorted);
        self.rest = &entries[first.unwrap_or(index)..];
    }

    /// The last position that follows the rule.
    pub fn last(&self) -> &Step<'a> {
        &self.steps[self.steps.len() - 1]
    }

    /// The position before that one.
    pub fn before_last(&self) -> Option<&Step<'a>> {
        self.steps.iter().nth_back(1)
    }

    /// The last line that shows the last position.
    pub fn last_line(&self) -> u32 {
        self.last().last().last_line
    }

    /// The rounds from the last position until the game is over.
    pub fn rounds_left(&self) -> u32 {
        self.fate.rounds.saturating_sub(self.last().round)
    }

    /// The line on which a stack trace follows the last position.
    pub fn crash(&self) -> Option<u32> {
        let mut lines = self.reading.crashes.iter().copied();
        lines.find(|&line| line > self.last_line())
    }

    /// How many rounds the labels put between the last position and a list.
    pub fn labelled_rounds_to(&self, entry: &Entry) -> Option<u32> {
        let unlabelled_start = (self.steps.len() == 1).then_some(0);
        let from = self.last().label().or(unlabelled_start)?;
        entry.round?.checked_sub(from)
    }
}
