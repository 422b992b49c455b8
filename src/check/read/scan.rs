//! Finding the lists of numbers in lines of text, with what stands beside each.

use super::{List, vocabulary};
use crate::parse::characters::{is_space, plain_character};
use crate::random::scramble;
use std::collections::BTreeMap;
use std::ops::Range;

/// How many bytes on either side of a list can be its label. This keeps the reading linear.
const LABEL_REACH: usize = 100;

/// A line is read no further than the most piles that a game can have.
const MOST_NUMBERS_ON_A_LINE: usize = crate::deck::MAX_CARDS as usize + 1;

const OPENING: [char; 4] = ['[', '(', '{', '<'];
const CLOSING: [char; 4] = [']', ')', '}', '>'];
const QUOTES: [char; 2] = ['"', '\''];

/// Whether this may stand between two piles.
fn is_separator(mark: char) -> bool {
    matches!(mark, ' ' | ',' | ';' | '|' | '+' | '-' | '"' | '\'')
}

/// A number that stands for some text.
pub fn fingerprint(marks: impl Iterator<Item = char>) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    scramble(marks.fold(0, |print, mark| {
        (print ^ u64::from(mark)).wrapping_mul(ODD).rotate_left(5)
    })) >> 2
}

/// Lines in lower case and plain characters.
pub fn plain_lines<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let plain = |mark: char| {
        if is_space(mark) {
            ' '
        } else {
            plain_character(mark)
        }
    };
    let plain_line = |line: &str| {
        let lower = match line.is_ascii() && !line.contains('\t') {
            true => line.to_ascii_lowercase(),
            false => line.chars().map(plain).collect::<String>().to_lowercase(),
        };
        // NumPy prints each number inside the name of its type.
        if lower.contains("np.") {
            lower.replace("np.int64", "")
        } else {
            lower
        }
    };
    lines.map(plain_line).collect()
}

/// The whole numbers in some text, with their places. One too large for its type is the largest.
pub fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, i64)> {
    let bytes = text.as_bytes();
    let digits_from = |at: usize| {
        at + bytes[at..]
            .iter()
            .take_while(|it| it.is_ascii_digit())
            .count()
    };
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let mut start = at + bytes[at..].iter().position(u8::is_ascii_digit)?;
            let end = digits_from(start);
            let has_point = bytes.get(end) == Some(&b'.') && digits_from(end + 1) > end + 1;
            at = if has_point { digits_from(end + 1) } else { end };
            if text[end..at].contains(|mark| !matches!(mark, '.' | '0')) {
                continue;
            }
            let mut value = text[start..end].parse().unwrap_or(i64::MAX);
            let is_joined =
                |before: &str| before.ends_with(|it: char| it.is_ascii_alphanumeric() || it == '-');
            if text[..start]
                .strip_suffix('-')
                .is_some_and(|before| !is_joined(before))
            {
                (start, value) = (start - 1, -value);
            }
            return Some((start..at, value));
        }
    })
}

/// The text on either side of a place on a line, as far as a label reaches.
pub fn around<'a>(line: &'a str, span: &Range<usize>) -> (&'a str, &'a str) {
    let is_boundary = |at: &usize| line.is_char_boundary(*at);
    let from = (span.start.saturating_sub(LABEL_REACH)..).find(is_boundary);
    let to = (span.end..=line.len().min(span.end + LABEL_REACH)).rfind(is_boundary);
    (
        &line[from.unwrap_or(0)..span.start],
        &line[span.end..to.unwrap_or(span.end)],
    )
}

/// Moves the rest of a list that was wrapped inside its brackets up to the line where it opens.
fn join_wrapped(lines: &mut [String], first: usize) {
    let is_content = |mark: char| mark.is_ascii_digit() || is_separator(mark);
    if !lines[first]
        .trim_end_matches(is_content)
        .ends_with(['[', '(', '{'])
    {
        return;
    }
    let rest = |line: &String| line.trim_start_matches(is_content).chars().next();
    let closing = lines[first + 1..]
        .iter()
        .position(|line| rest(line).is_some());
    let Some(last) = closing.map(|it| first + 1 + it) else {
        return;
    };
    if rest(&lines[last]).is_some_and(|mark| CLOSING.contains(&mark)) {
        let taken: Vec<String> = lines[first..=last].iter_mut().map(std::mem::take).collect();
        lines[first] = taken.join(" ");
    }
}

/// A line's numbers, grouped into lists. Piles may each have brackets or quotes of their own, as
/// in `[5] [3]`. Otherwise those end a list.
fn groups(line: &str) -> Vec<(Range<usize>, Vec<i64>)> {
    let is_wrapping =
        |mark: char| OPENING.contains(&mark) || CLOSING.contains(&mark) || QUOTES.contains(&mark);
    let mut groups: Vec<(Range<usize>, Vec<i64>)> = Vec::new();
    let mut was_wrapped = false;
    for (span, value) in numbers(line).take(MOST_NUMBERS_ON_A_LINE) {
        let (before, after) = (line[..span.start].trim_end(), line[span.end..].trim_start());
        let is_wrapped = before.ends_with(is_wrapping) && after.starts_with(is_wrapping);
        let joins = |mark: char| {
            if is_wrapping(mark) {
                was_wrapped && is_wrapped
            } else {
                is_separator(mark)
            }
        };
        match groups.last_mut().filter(|(last, _)| {
            let gap = &line[last.end..span.start];
            gap.chars().all(joins) || vocabulary::is_and(gap.trim_matches(is_separator))
        }) {
            Some((last, values)) => {
                last.end = span.end;
                values.push(value);
            }
            None => groups.push((span, vec![value])),
        }
        was_wrapped = is_wrapped;
    }
    groups
}

/// What the words at a number say of it.
#[derive(Clone, Copy)]
struct Label {
    words: u64,
    is_start: bool,
    is_goal: bool,
    is_amount: bool,
}

/// Reads line after line. An endless program repeats its labels, so each is looked up only once.
#[derive(Default)]
struct Scanner {
    labels: BTreeMap<u64, Label>,
    /// The end of the last line with any text, and its number, unless that line had a list.
    heading: String,
    number_above: Option<i64>,
}

impl Scanner {
    /// What the text before and after a number says. A line that ends in a colon labels the next.
    fn label(&mut self, before: &str, after: &str) -> Label {
        let is_bare = !before.contains(char::is_alphabetic) && self.heading.ends_with(':');
        let title = if is_bare { &self.heading } else { before };
        let next_words = after
            .trim_start()
            .split(|mark: char| !mark.is_alphabetic() && mark != ' ')
            .next();
        let text = title
            .chars()
            .chain([if is_bare { '\n' } else { '\0' }])
            .chain(next_words.unwrap_or("").chars());
        let read = || {
            let (word_before, word_after) = vocabulary::words_beside(before, after);
            Label {
                words: fingerprint(word_before.chars().chain([' ']).chain(word_after.chars())),
                is_start: vocabulary::names_start(title),
                is_goal: vocabulary::names_goal(title),
                is_amount: vocabulary::is_amount(before, after),
            }
        };
        *self
            .labels
            .entry(fingerprint(text.filter(|mark| !mark.is_ascii_digit())))
            .or_insert_with(read)
    }

    /// The lists on one line.
    fn lists_on(&mut self, line: &str) -> Vec<List> {
        let mut lists: Vec<List> = Vec::new();
        let (mut label_start, mut number) = (0, None);
        for (span, values) in groups(line) {
            let (before, after) = around(line, &span);
            let before = &before[before.len().saturating_sub(span.start - label_start)..];
            let bracket = before
                .trim_end_matches(is_separator)
                .chars()
                .next_back()
                .filter(|it| OPENING.contains(it));
            let rest = after.trim_start_matches(is_separator);
            let leads_on = rest
                .strip_prefix(CLOSING)
                .is_some_and(|rest| rest.contains(char::is_alphanumeric));
            let is_cut_off = bracket.is_some() && matches!(rest, "" | "^c");
            let label = self.label(before, after);
            let mut list = List {
                shape: label.words ^ fingerprint(bracket.into_iter().chain(number.map(|_| '#'))),
                number,
                is_lone: values.len() == 1 && (bracket.is_none() || leads_on),
                is_start: label.is_start,
                is_quoted: label.is_goal || is_cut_off,
                span,
                ..List::default()
            };
            match list.is_lone {
                true => number = number.or(Some(values[0]).filter(|_| !label.is_amount)),
                false => (label_start, number) = (list.span.end, None),
            }
            list.set_piles(values);
            lists.push(list);
        }
        // A list with no number before it takes the one after it, or else the one above.
        for list in lists.iter_mut().filter(|list| !list.is_lone) {
            list.number = list.number.or(number).or(self.number_above);
        }
        let is_heading = label_start == 0;
        let end = line.trim_end().len();
        self.heading = if is_heading {
            around(line, &(end..end)).0.into()
        } else {
            String::new()
        };
        self.number_above = number.filter(|_| is_heading);
        lists
    }
}

/// Every list in some lines, up to a limit.
pub fn lists(lines: &mut [String], most: usize) -> Vec<List> {
    let (mut lists, mut scanner, mut is_in_trace) = (Vec::new(), Scanner::default(), false);
    for index in 0..lines.len() {
        join_wrapped(lines, index);
        let line = &lines[index];
        if line.trim().is_empty() || lists.len() >= most {
            continue;
        }
        is_in_trace = vocabulary::is_crash(line) || (is_in_trace && line.starts_with(' '));
        lists.extend(scanner.lists_on(line).into_iter().map(|list| List {
            line: index as u32 + 1,
            is_quoted: list.is_quoted || is_in_trace,
            ..list
        }));
    }
    lists
}
