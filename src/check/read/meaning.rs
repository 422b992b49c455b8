//! What the words around a number call it.

use super::numbers::{is_digit, numbers};
use super::vocabulary::{
    CARDS, GOALS, OTHER_COUNTS, PILES, ROUNDS, TIMES, TOTALS, is_plain_closing, is_prompt, words,
};
use crate::check::piles::Pile;
use crate::deck::Deck;
use std::ops::Range;

/// Only this many bytes on each side of a number are read, so a long line takes linear time.
const CONTEXT: usize = 200;

/// What a number after a game is.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// Its words call it this game's total of rounds, and say nothing else.
    Total,
    /// A word calls it a total or a number of rounds. It may be a record or an average.
    LikelyTotal,
    /// It is part of a name, as in `lab4`.
    InName,
    /// It is the game's number of cards or piles, a time, or an exit code.
    Explained,
    /// It is a goal, a limit or a running count. It never shows that the total is right.
    OtherCount,
    /// Nothing says what it is. It may be the total.
    Unknown,
}

/// A number in its line.
pub struct Number<'a> {
    value: Pile,
    /// The line before it and after it.
    left: &'a str,
    right: &'a str,
    /// Its own sentence before it and after it.
    before: &'a str,
    after: &'a str,
    /// The words since the last number or comma.
    label: &'a str,
    /// The word that follows it directly, if any does.
    unit: &'a str,
}

impl<'a> Number<'a> {
    /// The number at some place in a line.
    pub fn new(line: &'a str, span: Range<usize>, value: Pile) -> Self {
        let is_boundary = |&at: &usize| line.is_char_boundary(at);
        let start = (span.start.saturating_sub(CONTEXT)..).find(is_boundary);
        let end = (0..=line.len().min(span.end + CONTEXT)).rfind(is_boundary);
        let left = &line[start.unwrap_or(0)..span.start];
        let right = &line[span.end..end.unwrap_or(span.end)];
        let before = left.rsplit(['.', '!']).next().unwrap_or("");
        let after = right.split_inclusive(['.', '!', '?']).next().unwrap_or("");
        let label = before.rsplit(|mark| is_digit(mark) || mark == ',').next();
        let unit = after
            .trim_start()
            .split(|mark: char| !mark.is_alphabetic())
            .next();
        Self {
            value,
            left,
            right,
            before,
            after,
            label: label.unwrap_or(""),
            unit: unit.unwrap_or(""),
        }
    }

    /// What it is, after a game with some deck.
    pub fn meaning(&self, deck: Deck) -> Meaning {
        let is_beside_rounds = ROUNDS.are_in(self.unit) || ROUNDS.are_in(self.label);
        let is_explained = self.is_fact(deck) || TIMES.are_in(self.unit) || self.is_exit_code();
        let is_other_total = TOTALS.are_in(self.last_word())
            && self.unit.is_empty()
            && self.value != deck.cards().into();
        if self.is_in_name() {
            Meaning::InName
        } else if self.is_called_total() && !self.may_be_height(deck) {
            let is_about_this_game = is_plain_closing(self.before) && is_plain_closing(self.after);
            if is_about_this_game {
                Meaning::Total
            } else {
                Meaning::LikelyTotal
            }
        } else if is_other_total {
            Meaning::LikelyTotal
        } else if is_explained && !is_beside_rounds {
            Meaning::Explained
        } else if GOALS.are_in(self.label) || OTHER_COUNTS.are_in(self.label) {
            Meaning::OtherCount
        } else {
            Meaning::Unknown
        }
    }

    /// Whether it counts cards or piles, as in `6 piles` and `piles: 6`.
    pub fn counts_cards_or_piles(&self) -> bool {
        let is_value = self.left.trim_end().ends_with([':', '=']);
        names_cards_or_piles(self.unit) || (is_value && names_cards_or_piles(self.last_word()))
    }

    /// Whether it is inside a word. A program may have left out the space in `Rounds18`.
    fn is_in_name(&self) -> bool {
        let joined = self.left.strip_suffix(['_', '-']).unwrap_or(self.left);
        joined.ends_with(|it: char| it.is_ascii_alphabetic()) && !is_plain_closing(self.last_word())
    }

    /// Whether its sentence may say how many steps the staircase has.
    fn may_be_height(&self, deck: Deck) -> bool {
        self.unit == "steps" && !self.left.is_empty() && self.value == deck.steps().into()
    }

    /// Whether a word calls it a number of rounds, and none calls it a goal or a limit.
    fn is_called_total(&self) -> bool {
        let is_doubted = |text| is_prompt(text) || GOALS.are_in(text) || OTHER_COUNTS.are_in(text);
        let is_last = !self.after.contains(char::is_alphanumeric);
        let label_counts = ROUNDS.are_in(self.label) || self.last_word() == "count";
        let has_its_label = is_last && label_counts && !names_cards_or_piles(self.label);
        (ROUNDS.are_in(self.unit) || has_its_label)
            && !is_doubted(self.before)
            && !is_doubted(self.after)
    }

    /// The last word of its label.
    fn last_word(&self) -> &str {
        words(self.label).next_back().unwrap_or("")
    }

    /// Whether it is the true number of cards or of piles, and a word says so.
    fn is_fact(&self, deck: Deck) -> bool {
        let name = match self.unit {
            "" => self.label,
            unit => unit,
        };
        let is_cards = self.value == deck.cards().into() && CARDS.are_in(name);
        let is_piles = self.value == deck.steps().into() && PILES.are_in(name);
        is_cards || is_piles || self.is_in_range_of_sizes(deck.steps().into())
    }

    /// Whether it is an end of the staircase's sizes, as in "1 to 9".
    fn is_in_range_of_sizes(&self, steps: Pile) -> bool {
        let joins = |between: &str| {
            let is_one_word = between.trim().chars().all(char::is_alphabetic);
            is_one_word || between.trim_matches([' ', '-', '.', '…']).is_empty()
        };
        let is_first = numbers(self.right).next().is_some_and(|(span, next)| {
            // Read by itself, the "-9" of "1-9" is negative.
            (self.value, next.abs()) == (1, steps) && joins(&self.right[..span.start])
        });
        let is_last = numbers(self.left).last().is_some_and(|(span, previous)| {
            (previous, self.value) == (1, steps) && joins(&self.left[span.end..])
        });
        is_first || is_last
    }

    /// Whether it is the 0 in an IDE's last line, such as "Process finished with exit code 0".
    fn is_exit_code(&self) -> bool {
        self.value == 0 && (self.left.starts_with("process ") || self.last_word() == "code")
    }
}

/// Whether some text has a word for cards or for piles.
fn names_cards_or_piles(text: &str) -> bool {
    CARDS.are_in(text) || PILES.are_in(text)
}
