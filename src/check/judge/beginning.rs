//! Rule 5: A pass explains the beginning.
//!
//! The first position is the start or round 1. Unless evidence shows which, a run has both readings,
//! and only what is true under both is said. [`dropped`](super::dropped) has the rule's other half.

use super::closing::Closing;
use crate::check::Answer;
use crate::check::cut::Run;
use crate::check::order::Order;
use crate::check::piles::{Pile, positive};
use crate::check::read::List;
use std::collections::{BTreeMap, BTreeSet};

/// So many different deals can show that a program begins at round 1. With ten, one program in a
/// hundred that prints a deal into six or seven even piles would pass [`begin_at_round_one`].
pub const MANY_DEALS: usize = 20;

/// In most games, the first round empties no more piles than this.
const FEW_EMPTIED: Pile = 2;

/// The share of the games, in per cent, that must show that. Few deals do so by accident.
const MOST_GAMES: usize = 75;

/// What the runs of a program show together.
pub struct Habits {
    /// For the shape of a first position, the number of rounds that were played before it.
    rounds_before: BTreeMap<u64, Pile>,
    /// The line of the first position that the student has answered for.
    answered_line: Option<u32>,
}

/// How a run may begin.
pub struct Beginning {
    /// Each number of rounds that may have been played before its first position, the lowest first.
    pub readings: Vec<Pile>,
}

impl Habits {
    /// Looks at all the runs of a program. An answer holds for each run that begins in the same way.
    pub fn of<'a>(runs: impl Iterator<Item = &'a Run<'a>>, answer: Option<Answer>) -> Self {
        let mut by_shape = BTreeMap::<_, Vec<_>>::new();
        for run in runs {
            by_shape.entry(run.first().shape).or_default().push(run);
        }
        let answered_line = answer.map(|answer| answer.line);
        let mut rounds_before = BTreeMap::new();
        for (shape, runs) in by_shape {
            if runs
                .iter()
                .any(|run| Some(run.lines.start) == answered_line)
            {
                rounds_before.extend(answer.map(|answer| (shape, answer.is_round_one.into())));
            } else if runs
                .iter()
                .any(|run| is_named_start(run) || !may_be_a_round(run))
            {
                rounds_before.insert(shape, 0);
            } else if begin_at_round_one(&runs) {
                rounds_before.insert(shape, 1);
            }
        }
        Self {
            rounds_before,
            answered_line,
        }
    }
}

impl Beginning {
    /// The beginning of a run that closes with some numbers.
    pub fn of(run: &Run, habits: &Habits, closing: &Closing) -> Self {
        // A single pile may have come before these, and a lone number is seldom read.
        let is_certain = is_named_start(run) || habits.answered_line == Some(run.lines.start);
        let may_follow_single_pile = matches!(run.start.piles(), [_, 1] | [1, _]) && !is_certain;
        let rounds = Pile::from(run.round.max(run.fate.rounds));
        let is_total = |before: Pile| {
            closing
                .candidates()
                .any(|total| total.value == before + rounds)
        };
        let readings = match (
            habits.rounds_before.get(&run.first().shape),
            first_number(run),
        ) {
            // The other runs show whether this program counts rightly.
            (Some(&before), _) if may_follow_single_pile && is_total(before + 1) => {
                vec![before + 1]
            }
            (Some(&before), _) => vec![before],
            // The top has scrolled away, and with it whether the start or round 1 had the first number.
            (None, Some(number @ 2..)) => vec![number - 1, number, number.saturating_add(1)],
            (None, _) if may_follow_single_pile => vec![0, 1, 2],
            (None, _) => vec![0, 1],
        };
        Self { readings }
    }

    /// Whether, under some reading, a total is the number of rounds up to some round of the run.
    pub fn may_count(&self, round: u32, total: Pile) -> bool {
        self.readings.contains(&total.saturating_sub(round.into()))
    }
}

/// The number of the first position, if the rounds are numbered on from it.
fn first_number(run: &Run) -> Option<Pile> {
    let number_of = |list: &List| list.number.or(list.above.number);
    let first = number_of(run.first())?;
    let is_after = |list, rounds: u32| number_of(list) == first.checked_add(rounds.into());
    let is_counted = match run.positions[..] {
        // The last position may have a label of its own, such as "Final".
        [_, _, .., before_last, last] => {
            is_after(last, run.round) || is_after(before_last, run.round - 1)
        }
        [_, _, last] => is_after(last, run.round),
        _ => false,
    };
    is_counted.then_some(first)
}

/// Whether the first position was given, or its label sets it apart from the rounds. A number does
/// not: some programs call the start "round 1", and some call the first round "round 0".
pub fn is_named_start(run: &Run) -> bool {
    let first = run.first();
    let Some(second) = run.positions.get(1).filter(|_| !run.has_given_start) else {
        return first.is_start || run.has_given_start;
    };
    let is_round_label = (run.positions.get(2)).is_some_and(|third| third.name == second.name);
    // A heading, or a label at the beginning of a line of lists, may belong to all the rounds.
    let may_head_all =
        second.name.is_none() && (first.is_under_heading || first.line == second.line);
    // A program may print each position twice: after its round, and before the next.
    let is_printed_as_first = |list: &&List| list.key == second.key && list.shape == first.shape;
    // After a paste, the line with a total may be the label of the next run's first list.
    let may_be_a_total = first.number.is_some() && second.number != Some(1);
    (first.is_start && !second.is_start)
        || (first.shape != second.shape && run.between.repeats.iter().any(is_printed_as_first))
        || (second.number == Some(1) && first.number.is_none())
        || (first.name != second.name && is_round_label && !may_head_all && !may_be_a_total)
}

/// The piles of a run's first position that a round of this program could have made. That pile has a
/// card from each of the others, and stands where the program puts its new pile.
fn possible_new_piles(run: &Run) -> Vec<Pile> {
    let piles = positive(&run.first().piles);
    let in_place = |order: &Order| match order {
        Order::NewLast => &piles[piles.len() - 1..],
        Order::NewFirst => &piles[..1],
        Order::Ascending if piles.is_sorted() => &piles[..],
        Order::Descending if piles.iter().rev().is_sorted() => &piles[..],
        _ => &[],
    };
    let orders = run.orders();
    let mut new_piles = match orders.is_empty() {
        true => piles.clone(),
        false => orders.iter().flat_map(in_place).copied().collect(),
    };
    new_piles.retain(|&pile| pile + 1 >= piles.len() as Pile);
    new_piles
}

/// Whether some round of this program could print the first position, in that order.
fn may_be_a_round(run: &Run) -> bool {
    !possible_new_piles(run).is_empty()
}

/// Whether the first positions of some runs, each of which a round could print, are surely rounds.
/// Their number of piles varies, and the pile in the new pile's place follows it closely. In a deal
/// into even piles, that pile is large enough to be a new one, but it does not follow.
fn begin_at_round_one(runs: &[&Run]) -> bool {
    let mut seen = BTreeSet::new();
    let different = Vec::from_iter(runs.iter().filter(|run| seen.insert(run.first().key)));
    let pile_count = |run: &Run| run.start.piles().len() as Pile;
    let follows_count = |run: &Run| {
        matches!(possible_new_piles(run)[..], [pile] if pile < pile_count(run) + FEW_EMPTIED)
            && matches!(run.orders()[..], [Order::NewLast | Order::NewFirst])
    };
    different.len() >= MANY_DEALS
        && runs
            .iter()
            .any(|run| pile_count(run) != pile_count(runs[0]))
        && 100 * different.iter().filter(|run| follows_count(run)).count()
            >= MOST_GAMES * different.len()
}
