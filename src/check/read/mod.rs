//! From a program's output to its lines, and the lists of numbers on them. Nothing here decides
//! which lists are positions.

mod columns;
mod decode;
mod scan;
pub mod vocabulary;

use super::piles::{self, Key};
pub use columns::piles_on_lines;
pub use decode::{MAX_OUTPUT_BYTES, decode};
use std::ops::Range;

/// The most lines and lists that are read, which bounds the memory.
pub const MAX_LINES: usize = 500_000;
const MAX_LISTS: usize = 2 * MAX_LINES;

/// A program's output.
pub struct Output {
    /// In lower case. A list that was wrapped is joined up on its first line.
    lines: Vec<String>,
    pub lists: Vec<List>,
    /// Whether it goes on past a limit.
    pub is_cut: bool,
}

/// Numbers with nothing but separators between them.
#[derive(Clone, Default)]
pub struct List {
    /// Counted from 1.
    pub line: u32,
    /// Where on that line the numbers are.
    pub span: Range<usize>,
    pub piles: Vec<i64>,
    pub key: Key,
    /// The total, if the piles are a position.
    pub cards: Option<u32>,
    /// Equal for lists that have the same words and brackets beside them.
    pub shape: u64,
    /// A number beside it or above it, which may be its round's.
    pub number: Option<i64>,
    /// Whether it is a single number, with no brackets to show that it is a list.
    pub is_lone: bool,
    /// Whether its label calls it the start.
    pub is_start: bool,
    /// Whether it is not the program's own, but a goal, an expectation or a line of a stack trace.
    pub is_quoted: bool,
}

impl List {
    /// Gives the list its piles.
    fn set_piles(&mut self, piles: Vec<i64>) {
        self.key = piles::key(piles.iter().copied());
        self.cards = piles::cards(&piles);
        self.piles = piles;
    }

    /// Whether it is a list of the program's own making.
    pub fn is_own(&self) -> bool {
        !self.is_lone && !self.is_quoted
    }

    /// Whether the piles are a staircase, which a round leaves as it is.
    pub fn is_staircase(&self) -> bool {
        self.cards.is_some() && piles::key(piles::next_round(&self.piles)) == self.key
    }
}

impl Output {
    /// The text of a line, counted from 1.
    pub fn line(&self, line: u32) -> &str {
        &self.lines[line as usize - 1]
    }

    /// The number of the last line.
    pub fn last_line(&self) -> u32 {
        self.lines.len() as u32
    }

    /// The text on either side of a list, as far as a label reaches.
    pub fn around(&self, list: &List) -> (&str, &str) {
        scan::around(self.line(list.line), &list.span)
    }

    /// A list's numbers, each as it was written.
    pub fn as_printed(&self, list: &List) -> Vec<String> {
        let text = &self.line(list.line)[list.span.clone()];
        let written = scan::numbers(text).map(|(span, _)| text[span].to_owned());
        written.collect()
    }

    /// Equal for lines that differ only in their numbers, and in how many if there are several.
    pub fn shape_of_line(&self, line: u32) -> u64 {
        let text = self.line(line);
        let marks = text
            .chars()
            .filter(|mark| !mark.is_ascii_digit() && !" ,-|;+\"'".contains(*mark));
        scan::fingerprint(marks) + scan::numbers(text).take(2).count() as u64
    }
}

/// Reads some output.
pub fn read(bytes: &[u8]) -> Output {
    let text = decode(bytes);
    let mut lines = scan::plain_lines(text.lines().take(MAX_LINES));
    let mut lists = scan::lists(&mut lines, MAX_LISTS);
    columns::drop_extra_columns(&mut lists, &lines);
    Output {
        is_cut: bytes.len() > MAX_OUTPUT_BYTES
            || text.lines().nth(MAX_LINES).is_some()
            || lists.len() >= MAX_LISTS,
        lines,
        lists,
    }
}
