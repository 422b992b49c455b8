//! Rule 5: A pass explains the ending.
//!
//! If the true total is not printed, any number after the game may be a wrong total, in words that
//! the checker does not know. So each must be explained as something else.

use super::{Doubt, Finding, RunJudge};
use crate::check::piles::{Pile, key};
use crate::check::read::meaning::{Facts, Meaning, Number};
use crate::check::read::vocabulary::{fingerprint, words};
use crate::check::read::{Group, List, numbers};

/// The lines before the end from which it is seen what every round prints.
const USUAL_LINES: usize = 32;

/// A number that a run closes with.
#[derive(Clone, Copy)]
pub struct ClosingNumber {
    pub value: Pile,
    pub line: u32,
    pub meaning: Meaning,
}

/// A line near the end of a game, or a part of one.
struct Passage<'a> {
    line: u32,
    text: &'a str,
    /// Whether every round prints such a passage.
    is_usual: bool,
}

/// What the passages from one print statement have in common.
#[derive(PartialEq)]
struct Form {
    words: u64,
    has_number: bool,
    has_list: bool,
}

impl<'a> RunJudge<'a> {
    /// The question about a number that may be a wrong total, if the true total is not printed.
    pub(super) fn unexplained_ending(&self) -> Option<Finding> {
        if self.total().is_some() {
            return None;
        }
        let is_open =
            |it: &ClosingNumber| it.meaning != Meaning::Explained && !self.is_right(it.value);
        let ClosingNumber { value, line, .. } = self.closing_numbers(usize::MAX).find(is_open)?;
        Some(Doubt::UnexplainedNumber { value }.at(line))
    }

    /// The numbers around and after the run's last position, with what the words call them.
    pub(super) fn closing_numbers(&self, most_lines: usize) -> impl Iterator<Item = ClosingNumber> {
        let facts = self.facts();
        let passages = self.closing_passages().take(most_lines);
        passages.flat_map(move |passage| self.numbers_in(&passage, facts))
    }

    /// The other numbers that are true of the game.
    fn facts(&self) -> Facts {
        let played = &self.run.positions[..self.run.positions.len() - 1];
        let piles = played.iter().flat_map(|it| &it.piles);
        Facts {
            cards: self.run.start.cards().into(),
            steps: self.run.start.deck().steps().into(),
            cards_moved: piles.filter(|&&pile| pile > 0).count() as Pile,
        }
    }

    /// The form of a passage.
    fn form_of(&self, text: &str) -> Form {
        let groups = self.text.groups_in(text);
        Form {
            words: fingerprint(words(text)),
            has_number: !groups.is_empty(),
            has_list: groups.iter().any(|it| it.values.len() > 1),
        }
    }

    /// What follows a list on its line.
    fn rest_of(&self, list: &List) -> &'a str {
        &self.text.line(list.line)[list.rest.clone()]
    }

    /// The passages after the last position but one. Of a round, only what follows its list counts,
    /// and what every round prints before its list is left out.
    fn closing_passages(&self) -> impl Iterator<Item = Passage<'a>> {
        let run = self.run;
        let last = run.last();
        let before_last = run.positions[run.positions.len().saturating_sub(2)];
        let lines = before_last.line + 1..run.lines.end;
        // Many runs can share one long line. Each of them must not read all of it.
        let usual_lines = if lines.is_empty() { 0 } else { USUAL_LINES };
        let earlier = (run.lines.start..lines.start).rev().take(usual_lines);
        let usual = Vec::from_iter(earlier.map(|line| self.form_of(self.text.line(line))));

        // The round's own number is not the true total, if another number follows it.
        let has_more =
            last.is_numbered_after(before_last, 1) && numbers(self.rest_of(last)).next().is_some();
        let is_a_round = has_more
            || !lines.contains(&last.line)
            || Some(last.shape) == self.shape
            || usual.contains(&self.form_of(self.text.line(last.line)));
        let rest = is_a_round.then(|| Passage {
            line: last.line,
            text: self.rest_of(last),
            is_usual: run.round > 0
                && self.form_of(self.rest_of(last)) == self.form_of(self.rest_of(before_last)),
        });
        let whole_lines = self.text.filled(lines).filter_map(move |(line, text)| {
            let is_usual = usual.contains(&self.form_of(text));
            let is_part_of_round =
                (is_usual && line < last.line) || (is_a_round && line == last.line);
            (!is_part_of_round).then_some(Passage {
                line,
                text,
                is_usual,
            })
        });
        rest.into_iter().chain(whole_lines)
    }

    /// The numbers of a passage that are not piles.
    fn numbers_in(&self, passage: &Passage, facts: Facts) -> Vec<ClosingNumber> {
        let run = self.run;
        let round_of = |group: &Group| match group.values.len() {
            1 => None,
            _ => run.round_of(key(group.values.clone())),
        };
        let groups = self.text.groups_in(passage.text);
        let is_history = groups
            .iter()
            .filter_map(round_of)
            .any(|it| it != 0 && it < run.round);
        let is_reprint = passage.is_usual && groups.iter().any(|it| round_of(it).is_some());
        let mut found = Vec::new();
        for group in groups.iter().filter(|it| round_of(it).is_none()) {
            let start = group.span.start;
            for (span, value) in numbers(&passage.text[group.span.clone()]) {
                let span = start + span.start..start + span.end;
                let meaning = match Number::new(passage.text, span, value).meaning(facts) {
                    _ if is_reprint => Meaning::Explained,
                    // A count that every round prints may be the total, or the next round's number.
                    Meaning::Total if passage.is_usual || group.values.len() > 1 => {
                        Meaning::Unknown
                    }
                    _ if passage.is_usual || is_history => Meaning::Explained,
                    meaning => meaning,
                };
                found.push(ClosingNumber {
                    value,
                    line: passage.line,
                    meaning,
                });
            }
        }
        found
    }
}
