//! The two text formats of a game. Students diff against these, so the wording is fixed.

use crate::game::Solitaire;
use crate::words::joined;

/// A way to print a game, one position on each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    /// `Start: [11, 12, 22]`, `1: [10, 11, 21, 3]`, …, `Rounds: 60`
    Lab,
    /// `10 11 21 3`, …, `Game over after 60 rounds.`
    Plain,
}

impl TextFormat {
    /// Whether a start that the user gave is printed back. A random deal always is.
    pub fn echoes_given_piles(self) -> bool {
        self == Self::Lab
    }

    /// The line for the position after `round` rounds.
    pub fn line(self, round: u32, game: &Solitaire) -> String {
        match (self, round) {
            (Self::Lab, 0) => format!("Start: {game}"),
            (Self::Lab, _) => format!("{round}: {game}"),
            (Self::Plain, _) => joined(game.piles(), " "),
        }
    }

    /// The last line. It says `1 rounds` too, as the assignment's programs do.
    pub fn closing_line(self, rounds: u32) -> String {
        match self {
            Self::Lab => format!("Rounds: {rounds}"),
            Self::Plain => format!("Game over after {rounds} rounds."),
        }
    }
}
