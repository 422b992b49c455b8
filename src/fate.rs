//! How a game ends, at a constant cost for each round.
//!
//! A pile of size s, made in round t, empties in round t + s whatever else happens. So there is
//! no need to take the cards: it is enough to count the piles by the round in which they empty.
//!
//! The end is found without a test in every round. Cards *slide* in a round when an old pile is
//! left taller than the new one. That lowers the energy (see `docs/mathematics.md`), which stays
//! the same in all other rounds and is least exactly when the game is over. So the game ends with
//! the last round in which cards slide, and a full test now and then shows that no more will come.

use crate::game::Solitaire;
use crate::sort::{tallest, tallest_first};
use std::iter::repeat_n;

/// How a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fate {
    /// The rounds left until the game is over.
    pub rounds: u32,
    /// The length of the cycle that it ends on: 1 for a staircase.
    pub period: u32,
}

/// Rounds between full tests, for each step of the staircase. A test costs about as much as one
/// round for each step, so this keeps the tests a small and constant share of the work.
const ROUNDS_PER_TEST_AND_STEP: u32 = 16;

impl Solitaire {
    /// The rounds left until the game is over, and the length of the cycle that it ends on.
    ///
    /// This is far quicker than playing the rounds, and leaves the game where it is.
    pub fn fate(&self) -> Fate {
        let steps = self.deck().steps();
        let mut schedule = Schedule::new(self);
        loop {
            if let Some(end) = schedule.position_within(steps + 1).filter(Solitaire::over) {
                let rounds = schedule.last_sliding_round as u32;
                let period = period(&end);
                return Fate { rounds, period };
            }
            for _ in 0..steps * ROUNDS_PER_TEST_AND_STEP {
                schedule.round();
            }
        }
    }
}

/// The length of a finished game's cycle. Each round moves the spare cards on by one step, so it
/// is the least shift that leaves their pattern as it was.
fn period(end: &Solitaire) -> u32 {
    let mut spares = tallest_first(end.piles());
    spares.resize(end.deck().steps() as usize + 1, 0);
    for (pile, step) in spares.iter_mut().zip(end.deck().staircase()) {
        *pile -= step;
    }
    let places = spares.len();
    let repeats =
        |&shift: &usize| (0..places).all(|at| spares[at] == spares[(at + shift) % places]);
    (1..places).find(repeats).unwrap_or(places) as u32
}

/// A position, kept as the number of piles that will empty in each coming round.
struct Schedule {
    /// A ring buffer, indexed by round. Its length is a power of two.
    emptying: Vec<u32>,
    piles: usize,
    now: usize,
    /// The round in which the tallest pile empties.
    last_emptying: usize,
    last_sliding_round: usize,
}

impl Schedule {
    /// Counts a game's piles by the round in which they empty.
    fn new(game: &Solitaire) -> Self {
        let (piles, tallest) = (game.piles().len(), tallest(game.piles()) as usize);
        // No card ever rises to a higher level, so no later pile outgrows `piles + tallest`.
        let mut emptying = vec![0; (piles + tallest + 1).next_power_of_two()];
        for &pile in game.piles() {
            emptying[pile as usize] += 1;
        }
        Self {
            emptying,
            piles,
            now: 0,
            last_emptying: tallest,
            last_sliding_round: 0,
        }
    }

    /// The index of a round in the ring buffer.
    fn slot(&self, round: usize) -> usize {
        round & (self.emptying.len() - 1)
    }

    /// Plays one round.
    #[inline(always)]
    fn round(&mut self) {
        self.now += 1;
        let new_pile_empties = self.now + self.piles;
        if self.last_emptying > new_pile_empties {
            self.last_sliding_round = self.now;
        }
        self.last_emptying = self.last_emptying.max(new_pile_empties);
        let (today, later) = (self.slot(self.now), self.slot(new_pile_empties));
        self.piles -= std::mem::take(&mut self.emptying[today]) as usize;
        self.piles += 1;
        self.emptying[later] += 1;
    }

    /// The position, if neither its number of piles nor any pile exceeds `bound`.
    fn position_within(&self, bound: u32) -> Option<Solitaire> {
        let tallest = self.last_emptying - self.now;
        if tallest.max(self.piles) > bound as usize {
            return None;
        }
        let mut piles = Vec::with_capacity(self.piles);
        for size in 1..=tallest {
            let count = self.emptying[self.slot(self.now + size)];
            piles.extend(repeat_n(size as u32, count as usize));
        }
        Some(Solitaire::from_valid(piles))
    }
}
