//! The largest decks that are accepted.

/// The most cards that a game can have.
pub const MAX_CARDS: u32 = 1_000_000;

/// The largest deck whose positions are counted: 1,844,349,560 of them.
pub const MAX_CENSUS_CARDS: u32 = 120;
