//! Why input is refused.

use crate::limits::{MAX_CARDS, MAX_CENSUS_CARDS};
use crate::words::{count_of, grouped};
use std::fmt;

/// Input that was refused. Its `Display` names the cause, and says what is expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(pub(crate) Problem);

/// The causes of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    NoPiles,
    NoCards,
    TooManyCards(u64),
    TooManyToCount(u64),
    /// A deck, and the rounds of its longest game.
    NoSuchLength(u32, u32),
    /// An excerpt of the text, and what is wrong with it.
    Piece(String, Flaw),
    /// An excerpt such as `5,050`, with the one pile that it may be, and the two.
    Ambiguous(String, [u32; 3]),
}

/// What can be wrong with one piece of a written position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Negative,
    NotWhole,
    NotPlain,
    NotANumber,
    PastTheLimit,
    SecondPosition,
    Unpaired,
}

impl Flaw {
    /// The words that follow the quoted piece.
    fn explanation(self) -> &'static str {
        match self {
            Self::Negative => "is negative. A pile is a whole number of cards, such as 5.",
            Self::NotWhole => "is not a whole number. Write piles like 20 5 1 9 10.",
            Self::NotPlain => "is not a plain number. Write it in digits alone, such as 1000.",
            Self::NotANumber => "is not a number. Write piles like 20 5 1 9 10.",
            Self::PastTheLimit => "takes the deck past the limit of",
            Self::SecondPosition => "makes this two positions. Give one, such as [5, 3].",
            Self::Unpaired => "has a bracket without its pair. Write piles like [5, 3].",
        }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let limit = grouped(MAX_CARDS.into());
        match &self.0 {
            Problem::NoPiles => formatter.write_str("No piles. Write them like 20 5 1 9 10."),
            Problem::NoCards => formatter.write_str("No cards. A game needs at least one."),
            Problem::TooManyCards(cards) => {
                let cards = grouped(*cards);
                write!(formatter, "{cards} cards is past the limit of {limit}.")
            }
            Problem::TooManyToCount(cards) => write!(
                formatter,
                "{} cards is past the limit of {MAX_CENSUS_CARDS} for counting games by length.",
                grouped(*cards)
            ),
            Problem::NoSuchLength(cards, longest) => write!(
                formatter,
                "No deal has that length. A game of {} takes from 0 to {longest} rounds.",
                count_of(*cards, "card")
            ),
            Problem::Piece(piece, flaw @ Flaw::PastTheLimit) => {
                write!(
                    formatter,
                    "\"{piece}\" {} {limit} cards.",
                    flaw.explanation()
                )
            }
            Problem::Piece(piece, flaw) => write!(formatter, "\"{piece}\" {}", flaw.explanation()),
            Problem::Ambiguous(piece, [one, left, right]) => write!(
                formatter,
                "\"{piece}\" is ambiguous. Write {one} for one pile, or {left}, {right} for two."
            ),
        }
    }
}

impl std::error::Error for Error {}
