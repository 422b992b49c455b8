//! From a program's output to the lists of numbers in it.

mod columns;
pub mod meaning;
mod numbers;
mod rows;
mod trace;
mod unread;
pub mod vocabulary;

use super::piles::{self, Key, Pile};
use crate::game::Solitaire;
use crate::parse::characters::{is_space, plain_character};
pub use columns::in_columns;
pub use numbers::{Group, numbers};
pub use rows::in_rows;
use std::collections::BTreeMap;
use std::ops::Range;
pub use unread::has_unread_round;

/// The most output that is read: 8 MiB.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// The most lines that are read, which bounds the memory.
const MAX_LINES: usize = 500_000;

/// The line that stands between the runs of a program.
const RUN_SEPARATOR: &str = "=== run ===";

/// Line numbers, counted from 1.
pub type Lines = Range<u32>;

/// A program's output, in lower case and plain characters.
pub struct Text {
    /// What the program itself printed.
    lines: Vec<String>,
    /// The first of those lines as they were printed, before any wrapped list was joined.
    sample: Vec<String>,
    /// The stack traces that were taken out of those lines, by line.
    traces: BTreeMap<u32, String>,
    /// What the program usually puts between piles.
    separator: String,
    /// The lines of each time that the program was run, as far as separators show that.
    pub parts: Vec<Lines>,
    /// Whether the output goes on past a limit.
    pub is_cut: bool,
    /// Whether one line is most of the output, and none of that line could be read.
    pub has_unread_line: bool,
}

/// Numbers that may be a position.
#[derive(Default)]
pub struct List {
    pub line: u32,
    pub piles: Vec<Pile>,
    pub key: Key,
    /// The number of cards, if the piles are a position.
    pub cards: Option<u32>,
    /// The key of the position that a round makes of it.
    pub next: Option<Key>,
    /// Lists that come from one print statement have the same shape.
    pub shape: u64,
    /// The last number in its label, which may be its round.
    pub number: Option<Pile>,
    /// Whether its label calls it the start, or the end.
    pub is_start: bool,
    pub is_end: bool,
    /// A fingerprint of the last word of its label, if it has one.
    pub name: Option<u64>,
    /// Whether its label is on the line above it.
    pub is_under_heading: bool,
    /// The lines between it and the list before.
    pub above: Above,
    /// The part of its line after it, up to the next list.
    pub rest: Range<usize>,
    /// How many numbers its line has, unless brackets show where the piles begin and end.
    pub numbers_on_line: Option<usize>,
}

/// What stands on the lines between two lists.
#[derive(Default)]
pub struct Above {
    /// A fingerprint of their words.
    pub words: u64,
    /// The number on the last of them, which may be the round, as in `Round 4`.
    pub number: Option<Pile>,
    /// Whether one of them is a line such as `...`.
    pub has_gap: bool,
    /// Whether they report a crash.
    pub has_crash: bool,
}

impl List {
    /// A start that was given to the program. It is on no line of the output, and has line 0.
    pub fn given(start: &Solitaire) -> Self {
        let piles = start.piles().iter().map(|&pile| pile.into());
        Self {
            is_start: true,
            // No print statement has this shape.
            shape: u64::MAX,
            ..Self::new(0, piles.collect())
        }
    }

    /// Whether it is in the output, and not a start that was given.
    pub fn is_printed(&self) -> bool {
        self.line > 0
    }

    /// Whether it is labelled as the start, and would be a position but for a negative pile.
    pub fn is_negative_start(&self) -> bool {
        self.is_start
            && self.cards.is_none()
            && piles::cards(&piles::positive(&self.piles)).is_some()
    }

    /// Whether it is printed as another list is, with the same words on the lines above it.
    pub fn has_form_of(&self, other: &List) -> bool {
        self.shape == other.shape && self.above.words == other.above.words
    }

    /// A list with no label.
    fn new(line: u32, piles: Vec<Pile>) -> Self {
        let mut list = Self {
            line,
            piles,
            ..Self::default()
        };
        list.describe_piles();
        list
    }

    /// Works out the fields that depend on the piles.
    fn describe_piles(&mut self) {
        self.key = piles::key(self.piles.clone());
        self.cards = piles::cards(&self.piles);
        self.next = (self.cards).map(|_| piles::key(piles::next_round(&self.piles)));
    }

    /// Whether the piles are a staircase, which a round leaves as it is.
    pub fn is_staircase(&self) -> bool {
        self.next == Some(self.key)
    }

    /// Whether its label has the number that is so many rounds after another list's.
    pub fn is_numbered_after(&self, earlier: &List, rounds: u32) -> bool {
        let number = earlier.number.or(earlier.is_start.then_some(0));
        number.is_some_and(|number| self.number == number.checked_add(rounds.into()))
    }
}

/// The piles of some lists.
pub fn piles_of<'a>(lists: &[&'a List]) -> Vec<&'a [Pile]> {
    lists.iter().map(|list| &list.piles[..]).collect()
}

/// Where to cut some output so that no list is cut: at its last line break or closing bracket.
fn end_of_whole_lists(bytes: &[u8]) -> usize {
    let last = bytes.iter().rposition(|byte| matches!(byte, b'\n' | b']'));
    last.map_or(0, |at| at + 1)
}

/// Output that was cut off, up to where no list is cut.
pub fn whole_lists(output: &str) -> &str {
    &output[..end_of_whole_lists(output.as_bytes())]
}

/// The lines that a terminal would show: without colour codes, and up to the limit.
pub fn shown_lines(output: &str) -> Vec<String> {
    let whole_lines = match output.as_bytes().get(..=MAX_OUTPUT_BYTES) {
        Some(bytes) => &output[..end_of_whole_lists(bytes)],
        None => output,
    };
    let lines = (whole_lines.lines()).flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let shown = |line| anstream::adapter::strip_str(line).collect();
    lines.take(MAX_LINES).map(shown).collect()
}

/// Whether some output is an image, a document or the like, going by its control characters.
pub fn is_binary(output: &str) -> bool {
    /// So many bytes are looked at.
    const SAMPLE: usize = 2000;
    /// No text has more such characters among those, and random bytes have five times as many.
    const PER_CENT_UNUSUAL: usize = 2;
    let sample = &output.as_bytes()[..output.len().min(SAMPLE)];
    let is_unusual = |byte: &&u8| matches!(byte, 0..=6 | 14..=26 | 28..=31);
    100 * sample.iter().filter(is_unusual).count() > PER_CENT_UNUSUAL * sample.len()
}

/// Whether some output goes on past a limit, given the lines that are read of it.
fn is_cut(output: &str, lines: &[String]) -> bool {
    output.len() > MAX_OUTPUT_BYTES || lines.len() == MAX_LINES
}

/// A line in lower case and plain characters.
fn plain_line(line: &str) -> String {
    let plain = |mark| match is_space(mark) {
        true => ' ',
        false => plain_character(mark),
    };
    let lower = String::from_iter(line.chars().map(plain).flat_map(char::to_lowercase));
    // NumPy prints each number inside the name of its type.
    lower.replace("np.int64", "")
}

/// The lines between the run separators. An empty part before the first is left out.
fn parts_of(lines: &[String]) -> Vec<Lines> {
    let mut parts = Vec::new();
    let mut start = 1;
    for part in lines.split(|line| line.trim() == RUN_SEPARATOR) {
        let end = start + part.len() as u32;
        let is_blank = part.iter().all(|line| line.trim().is_empty());
        if start > 1 || !is_blank || part.len() == lines.len() {
            parts.push(start..end);
        }
        start = end + 1;
    }
    parts
}

/// The outputs of separate runs as one text, whose lines have the numbers that a report gives.
pub fn joined_runs<'a>(outputs: impl Iterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for output in outputs {
        text += RUN_SEPARATOR;
        text += "\n";
        text.extend(shown_lines(output).into_iter().map(|line| line + "\n"));
    }
    text
}

impl Text {
    /// Reads some output, in which separator lines may stand between runs.
    pub fn new(output: &str) -> Self {
        let lines = Vec::from_iter(shown_lines(output).iter().map(|line| plain_line(line)));
        let first_bytes = output.as_bytes().get(..=MAX_OUTPUT_BYTES);
        Self {
            has_unread_line: first_bytes.is_some_and(|it| 2 * end_of_whole_lists(it) < it.len()),
            is_cut: is_cut(output, &lines),
            ..Self::of_parts(parts_of(&lines), lines)
        }
    }

    /// Reads the outputs of separate runs. Their lines are numbered as in [`joined_runs`].
    pub fn of_runs<'a>(outputs: impl Iterator<Item = &'a str>) -> Self {
        let mut lines = Vec::new();
        let mut parts = Vec::new();
        let mut is_any_cut = false;
        for output in outputs {
            let own = shown_lines(output);
            is_any_cut |= is_cut(output, &own);
            lines.push(RUN_SEPARATOR.to_owned());
            let start = lines.len() as u32 + 1;
            parts.push(start..start + own.len() as u32);
            lines.extend(own.iter().map(|line| plain_line(line)));
        }
        Self {
            is_cut: is_any_cut,
            ..Self::of_parts(parts, lines)
        }
    }

    /// The text of some plain lines, which are all of the output.
    fn of_parts(parts: Vec<Lines>, mut lines: Vec<String>) -> Self {
        let traces = trace::take_traces(&mut lines);
        let sample = unread::sample_of(&lines);
        numbers::join_wrapped_lists(&mut lines);
        Self {
            sample,
            separator: numbers::usual_separator(&lines),
            lines,
            traces,
            parts,
            is_cut: false,
            has_unread_line: false,
        }
    }

    /// One line. Line 0 is empty.
    pub fn line(&self, line: u32) -> &str {
        let index = (line as usize).checked_sub(1);
        index.map_or("", |index| &self.lines[index])
    }

    /// The number of the last line.
    pub fn last_line(&self) -> u32 {
        self.lines.len() as u32
    }

    /// Those of some lines that are not blank, with their numbers.
    pub fn filled(&self, lines: Lines) -> impl DoubleEndedIterator<Item = (u32, &str)> + Clone {
        (lines.map(|line| (line, self.line(line)))).filter(|(_, text)| !text.trim().is_empty())
    }

    /// The first of some lines with a certain kind of label, and then `[]` or a lone number that may
    /// be a pile. Neither is read as a list. The label may be on the line above.
    pub fn short_list(
        &self,
        mut lines: Lines,
        is_named: fn(&str) -> bool,
        may_be_pile: &dyn Fn(Pile) -> bool,
    ) -> Option<u32> {
        lines.find(|&line| {
            let own = self.line(line).trim();
            let label = own
                .strip_suffix("[]")
                .unwrap_or(own.trim_end_matches(numbers::is_digit));
            let value = &own[label.len()..];
            (value == "[]"
                || (label.trim_end().ends_with(':') && value.parse().is_ok_and(may_be_pile)))
                && is_named(if label.is_empty() {
                    self.line(line - 1)
                } else {
                    label
                })
        })
    }

    /// The stack traces on some lines, with the numbers of their lines.
    pub fn traces(&self, lines: Lines) -> impl Iterator<Item = (u32, &str)> {
        let traces = self.traces.range(lines);
        traces.map(|(&line, trace)| (line, trace.as_str()))
    }

    /// Whether a separator line marks its runs.
    pub fn has_separator(&self) -> bool {
        self.parts.last().is_some_and(|part| part.start > 1)
    }

    /// The lists and the single numbers on a line.
    pub fn groups(&self, line: u32) -> Vec<Group> {
        self.groups_in(self.line(line))
    }

    /// The lists and the single numbers in a piece of a line.
    pub fn groups_in(&self, piece: &str) -> Vec<Group> {
        numbers::groups(piece, &self.separator)
    }
}
