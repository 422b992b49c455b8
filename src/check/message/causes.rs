//! The words for each mistake, and for what several have in common.

use crate::check::Cause::{self, *};

/// What the mistakes of one kind share. `Cause` lists them kind by kind.
fn kind(cause: Cause) -> &'static str {
    match cause {
        _ if cause <= TwoCardsTaken => "some pile does not give exactly one card",
        _ if cause <= RemovalMissesAnEnd => {
            "an emptied pile stays in the list, and is treated as a pile"
        }
        _ if cause <= PilesOfOneRemoved => "a pile that still has cards is removed",
        _ if cause <= FirstCountKept => {
            "the new pile does not get one card for each pile that gave one"
        }
        _ if cause <= PrintsBeforePlaying => {
            "the piles that are printed are not those after the round"
        }
        _ if cause <= StopsAtARoundLimit => {
            "the test for the end is too weak: the loop ends on something other than the staircase"
        }
        _ if cause <= NeverStops => "the test for the end does not pass at the first staircase",
        _ => "the counter does not go up once for each round",
    }
}

/// A mistake in a beginner's words. `#` is the staircase's height.
fn words(cause: Cause) -> &'static str {
    match cause {
        FirstPileMissed => "the first pile never gives a card, as when a loop starts at 1",
        LastPileMissed => "the last pile never gives a card, as when a loop ends one short",
        PileAfterRemovalMissed => {
            "the pile after an emptied one gives no card, as when piles are removed from a list while looping forwards over it"
        }
        NoPileGives => {
            "a new pile is made, but no pile gives a card, as when only a copy of each is lowered"
        }
        TwoCardsTaken => "each pile gives two cards",
        EmptyPilesGoNegative => "empty piles are never removed, and go on giving cards",
        EmptyPilesCounted => "empty piles are counted, though they have no card to give",
        OneEmptyPileRemoved => "only one empty pile is removed in a round",
        RemovalSkipsANeighbour => {
            "of two empty piles side by side only one is removed, as when piles are removed from a list while looping forwards over it"
        }
        RemovalMissesAnEnd => "an empty pile at one end of the list is not removed",
        FirstPileRemoved => "the pile at index 0 is removed, and not the pile of size 0",
        PilesOfOneRemoved => "piles that have one card left are removed with the empty ones",
        NoNewPile => "the cards are taken, but no new pile is made of them",
        CountedAfterRemoving => {
            "the new pile is counted after the emptied piles are removed, though each of them gave a card"
        }
        NewPileOneShort => "the new pile is one card short, as when a card is taken from it too",
        NewPileOneOver => "the new pile has one card too many, as when it counts itself",
        NewPileOfOne => "the new pile always has one card",
        CounterNotReset => "the count for the new pile is not set back to 0 in each round",
        FirstCountKept => "the new pile always has the size that it had in the first round",
        NothingChanges => "nothing changes, so no round is played on these piles",
        PrintsBeforePlaying => {
            "each round is printed before it is played, so the staircase never appears"
        }
        StopsAtPileCount => {
            "the test for the end is too weak: this is the first position with # piles"
        }
        StopsAtPileCountAndLargest => {
            "the test for the end is too weak: this is the first position with # piles and a largest of #"
        }
        StopsAtLargest => {
            "the test for the end is too weak: this is the first position whose largest pile is #"
        }
        StopsAtAllDifferent => {
            "the test for the end is too weak: this is the first position whose piles are all different"
        }
        StopsAtNoneTooLarge => {
            "the test for the end is too weak: this is the first position with no pile above #"
        }
        StopsAtSmallestAndLargest => {
            "the test for the end is too weak: this is the first position whose piles range from 1 to #"
        }
        StopsAtOneAndLargest => {
            "the test for the end is too weak: this is the first position with a pile of 1 and a pile of #"
        }
        StopsAtOnce => "the loop never runs, as when its test is the wrong way round, or too weak",
        StopsAtARoundLimit => "the game stops after a fixed number of rounds",
        WantsAscending => {
            "the test for the end wants the piles in ascending order, though order does not matter"
        }
        WantsDescending => {
            "the test for the end wants the piles in descending order, though order does not matter"
        }
        WantsARepeat => {
            "the end is noticed one round late, as when the test looks at the piles before the round, or waits for a repeat"
        }
        NeverStops => {
            "no test for the end ever passes, as when it wants the piles in descending order, or compares two lists by identity"
        }
        CountsTheStart => "the count begins at 1, or takes the start for a round",
        MissesARound => "one round is not counted",
    }
}

/// A sentence for the one mistake that fits, or for what several share.
pub fn explain(causes: &[Cause], steps: u32) -> Option<String> {
    let kinds = causes.chunk_by(|&left, &right| kind(left) == kind(right));
    let clause = |same_kind: &[Cause]| match *same_kind {
        [only] => words(only),
        _ => kind(same_kind[0]),
    };
    let clauses = Vec::from_iter(kinds.map(clause)).join("; or else ");
    let sentence = format!("It looks as if {clauses}.").replace('#', &steps.to_string());
    (!causes.is_empty()).then_some(sentence)
}
