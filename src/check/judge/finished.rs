//! A run that reaches the end of its game: whether it stops there, and whether its total is right.

use super::{Doubt, Finding, Right, RunJudge, Wrong, failure, piles_of};
use crate::check::cause::{causes_of_stopping_late, causes_of_total};
use crate::check::cut::REPRINTS;
use crate::check::piles::{is_attempt, next_round, without_zeros};
use crate::check::read::{List, vocabulary::Meaning};
use std::collections::BTreeSet;

/// A number with no word for rounds may be a wrong total if it is this near to the true one.
const NEAR: u128 = 2;

/// In a game shorter than this, any menu has a number that is near the total.
const SHORT_GAME: u32 = 10;

impl RunJudge<'_> {
    /// The finding on a run that reaches its end.
    pub(super) fn finished(&self) -> Finding {
        let (run, rounds, total) = (self.run, self.run.fate.rounds, self.total());
        let fault = match run.fate.period {
            1 => self.played_past_staircase(),
            _ => self.played_past_repeat().or_else(|| self.wrong_round()),
        };
        if let Some(finding) = fault.or_else(|| failure::reported(self.text, run.lines.clone())) {
            return finding;
        }
        let shows_rounds = run.positions.len() > 2 || (run.links > 0 && run.first().is_start);
        let unchecked = run.round - run.links;
        let is_incomplete = unchecked > 0 || *self.rounds_before_first().start() > 0;
        match (total, self.line_of_possible_total()) {
            _ if self.has_unexplained_round() => self.unclear(),
            (Some((total, line)), _) if !self.is_right(total) => {
                let causes = causes_of_total(total, rounds);
                Finding::Wrong(Wrong::Count(total, rounds), line, causes)
            }
            (None, Some(line)) => Finding::Doubt(Doubt::UnnamedTotal, line),
            (None, _) if !shows_rounds => Finding::Doubt(Doubt::NoRounds, run.last().line),
            _ if self.requirements.strict && is_incomplete => {
                Finding::Doubt(Doubt::RoundsLeftOut, run.lines.start)
            }
            _ => Finding::Right(Right {
                rounds,
                unchecked,
                total: total.map(|(total, _)| total),
                shows_zeros: run.positions.iter().any(|it| it.piles.contains(&0)),
            }),
        }
    }

    /// The line of an unnamed number that may be a wrong total: it is near the true one, or it is
    /// 0 and the only number.
    fn line_of_possible_total(&self) -> Option<u32> {
        let (fate, numbers) = (self.run.fate, self.closing_numbers(Meaning::Unknown));
        let is_near = |number: i128| number.abs_diff(fate.rounds.into()) <= NEAR;
        let may_be_total = |&&(it, _): &&(_, u32)| is_near(it) || (it == 0 && numbers.len() == 1);
        let &(_, line) = numbers.iter().find(may_be_total)?;
        (fate.rounds >= SHORT_GAME && fate.period == 1).then_some(line)
    }

    /// Whether something looks like a round, and is not one of the game's. A program that prints
    /// its work in progress does so in most rounds, and not after the last.
    fn has_unexplained_round(&self) -> bool {
        let attempts = |lists: Vec<&List>| {
            let is_played = |pair: &&[&List]| is_attempt(&pair[0].piles, &pair[1].piles);
            lists.windows(2).filter(is_played).count()
        };
        let (run, between) = (self.run, self.in_shape(&self.run.between.strays));
        let is_rare = 2 * between.len() < run.links as usize;
        let keeps_cards = between
            .iter()
            .any(|it| it.cards == run.first().cards && !it.is_staircase());
        let after = [vec![run.last()], self.in_shape(&run.after.strays)].concat();
        attempts(after) > 0 || (is_rare && (keeps_cards || attempts(between) > 0))
    }

    /// The fault of a run that plays on from the staircase.
    fn played_past_staircase(&self) -> Option<Finding> {
        let (run, last, usual) = (self.run, self.run.last(), self.usual_repeats());
        let repeats = self.in_shape(&run.after.repeats).into_iter();
        let mut extra = Vec::from_iter(repeats.skip(usual).step_by(usual + 1));
        // A round changes the order of the piles in a way that no reprint does.
        let played = Vec::from_iter(next_round(&last.piles));
        let is_played = |it: &&List| without_zeros(&it.piles) == played && !played.is_sorted();
        if extra.is_empty() {
            extra.extend(run.after.repeats.iter().copied().find(is_played));
        }
        let (first, count) = (*extra.first()?, extra.len());
        if count <= REPRINTS && !is_played(&first) && !first.is_numbered_after(last, 1) {
            return (count == REPRINTS).then(|| self.unclear());
        }
        extra.insert(0, last);
        let (steps, count) = (run.start.deck().steps(), count as u32);
        let causes = causes_of_stopping_late(&piles_of(&extra), steps, run.round + count);
        let fault = Wrong::Late(run.round, count);
        Some(Finding::Wrong(fault, first.line, causes))
    }

    /// The fault of a run that goes round a cycle past the first position that repeats exactly.
    fn played_past_repeat(&self) -> Option<Finding> {
        let (run, mut seen) = (self.run, BTreeSet::new());
        let is_repeat = |it: &&List| !seen.insert(without_zeros(&it.piles));
        let extra = &run.positions[run.positions.iter().position(is_repeat)? + 1..];
        let (line, extra) = (extra.first()?.line, extra.len() as u32);
        Some(match self.requirements.deck {
            Some(_) => Finding::Wrong(Wrong::Late(run.round - extra, extra), line, vec![]),
            None => Finding::Wrong(Wrong::EndlessDeck, run.lines.start, vec![]),
        })
    }
}
