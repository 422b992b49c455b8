//! The usual ways to get a round wrong. One is named only if replaying it gives what was written.
//!
//! Piles here are as a student has them, so they can be empty or even negative.

use crate::game::Solitaire;
use crate::words::{count_of, grouped};

/// A likely cause of a wrong round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NothingChanged,
    NoNewPile,
    CountedAfterRemoving,
    NewPileLosesACard,
    PileSkipped,
    EmptyPilesCounted,
}

impl Mistake {
    /// The cause, in a beginner's words.
    fn cause(self) -> &'static str {
        match self {
            Self::NothingChanged => "nothing changed, so no round was played on these piles",
            Self::NoNewPile => "the cards were taken, but no new pile was made of them",
            Self::CountedAfterRemoving => {
                "the new pile was counted after the emptied piles were removed, \
                though each of them gave a card"
            }
            Self::NewPileLosesACard => "a card was taken from the new pile too",
            Self::PileSkipped => {
                "a pile was skipped, which happens when piles are removed from a list \
                while looping forwards over it"
            }
            Self::EmptyPilesCounted => "empty piles were counted, though they have no card to give",
        }
    }
}

/// A sentence that names the mistakes, or none if there are none.
pub fn explain(mistakes: &[Mistake]) -> Option<String> {
    let mut sentence = format!("It looks as if {}", mistakes.first()?.cause());
    for other in &mistakes[1..] {
        sentence = format!("{sentence}; or else {}", other.cause());
    }
    Some(sentence + ".")
}

/// A sentence about the number of cards that was written, if it is not the game's.
pub fn miscount(game: &Solitaire, written: u64) -> Option<String> {
    let (cards, count) = (game.deck().cards().into(), count_of(written, "card"));
    (written != cards)
        .then(|| format!("That is {count}, but a round keeps all {}.", grouped(cards)))
}

/// Whether two lists have the same piles, in any order, apart from empty ones.
fn same_piles(left: &[i32], right: &[i32]) -> bool {
    // A sum of scrambled sizes ignores order, and keeps a sort out of the element's wasm.
    let fingerprint = |piles: &[i32]| {
        let sizes = piles.iter().filter(|&&pile| pile != 0);
        let prints = sizes.map(|&pile| crate::random::scramble(pile as u64));
        prints.fold(0, u64::wrapping_add)
    };
    fingerprint(left) == fingerprint(right)
}

/// What a forward loop leaves when it takes a card from each pile and removes the emptied ones as
/// it goes, so that it misses the pile after each; and how many cards it took.
fn take_and_skip(piles: &[i32]) -> (Vec<i32>, i32) {
    let (mut left, mut taken, mut skips) = (Vec::new(), 0, false);
    for &pile in piles {
        left.push(pile - i32::from(!skips));
        taken += i32::from(!skips);
        skips = !skips && pile == 1;
    }
    (left, taken)
}

/// How many piles a round on these empties, and how many of those a forward loop fails to remove.
fn emptied_and_missed(piles: &[i32]) -> (usize, usize) {
    let ones = |piles: &[i32]| piles.iter().filter(|&&pile| pile == 1).count();
    let runs_of_ones = piles.split(|&pile| pile != 1);
    (ones(piles), runs_of_ones.map(|run| run.len() / 2).sum())
}

/// Every mistake that turns `before` into `written`. `earlier` is the position before those two,
/// or empty: it tells of emptied piles that a program keeps but does not print.
pub fn diagnose(earlier: &[i32], before: &[i32], written: &[i32]) -> Vec<Mistake> {
    let givers: Vec<i32> = before.iter().copied().filter(|&pile| pile > 0).collect();
    let rest: Vec<i32> = givers.iter().map(|pile| pile - 1).collect();
    let gives = |piles: &[i32], new_pile: usize, negatives: usize| {
        let mut piles = piles.to_vec();
        piles.resize(piles.len() + negatives, -1);
        piles.push(new_pile as i32);
        same_piles(&piles, written)
    };
    if gives(&rest, rest.len(), 0) {
        return Vec::new();
    }
    // Empty piles that stay in the list add to the new pile, or go negative, or both.
    let keeps_empty = |empty: usize| {
        let ways = [(empty, 0), (empty, empty), (0, empty)];
        (ways.iter()).any(|&(extra, negatives)| gives(&rest, rest.len() + extra, negatives))
    };
    let (emptied, missed) = emptied_and_missed(earlier);
    let shown = before.len() - rest.len();
    let (skipping, taken) = take_and_skip(&givers);
    let survivors = rest.iter().filter(|&&pile| pile > 0).count();
    let misses_a_pile = (taken as usize) < rest.len()
        && (gives(&skipping, rest.len(), 0) || gives(&skipping, taken as usize, 0));
    let misses_an_empty = (shown == 0 || shown == missed) && keeps_empty(missed);
    let kept = if shown > 0 { shown } else { emptied };

    let candidates = [
        (Mistake::NothingChanged, same_piles(before, written)),
        (Mistake::NoNewPile, gives(&rest, 0, 0)),
        (Mistake::CountedAfterRemoving, gives(&rest, survivors, 0)),
        (
            Mistake::NewPileLosesACard,
            gives(&rest, rest.len().max(1) - 1, 0),
        ),
        (Mistake::PileSkipped, misses_a_pile || misses_an_empty),
        (
            Mistake::EmptyPilesCounted,
            !misses_an_empty && keeps_empty(kept),
        ),
    ];
    let matching = candidates.into_iter().filter(|&(_, replays)| replays);
    matching.map(|(mistake, _)| mistake).collect()
}

/// A game's piles, in the form that [`diagnose`] takes.
pub fn signed(game: &Solitaire) -> Vec<i32> {
    game.piles().iter().map(|&pile| pile as i32).collect()
}
