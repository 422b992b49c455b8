//! What the words around a number call it.

use super::numbers::{is_digit, numbers};
use super::vocabulary::{
    AMOUNTS, CODES, GOALS, OTHER_COUNTS, PROMPTS, ROUNDS, TIMES, is_prompt, words,
};
use crate::check::piles::Pile;
use std::ops::Range;

/// Only this many bytes on each side of a number are read, so a long line takes linear time.
const CONTEXT: usize = 200;

/// The numbers that a menu offers.
const CHOICES: Range<Pile> = 0..10;

/// What a number after a game is.
#[derive(Clone, Copy, PartialEq)]
pub enum Meaning {
    /// A word calls it the total of rounds.
    Total,
    /// It is cards, piles, a time, an exit code or a choice in a menu.
    Explained,
    /// It stands near a word for a goal or a limit. It may still be the total.
    Expected,
    /// Nothing says what it is. It may be the total.
    Unknown,
}

/// The numbers of cards and piles that are true of a game.
#[derive(Clone, Copy)]
pub struct Facts {
    pub cards: Pile,
    pub steps: Pile,
    pub cards_moved: Pile,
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

    /// What it is, after some game.
    pub fn meaning(&self, facts: Facts) -> Meaning {
        if self.is_height(facts) {
            Meaning::Explained
        } else if self.is_called_total() {
            Meaning::Total
        } else if self.is_explained(facts) && !self.is_beside_rounds() {
            Meaning::Explained
        } else if GOALS.are_in(self.label) || OTHER_COUNTS.are_in(self.label) {
            Meaning::Expected
        } else {
            Meaning::Unknown
        }
    }

    /// Whether a sentence says how many steps the staircase has.
    fn is_height(&self, facts: Facts) -> bool {
        self.unit == "steps" && !self.left.is_empty() && self.value == facts.steps
    }

    /// Whether it is surely the total, and so can be a wrong one.
    fn is_called_total(&self) -> bool {
        let is_doubted = |text| is_prompt(text) || GOALS.are_in(text) || OTHER_COUNTS.are_in(text);
        let is_last = !self.after.contains(char::is_alphanumeric);
        let label_counts = ROUNDS.are_in(self.label) || self.last_word() == "count";
        let has_its_label = is_last && label_counts && !AMOUNTS.are_in(self.label);
        (ROUNDS.are_in(self.unit) || has_its_label)
            && !is_doubted(self.before)
            && !is_doubted(self.after)
    }

    /// Whether a word for rounds is its unit, or is in its label.
    fn is_beside_rounds(&self) -> bool {
        ROUNDS.are_in(self.unit) || ROUNDS.are_in(self.label)
    }

    /// The last word of its label.
    fn last_word(&self) -> &str {
        words(self.label).next_back().unwrap_or("")
    }

    /// See [`Meaning::Explained`].
    fn is_explained(&self, facts: Facts) -> bool {
        self.is_amount(facts)
            || self.is_in_range_of_sizes(facts)
            || self.is_time()
            || CODES.are_in(self.last_word())
            || self.is_choice()
            || self.is_part_of_name()
    }

    /// Whether it is a number of cards or piles. If the word for those is neither its unit nor its
    /// whole label, as in "the piles were rearranged 53 times", the number must fit the game too.
    fn is_amount(&self, facts: Facts) -> bool {
        let after_unit = self.after.trim_start()[self.unit.len()..].trim_start();
        let has_unit = AMOUNTS.are_in(self.unit) && !after_unit.starts_with([':', '=']);
        let is_whole_label = self.unit.is_empty() && words(self.label).count() == 1;
        let has_label = is_whole_label && AMOUNTS.are_in(self.label);
        let fits_game = [facts.cards, facts.steps, facts.cards_moved].contains(&self.value);
        has_unit || has_label || (fits_game && AMOUNTS.are_in(self.before))
    }

    /// Whether it is an end of the staircase's sizes, as in "1 to 9".
    fn is_in_range_of_sizes(&self, facts: Facts) -> bool {
        let joins = |between: &str| {
            let is_one_word = between.trim().chars().all(char::is_alphabetic);
            is_one_word || between.trim_matches([' ', '-', '.', '…']).is_empty()
        };
        let is_first = numbers(self.right).next().is_some_and(|(span, next)| {
            (self.value, next) == (1, facts.steps) && joins(&self.right[..span.start])
        });
        let is_last = numbers(self.left).last().is_some_and(|(span, previous)| {
            (previous, self.value) == (1, facts.steps) && joins(&self.left[span.end..])
        });
        is_first || is_last
    }

    /// Whether it has a unit of time, or is part of a date or of the time of day.
    fn is_time(&self) -> bool {
        const MARKS: [char; 2] = [':', '-'];
        let follows_digit = self
            .left
            .strip_suffix(MARKS)
            .is_some_and(|it| it.ends_with(is_digit));
        let precedes_digit = self
            .right
            .strip_prefix(MARKS)
            .is_some_and(|it| it.starts_with(is_digit));
        TIMES.are_in(self.unit) || follows_digit || precedes_digit
    }

    /// Whether it is a choice in a menu: after "press" or a question, or as in `1) Again`.
    fn is_choice(&self) -> bool {
        let line_start = self.left.trim_start_matches([' ', '[', '(']);
        let begins_item = |text: &str| {
            text.trim_start()
                .starts_with(['.', ')', ']', ':', '=', '-'])
        };
        let is_in_items = match line_start {
            "" => begins_item(self.right) && words(self.right).next().is_some(),
            _ => line_start.starts_with(is_digit) && begins_item(self.right),
        };
        let has_others = self.left.contains(is_digit)
            || words(self.right).next().is_some()
            || self.right.contains(is_digit);
        let follows_question = self.left.contains('?') && has_others;
        CHOICES.contains(&self.value)
            && (PROMPTS.are_in(self.before) || follows_question || is_in_items)
    }

    /// Whether it is part of a path, of a shell's prompt, or of a code such as `0x0`.
    fn is_part_of_name(&self) -> bool {
        let joined = self.left.rsplit(' ').next().unwrap_or("");
        let is_in_path = joined.contains(['\\', '@', '~']) || joined.starts_with('/');
        let is_in_word = joined.ends_with(char::is_alphabetic);
        let is_in_prompt = is_in_word && self.right.trim_end().ends_with(['$', '%', '#', '>']);
        let is_in_code = joined.ends_with("0x") || (self.value == 0 && self.right.starts_with('x'));
        is_in_path || is_in_prompt || is_in_code
    }
}
