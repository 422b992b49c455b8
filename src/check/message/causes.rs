//! The words for each mistake, and for what several have in common.

use crate::check::Cause::{self, *};

/// What the mistakes of one kind share.
fn kind(cause: Cause) -> &'static str {
    match cause {
        EmptyPileDealt => words(cause),
        FirstPileMissed | LastPileMissed | PileAfterRemovalMissed | NoPileGives | TwoCardsTaken => {
            "some pile does not give exactly one card"
        }
        EmptyPilesGoNegative
        | EmptyPilesCounted
        | OneEmptyPileRemoved
        | RemovalSkipsANeighbour
        | RemovalMissesAnEnd => "an emptied pile stays in the list, and is treated as a pile",
        FirstPileRemoved | PilesOfOneRemoved => "a pile that still has cards is removed",
        NoNewPile | CountedAfterRemoving | NewPileOneShort | NewPileOneOver | NewPileOfOne
        | CounterNotReset | FirstCountKept => {
            "the new pile does not get one card for each pile that gave one"
        }
        NothingChanges | PrintsBeforePlaying => {
            "the piles that are printed are not those after the round"
        }
        StopsAtPileCount
        | StopsAtPileCountAndLargest
        | StopsAtLargest
        | StopsAtAllDifferent
        | StopsAtNoneTooLarge
        | StopsAtSmallestAndLargest
        | StopsAtOneAndLargest
        | StopsAtOnce
        | StopsAtARoundLimit => {
            "the test for the end is too weak: the loop ends on something other than the staircase"
        }
        WantsAscending | WantsDescending | WantsARepeat | NeverStops => {
            "the test for the end does not pass at the first staircase"
        }
        CountsTheStart | MissesARound => "the counter does not go up once for each round",
    }
}

/// A mistake in a beginner's words. `#` is the staircase's height.
fn words(cause: Cause) -> &'static str {
    match cause {
        EmptyPileDealt => {
            "the deal makes piles of no cards, as when a random size can be 0, and the round then takes a card from them"
        }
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
    let mut clauses = Vec::new();
    for &cause in causes {
        let of_its_kind = causes.iter().filter(|&&it| kind(it) == kind(cause));
        let clause = match of_its_kind.count() {
            1 => words(cause),
            _ => kind(cause),
        };
        if !clauses.contains(&clause) {
            clauses.push(clause);
        }
    }
    let clauses = clauses.join("; or else ");
    let sentence = format!("It looks as if {clauses}.").replace('#', &steps.to_string());
    (!causes.is_empty()).then_some(sentence)
}
