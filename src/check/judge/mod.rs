//! Judging a run. A fault needs two pieces of evidence for it, and none against it.

mod failure;
mod finding;
mod finished;
mod total;
mod unfinished;
mod wrong_round;

use super::Requirements;
use super::cut::Run;
use super::piles::{Pile, is_attempt};
use super::read::{List, Text};
use crate::timeline::position_at;
pub use failure::without_game;
pub use finding::{Doubt, Finding, Judgement, Right, Wrong};

/// A run that is being judged.
struct RunJudge<'a> {
    text: &'a Text,
    run: &'a Run<'a>,
    requirements: Requirements,
    /// The shape of the lists that the program prints for its rounds.
    shape: Option<u64>,
}

/// Judges one run.
pub fn judge(text: &Text, run: &Run, requirements: Requirements) -> Judgement {
    let shape = a_round_of(run).map(|list| list.shape);
    let judge = RunJudge {
        text,
        run,
        requirements,
        shape,
    };
    let finding = judge.finding();
    let mut read = [&run.positions[..], &run.between.repeats, &run.after.repeats].concat();
    let replay_round = match finding {
        Finding::Wrong(Wrong::Round(round, ..), ..) => {
            read.extend(judge.in_shape(&run.after.strays));
            Some(round - 1)
        }
        Finding::Wrong(Wrong::Early(..), ..) => Some(run.round),
        Finding::Wrong(Wrong::Late(..), ..) => Some(run.fate.rounds),
        Finding::Wrong(..) => Some(0),
        _ => None,
    };
    Judgement {
        finding,
        first_line: run.lines.start,
        deal: Some((run.first().key, run.start.cards())),
        rounds_checked: run.links.min(run.fate.rounds),
        position_lines: read.iter().map(|list| list.line).collect(),
        total_line: judge.total().map(|(_, line)| line),
        replay_from: replay_round.map(|round| position_at(&run.start, round.into())),
    }
}

/// A list that the program prints as a round: a right one, or else the likeliest other.
fn a_round_of<'a>(run: &Run<'a>) -> Option<&'a List> {
    if run.links > 0 || run.positions.len() > 2 {
        return Some(run.positions[run.positions.len() / 2]);
    }
    let (last, after) = (run.last(), &run.after);
    let is_numbered = |it: &&&List| it.is_numbered_after(last, 1);
    let is_round = |it: &&&List| is_numbered(it) || is_attempt(&last.piles, &it.piles);
    // A closing line may list the staircase, whatever the rounds were.
    let mut strays = after.strays.iter().filter(|it| !it.is_staircase());
    let likeliest = (strays.clone().find(is_round)).or(after.repeats.iter().find(is_numbered));
    likeliest
        .or(strays.next())
        .or(after.repeats.last())
        .copied()
}

/// The piles of some lists.
fn piles_of<'a>(lists: &[&'a List]) -> Vec<&'a [Pile]> {
    lists.iter().map(|list| &list.piles[..]).collect()
}

impl<'a> RunJudge<'a> {
    /// The run's first fault, or else whether it shows enough to pass.
    fn finding(&self) -> Finding {
        let (run, first) = (self.run, self.run.first());
        let is_a_deal = run.links > 1 || (first.is_start && (run.links > 0 || run.has_attempt()));
        let wanted = self.requirements.deck.map(|deck| deck.cards());
        match wanted.filter(|&cards| cards != run.start.cards()) {
            Some(cards) if is_a_deal => Finding::Wrong(Wrong::OtherDeck(cards), first.line, vec![]),
            Some(_) => self.unclear(),
            None if run.has_ended() => self.finished(),
            None => self.unfinished(),
        }
    }

    /// The finding where what follows the last right position is not understood.
    fn unclear(&self) -> Finding {
        let failure = failure::reported(self.text, self.run.lines.clone());
        failure.unwrap_or(Finding::Doubt(Doubt::Unclear, self.run.last().line))
    }

    /// Whether the text is surely a game: it has right rounds, or the expected deck.
    fn is_a_game(&self) -> bool {
        self.run.round > 1 || self.run.start.cards() == self.requirements.cards()
    }

    /// Those of some lists that are printed as the rounds are.
    fn in_shape(&self, lists: &[&'a List]) -> Vec<&'a List> {
        let has_shape = |list: &&List| Some(list.shape) == self.shape;
        lists.iter().copied().filter(has_shape).collect()
    }

    /// How often the program prints each round again, in the same shape.
    fn usual_repeats(&self) -> usize {
        let (run, shapes) = (self.run, [self.shape, Some(self.run.first().shape)]);
        let repeats = (run.between.repeats.iter()).filter(|it| shapes.contains(&Some(it.shape)));
        (repeats.count() + run.positions.len() / 2) / run.positions.len()
    }
}
