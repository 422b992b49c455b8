//! The usual ways to get a round wrong, and their replay.

use super::Cause::{self, *};
use super::program::{NewPile, Program, Remove, Steps, Take};
use crate::check::order::Order;
use crate::check::piles::{Pile, cards, key, next_round, positive, without_zeros};

/// The mistakes that change a round, each with the programs that have it.
#[rustfmt::skip]
const MISTAKES: &[(Cause, Steps)] = &[
    (FirstPileMissed,        (Take::FromAllButFirst,  Remove::Empty,             NewPile::Count)),
    (FirstPileMissed,        (Take::FromAllButFirst,  Remove::Empty,             NewPile::Taken)),
    (LastPileMissed,         (Take::FromAllButLast,   Remove::Empty,             NewPile::Count)),
    (LastPileMissed,         (Take::FromAllButLast,   Remove::Empty,             NewPile::Taken)),
    (PileAfterRemovalMissed, (Take::SkipAfterEmptied, Remove::Empty,             NewPile::Count)),
    (PileAfterRemovalMissed, (Take::SkipAfterEmptied, Remove::Empty,             NewPile::Taken)),
    (NoPileGives,            (Take::Nothing,          Remove::Empty,             NewPile::Count)),
    (TwoCardsTaken,          (Take::Two,              Remove::UpTo(0),           NewPile::Count)),
    (TwoCardsTaken,          (Take::Two,              Remove::UpTo(0),           NewPile::Taken)),
    (EmptyPilesGoNegative,   (Take::FromAll,          Remove::Nothing,           NewPile::Count)),
    (EmptyPilesGoNegative,   (Take::FromAll,          Remove::Nothing,           NewPile::Taken)),
    (EmptyPilesCounted,      (Take::FromNonEmpty,     Remove::Nothing,           NewPile::Count)),
    (EmptyPilesCounted,      (Take::FromNonEmpty,     Remove::EmptyLater,        NewPile::Count)),
    (OneEmptyPileRemoved,    (Take::FromAll,          Remove::OneEmpty,          NewPile::Count)),
    (OneEmptyPileRemoved,    (Take::FromAll,          Remove::OneEmpty,          NewPile::Taken)),
    (RemovalSkipsANeighbour, (Take::FromAll,          Remove::EmptyButNeighbour, NewPile::Count)),
    (RemovalSkipsANeighbour, (Take::FromAll,          Remove::EmptyButNeighbour, NewPile::Taken)),
    (RemovalMissesAnEnd,     (Take::FromAll,          Remove::EmptyButFirst,     NewPile::Count)),
    (RemovalMissesAnEnd,     (Take::FromAll,          Remove::EmptyButLast,      NewPile::Count)),
    (FirstPileRemoved,       (Take::FromAll,          Remove::First,             NewPile::Count)),
    (FirstPileRemoved,       (Take::FromAll,          Remove::FirstRepeatedly,   NewPile::Count)),
    (PilesOfOneRemoved,      (Take::FromAll,          Remove::UpTo(1),           NewPile::Count)),
    (NoNewPile,              (Take::FromAll,          Remove::Empty,             NewPile::Missing)),
    (NoNewPile,              (Take::FromAll,          Remove::Nothing,           NewPile::Missing)),
    (CountedAfterRemoving,   (Take::FromAll,          Remove::Empty,             NewPile::PilesLeft)),
    (NewPileOneShort,        (Take::FromAll,          Remove::Empty,             NewPile::CountPlus(-1))),
    (NewPileOneOver,         (Take::FromAll,          Remove::Empty,             NewPile::CountPlus(1))),
    (NewPileOfOne,           (Take::FromAll,          Remove::Empty,             NewPile::One)),
    (CounterNotReset,        (Take::FromAll,          Remove::Empty,             NewPile::RunningCount)),
    (FirstCountKept,         (Take::FromAll,          Remove::Empty,             NewPile::FirstCount)),
    (NothingChanges,         (Take::Nothing,          Remove::Nothing,           NewPile::Missing)),
];

/// A round that is right, if no pile is empty before it.
const RIGHT_ROUND: Steps = (Take::FromAll, Remove::Empty, NewPile::Count);

/// Where a program prints its piles unsorted, these must give the very order that it prints.
const DEPEND_ON_ORDER: [Cause; 4] = [
    FirstPileMissed,
    LastPileMissed,
    RemovalMissesAnEnd,
    FirstPileRemoved,
];

/// Whether a program with some piles would print a list. It may hide empty or negative piles.
fn prints(own: &[Pile], printed: &[Pile], shows_zeros: bool) -> bool {
    let wanted = key(printed.iter().copied());
    let zeros = |piles: &[Pile]| piles.iter().filter(|&&pile| pile == 0).count();
    let has_its_zeros = !shows_zeros || zeros(own) <= zeros(printed);
    has_its_zeros && (key(own.iter().copied()) == wanted || key(positive(own)) == wanted)
}

/// Whether a program prints these positions in turn, each once or more.
fn replays(mut program: Program, positions: &[&[Pile]], checks_order: bool) -> bool {
    let shows_zeros = positions.iter().any(|piles| piles.contains(&0));
    positions.windows(2).all(|pair| {
        program.round();
        // A round that changes nothing that is printed is read as a reprint.
        if prints(&program.piles, pair[0], false) && !prints(&program.piles, pair[1], shows_zeros) {
            program.round();
        }
        prints(&program.piles, pair[1], shows_zeros)
            && (!checks_order || positive(&program.piles) == positive(pair[1]))
    })
}

/// A game with no more piles than this is about to be a lone number, or nothing.
const LAST_PILES: usize = 2;

/// Each mistake with which a program, from the first of these positions, prints all the others.
///
/// Once a wrong game has lost most of its cards and piles, programs with the same mistake print
/// different things, such as `[]`, `[0]`, `[-1]` or a lone number. So the replay ends there.
pub fn mistakes_that_print(positions: &[&[Pile]]) -> Vec<Cause> {
    let half = cards(positions[0]).map(|cards| cards / 2);
    let has_dwindled = |piles: &&[Pile]| positive(piles).len() <= LAST_PILES && cards(piles) < half;
    let end = positions.iter().position(has_dwindled);
    let positions = &positions[..end.map_or(positions.len(), |end| end + 1)];
    let is_sorted = |piles: &&[Pile]| piles.is_sorted() || piles.iter().rev().is_sorted();
    let shows_order = !positions[1..].iter().all(is_sorted);
    let fits = |steps: Steps, deal: &[Pile], checks_order: bool| {
        let mut programs = Order::ALL.iter().map(|&it| Program::new(steps, it, deal));
        programs.any(|program| replays(program, positions, checks_order))
    };

    let goes_negative = positions.concat().iter().any(|&pile| pile < 0);
    if goes_negative && fits(RIGHT_ROUND, positions[0], false) {
        return vec![EmptyPileDealt];
    }

    // A 0 in the deal may be only an unused place in an array, or a pile that the program plays.
    let mut deals = vec![without_zeros(positions[0]), positions[0].to_vec()];
    deals.dedup();
    let mut causes = Vec::new();
    for &(mistake, steps) in MISTAKES {
        let checks_order = shows_order && DEPEND_ON_ORDER.contains(&mistake);
        if !causes.contains(&mistake) && deals.iter().any(|it| fits(steps, it, checks_order)) {
            causes.push(mistake);
        }
    }
    causes
}

/// Whether two or more lists are a right game from `start`, printed before each new pile is made.
pub fn is_printed_half_way(start: &[Pile], lists: &[&[Pile]]) -> bool {
    let mut piles = start.to_vec();
    let matches = |printed: &&&[Pile]| {
        piles = next_round(&piles).collect();
        key(piles[..piles.len() - 1].iter().copied()) == key(printed.iter().copied())
    };
    lists.iter().take_while(matches).count() >= 2
}
