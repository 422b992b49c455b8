//! A student's program as three steps, each of which may be wrong.

use crate::check::order::Order;
use crate::check::piles::Pile;

/// Which piles give a card.
#[derive(Clone, Copy)]
pub enum Take {
    FromAll,
    FromAllButFirst,
    FromAllButLast,
    /// The pile after an emptied one gives none.
    SkipAfterEmptied,
    FromNonEmpty,
    Nothing,
    Two,
}

/// Which piles are removed.
#[derive(Clone, Copy, PartialEq)]
pub enum Remove {
    Empty,
    Nothing,
    /// The empty piles, but only in the next round, after they have been counted.
    EmptyLater,
    OneEmpty,
    /// Of two empty piles side by side, the second stays.
    EmptyButNeighbour,
    EmptyButFirst,
    EmptyButLast,
    /// The first pile, if any pile is empty.
    First,
    /// The first pile, until no pile is empty.
    FirstRepeatedly,
    /// Each pile of this size or less.
    UpTo(Pile),
}

/// The size of the new pile.
#[derive(Clone, Copy)]
pub enum NewPile {
    /// The length of the list before the round.
    Count,
    /// That length, and so many more.
    CountPlus(Pile),
    /// The cards that were taken.
    Taken,
    /// The length of the list after the removal.
    PilesLeft,
    /// The sum of the lengths in all rounds so far.
    RunningCount,
    /// The length of the deal.
    FirstCount,
    One,
    Missing,
}

/// How a program plays a round.
pub type Steps = (Take, Remove, NewPile);

/// A program in the middle of its game.
pub struct Program {
    steps: Steps,
    order: Order,
    pub piles: Vec<Pile>,
    first_count: Pile,
    running_count: Pile,
}

impl Program {
    /// A program that has just dealt.
    pub fn new(steps: Steps, order: Order, deal: &[Pile]) -> Self {
        Self {
            steps,
            order,
            piles: deal.to_vec(),
            first_count: deal.len() as Pile,
            running_count: 0,
        }
    }

    /// Plays a round.
    pub fn round(&mut self) {
        let (take, remove, new_pile) = self.steps;
        let count = self.piles.len() as Pile;
        self.running_count += count;
        if remove == Remove::EmptyLater {
            self.piles.retain(|&pile| pile != 0);
        }
        let taken = take_cards(&mut self.piles, take);
        remove_piles(&mut self.piles, remove);
        self.piles.push(match new_pile {
            NewPile::Count => count,
            NewPile::CountPlus(more) => count + more,
            NewPile::Taken => taken,
            NewPile::PilesLeft => self.piles.len() as Pile,
            NewPile::RunningCount => self.running_count,
            NewPile::FirstCount => self.first_count,
            NewPile::One => 1,
            NewPile::Missing => return,
        });
        self.order.arrange(&mut self.piles);
    }
}

/// Takes the cards, and returns how many were taken.
fn take_cards(piles: &mut [Pile], take: Take) -> Pile {
    let last = piles.len().saturating_sub(1);
    let mut taken = 0;
    let mut was_emptied = false;
    for (index, pile) in piles.iter_mut().enumerate() {
        let cards = match take {
            Take::FromAll => 1,
            Take::FromAllButFirst => (index > 0).into(),
            Take::FromAllButLast => (index < last).into(),
            Take::SkipAfterEmptied => (!was_emptied).into(),
            Take::FromNonEmpty => (*pile > 0).into(),
            Take::Nothing => 0,
            Take::Two => 2,
        };
        taken += if *pile > 0 { cards } else { 0 };
        *pile -= cards;
        was_emptied = *pile == 0;
    }
    taken
}

/// Removes piles, once the cards are taken.
fn remove_piles(piles: &mut Vec<Pile>, remove: Remove) {
    let first_empty = piles.iter().position(|&pile| pile == 0);
    let last_empty = piles.iter().rposition(|&pile| pile == 0);
    let last = piles.len().saturating_sub(1);
    let mut was_removed = false;
    let mut places = 0..;
    piles.retain(|&pile| {
        let index = places.next();
        was_removed = match remove {
            Remove::Empty => pile == 0,
            Remove::Nothing | Remove::EmptyLater => false,
            Remove::OneEmpty => index == first_empty,
            Remove::EmptyButNeighbour => pile == 0 && !was_removed,
            Remove::EmptyButFirst => pile == 0 && index != Some(0),
            Remove::EmptyButLast => pile == 0 && index != Some(last),
            Remove::First => index == Some(0) && first_empty.is_some(),
            Remove::FirstRepeatedly => index <= last_empty,
            Remove::UpTo(size) => pile <= size,
        };
        !was_removed
    });
}
