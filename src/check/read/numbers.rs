//! Finding the numbers on a line, and grouping them into lists.

use super::vocabulary::names_goal;
use crate::check::piles::{Pile, most_common};
use std::ops::Range;

/// The usual separator is chosen from this many lines, and this many numbers on each.
const SAMPLE: usize = 300;

/// Numbers with only a separator between them, or a single number.
#[derive(Clone)]
pub struct Group {
    /// Where it is on its line.
    pub span: Range<usize>,
    pub values: Vec<Pile>,
}

/// The whole numbers in some text, with their places. `7.0` is one, and `7.5` is not.
/// A number that is too large for its type is read as the largest.
pub fn numbers(text: &str) -> impl Iterator<Item = (Range<usize>, Pile)> {
    let end_of_digits = |at| text.len() - text[at..].trim_start_matches(is_digit).len();
    let mut at = 0;
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(is_digit)?;
            let end = end_of_digits(start);
            let has_fraction = text[end..].starts_with('.') && end_of_digits(end + 1) > end + 1;
            at = end_of_digits(end + usize::from(has_fraction));
            if text[end..at].contains(|mark| !matches!(mark, '.' | '0')) {
                continue;
            }
            let value = text[start..end].parse().unwrap_or(Pile::MAX);
            let is_hyphen = |before: &str| before.ends_with(|it: char| it.is_alphanumeric());
            return Some(match text[..start].strip_suffix('-') {
                Some(before) if !is_hyphen(before) && !before.ends_with('-') => {
                    (start - 1..at, -value)
                }
                _ => (start..at, value),
            });
        }
    })
}

/// Whether a character is one of 0 to 9.
pub fn is_digit(mark: char) -> bool {
    mark.is_ascii_digit()
}

/// The characters of some text, without its spaces.
fn unspaced(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&mark| mark != ' ')
}

/// What most often stands between three numbers in a row, such as `|` or `][`, without spaces.
pub fn usual_separator(lines: &[String]) -> String {
    let mut repeated = Vec::new();
    let with_numbers = lines.iter().filter(|line| numbers(line).nth(2).is_some());
    for line in with_numbers.take(SAMPLE).filter(|line| !names_goal(line)) {
        let spans: Vec<_> = numbers(line).take(SAMPLE).map(|(span, _)| span).collect();
        for three in spans.windows(3) {
            let left = &line[three[0].end..three[1].start];
            let right = &line[three[1].end..three[2].start];
            if unspaced(left).eq(unspaced(right)) && !left.contains(char::is_alphabetic) {
                repeated.push(unspaced(left).collect::<String>());
            }
        }
    }
    most_common(repeated).unwrap_or_default()
}

/// A line's numbers. Those joined by spaces, a comma or the text's usual separator are one group.
pub fn groups(line: &str, separator: &str) -> Vec<Group> {
    let is_separator =
        |text: &str| matches!(text.trim(), "" | ",") || unspaced(text).eq(separator.chars());
    let mut groups: Vec<Group> = Vec::new();
    for (span, value) in numbers(line) {
        match groups.last_mut() {
            Some(last) if is_separator(&line[last.span.end..span.start]) => {
                last.span.end = span.end;
                last.values.push(value);
            }
            _ => groups.push(Group {
                span,
                values: vec![value],
            }),
        }
    }
    groups
}

/// Moves each list that was wrapped inside its brackets up to the line where it opens. A break
/// between two digits may be inside a number, so such a list is left as it is.
pub fn join_wrapped_lists(lines: &mut [String]) {
    let is_content = |mark: char| is_digit(mark) || " ,-".contains(mark);
    let first_other = |line: &String| line.chars().find(|&mark| !is_content(mark));
    for first in 0..lines.len() {
        if !lines[first].trim_end_matches(is_content).ends_with('[') {
            continue;
        }
        let mut later = (first + 1..lines.len()).map(|at| (at, first_other(&lines[at])));
        let may_split_number =
            |pair: &[String]| pair[0].ends_with(is_digit) && pair[1].starts_with(is_digit);
        if let Some((last, Some(']'))) = later.find(|(_, mark)| mark.is_some())
            && !lines[first..=last].windows(2).any(may_split_number)
        {
            let taken: Vec<_> = lines[first..=last].iter_mut().map(std::mem::take).collect();
            lines[first] = taken.join(" ");
        }
    }
}
