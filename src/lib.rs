//! Bulgarian solitaire.
//!
//! Deal 45 cards into piles. Each round, take one card from every pile to make a new pile.
//! The game always ends at piles of 1 to 9.
//!
//! ```
//! use bulgarian_solitaire::Solitaire;
//!
//! let mut game: Solitaire = "20 5 1 9 10".parse()?;
//! game.round();
//! assert_eq!(game.to_string(), "[19, 4, 8, 9, 5]");
//!
//! while !game.over() {
//!     game.round();
//! }
//! assert_eq!((game.piles().len(), game.cards()), (9, 45));
//! # Ok::<(), bulgarian_solitaire::Error>(())
//! ```
//!
//! Any deck of up to [`MAX_CARDS`] works. One that is not 1 + 2 + … + k has no staircase, and
//! ends on a cycle instead. [`Solitaire::fate`] tells how a game ends without playing it.
//!
//! ```
//! use bulgarian_solitaire::{Fate, Solitaire};
//!
//! let game = Solitaire::new_from(&[19, 4, 8, 10, 5])?; // 46 cards
//! assert_eq!(game.fate(), Fate { rounds: 20, period: 10 });
//! # Ok::<(), bulgarian_solitaire::Error>(())
//! ```
//!
//! A seed gives the same deal on every platform, and in every release.
//!
//! ```
//! use bulgarian_solitaire::Solitaire;
//!
//! assert_eq!(Solitaire::deal(45, 7)?, Solitaire::deal(45, 7)?);
//! # Ok::<(), bulgarian_solitaire::Error>(())
//! ```
//!
//! # Features
//!
//! Both are on by default. With `default-features = false`, the crate is the rules alone.
//!
//! - `cli`: the `bulgarian-solitaire` command, with its checker
//! - `js`: on wasm, a `Solitaire` class for JavaScript

mod census;
#[cfg(feature = "_checker")]
mod check;
mod deal;
mod deal_by_hand;
mod deck;
mod diagram;
mod error;
mod fate;
mod game;
mod limits;
mod misplaced;
mod parse;
mod position;
mod prediction;
mod puzzle;
mod random;
mod sort;
mod timeline;
mod transcript;
#[cfg(target_arch = "wasm32")]
mod wasm;
mod words;

pub use error::Error;
pub use fate::Fate;
pub use game::Solitaire;
pub use limits::MAX_CARDS;

/// What the command line, the page and the tests share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::census::{Census, MAX_MAPPED_CARDS, Map, Outline, Place, Walk, cycles};
    #[cfg(feature = "_checker")]
    pub use crate::check::{
        Answer, Coverage, End, Fault, MANY_DEALS, MAX_OUTPUT_BYTES, Message, Report, Requirements,
        RunOutput, Verdict, check, check_runs, joined_runs, shown_lines, table, whole_lists,
    };
    pub use crate::deal_by_hand::cut_deck;
    pub use crate::deck::{Deck, STANDARD_CARDS};
    pub use crate::diagram::{Card, energies, follow};
    pub use crate::limits::MAX_CENSUS_CARDS;
    pub use crate::misplaced::surpluses;
    pub use crate::position::with_card_moved;
    pub use crate::prediction::{Guess, judge_prediction};
    pub use crate::puzzle::{Move, answer, inner_goals, new_piles};
    pub use crate::random::fresh_seed;
    pub use crate::timeline::{Extent, extents, position_at};
    pub use crate::transcript::TextFormat;
    pub use crate::words::{count_of, grouped, joined};
}

/// Runs the manual's Rust example with the documentation tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryManual;
