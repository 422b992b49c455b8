//! Judging how a run ends.

mod cause;
mod endings;
mod finding;
mod finished;
mod rounds;
mod stop;
mod total;
mod wrong_round;

use super::Demands;
use super::find::Run;
use super::piles::game;
use super::read::{List, Output, vocabulary};
use crate::fate::Fate;
use crate::game::Solitaire;
use crate::timeline::position_at;
pub use cause::Cause;
pub use finding::{Doubt, Finding};
use total::Total;
pub use wrong_round::replays_wrong_rounds;

/// So many lines of code, if they are a quarter of the text, make it a program.
const LINES_OF_CODE: usize = 3;

/// What is known of one run.
pub struct Judgement {
    pub finding: Finding,
    pub rounds_checked: u32,
    pub total_line: Option<u32>,
    /// For a fault, the position from which the game shows what should have happened.
    pub replay_from: Option<Solitaire>,
}

/// A run, with the true game from its first position.
struct Case<'a> {
    output: &'a Output,
    run: &'a Run,
    demands: Demands,
    start: Solitaire,
    fate: Fate,
}

/// Judges one run.
pub fn judge(output: &Output, run: &Run, demands: Demands) -> Judgement {
    let first = run.first(output);
    let Some(start) = game(&first.piles) else {
        let finding = match first.piles.iter().any(|&pile| pile < 0) {
            true => Finding::NegativeDeal { line: first.line },
            false => Finding::Doubt(Doubt::NoGame),
        };
        return Judgement {
            finding,
            rounds_checked: 0,
            total_line: None,
            replay_from: None,
        };
    };
    let case = Case {
        output,
        run,
        demands,
        fate: start.fate(),
        start,
    };
    let total = case.total().filter(|_| run.wrong.is_empty());
    let finding = case.finding(total);
    let watch_from = match finding {
        Finding::Round { round, .. } => round - 1,
        Finding::Early { .. } => run.last().round,
        Finding::Late { .. } => case.fate.rounds,
        _ => 0,
    };
    Judgement {
        rounds_checked: case.rounds_checked(),
        total_line: total.map(|total| total.line),
        replay_from: finding
            .verdict()
            .fault()
            .map(|_| position_at(&case.start, watch_from.into())),
        finding,
    }
}

/// The piles of some lists.
fn piles_of(output: &Output, lists: impl IntoIterator<Item = usize>) -> Vec<&[i64]> {
    lists
        .into_iter()
        .map(|list| &output.lists[list].piles[..])
        .collect()
}

/// Why some output has no run.
pub fn why_no_game(output: &Output) -> Doubt {
    let lines = || (1..=output.last_line()).filter(|&line| !output.line(line).trim().is_empty());
    let code = lines()
        .filter(|&line| vocabulary::is_code(output.line(line)))
        .count();
    let crash = lines().find(|&line| vocabulary::is_crash(output.line(line)));
    match crash {
        _ if lines().next().is_none() => Doubt::Empty,
        _ if code >= LINES_OF_CODE && 4 * code >= lines().count() => Doubt::SourceCode,
        Some(line) => Doubt::Crash(line),
        None => Doubt::NoGame,
    }
}

impl Case<'_> {
    /// One of the output's lists.
    fn list(&self, index: usize) -> &List {
        &self.output.lists[index]
    }

    /// The run's first position.
    fn first(&self) -> &List {
        self.run.first(self.output)
    }

    /// Whether the deck ends on a staircase, and not on a longer cycle.
    fn has_staircase(&self) -> bool {
        self.fate.period == 1
    }

    /// The rounds up to the end of the game that are printed right after the position before.
    fn rounds_checked(&self) -> u32 {
        let pairs = self.run.steps.windows(2);
        pairs
            .filter(|it| it[1].round == it[0].round + 1 && it[1].round <= self.fate.rounds)
            .count() as u32
    }

    /// What the run shows: its first fault, or else whether it shows enough.
    fn finding(&self, total: Option<Total>) -> Finding {
        let (line, cards) = (self.first().line, self.start.cards());
        let wanted = self.demands.deck.map(|deck| deck.cards());
        if self.run.links() == 0 && why_no_game(self.output) == Doubt::SourceCode {
            return Finding::Doubt(Doubt::SourceCode);
        }
        if let Some(wanted) = wanted.filter(|&wanted| wanted != cards) {
            return Finding::OtherDeck {
                line,
                cards,
                wanted,
            };
        }
        let ending = match self.run.last().round < self.fate.rounds {
            true => self.unfinished(total),
            false => self
                .played_on()
                .or_else(|| self.wrong_round().filter(|_| !self.has_staircase())),
        };
        ending.unwrap_or_else(|| self.finished(total))
    }
}
