//! From a program's output to the lists of numbers in it.

mod columns;
mod numbers;
mod rows;
pub mod vocabulary;

use super::piles::{self, Key, Pile};
use crate::parse::characters::{is_space, plain_character};
pub use columns::in_columns;
pub use numbers::Group;
pub use rows::in_rows;
use std::ops::Range;

/// The most output that is read: 8 MiB.
pub const MAX_OUTPUT_BYTES: usize = 8 << 20;

/// The most lines that are read, which bounds the memory.
const MAX_LINES: usize = 500_000;

/// The line that a teacher's script writes between runs.
const RUN_SEPARATOR: &str = "=== run ===";

/// Line numbers, counted from 1.
pub type Lines = Range<u32>;

/// A program's output, in lower case and plain characters.
pub struct Text {
    lines: Vec<String>,
    /// What the program usually puts between piles.
    separator: String,
    /// Whether the output goes on past a limit.
    pub is_cut: bool,
}

/// Numbers that may be a position. A single number is a list only if it has square brackets.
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
    /// Whether its label calls it the start.
    pub is_start: bool,
    /// Whether a line such as `...` stands between it and the list before.
    pub follows_gap: bool,
}

impl List {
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

/// The lines that a terminal would show: without colour codes, and up to the limit.
pub fn shown_lines(output: &str) -> Vec<String> {
    let whole_lines = match output.as_bytes().get(..=MAX_OUTPUT_BYTES) {
        Some(bytes) => &output[..bytes.iter().rposition(|&it| it == b'\n').unwrap_or(0)],
        None => output,
    };
    let lines = (whole_lines.lines()).flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let shown = |line| anstream::adapter::strip_str(line).collect();
    lines.take(MAX_LINES).map(shown).collect()
}

/// Whether some output is an image, a document or the like, going by its control characters.
pub fn is_binary(output: &str) -> bool {
    const SAMPLE: usize = 2000;
    let sample = &output.as_bytes()[..output.len().min(SAMPLE)];
    let is_unusual = |byte: &&u8| matches!(byte, 0..=6 | 14..=26 | 28..=31);
    50 * sample.iter().filter(is_unusual).count() > sample.len()
}

impl Text {
    /// Reads some output.
    pub fn new(output: &str) -> Self {
        let plain = |mark| {
            if is_space(mark) {
                ' '
            } else {
                plain_character(mark)
            }
        };
        let mut lines = shown_lines(output);
        for line in &mut lines {
            // NumPy prints each number inside the name of its type.
            let lower = String::from_iter(line.chars().map(plain).flat_map(char::to_lowercase));
            *line = lower.replace("np.int64", "");
        }
        numbers::join_wrapped_lists(&mut lines);
        Self {
            separator: numbers::usual_separator(&lines),
            is_cut: output.len() > MAX_OUTPUT_BYTES || lines.len() == MAX_LINES,
            lines,
        }
    }

    /// One line.
    pub fn line(&self, line: u32) -> &str {
        &self.lines[line as usize - 1]
    }

    /// The number of the last line.
    pub fn last_line(&self) -> u32 {
        self.lines.len() as u32
    }

    /// Those of some lines that are not blank, with their numbers.
    pub fn filled(&self, lines: Lines) -> impl DoubleEndedIterator<Item = (u32, &str)> + Clone {
        (lines.map(|line| (line, self.line(line)))).filter(|(_, text)| !text.trim().is_empty())
    }

    /// Rule 6: A separator line ends a run.
    ///
    /// The lines between the run separators. An empty part before the first is left out.
    pub fn parts(&self) -> Vec<Lines> {
        let mut parts = Vec::new();
        let mut start = 1;
        let end = self.last_line() + 1;
        for line in (1..end).filter(|&line| self.line(line).trim() == RUN_SEPARATOR) {
            if start > 1 || self.filled(start..line).next().is_some() {
                parts.push(start..line);
            }
            start = line + 1;
        }
        parts.push(start..end);
        parts
    }

    /// The lists and the single numbers on a line.
    pub fn groups(&self, line: u32) -> Vec<Group> {
        numbers::groups(self.line(line), &self.separator)
    }
}
