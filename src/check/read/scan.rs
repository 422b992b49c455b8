//! Cutting text into lines, and a line into lists of numbers and the words between them.

use super::wording::is_round_word;
use crate::parse::characters::{is_space, plain_character};

/// Larger numbers are read as this one, which is far past the limit of cards.
const LARGEST_NUMBER: i32 = 1_000_000_000;

/// One line as it is meant: in lower case, with a list that was wrapped joined up again.
pub struct Text {
    /// Its first and last line in the output, counted from 1.
    pub lines: (u32, u32),
    pub text: String,
}

/// Numbers with nothing but separators between them.
pub struct Numbers<'a> {
    pub values: Vec<i32>,
    /// The text back to the numbers before, and on to the numbers after.
    pub before: &'a str,
    pub after: &'a str,
}

impl Numbers<'_> {
    /// Whether brackets open before the numbers, and whether they close after them.
    pub fn brackets(&self) -> (bool, bool) {
        let opens = self
            .before
            .trim_end_matches(is_separator)
            .ends_with(is_opening);
        let after = self
            .after
            .trim_start_matches(|c| is_separator(c) || c == '.');
        (opens, after.starts_with(is_closing))
    }

    /// Whether the line ends, or Ctrl+C was pressed, before the closing bracket.
    pub fn is_cut_off(&self) -> bool {
        let rest = self.after.trim_start_matches(is_separator);
        self.before.trim_end().ends_with(['[', '(', '{']) && matches!(rest, "" | "^c")
    }
}

/// Whether this may stand between two piles.
fn is_separator(character: char) -> bool {
    matches!(character, ' ' | ',' | ';' | '|' | '+' | '"' | '\'')
}

/// Whether this opens a list.
fn is_opening(character: char) -> bool {
    matches!(character, '[' | '(' | '{' | '<')
}

/// Whether this closes a list.
fn is_closing(character: char) -> bool {
    matches!(character, ']' | ')' | '}' | '>')
}

/// Whether this can stand inside a list.
fn is_in_list(character: char) -> bool {
    is_separator(character) || matches!(character, '0'..='9' | '-' | '.')
}

/// A line in lower case, with one kind each of space, comma and bar.
fn plain(line: &str) -> String {
    let characters = line.trim_end().chars().map(|character| match character {
        '│' | '┃' | '║' => '|',
        _ if is_space(character) => ' ',
        _ => plain_character(character).to_ascii_lowercase(),
    });
    // NumPy writes each number of a plain list as `np.int64(5)`.
    characters.collect::<String>().replace("np.int64(", "(")
}

/// The lines that are not blank. Node and NumPy wrap a long list, which then counts as one line.
pub fn lines(text: &str) -> impl Iterator<Item = Text> {
    let numbered = text.split('\n').zip(1..);
    let mut rest = numbered.filter(|(line, _)| !line.trim_matches(is_space).is_empty());
    std::iter::from_fn(move || {
        let (line, first) = rest.next()?;
        let text = plain(line);
        if text.trim_end_matches(is_in_list).ends_with('[') {
            let (mut ahead, mut joined) = (rest.clone(), text.clone());
            while let Some((line, last)) = ahead.next() {
                let more = plain(line);
                joined.extend([" ", &more]);
                match more.trim_start_matches(is_in_list).chars().next() {
                    None => continue,
                    Some(']') => rest = ahead,
                    Some(_) => break,
                }
                return Some(Text {
                    lines: (first, last),
                    text: joined,
                });
            }
        }
        Some(Text {
            lines: (first, first),
            text,
        })
    })
}

/// The first whole number at or after `from`: where it starts, where it ends, and its value.
fn next_number(line: &str, mut from: usize) -> Option<(usize, usize, i32)> {
    let digits_end = |at: usize| at + line[at..].bytes().take_while(u8::is_ascii_digit).count();
    loop {
        let start = from + line[from..].find(|c: char| c.is_ascii_digit())?;
        let whole_end = digits_end(start);
        let has_point =
            line[whole_end..].starts_with('.') && digits_end(whole_end + 1) > whole_end + 1;
        let end = if has_point {
            digits_end(whole_end + 1)
        } else {
            whole_end
        };
        if line[whole_end..end].contains(|c| matches!(c, '1'..='9')) {
            from = end;
            continue;
        }
        let size = line[start..whole_end]
            .parse()
            .unwrap_or(LARGEST_NUMBER)
            .min(LARGEST_NUMBER);
        let is_minus = |rest: &str| !rest.ends_with(|c: char| c.is_alphanumeric() || c == '-');
        return Some(
            match line[..start].strip_suffix('-').is_some_and(is_minus) {
                true => (start - 1, end, -size),
                false => (start, end, size),
            },
        );
    }
}

/// Whether the number after this gap belongs to the same list. `rest` follows that number.
/// A list is open if a bracket begins it, and boxed if each pile so far has its own.
fn continues(list: &Numbers, gap: &str, rest: &str, is_open: bool, is_boxed: bool) -> bool {
    let follows_round_word = || {
        let label = list.before.trim_end_matches([' ', '#']);
        is_round_word(
            label
                .rsplit(|c: char| !c.is_alphabetic())
                .next()
                .unwrap_or(""),
        )
    };
    if list.values.len() == 1 && follows_round_word() {
        return false;
    }
    match gap.trim_matches(is_separator) {
        "" | "and" => true,
        "-" => gap == "-",
        "." => is_open,
        // Each pile may be in brackets of its own: `[19] [7]`.
        marks => {
            let is_between_boxes =
                matches!(&*marks.replace(is_separator, ""), "][" | ")(" | "}{" | "><");
            is_boxed && is_between_boxes && rest.trim_start().starts_with(is_closing)
        }
    }
}

/// The lists of numbers in a line, one number being a list too.
pub fn numbers_in(line: &str) -> impl Iterator<Item = Numbers<'_>> {
    let mut read = 0;
    std::iter::from_fn(move || {
        let (start, end, value) = next_number(line, read)?;
        let mut list = Numbers {
            values: vec![value],
            before: &line[read..start],
            after: "",
        };
        let is_open = list.brackets().0;
        let mut is_boxed = is_open;
        read = end;
        while let Some((start, end, value)) = next_number(line, read) {
            let gap = &line[read..start];
            if !continues(&list, gap, &line[end..], is_open, is_boxed) {
                list.after = gap;
                return Some(list);
            }
            is_boxed &= gap.contains(is_closing);
            list.values.push(value);
            read = end;
        }
        list.after = &line[read..];
        Some(list)
    })
}
