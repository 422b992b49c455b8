//! Finding the numbers that a run closes with.

use super::shape;
use crate::check::cut::Run;
use crate::check::piles::{Pile, key};
use crate::check::read::meaning::{Meaning, Number};
use crate::check::read::vocabulary::{ROUNDS, fingerprint, words};
use crate::check::read::{Group, List, Text, numbers};

/// The lines before the end from which it is seen what every round prints.
const USUAL_LINES: usize = 32;

/// Reading stops after this many numbers. If none of them is the total, there is no pass anyway.
const MOST_NUMBERS: usize = 200;

/// A number this close to the total may be the total, even if it is joined to an unknown word. That
/// does not hold in a path or a shell's prompt, which has one of these marks.
const NEAR_TOTAL: u128 = 2;
const PATH_MARKS: [char; 6] = ['/', '\\', '@', '$', '%', '>'];

/// What a run prints around and after its last position.
#[derive(Default)]
pub struct Closing {
    /// The numbers that are neither piles nor explained.
    pub numbers: Vec<ClosingNumber>,
    /// The first line that has a word for rounds, and none of those numbers.
    pub rounds_without_number: Option<u32>,
}

/// A number that may be a run's total.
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
    /// If every round prints such a passage, the one that an earlier round printed.
    usual: Option<&'a str>,
}

/// What the passages from one print statement have in common.
#[derive(PartialEq)]
struct Form {
    words: u64,
    has_number: bool,
    has_list: bool,
}

impl Closing {
    /// Reads the end of a run.
    pub fn read(text: &Text, run: &Run) -> Self {
        let mut closing = Self::default();
        for passage in passages(text, run, shape::of_rounds(run)) {
            let found = numbers_in(text, run, &passage);
            if found.is_empty() && passage.usual.is_none() && ROUNDS.are_in(passage.text) {
                closing.rounds_without_number.get_or_insert(passage.line);
            }
            closing.numbers.extend(found);
            if closing.numbers.len() > MOST_NUMBERS {
                break;
            }
        }
        closing
    }

    /// The numbers that have some meaning.
    fn that_mean(&self, meaning: Meaning) -> impl Iterator<Item = ClosingNumber> {
        let numbers = self.numbers.iter().copied();
        numbers.filter(move |it| it.meaning == meaning)
    }

    /// The numbers that a word calls a total.
    pub fn named_totals(&self) -> impl Iterator<Item = ClosingNumber> {
        (self.that_mean(Meaning::Total)).chain(self.that_mean(Meaning::LikelyTotal))
    }

    /// The numbers that can stand for the total, the named ones first.
    pub fn candidates(&self) -> impl Iterator<Item = ClosingNumber> {
        self.named_totals().chain(self.that_mean(Meaning::Unknown))
    }
}

/// The form of a passage.
fn form_of(text: &Text, passage: &str) -> Form {
    let groups = text.groups_in(passage);
    Form {
        words: fingerprint(words(passage)),
        has_number: !groups.is_empty(),
        has_list: groups.iter().any(|it| it.values.len() > 1),
    }
}

/// The passages after the last position but one. Of a round, only what follows its list counts,
/// and what every round prints before its list is left out.
fn passages<'a>(
    text: &'a Text,
    run: &Run,
    shape: Option<u64>,
) -> impl Iterator<Item = Passage<'a>> + use<'a> {
    let rest_of = |list: &List| &text.line(list.line)[list.rest.clone()];
    let last = run.last();
    let last_line = last.line;
    let before_last = run.positions[run.positions.len().saturating_sub(2)];
    let lines = run.lines_after(before_last);
    // Many runs can share one long line. Each of them must not read all of it.
    let usual_lines = if lines.is_empty() { 0 } else { USUAL_LINES };
    let earlier = (run.lines.start..lines.start).rev().take(usual_lines);
    let earlier = earlier.map(|line| text.line(line));
    let forms = Vec::from_iter(earlier.map(|own| (form_of(text, own), own)));
    let usual_like = move |own: &str| {
        let form = form_of(text, own);
        forms.iter().find(|it| it.0 == form).map(|it| it.1)
    };

    // The round's own number is not the true total, if another number follows it.
    let has_more =
        last.is_numbered_after(before_last, 1) && numbers(rest_of(last)).next().is_some();
    let is_a_round = has_more
        || !lines.contains(&last_line)
        || Some(last.shape) == shape
        || usual_like(text.line(last_line)).is_some();
    let rest = is_a_round.then(|| Passage {
        line: last_line,
        text: rest_of(last),
        usual: Some(rest_of(before_last))
            .filter(|&it| run.round > 0 && form_of(text, it) == form_of(text, rest_of(last))),
    });
    let whole_lines = text.filled(lines).filter_map(move |(line, own)| {
        let usual = usual_like(own);
        let is_part_of_round =
            (usual.is_some() && line < last_line) || (is_a_round && line == last_line);
        (!is_part_of_round).then_some(Passage {
            line,
            text: own,
            usual,
        })
    });
    rest.into_iter().chain(whole_lines)
}

/// The numbers of a passage that are neither piles nor explained.
fn numbers_in(text: &Text, run: &Run, passage: &Passage) -> Vec<ClosingNumber> {
    let round_of = |group: &Group| match group.values.len() {
        1 => None,
        _ => run.round_of(key(group.values.clone())),
    };
    let groups = text.groups_in(passage.text);
    let rounds = Vec::from_iter(groups.iter().filter_map(round_of));
    let is_history = rounds.iter().any(|&it| it != 0 && it < run.round);
    let is_usual = passage.usual.is_some();
    if is_usual && !rounds.is_empty() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for group in groups.iter().filter(|it| round_of(it).is_none()) {
        let start = group.span.start;
        for (span, value) in numbers(&passage.text[group.span.clone()]) {
            let number = Number::new(passage.text, start + span.start..start + span.end, value);
            let is_alone = group.values.len() == 1;
            let is_near_total = value.abs_diff(run.round.into()) <= NEAR_TOTAL;
            let meaning = match number.meaning(run.start.deck()) {
                Meaning::InName
                    if is_near_total && !is_usual && !passage.text.contains(PATH_MARKS) =>
                {
                    Meaning::Unknown
                }
                Meaning::Explained | Meaning::InName => continue,
                // A count that every round prints may be the total, or the next round's number.
                Meaning::Total | Meaning::LikelyTotal if is_usual => Meaning::OtherCount,
                _ if is_alone && breaks_count(passage, value, run) => Meaning::OtherCount,
                named @ (Meaning::Total | Meaning::LikelyTotal) if is_alone => named,
                Meaning::Total | Meaning::LikelyTotal => Meaning::Unknown,
                _ if is_usual || is_history => continue,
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

/// Whether every round prints its number in such a passage, and the last number is not the next.
fn breaks_count(passage: &Passage, value: Pile, run: &Run) -> bool {
    // The usual lines are those above the last position but one.
    let rounds_ago = if passage.line == run.last().line {
        1
    } else {
        2
    };
    let round = Pile::from(run.round);
    let earlier = passage.usual.and_then(|it| numbers(it).next());
    earlier.is_some_and(|(_, number)| number == round - rounds_ago) && value.abs_diff(round) == 1
}
