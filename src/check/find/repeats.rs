//! A run's last position, printed again. That may be a reprint, or a round that changed nothing.

use super::chains::Chains;
use super::habits::rounds_between;
use super::{Run, Step};
use crate::check::piles::{key, next_round, without_zeros};
use crate::check::read::{List, Output};

/// So many repeats, beyond a run's habit, are rounds even with nothing else to show it.
const TOO_MANY: usize = 4;

/// Whether a staircase is in the order that a round gives, with the new pile last or first.
fn is_reordered_by_a_round(before: &List, after: &List) -> bool {
    let (before, after) = (without_zeros(&before.piles), without_zeros(&after.piles));
    let mut next: Vec<i64> = next_round(&before).collect();
    let has_it_last = next == after;
    next.rotate_right(1);
    after != before && (has_it_last || next == after)
}

/// Of a position's repeats in a round's shape, those that are rounds.
fn rounds_among(output: &Output, run: &Run, repeats: &[usize]) -> Vec<usize> {
    let (habits, last) = (&run.habits, &output.lists[run.last().list]);
    let those_that = |follow: &dyn Fn(&List, &List) -> bool| {
        let mut before = last;
        let mut is_next = |index: &usize| {
            let follows = follow(before, &output.lists[*index]);
            before = if follows {
                &output.lists[*index]
            } else {
                before
            };
            follows
        };
        repeats
            .iter()
            .copied()
            .filter(|index| is_next(index))
            .collect::<Vec<_>>()
    };
    let numbered = those_that(
        &|before, after| match before.is_start && before.number.is_none() {
            true => after.number == Some(1),
            false => {
                let mut between = before.line + 1..after.line;
                let is_in_place =
                    run.links() < 2 || between.all(|line| habits.knows_line(output, line));
                rounds_between(before, after) == Some(1)
                    && before.shape == after.shape
                    && is_in_place
            }
        },
    );
    if !numbered.is_empty() && (habits.is_numbered || habits.shape.is_none()) {
        return numbered;
    }
    let mut rounds = those_that(&is_reordered_by_a_round);
    // A single one that is in order may be a sorted reprint.
    let is_sorted = |&index: &usize| {
        let piles = without_zeros(&output.lists[index].piles);
        piles.is_sorted() || piles.iter().rev().is_sorted()
    };
    if !last.is_staircase() || (rounds.len() == 1 && rounds.iter().all(is_sorted)) {
        rounds.clear();
    }
    let unchanged = &repeats[repeats.partition_point(|index| Some(index) <= rounds.last())..];
    if unchanged.len() >= habits.reprints + TOO_MANY && !habits.is_numbered {
        rounds.extend(
            unchanged
                .iter()
                .skip(habits.reprints)
                .step_by(habits.reprints + 1),
        );
    }
    rounds
}

/// Adds the repeats of a run's last position: as rounds past the end, as wrong ones, or as reprints.
pub fn take_repeats(output: &Output, chains: &Chains, run: &mut Run) {
    let Step { list: from, round } = run.last();
    let last = &output.lists[from];
    let is_same_game = |&index: &usize| {
        let list = &output.lists[index];
        let is_another = list.key != last.key && list.cards == last.cards && !list.is_lone;
        let starts_again = list.is_start && !list.is_lone && (list.key != last.key || round > 0);
        let ends_it = is_another || starts_again || chains.linked.contains_key(&index);
        list.is_quoted || chains.is_echo[index] || !ends_it
    };
    let is_again = |&index: &usize| {
        let list = &output.lists[index];
        list.key == last.key
            && list.is_lone == last.is_lone
            && !list.is_quoted
            && !chains.is_echo[index]
    };
    run.reprints = (from + 1..output.lists.len())
        .take_while(is_same_game)
        .filter(is_again)
        .collect();

    let mut reprints = run.reprints.iter().map(|&index| &output.lists[index]);
    let typical = reprints.clone().nth(run.reprints.len() / 2);
    let like_a_round = reprints
        .clone()
        .find(|list| list.number == Some(1))
        .or(reprints.find(|list| list.shape == last.shape))
        .or(typical);
    let shape = run.habits.shape.or(like_a_round.map(|list| list.shape));
    let mut repeats = run.reprints.clone();
    repeats
        .retain(|&index| Some(output.lists[index].shape) == shape && !output.lists[index].is_start);
    let rounds = rounds_among(output, run, &repeats);
    run.reprints
        .retain(|index| rounds.binary_search(index).is_err());
    if last.is_staircase() {
        // Cards taken from the staircase, before it is printed again, may be a round too many.
        let taken = key(last.piles.iter().map(|&pile| (pile - 1).max(0)));
        let before_repeat = &output.lists[from..repeats.last().copied().unwrap_or(from)];
        run.is_in_doubt |= before_repeat
            .iter()
            .any(|list| list.is_own() && list.key == taken);
        let steps = rounds.into_iter().zip(1..).map(|(list, late)| Step {
            list,
            round: round.saturating_add(late),
        });
        run.steps.extend(steps);
    } else {
        (run.wrong, run.wrong_round) = (rounds, round.saturating_add(1));
    }
}
