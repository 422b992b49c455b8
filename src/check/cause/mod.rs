//! The mistakes that can be named, and the replays that find them.

mod endings;
mod program;
mod rounds;

pub use endings::{causes_of_stopping_early, causes_of_stopping_late, causes_of_total};
pub use rounds::{is_printed_half_way, mistakes_that_print};

/// A beginner's mistake. It is named only if a program with it prints all that was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each has its sentence in message/causes.rs")]
pub enum Cause {
    // The deal
    EmptyPileDealt,
    // Taking the cards
    FirstPileMissed,
    LastPileMissed,
    PileAfterRemovalMissed,
    NoPileGives,
    TwoCardsTaken,
    // Removing the empty piles
    EmptyPilesGoNegative,
    EmptyPilesCounted,
    OneEmptyPileRemoved,
    RemovalSkipsANeighbour,
    RemovalMissesAnEnd,
    FirstPileRemoved,
    PilesOfOneRemoved,
    // Making the new pile
    NoNewPile,
    CountedAfterRemoving,
    NewPileOneShort,
    NewPileOneOver,
    NewPileOfOne,
    CounterNotReset,
    FirstCountKept,
    // The loop
    NothingChanges,
    PrintsBeforePlaying,
    // A test for the end that is too weak
    StopsAtPileCount,
    StopsAtPileCountAndLargest,
    StopsAtLargest,
    StopsAtAllDifferent,
    StopsAtNoneTooLarge,
    StopsAtSmallestAndLargest,
    StopsAtOneAndLargest,
    StopsAtOnce,
    StopsAtARoundLimit,
    // One that is too strict
    WantsAscending,
    WantsDescending,
    WantsARepeat,
    NeverStops,
    // The total
    CountsTheStart,
    MissesARound,
}
