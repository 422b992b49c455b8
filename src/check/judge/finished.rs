//! A run that reaches the end of its game: whether it stops there, and whether its total is right.

use super::{Doubt, Finding, Right, RunJudge, Wrong, failure, piles_of};
use crate::check::cause::{causes_of_stopping_late, causes_of_total};
use crate::check::cut::REPRINTS;
use crate::check::piles::{next_round, without_zeros};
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

impl RunJudge<'_> {
    /// The finding on a run that reaches its end.
    pub(super) fn finished(&self) -> Finding {
        let fault = match self.run.ends_on_staircase() {
            true => self.played_past_staircase(),
            false => self.played_past_repeat().or_else(|| self.wrong_round()),
        };
        fault
            .or_else(|| failure::reported(self.text, self.run.lines.clone()))
            .or_else(|| self.has_unexplained_round().then(|| self.unclear()))
            .or_else(|| self.wrong_total())
            .or_else(|| self.unexplained_ending())
            .or_else(|| self.missing_rounds())
            .unwrap_or_else(|| Finding::Right(self.right_game()))
    }

    /// The fault of a run whose total is not its game's.
    fn wrong_total(&self) -> Option<Finding> {
        let total = self.total().filter(|total| !self.is_right(total.value))?;
        let printed = total.value;
        let right = self.run.fate.rounds;
        Some(Wrong::Count { printed, right }.at(total.line, causes_of_total(printed, right)))
    }

    /// The doubt about a run that shows too few of its rounds to pass.
    fn missing_rounds(&self) -> Option<Finding> {
        let run = self.run;
        let shows_rounds = run.positions.len() > 2 || (run.links > 0 && run.first().is_start);
        if !shows_rounds && self.total().is_none() {
            return Some(Doubt::NoRounds.at(run.last().line));
        }
        let is_incomplete = run.links < run.round || *self.rounds_before_first().start() > 0;
        (self.requirements.strict && is_incomplete)
            .then(|| Doubt::RoundsLeftOut.at(run.lines.start))
    }

    /// The facts of a run that passes.
    fn right_game(&self) -> Right {
        let run = self.run;
        Right {
            rounds: run.fate.rounds,
            unchecked: run.round - run.links,
            total: self.total().map(|total| total.value),
            shows_zeros: run.positions.iter().any(|it| it.piles.contains(&0)),
        }
    }

    /// The fault of a run that plays on from the staircase.
    fn played_past_staircase(&self) -> Option<Finding> {
        let run = self.run;
        let last = run.last();
        let usual = self.usual_repeats();
        let repeats = self.in_shape(&run.after.repeats);
        let mut extra_rounds = match usual {
            0 => without_tidied_copies(last, &repeats),
            _ => repeats.into_iter().skip(usual).step_by(usual + 1).collect(),
        };
        // A round changes the order of the piles in a way that no reprint does.
        let played = Vec::from_iter(next_round(&last.piles));
        let is_played = |it: &&List| without_zeros(&it.piles) == played && !played.is_sorted();
        if extra_rounds.is_empty() {
            extra_rounds.extend(run.after.repeats.iter().copied().find(is_played));
        }
        let first = *extra_rounds.first()?;
        let is_a_round = is_played(&first) || first.is_numbered_after(last, 1);
        if extra_rounds.len() <= REPRINTS && !is_a_round {
            return (extra_rounds.len() == REPRINTS).then(|| self.unclear());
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
