//! The usual ways to get a round wrong, each as a small program that can be replayed.

use super::Cause::{self, *};
use crate::check::piles::{Pile, cards, key, next_round, positive, without_zeros};

/// The mistakes that change a round.
const MISTAKES: [Cause; 20] = [
    FirstPileMissed,
    LastPileMissed,
    PileAfterRemovalMissed,
    NoPileGives,
    TwoCardsTaken,
    EmptyPilesGoNegative,
    EmptyPilesCounted,
    OneEmptyPileRemoved,
    RemovalSkipsANeighbour,
    RemovalMissesAnEnd,
    FirstPileRemoved,
    PilesOfOneRemoved,
    NoNewPile,
    CountedAfterRemoving,
    NewPileOneShort,
    NewPileOneOver,
    NewPileOfOne,
    CounterNotReset,
    FirstCountKept,
    NothingChanges,
];

/// Where a program prints its piles unsorted, these must give the very order that it prints.
const DEPEND_ON_ORDER: [Cause; 4] = [
    FirstPileMissed,
    LastPileMissed,
    RemovalMissesAnEnd,
    FirstPileRemoved,
];

/// Where a program keeps its new pile, which matters to mistakes that depend on the order.
#[derive(Clone, Copy)]
enum Order {
    NewLast,
    NewFirst,
    Ascending,
    Descending,
}

/// A student's program, with one mistake.
struct Program {
    mistake: Cause,
    order: Order,
    /// Most mistakes come in two forms, such as counting the piles or counting the cards taken.
    is_variant: bool,
    piles: Vec<Pile>,
    first_count: Pile,
    running_count: Pile,
}

impl Program {
    /// Takes the cards, and returns how many were taken.
    fn take_cards(&mut self) -> Pile {
        let last = self.piles.len().saturating_sub(1);
        let mut taken = 0;
        let mut was_emptied = false;
        for (index, pile) in self.piles.iter_mut().enumerate() {
            let cards = match self.mistake {
                FirstPileMissed => (index > 0).into(),
                LastPileMissed => (index < last).into(),
                PileAfterRemovalMissed => (!was_emptied).into(),
                NoPileGives => 0,
                TwoCardsTaken => 2,
                EmptyPilesCounted => (*pile > 0).into(),
                _ => 1,
            };
            taken += if *pile > 0 { cards } else { 0 };
            *pile -= cards;
            was_emptied = *pile == 0;
        }
        taken
    }

    /// Removes the empty piles.
    fn remove_empty_piles(&mut self) {
        let piles = &mut self.piles;
        let first_empty = piles.iter().position(|&pile| pile == 0);
        let last_empty = piles.iter().rposition(|&pile| pile == 0);
        let last = piles.len().saturating_sub(1);
        let mut was_removed = false;
        let mut places = 0..;
        piles.retain(|&pile| {
            let index = places.next();
            was_removed = match self.mistake {
                EmptyPilesGoNegative | EmptyPilesCounted => false,
                NoNewPile if self.is_variant => false,
                OneEmptyPileRemoved => index == first_empty,
                RemovalSkipsANeighbour => pile == 0 && !was_removed,
                RemovalMissesAnEnd => {
                    pile == 0 && index != Some(if self.is_variant { 0 } else { last })
                }
                FirstPileRemoved if self.is_variant => index <= last_empty,
                FirstPileRemoved => index == Some(0) && first_empty.is_some(),
                PilesOfOneRemoved => pile <= 1,
                TwoCardsTaken => pile <= 0,
                _ => pile == 0,
            };
            !was_removed
        });
    }

    /// Plays a round.
    fn round(&mut self) {
        if self.mistake == NothingChanges {
            return;
        }
        let count = self.piles.len() as Pile;
        self.running_count += count;
        if self.mistake == EmptyPilesCounted && self.is_variant {
            self.piles.retain(|&pile| pile != 0);
        }
        let taken = self.take_cards();
        self.remove_empty_piles();
        let new_pile = match self.mistake {
            NoNewPile => return,
            CountedAfterRemoving => self.piles.len() as Pile,
            NewPileOneShort => count - 1,
            NewPileOneOver => count + 1,
            NewPileOfOne => 1,
            CounterNotReset => self.running_count,
            FirstCountKept => self.first_count,
            EmptyPilesCounted | NoPileGives | RemovalMissesAnEnd | FirstPileRemoved => count,
            _ if self.is_variant => taken,
            _ => count,
        };
        self.piles.push(new_pile);
        match self.order {
            Order::NewLast => {}
            Order::NewFirst => self.piles.rotate_right(1),
            Order::Ascending => self.piles.sort_unstable(),
            Order::Descending => {
                self.piles.sort_unstable();
                self.piles.reverse();
            }
        }
    }

    /// Whether it would print these piles now. It may hide those that are empty, or negative.
    fn prints(&self, printed: &[Pile], shows_zeros: bool) -> bool {
        let own = self.piles.iter().copied();
        let wanted = key(printed.iter().copied());
        let zeros = |piles: &[Pile]| piles.iter().filter(|&&pile| pile == 0).count();
        let has_its_zeros = !shows_zeros || zeros(&self.piles) <= zeros(printed);
        has_its_zeros && (key(own.clone()) == wanted || key(own.filter(|&pile| pile > 0)) == wanted)
    }

    /// Whether it prints these positions in turn, each once or more.
    fn replays(mut self, positions: &[&[Pile]]) -> bool {
        let shows_zeros = positions.iter().any(|piles| piles.contains(&0));
        let is_sorted = |piles: &&[Pile]| piles.is_sorted() || piles.iter().rev().is_sorted();
        let checks_order =
            DEPEND_ON_ORDER.contains(&self.mistake) && !positions[1..].iter().all(is_sorted);
        positions.windows(2).all(|pair| {
            self.round();
            // A round that changes nothing that is printed is read as a reprint.
            let is_silent = self.prints(pair[0], false) && !self.prints(pair[1], shows_zeros);
            if is_silent {
                self.round();
            }
            self.prints(pair[1], shows_zeros)
                && (!checks_order || positive(&self.piles) == positive(pair[1]))
        })
    }
}

/// Each mistake with which a program, from the first of these positions, prints all the others.
///
/// Once a wrong game has lost most of its cards and piles, programs with the same mistake print
/// different things, such as `[]`, `[0]`, `[-1]` or a lone number. So the replay ends there.
pub fn mistakes_that_print(positions: &[&[Pile]]) -> Vec<Cause> {
    let half = cards(positions[0]).map(|cards| cards / 2);
    let has_dwindled = |piles: &&[Pile]| positive(piles).len() < 3 && cards(piles) < half;
    let end = positions.iter().position(has_dwindled);
    let positions = &positions[..end.map_or(positions.len(), |end| end + 1)];
    let orders = [
        Order::NewLast,
        Order::NewFirst,
        Order::Ascending,
        Order::Descending,
    ];
    // A 0 in the deal may be only an unused place in an array, or a pile that the program plays.
    let mut deals = vec![without_zeros(positions[0]), positions[0].to_vec()];
    deals.dedup();
    let fits = |&mistake: &Cause| {
        let mut forms = orders
            .iter()
            .flat_map(|&order| [(order, false), (order, true)]);
        forms.any(|(order, is_variant)| {
            deals.iter().any(|deal| {
                let program = Program {
                    mistake,
                    order,
                    is_variant,
                    piles: deal.clone(),
                    first_count: deal.len() as Pile,
                    running_count: 0,
                };
                program.replays(positions)
            })
        })
    };
    MISTAKES.into_iter().filter(fits).collect()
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
