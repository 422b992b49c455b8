//! Rule 5: A pass explains the beginning.
//!
//! The first position is the start or round 1. Unless evidence shows which, a run has both readings,
//! and only what is true under both is said. [`dropped`](super::dropped) has the rule's other half.

use super::closing::Closing;
use crate::check::OpenBeginning;
use crate::check::cut::Run;
use crate::check::order::Order;
use crate::check::piles::{Pile, positive};
use crate::check::read::List;
use std::collections::{BTreeMap, BTreeSet};

/// So many different deals can show that a program begins at round 1. With ten, one program in a
/// hundred that prints a deal into six or seven even piles would pass [`begin_at_round_one`].
const MANY_DEALS: usize = 20;

/// In most games, the first round empties no more piles than this.
const FEW_EMPTIED: Pile = 2;

/// The share of the games, in per cent, that must show that. Few deals do so by accident.
const MOST_GAMES: usize = 75;

/// What the runs of a program show together: for the shape of a first position, the number of rounds
/// that were played before it.
pub struct Habits(BTreeMap<u64, Pile>);

/// How a run may begin.
pub struct Beginning {
    /// Each number of rounds that may have been played before its first position, the lowest first.
    pub readings: Vec<Pile>,
}

impl Habits {
    /// Looks at all the runs of a program.
    pub fn of<'a>(runs: impl Iterator<Item = &'a Run<'a>>) -> Self {
        let mut by_shape = BTreeMap::<_, Vec<_>>::new();
        for run in runs {
            by_shape.entry(run.first().shape).or_default().push(run);
        }
        let habit = |(shape, runs): (u64, Vec<&Run>)| {
            let shows_start = runs
                .iter()
                .any(|run| is_named_start(run) || !may_be_a_round(run));
            (shows_start || begin_at_round_one(&runs)).then_some((shape, (!shows_start).into()))
        };
        Self(by_shape.into_iter().filter_map(habit).collect())
    }
}

impl Beginning {
    /// The beginning of a run that closes with some numbers.
    pub fn of(run: &Run, habits: &Habits, closing: &Closing) -> Self {
        // A single pile may have come before these, and a lone number is seldom read.
        let may_follow_single_pile =
            matches!(run.start.piles(), [_, 1] | [1, _]) && !is_named_start(run);
        let is_total = |before: Pile| {
            closing
                .candidates()
                .any(|it| it.value == before + Pile::from(run.round))
        };
        let readings = match (habits.0.get(&run.first().shape), first_number(run)) {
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
    let is_printed_as_first = |it: &&List| it.key == second.key && it.shape == first.shape;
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
    let different = BTreeMap::from_iter(runs.iter().map(|run| (run.first().key, run)));
    let counts = BTreeSet::from_iter(runs.iter().map(|run| run.start.piles().len()));
    let follows_count = |run: &&&&Run| {
        let others = run.start.piles().len() as Pile - 1;
        matches!(possible_new_piles(run)[..], [pile] if pile <= others + FEW_EMPTIED)
            && matches!(run.orders()[..], [Order::NewLast | Order::NewFirst])
    };
    different.len() >= MANY_DEALS
        && counts.len() > 1
        && 100 * different.values().filter(follows_count).count() >= MOST_GAMES * different.len()
}

/// The start to give the checker if a run's first position is its deal, and one if it is round 1.
pub fn starts_that_settle(run: &Run, beginning: &Beginning) -> Option<OpenBeginning> {
    let first = positive(&run.first().piles);
    let new_pile = possible_new_piles(run).into_iter().min()?;
    let mut before = Vec::from_iter(first.iter().map(|pile| pile + 1));
    before.remove(first.iter().rposition(|&pile| pile == new_pile)?);
    before.resize(new_pile as usize, 1);
    (beginning.readings[0] == 0).then_some(OpenBeginning {
        line: run.lines.start,
        if_deal: first,
        if_round_one: before,
    })
}
