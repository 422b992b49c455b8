//! Reading one piece of a position: `20`, or `3^2`.

use super::characters::is_space;
use crate::error::Flaw;

/// Some piles of one size.
pub struct Piles {
    pub size: u32,
    pub copies: u32,
}

/// Reads `20` or `3^2`. A number too large for a `u32` comes back as the largest one, which is
/// past the limit of cards too.
pub fn read_piles(piece: &[char]) -> Result<Piles, Flaw> {
    let piece = match piece {
        ['\'', inside @ .., '\''] => inside,
        _ => piece,
    };
    let (size, copies) = match piece.iter().position(|&c| c == '^') {
        Some(caret) => (whole(&piece[..caret])?, whole(&piece[caret + 1..])?),
        None => (whole(piece)?, 1),
    };
    Ok(Piles { size, copies })
}

/// Whether this is one or more digits, and nothing else.
fn is_digits(text: &[char]) -> bool {
    !text.is_empty() && text.iter().all(char::is_ascii_digit)
}

/// The number that the digits in some text make.
fn value_of_digits(text: &[char]) -> u32 {
    let digits = text.iter().filter_map(|digit| digit.to_digit(10));
    digits.fold(0, |sum, digit| sum.saturating_mul(10).saturating_add(digit))
}

/// Reads a whole number, or says what the text is instead.
fn whole(text: &[char]) -> Result<u32, Flaw> {
    if is_digits(text) {
        return Ok(value_of_digits(text));
    }
    let only = |others: &[char]| {
        text.iter().any(char::is_ascii_digit)
            && (text.iter()).all(|c| c.is_ascii_digit() || others.contains(c))
    };
    Err(match text {
        ['-', ..] if only(&['-', '.']) => Flaw::Negative,
        _ if only(&['.', '/']) => Flaw::NotWhole,
        ['0'..='9', ..] if only(&['.', 'e', 'E', 'x', '_', '\'']) => Flaw::NotPlain,
        _ => Flaw::NotANumber,
    })
}

/// Finds what may be one number with its thousands apart: `1,000`, `1,050` or `1 000`. With it
/// come that number, and the two that it may be instead.
///
/// `12,100` is two piles, since nothing marks it as one; and so is `020 005`, padded with zeros.
pub fn thousands_group(text: &[char]) -> Option<(&[char], [u32; 3])> {
    let is_group = |window: &[char]| match *window {
        [before, ',', '0', tens, units] => is_digits(&[before, tens, units]),
        [before, gap, '0', '0', '0'] => before.is_ascii_digit() && is_space(gap) && gap != '\n',
        _ => false,
    };
    let mark = text.windows(5).position(is_group)? + 1;
    let is_other = |c: &char| !c.is_ascii_digit();
    let start = text[..mark]
        .iter()
        .rposition(is_other)
        .map_or(0, |at| at + 1);
    let digits_after = text[mark + 1..].iter().take_while(|c| !is_other(c)).count();
    let piece = &text[start..=mark + digits_after];
    let (left, right) = piece.split_at(mark - start);
    Some((piece, [piece, left, right].map(value_of_digits)))
}
