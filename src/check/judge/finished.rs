//! A run that reaches the end of its game: whether it stops there, and whether it passes.

use super::{Doubt, Finding, Right, RunJudge, Wrong, dropped, ending, piles_of};
use crate::check::cause::causes_of_stopping_late;
use crate::check::cut::REPRINTS;
use crate::check::order::Order;
use crate::check::piles::{Pile, without_zeros};
use crate::check::read::List;
use std::collections::BTreeSet;

/// The lists after `first`, but for each that is the list before it without its empty piles.
fn without_tidied_copies<'a>(first: &'a List, lists: &[&'a List]) -> Vec<&'a List> {
    let is_copy = |before: &List, list: &List| {
        before.piles.contains(&0) && without_zeros(&before.piles) == list.piles
    };
    let pairs = [first].into_iter().chain(lists.iter().copied()).zip(lists);
    pairs
        .filter(|(before, list)| !is_copy(before, list))
        .map(|(_, &list)| list)
        .collect()
}

impl<'a> RunJudge<'a> {
    /// The finding on a run that reaches its end.
    pub(super) fn finished(&self) -> Finding {
        let run = self.run;
        let fault = match run.ends_on_staircase() {
            true => self.played_past_staircase(),
            false => self.played_past_repeat().or_else(|| self.wrong_round()),
        };
        if let Some(finding) = fault.or_else(|| self.failure()) {
            return finding;
        }
        if let Some(line) = dropped::within(run, self.shape).or(self.dropped_before) {
            return Doubt::DroppedList.at(line);
        }
        let total = match ending::total_of(&self.closing(), &self.totals) {
            Ok(total) => total,
            Err(finding) => return finding,
        };
        if let Some(list) = self.possible_extra_round() {
            return Doubt::PrintedAgain.at(list.line);
        }
        self.missing_rounds(total.is_some())
            .unwrap_or(Finding::Right(Right {
                rounds: self.totals.rounds(),
                unchecked: run.round - run.links,
                total_line: total.map(|total| total.line),
                shows_zeros: run.positions.iter().any(|it| it.piles.contains(&0)),
            }))
    }

    /// The doubt about a run that shows too few of its rounds to pass.
    fn missing_rounds(&self, has_total: bool) -> Option<Finding> {
        let run = self.run;
        let has_start = run.first().is_start || run.has_given_start;
        let shows_rounds = run.positions.len() > 2 || (run.links > 0 && has_start);
        if !shows_rounds && !has_total {
            return Some(match run.is_only_given() {
                true => self.unclear(),
                false => Doubt::NoRounds.at(run.line_of(run.last())),
            });
        }
        let is_incomplete = run.links < run.round || *self.totals.beginning.possible.start() > 0;
        (self.requirements.strict && is_incomplete)
            .then(|| Doubt::RoundsLeftOut.at(run.lines.start))
    }

    /// The prints of the last position that stand where more rounds would.
    fn extra_prints(&self) -> Vec<&'a List> {
        let repeats = self.in_shape(&self.run.after.repeats);
        match self.usual_repeats() {
            0 => without_tidied_copies(self.run.last(), &repeats),
            usual => repeats.into_iter().skip(usual).step_by(usual + 1).collect(),
        }
    }

    /// The last position again, in the form of a round and as a round would print it.
    fn possible_extra_round(&self) -> Option<&'a List> {
        let run = self.run;
        let extra_prints = self.extra_prints();
        let list = *extra_prints.first().filter(|_| run.ends_on_staircase())?;
        let orders = run.orders();
        let gives_list = |it: &Order| it.round(&run.last().piles) == without_zeros(&list.piles);
        let is_in_order = orders.is_empty() || orders.iter().any(gives_list);
        let is_in_form = run.positions.iter().any(|it| it.has_form_of(list));
        (extra_prints.len() > 1 || (is_in_order && is_in_form)).then_some(list)
    }

    /// The fault of a run that plays on from the staircase.
    fn played_past_staircase(&self) -> Option<Finding> {
        let run = self.run;
        let last = run.last();
        // A round changes the order of the piles in a way that no reprint does.
        let played = Order::NewLast.round(&last.piles);
        let is_played = |it: &&List| without_zeros(&it.piles) == played && !played.is_sorted();
        let mut extra_rounds = self.extra_prints();
        if extra_rounds.is_empty() {
            extra_rounds.extend(run.after.repeats.iter().copied().find(is_played));
        }
        let first = *extra_rounds.first()?;
        let next_number: Pile = self.totals.rounds().saturating_add(1);
        let has_next_heading = first.has_form_of(last) && first.above.number == Some(next_number);
        let is_a_round = is_played(&first) || first.is_numbered_after(last, 1) || has_next_heading;
        if extra_rounds.len() <= REPRINTS && !is_a_round {
            return None;
        }
        let end = run.round;
        let extra = extra_rounds.len() as u32;
        let staircases = piles_of(&[vec![last], extra_rounds].concat());
        let causes = causes_of_stopping_late(&staircases, run.start.deck().steps(), end + extra);
        Some(Wrong::Late { end, extra }.at(first.line, causes))
    }

    /// The fault of a run that goes round a cycle past the first position that repeats exactly.
    fn played_past_repeat(&self) -> Option<Finding> {
        let run = self.run;
        let mut seen = BTreeSet::new();
        let is_repeat = |it: &&List| !seen.insert(without_zeros(&it.piles));
        let first_repeat = run.positions.iter().position(is_repeat)?;
        let extra_rounds = &run.positions[first_repeat + 1..];
        let first = extra_rounds.first()?;
        let extra = extra_rounds.len() as u32;
        let end = run.round - extra;
        Some(match self.requirements.deck {
            Some(_) => Wrong::Late { end, extra }.at(first.line, vec![]),
            None => Wrong::EndlessDeck.at(run.lines.start, vec![]),
        })
    }
}
