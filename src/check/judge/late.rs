//! A run that reaches the end of its game, and may play on.

use super::Case;
use super::finding::{Doubt, Finding, Wrong};
use super::shape::{like_rounds, usual_repeats};
use crate::check::cause::causes_of_stopping_late;
use crate::check::cut::{REPRINTS, Run};
use crate::check::order::Order;
use crate::check::piles::without_zeros;
use crate::check::read::{List, piles_of};
use std::collections::BTreeSet;

/// The lists after `first`, but for each that is the list before it without its empty piles.
fn without_tidied_copies<'a>(first: &'a List, lists: &[&'a List]) -> Vec<&'a List> {
    let is_copy = |before: &List, list: &List| {
        before.piles.contains(&0) && without_zeros(&before.piles) == list.piles
    };
    let pairs = [first].into_iter().chain(lists.iter().copied()).zip(lists);
    let others = pairs.filter(|(before, list)| !is_copy(before, list));
    others.map(|(_, &list)| list).collect()
}

/// The prints of the last position that stand where more rounds would.
fn extra_prints<'a>(run: &Run<'a>) -> Vec<&'a List> {
    let repeats = like_rounds(run, &run.after.repeats);
    match usual_repeats(run) {
        0 => without_tidied_copies(run.last(), &repeats),
        usual => repeats.into_iter().skip(usual).step_by(usual + 1).collect(),
    }
}

/// The last position again, in the form of a round and as a round would print it.
pub fn printed_again(&Case { run, .. }: &Case) -> Option<Finding> {
    let extra_prints = extra_prints(run);
    let list = *extra_prints.first().filter(|_| run.ends_on_staircase())?;
    let orders = run.orders();
    let gives_list = |order: &Order| order.round(&run.last().piles) == without_zeros(&list.piles);
    let is_in_order = orders.is_empty() || orders.iter().any(gives_list);
    let is_in_form = run.positions.iter().any(|round| round.has_form_of(list));
    (extra_prints.len() > 1 || (is_in_order && is_in_form))
        .then(|| Doubt::PrintedAgain.at(list.line))
}

/// Whether a list has the order that a round gives to the piles before it, and that no reprint has.
pub fn is_played_from(before: &List, list: &List) -> bool {
    let played = Order::NewLast.round(&before.piles);
    without_zeros(&list.piles) == played && !played.is_sorted()
}

/// The fault of a run that plays on from the staircase.
pub fn past_staircase(case: &Case) -> Option<Finding> {
    let run = case.run;
    let last = run.last();
    // Every game ends at the staircase. With no round before them, several may be several games' ends.
    if !run.is_at_staircase() || (run.round > 0 && run.links == 0 && last.number.is_none()) {
        return None;
    }
    let is_played = |list: &&List| is_played_from(last, list);
    let mut extra_rounds = extra_prints(run);
    if extra_rounds.is_empty() {
        extra_rounds.extend(run.after.repeats.iter().copied().find(is_played));
    }
    let first = *extra_rounds.first()?;
    let next_number = last.above.number.and_then(|number| number.checked_add(1));
    let has_next_heading =
        first.has_form_of(last) && next_number.is_some() && first.above.number == next_number;
    let is_a_round = is_played(&first) || first.is_numbered_after(last, 1) || has_next_heading;
    if extra_rounds.len() <= REPRINTS && !is_a_round {
        return None;
    }
    let (end, extra) = (run.round, extra_rounds.len() as u32);
    let staircases = piles_of(&[vec![last], extra_rounds].concat());
    let (steps, readings) = (run.start.deck().steps(), &case.beginning.readings);
    let causes = causes_of_stopping_late(&staircases, steps, end + extra, readings);
    Some(Wrong::Late { end, extra }.at(first.line, causes))
}

/// The fault of a run that goes round a cycle past the first position that repeats exactly.
pub fn past_repeat(case: &Case) -> Option<Finding> {
    let run = case.run;
    let mut seen = BTreeSet::new();
    let is_repeat = |list: &&List| !seen.insert(without_zeros(&list.piles));
    let first_repeat = run.positions.iter().position(is_repeat)?;
    let extra_rounds = &run.positions[first_repeat + 1..];
    // A history may begin with the next position too.
    let is_like_a_round = |list: &&&List| {
        run.positions[1..=first_repeat]
            .iter()
            .any(|round| round.has_form_of(list))
    };
    let first = extra_rounds.first().filter(is_like_a_round)?;
    let extra = extra_rounds.len() as u32;
    let end = run.round - extra;
    Some(match case.requirements.deck {
        Some(_) => Wrong::Late { end, extra }.at(first.line, vec![]),
        None => Wrong::EndlessDeck.at(run.lines.start, vec![]),
    })
}
