//! Judging a run.
//!
//! [`finished`] judges a run that reaches the end of its game, and [`unfinished`] one that does not.
//! Both ask [`evidence`] before they report a fault, and [`veto`] whether anything speaks against it.
//! A pass also needs an [`ending`] that is explained.

mod ending;
mod evidence;
mod failure;
mod finding;
mod finished;
mod total;
mod unfinished;
mod veto;
mod wrong_round;

use super::Requirements;
use super::cut::Run;
use super::piles::{Pile, is_attempt};
use super::read::{List, Text};
use crate::timeline::position_at;
use ending::ClosingNumber;
pub use failure::without_game;
pub use finding::{Deal, Doubt, Finding, Judgement, Right, Wrong};
use std::cell::OnceCell;

/// A run that is being judged.
struct RunJudge<'a> {
    text: &'a Text,
    run: &'a Run<'a>,
    requirements: Requirements,
    /// The shape of the lists that the program prints for its rounds.
    shape: Option<u64>,
    /// The numbers on the first lines after the game.
    first_numbers: OnceCell<Vec<ClosingNumber>>,
}

/// Judges one run.
pub fn judge(text: &Text, run: &Run, requirements: Requirements) -> Judgement {
    let judge = RunJudge {
        text,
        run,
        requirements,
        shape: a_round_of(run).map(|list| list.shape),
        first_numbers: OnceCell::new(),
    };
    let finding = judge.finding();
    let mut read = [&run.positions[..], &run.between.repeats, &run.after.repeats].concat();
    if let Some(Wrong::Round { .. }) = finding.wrong() {
        read.extend(judge.in_shape(&run.after.strays));
    }
    let replay_round = finding.wrong().map(|wrong| match wrong {
        Wrong::Round { round, .. } => round - 1,
        Wrong::Early { .. } => run.round,
        Wrong::Late { .. } => run.fate.rounds,
        _ => 0,
    });
    Judgement {
        finding,
        first_line: run.lines.start,
        deal: Some(Deal {
            key: run.first().key,
            cards: run.start.cards(),
        }),
        rounds_checked: run.links.min(run.fate.rounds),
        position_lines: read.iter().map(|list| list.line).collect(),
        total_line: judge.total().map(|total| total.line),
        replay_from: replay_round.map(|round| position_at(&run.start, round.into())),
    }
}

/// A list that the program prints as a round: a right one, or else the likeliest other.
fn a_round_of<'a>(run: &Run<'a>) -> Option<&'a List> {
    if run.links > 0 || run.positions.len() > 2 {
        return Some(run.positions[run.positions.len() / 2]);
    }
    let last = run.last();
    let is_numbered = |it: &&List| it.is_numbered_after(last, 1);
    let is_round = |it: &&List| is_numbered(it) || is_attempt(&last.piles, &it.piles);
    let repeats = || run.after.repeats.iter().copied();
    // A closing line may list the staircase, whatever the rounds were.
    let strays = || {
        run.after
            .strays
            .iter()
            .copied()
            .filter(|it| !it.is_staircase())
    };
    (strays().find(is_round))
        .or_else(|| repeats().find(is_numbered))
        .or_else(|| strays().next())
        .or_else(|| repeats().next_back())
}

/// The piles of some lists.
fn piles_of<'a>(lists: &[&'a List]) -> Vec<&'a [Pile]> {
    lists.iter().map(|list| &list.piles[..]).collect()
}

impl<'a> RunJudge<'a> {
    /// The run's first fault, or else whether it shows enough to pass.
    fn finding(&self) -> Finding {
        let finding = self
            .other_deck()
            .unwrap_or_else(|| match self.run.has_ended() {
                true => self.finished(),
                false => self.unfinished(),
            });
        match finding.wrong().and_then(|_| self.mostly_unread_line()) {
            Some(line) => Doubt::UnreadNumbers.at(line),
            None => finding,
        }
    }

    /// The finding on a run that does not have the deck that was asked for.
    fn other_deck(&self) -> Option<Finding> {
        let wanted = self.requirements.deck?.cards();
        if wanted == self.run.start.cards() {
            None
        } else if self.is_a_deal() {
            Some(Wrong::OtherDeck { wanted }.at(self.run.first().line, vec![]))
        } else {
            Some(self.unclear())
        }
    }

    /// The finding where what follows the last right position is not understood.
    fn unclear(&self) -> Finding {
        let failure = failure::reported(self.text, self.run.lines.clone());
        failure.unwrap_or(Doubt::Unclear.at(self.run.last().line))
    }

    /// Those of some lists that are printed as the rounds are.
    fn in_shape(&self, lists: &[&'a List]) -> Vec<&'a List> {
        let has_shape = |list: &&List| Some(list.shape) == self.shape;
        lists.iter().copied().filter(has_shape).collect()
    }

    /// How often the program prints each round again, in the same shape.
    fn usual_repeats(&self) -> usize {
        let run = self.run;
        let shapes = [self.shape, Some(run.first().shape)];
        let repeats = (run.between.repeats.iter()).filter(|it| shapes.contains(&Some(it.shape)));
        (repeats.count() + run.positions.len() / 2) / run.positions.len()
    }
}
