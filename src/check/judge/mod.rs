//! Judging a run.
//!
//! [`finished`] judges a run that reaches the end of its game, and [`unfinished`] one that does not.
//! Both ask [`evidence`] before they report a fault, and [`veto`] whether anything speaks against it.
//! A pass also needs a [`beginning`] and an [`ending`] that are explained, and no [`dropped`] list.

mod beginning;
mod closing;
mod coverage;
mod dropped;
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
use super::read::{Lines, List, Text};
use crate::timeline::position_at;
use beginning::Beginning;
use closing::Closing;
pub use failure::without_game;
pub use finding::{Deal, Doubt, Finding, Judgement, Right, Wrong};
use std::collections::BTreeSet;
use total::Totals;

/// Judges the runs of one output.
pub struct Judge<'a> {
    text: &'a Text,
    /// The shapes of the first positions that some run proves to be starts. That holds for all runs.
    start_shapes: BTreeSet<u64>,
}

/// A run that is being judged.
struct RunJudge<'a> {
    text: &'a Text,
    run: &'a Run<'a>,
    requirements: Requirements<'a>,
    /// The shape of the lists that the program prints for its rounds.
    shape: Option<u64>,
    totals: Totals<'a>,
    /// The line of a list before the run that may belong to it.
    dropped_before: Option<u32>,
    /// The line of a crash before the run that may belong to it.
    crash_before: Option<u32>,
}

impl<'a> Judge<'a> {
    /// Prepares to judge all the runs of a text.
    pub fn new(text: &'a Text, runs: impl Iterator<Item = &'a Run<'a>>) -> Self {
        let with_start = runs.filter(|run| beginning::shows_start(run));
        Self {
            text,
            start_shapes: with_start.map(|run| run.first().shape).collect(),
        }
    }

    /// Judges the runs between two separators.
    pub fn runs(&self, runs: &[Run], lines: Lines, requirements: Requirements) -> Vec<Judgement> {
        let text = self.text;
        let mut judged: Vec<Judgement> = Vec::new();
        for (at, run) in runs.iter().enumerate() {
            let lines_above = lines.start..run.lines.start;
            let dropped_before = match runs[..at].last().zip(judged.last()) {
                None => dropped::before(text, lines_above.clone(), None, run),
                Some((previous, _)) if previous.has_ended() => dropped::before(
                    text,
                    previous.lines_after(previous.last()),
                    Some(previous),
                    run,
                ),
                Some((previous, judgement)) => {
                    dropped::in_previous_run(previous, &judgement.finding, run)
                }
            };
            let has_start = self.start_shapes.contains(&run.first().shape);
            let beginning = Beginning::of(text, run, has_start);
            let judge = RunJudge {
                text,
                run,
                requirements,
                shape: a_round_of(run).map(|list| list.shape),
                totals: Totals { run, beginning },
                dropped_before,
                // A console may show standard error above standard output.
                crash_before: (at == 0)
                    .then(|| failure::crash_on(text, lines_above))
                    .flatten(),
            };
            judged.push(judge.judgement());
        }
        judged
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
    /// All that is found about the run.
    fn judgement(&self) -> Judgement {
        let run = self.run;
        let finding = self.finding();
        let mut read = [&run.positions[..], &run.between.repeats, &run.after.repeats].concat();
        if let Some(Wrong::Round { .. }) = finding.wrong() {
            read.extend(self.in_shape(&run.after.strays));
        }
        read.retain(|list| list.is_printed());
        let replay_round = finding.wrong().map(|wrong| match wrong {
            Wrong::Round { round, .. } => round - 1,
            Wrong::Early { .. } => run.round,
            Wrong::Late { .. } => run.fate.rounds,
            _ => 0,
        });
        Judgement {
            coverage: coverage::of(run, &finding, self.requirements.cards()),
            finding,
            first_line: run.lines.start,
            deal: Some(Deal {
                key: run.first().key,
                cards: run.start.cards(),
            }),
            rounds_checked: run.links.min(run.fate.rounds),
            position_lines: read.iter().map(|list| list.line).collect(),
            replay_from: replay_round.map(|round| position_at(&run.start, round.into())),
        }
    }

    /// The run's first fault, or else whether it shows enough to pass.
    fn finding(&self) -> Finding {
        let finding = self
            .other_deal()
            .unwrap_or_else(|| match self.run.has_ended() {
                true => self.finished(),
                false => self.unfinished(),
            });
        match finding.wrong().and_then(|_| self.mostly_unread_line()) {
            Some(line) => Doubt::UnreadNumbers.at(line),
            None => finding,
        }
    }

    /// The finding on a run that does not have the start or the deck that was asked for.
    fn other_deal(&self) -> Option<Finding> {
        let run = self.run;
        let wanted = self.requirements.deck?.cards();
        let wrong = match self.requirements.start {
            Some(start) if !run.has_given_start => Wrong::OtherStart {
                given: List::given(start).piles,
            },
            _ if wanted != run.start.cards() => Wrong::OtherDeck { wanted },
            _ => return None,
        };
        Some(match self.is_a_deal() {
            true => wrong.at(run.first().line, vec![]),
            false => self.unclear(),
        })
    }

    /// The failure of the program that the output reports.
    fn failure(&self) -> Option<Finding> {
        let own = failure::reported(self.text, self.run.lines.clone(), self.run.links > 0);
        own.or(self.crash_before.map(|line| Doubt::Crash.at(line)))
    }

    /// The finding where what follows the last right position is not understood.
    fn unclear(&self) -> Finding {
        let run = self.run;
        if run.is_only_given() {
            return without_game(self.text, run.lines.clone(), &[]);
        }
        self.failure()
            .unwrap_or(Doubt::Unclear.at(run.line_of(run.last())))
    }

    /// What the run prints around and after its last position.
    fn closing(&self) -> Closing {
        Closing::read(self.text, self.run, self.shape)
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
