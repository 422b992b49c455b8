//! The mistakes that can be named.

/// A beginner's mistake. It is named only if a program with it prints all that was shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(missing_docs, reason = "each has its sentence in message.rs")]
pub enum Cause {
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
