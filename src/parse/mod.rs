//! Reading a position as people write it.

pub mod characters;
mod number;

use crate::error::{Error, Flaw, Problem};
use crate::game::Solitaire;
use crate::limits::MAX_CARDS;
use crate::words::excerpt;
use characters::{closing_bracket, is_bracket, is_separator, plain_text, trim};
use number::{Piles, read_piles, thousands_group};
use std::iter::repeat_n;
use std::str::FromStr;

impl Solitaire {
    /// Reads a position such as `20 5 1 9 10`, `[20, 5, 1, 9, 10]` or `Start: 4 3^2 1^3`.
    ///
    /// Spaces, commas, semicolons, `+` and `and` separate piles, and `3^2` is two piles of 3.
    /// One pair of brackets, a label before a colon and a closing full stop are allowed.
    ///
    /// # Errors
    /// If the text is not exactly one position. The message quotes the offending piece.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::new_from(&written_piles(text)?)
    }
}

/// The pile sizes in some text, with a 0 wherever it has an empty pile.
pub fn written_piles(text: &str) -> Result<Vec<u32>, Error> {
    let text = plain_text(text);
    let list = without_full_stop(without_label(trim(&text)));
    match without_brackets(list)? {
        Some(inside) => read_list(inside),
        None => refuse_transcript(list).and_then(|()| read_list(list)),
    }
}

/// The same as [`Solitaire::parse`].
impl FromStr for Solitaire {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}

/// An error that quotes a piece of the text.
fn flawed(piece: &[char], flaw: Flaw) -> Error {
    Problem::Piece(excerpt(piece.iter().copied()), flaw).into()
}

/// Drops `Start:` or `Round 2:`. Whatever might be piles instead, as in `20 5: 1` or `12:30`,
/// is left to be refused.
fn without_label(text: &[char]) -> &[char] {
    let Some(colon) = text.iter().position(|&c| c == ':') else {
        return text;
    };
    let (label, rest) = (&text[..colon], &text[colon + 1..]);
    let numbers = (label.split(|c| !c.is_ascii_digit())).filter(|digits| !digits.is_empty());
    let joins_digits =
        label.iter().all(char::is_ascii_digit) && rest.first().is_some_and(char::is_ascii_digit);
    if numbers.count() > 1 || joins_digits || label.contains(&'\n') {
        return text;
    }
    trim(rest)
}

/// Drops the mark that ends a sentence or a statement.
fn without_full_stop(text: &[char]) -> &[char] {
    match text {
        [rest @ .., '.' | ';' | ','] => trim(rest),
        _ => text,
    }
}

/// What one pair of brackets encloses, or `None` if there are no brackets.
fn without_brackets(text: &[char]) -> Result<Option<&[char]>, Error> {
    let Some(open) = text.iter().position(|&c| is_bracket(c)) else {
        return Ok(None);
    };
    let close = (open + 1..text.len()).find(|&at| is_bracket(text[at]));
    let Some(close) = close.filter(|&at| closing_bracket(text[open]) == Some(text[at])) else {
        return Err(flawed(&text[open..], Flaw::Unpaired));
    };
    let after = trim(&text[close + 1..]);
    if after.iter().any(|&c| closing_bracket(c).is_some()) {
        return Err(flawed(after, Flaw::SecondPosition));
    }
    for outside in [trim(&text[..open]), after] {
        if !outside.is_empty() {
            read_list(outside)?;
            return Err(flawed(outside, Flaw::SecondPosition));
        }
    }
    Ok(Some(&text[open + 1..close]))
}

/// Refuses two lines of a game's transcript, which show as lists with the same total.
/// Other lines are one position that was wrapped, or typed a pile to a line.
fn refuse_transcript(text: &[char]) -> Result<(), Error> {
    let mut lines = (text.split(|&c| c == '\n').map(trim)).filter(|line| !line.is_empty());
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else {
        return Ok(());
    };
    let (Ok(above), Ok(below)) = (read_list(first), read_list(second)) else {
        return Ok(());
    };
    let same_total = above.iter().sum::<u32>() == below.iter().sum::<u32>();
    if same_total && above.len() > 1 && below.len() > 1 {
        return Err(flawed(second, Flaw::SecondPosition));
    }
    Ok(())
}

/// Reads piles and the separators between them.
fn read_list(text: &[char]) -> Result<Vec<u32>, Error> {
    if let Some((piece, readings)) = thousands_group(text) {
        return Err(Problem::Ambiguous(excerpt(piece.iter().copied()), readings).into());
    }
    let mut pieces = (text.split(|&c| is_separator(c)))
        .filter(|piece| !matches!(piece, [] | ['a' | 'A', 'n' | 'N', 'd' | 'D'] | ['&']))
        .peekable();
    pieces.peek().ok_or(Problem::NoPiles)?;
    let mut piles = Vec::new();
    let mut cards = 0u64;
    for piece in pieces {
        let Piles { size, copies } = read_piles(piece).map_err(|flaw| flawed(piece, flaw))?;
        cards += u64::from(size) * u64::from(copies);
        if cards > MAX_CARDS.into() {
            return Err(flawed(piece, Flaw::PastTheLimit));
        }
        // The limit on cards does not bound the number of empty piles.
        let copies = if size == 0 { copies.min(1) } else { copies };
        piles.extend(repeat_n(size, copies as usize));
    }
    Ok(piles)
}
