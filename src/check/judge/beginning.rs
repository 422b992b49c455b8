//! Rule 5: A pass explains the beginning.
//!
//! A total is right only once it is known whether the first position is the start or round 1. That
//! is decided here, from evidence. [`dropped`](super::dropped) has the other half of the rule.

use crate::check::cut::Run;
use crate::check::order::Order;
use crate::check::piles::{Pile, positive};
use crate::check::read::{List, Text};
use crate::words::joined;
use std::ops::RangeInclusive;

/// The number of rounds that were played before a run's first position.
pub struct Beginning {
    /// That number, if the output shows it.
    pub known: Option<Pile>,
    /// The numbers with which a right program could have printed the run.
    pub possible: RangeInclusive<Pile>,
}

impl Beginning {
    /// The beginning of a run. `has_start` says that some run of this program shows its start.
    pub fn of(text: &Text, run: &Run, has_start: bool) -> Self {
        // A single pile may have come before these, and a lone number is seldom read.
        let may_follow_single_pile = matches!(run.start.piles(), [_, 1] | [1, _]);
        if has_start {
            let is_certain = run.first().is_start || run.has_given_start || !may_follow_single_pile;
            return Self {
                known: Some(0),
                possible: 0..=(!is_certain).into(),
            };
        }
        if let Some(number) = first_number(run) {
            // Some programs call the start "round 1", and some call the first round "round 0".
            let most = number.saturating_add((number > 1).into());
            return Self {
                known: Some(number),
                possible: number - 1..=most,
            };
        }
        let line_before = text.line(run.lines.start - 1).trim_end();
        let follows_single_pile =
            may_follow_single_pile && line_before == run.start.cards().to_string();
        Self {
            known: is_in_plain_format(text, run).then_some(1 + Pile::from(follows_single_pile)),
            possible: 0..=1 + Pile::from(may_follow_single_pile),
        }
    }
}

/// Whether a run proves that its first position is the start.
pub fn shows_start(run: &Run) -> bool {
    let is_named = match first_number(run) {
        Some(number) => number == 0,
        None => has_label_of_its_own(run),
    };
    run.has_given_start || is_named || !may_be_a_round(run)
}

/// The number of the first position, if the rounds are numbered on from it.
fn first_number(run: &Run) -> Option<Pile> {
    let number_of = |list: &List| list.number.or(list.above.number);
    let first = number_of(run.first()).filter(|&number| number >= 0)?;
    let is_after = |list, rounds: u32| number_of(list) == first.checked_add(rounds.into());
    let is_counted = match run.positions[..] {
        // The last position may have a label of its own, such as "Final".
        [_, _, .., before_last, last] => {
            is_after(last, run.round) || is_after(before_last, run.round - 1)
        }
        [_, _, last] => is_after(last, run.round),
        [_, last] => first <= 1 && is_after(last, run.round),
        _ => false,
    };
    is_counted.then_some(first)
}

/// Whether the label of the first position sets it apart from the rounds.
fn has_label_of_its_own(run: &Run) -> bool {
    let first = run.first();
    let Some(second) = run.positions.get(1) else {
        return first.is_start;
    };
    let is_round_label = (run.positions.get(2)).is_some_and(|third| third.name == second.name);
    // A heading, or a label at the beginning of a line of lists, may belong to all the rounds.
    let may_head_all =
        second.name.is_none() && (first.is_under_heading || first.line == second.line);
    // A program may print each position twice: after its round, and before the next.
    let is_printed_as_first = |it: &&List| it.key == second.key && it.shape == first.shape;
    (first.is_start && !second.is_start)
        || (first.shape != second.shape && run.between.repeats.iter().any(is_printed_as_first))
        || (second.number == Some(1) && first.number.is_none())
        || (first.name != second.name && is_round_label && !may_head_all)
}

/// Whether some round of this program could print the first position, in that order.
fn may_be_a_round(run: &Run) -> bool {
    let piles = positive(&run.first().piles);
    // The new pile has a card from each of the others.
    let may_be_new = |&pile: &Pile| pile + 1 >= piles.len() as Pile;
    let has_new_pile = piles.iter().any(may_be_new);
    let fits = |order: &Order| match order {
        Order::NewLast => piles.last().is_some_and(may_be_new),
        Order::NewFirst => piles.first().is_some_and(may_be_new),
        Order::Ascending => piles.is_sorted(),
        Order::Descending => piles.iter().rev().is_sorted(),
    };
    let orders = run.orders();
    has_new_pile && (orders.is_empty() || orders.iter().any(fits))
}

/// Whether a run is exactly what the command prints in its plain format, for a start that it was given.
fn is_in_plain_format(text: &Text, run: &Run) -> bool {
    let is_plain = |(list, line): (&&List, u32)| {
        list.line == line && text.line(line).trim_end() == joined(&positive(&list.piles), " ")
    };
    let closing_line = text.filled(run.lines_after(run.last())).next();
    let total = closing_line.and_then(|(_, own)| own.trim_end().strip_prefix("game over after "));
    total.is_some_and(|it| it.trim_start_matches(|mark: char| mark.is_ascii_digit()) == " rounds.")
        && run.positions.iter().zip(run.lines.start..).all(is_plain)
        && run.orders().contains(&Order::NewLast)
}
