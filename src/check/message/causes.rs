//! The words for each mistake, and for what several have in common.

use crate::check::Cause::{self, *};

/// What the mistakes of one kind share.
const TAKING: &str = "some pile does not give exactly one card";
const EMPTY_PILES: &str = "an emptied pile stays in the list, and is treated as a pile";
const REMOVING: &str = "a pile that still has cards is removed";
const NEW_PILE: &str = "the new pile does not get one card for each pile that gave one";
const THE_LOOP: &str = "the piles that are printed are not those after the round";
const TOO_WEAK: &str =
    "the test for the end is too weak: the loop ends on something other than the staircase";
const TOO_STRICT: &str = "the test for the end does not pass at the first staircase";
const COUNTING: &str = "the counter does not go up once for each round";

/// A mistake's kind, and the mistake itself in a beginner's words. `#` is the staircase's height.
fn words(cause: Cause) -> (&'static str, &'static str) {
    match cause {
        FirstPileMissed => (
            TAKING,
            "the first pile never gives a card, as when a loop starts at 1",
        ),
        LastPileMissed => (
            TAKING,
            "the last pile never gives a card, as when a loop ends one short",
        ),
        PileAfterRemovalMissed => (
            TAKING,
            "the pile after an emptied one gives no card, as when piles are removed from a list while looping forwards over it",
        ),
        NoPileGives => (
            TAKING,
            "a new pile is made, but no pile gives a card, as when only a copy of each is lowered",
        ),
        TwoCardsTaken => (TAKING, "each pile gives two cards"),
        EmptyPilesGoNegative => (
            EMPTY_PILES,
            "empty piles are never removed, and go on giving cards",
        ),
        EmptyPilesCounted => (
            EMPTY_PILES,
            "empty piles are counted, though they have no card to give",
        ),
        OneEmptyPileRemoved => (EMPTY_PILES, "only one empty pile is removed in a round"),
        RemovalSkipsANeighbour => (
            EMPTY_PILES,
            "of two empty piles side by side only one is removed, as when piles are removed from a list while looping forwards over it",
        ),
        RemovalMissesAnEnd => (
            EMPTY_PILES,
            "an empty pile at one end of the list is not removed",
        ),
        FirstPileRemoved => (
            REMOVING,
            "the pile at index 0 is removed, and not the pile of size 0",
        ),
        PilesOfOneRemoved => (
            REMOVING,
            "piles that have one card left are removed with the empty ones",
        ),
        NoNewPile => (
            NEW_PILE,
            "the cards are taken, but no new pile is made of them",
        ),
        CountedAfterRemoving => (
            NEW_PILE,
            "the new pile is counted after the emptied piles are removed, though each of them gave a card",
        ),
        NewPileOneShort => (
            NEW_PILE,
            "the new pile is one card short, as when a card is taken from it too",
        ),
        NewPileOneOver => (
            NEW_PILE,
            "the new pile has one card too many, as when it counts itself",
        ),
        NewPileOfOne => (NEW_PILE, "the new pile always has one card"),
        CounterNotReset => (
            NEW_PILE,
            "the count for the new pile is not set back to 0 in each round",
        ),
        FirstCountKept => (
            NEW_PILE,
            "the new pile always has the size that it had in the first round",
        ),
        NothingChanges => (
            THE_LOOP,
            "nothing changes, so no round is played on these piles",
        ),
        PrintsBeforePlaying => (
            THE_LOOP,
            "each round is printed before it is played, so the staircase never appears",
        ),
        StopsAtPileCount => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position with # piles",
        ),
        StopsAtPileCountAndLargest => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position with # piles and a largest of #",
        ),
        StopsAtLargest => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position whose largest pile is #",
        ),
        StopsAtAllDifferent => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position whose piles are all different",
        ),
        StopsAtNoneTooLarge => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position with no pile above #",
        ),
        StopsAtSmallestAndLargest => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position whose piles range from 1 to #",
        ),
        StopsAtOneAndLargest => (
            TOO_WEAK,
            "the test for the end is too weak: this is the first position with a pile of 1 and a pile of #",
        ),
        StopsAtOnce => (
            TOO_WEAK,
            "the loop never runs, as when its test is the wrong way round, or too weak",
        ),
        StopsAtARoundLimit => (TOO_WEAK, "the game stops after a fixed number of rounds"),
        WantsAscending => (
            TOO_STRICT,
            "the test for the end wants the piles in ascending order, though order does not matter",
        ),
        WantsDescending => (
            TOO_STRICT,
            "the test for the end wants the piles in descending order, though order does not matter",
        ),
        WantsARepeat => (
            TOO_STRICT,
            "the end is noticed one round late, as when the test looks at the piles before the round, or waits for a repeat",
        ),
        NeverStops => (
            TOO_STRICT,
            "no test for the end ever passes, as when it wants the piles in descending order, or compares two lists by identity",
        ),
        CountsTheStart => (
            COUNTING,
            "the count begins at 1, or takes the start for a round",
        ),
        MissesARound => (COUNTING, "one round is not counted"),
    }
}

/// A sentence for the one mistake that fits, or for what several share.
pub fn explain(causes: &[Cause], steps: u32) -> Option<String> {
    let mut clauses: Vec<&str> = Vec::new();
    for same_kind in causes.chunk_by(|&left, &right| words(left).0 == words(right).0) {
        let (kind, own) = words(same_kind[0]);
        clauses.push(if same_kind.len() == 1 { own } else { kind });
    }
    (!clauses.is_empty()).then(|| {
        format!(
            "It looks as if {}.",
            clauses.join("; or else ").replace('#', &steps.to_string())
        )
    })
}
