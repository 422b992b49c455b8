//! The result of a check.

use super::judge::{Doubt, Judgement, Wrong};
use super::message::{self, Reader};
use super::piles::Pile;
use super::{Requirements, read::Text};
use crate::deck::STANDARD_CARDS;
use crate::game::Solitaire;
use std::collections::BTreeSet;

/// What kind of thing a program got wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The deal has the wrong number of cards.
    Deal,
    /// A round does not follow the rule.
    Round,
    /// The program stops before the game is over.
    StoppedEarly,
    /// The program keeps playing after the game is over.
    StoppedLate,
    /// The total of rounds that it reports is wrong.
    Count,
}

impl Fault {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deal => "deal",
            Self::Round => "round",
            Self::StoppedEarly => "stopped-early",
            Self::StoppedLate => "stopped-late",
            Self::Count => "count",
        }
    }
}

/// Whether a program is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// All that its output shows is right.
    Correct,
    /// It has this fault, which first shows on this line, counted from 1.
    Wrong(Fault, u32),
    /// Its output cannot be judged safely.
    #[default]
    Unreadable,
}

impl Verdict {
    /// The name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong(..) => "wrong",
            Self::Unreadable => "unreadable",
        }
    }

    /// The fault and its line, if there is one.
    pub fn fault(self) -> Option<(Fault, u32)> {
        match self {
            Self::Wrong(fault, line) => Some((fault, line)),
            _ => None,
        }
    }
}

/// How much of a game some output shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// Nothing like a game.
    #[default]
    NoGame,
    /// A deal, and at most a few rounds. They are right, and no total follows them.
    FewRounds,
    /// More than that.
    Game,
}

/// A round that does not follow the rule.
#[derive(Clone, Debug)]
pub struct WrongRound {
    /// The piles before it, as the program printed them.
    pub before: Vec<Pile>,
    /// The piles that it should give.
    pub expected: Vec<Pile>,
    /// The piles that the program printed instead.
    pub printed: Vec<Pile>,
}

/// What to tell the student.
#[derive(Clone, Debug, Default)]
pub struct Message {
    /// The first sentence, which stands alone in a table of many programs.
    pub summary: String,
    /// For a wrong round, lines that compare it with the right one, for a font of fixed width.
    pub comparison: Vec<String>,
    /// The other sentences.
    pub details: Vec<String>,
    /// The one among those that names the mistake, if any does.
    pub cause: Option<String>,
    /// What a teacher may want to mark, though it does not change the verdict. Every format shows it.
    pub remarks: Vec<String>,
}

impl Message {
    /// The message on one line, for a table of many programs.
    pub fn brief(&self) -> String {
        let summary = std::slice::from_ref(&self.summary);
        [summary, self.cause.as_slice(), &self.remarks]
            .concat()
            .join(" ")
    }

    /// The whole message, a line for each part.
    pub fn text(&self) -> String {
        let summary = std::slice::from_ref(&self.summary);
        [summary, &self.comparison, &self.details, &self.remarks]
            .concat()
            .join("\n")
    }
}

/// The result of a check.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// What to tell the student.
    pub message: Message,
    /// The rounds that were seen to be right, in the runs that were judged.
    pub rounds_checked: u32,
    /// How many different starts the output has.
    pub deals: u32,
    /// The most that any run shows of a game.
    pub coverage: Coverage,
    /// Whether the program is a helper, another exercise or a test, and so is no attempt at the game.
    pub is_neutral: bool,
    /// The fault, if it is a round.
    pub wrong_round: Option<WrongRound>,
    /// For a fault, the position from which the game shows what should have happened.
    pub replay_from: Option<Solitaire>,
    /// The line of the crash, if that is what ended the run.
    pub crash_line: Option<u32>,
    /// The line and the piles of a first position, if an [`Answer`](super::Answer) would settle the verdict.
    pub open_beginning: Option<(u32, String)>,
    /// The lines that were read as positions.
    pub position_lines: BTreeSet<u32>,
    /// The lines that were read as totals of rounds.
    pub total_lines: BTreeSet<u32>,
}

/// A message alone is the report on output that cannot be read.
impl From<Message> for Report {
    fn from(message: Message) -> Self {
        let default = Self::default();
        Self { message, ..default }
    }
}

/// The run with the lowest rank decides: a fault, or else a doubt, or else an unusual deck.
fn rank(run: &Judgement) -> u8 {
    let has_usual_deck = run.deal.is_some_and(|deal| deal.cards == STANDARD_CARDS);
    match run.finding.verdict() {
        Verdict::Wrong(..) => 0,
        Verdict::Unreadable => 1,
        Verdict::Correct if !has_usual_deck => 2,
        Verdict::Correct => 3,
    }
}

impl Report {
    /// The report on all the runs of a text, of which there is at least one.
    pub(super) fn of(
        judged: Vec<Judgement>,
        text: &Text,
        requirements: Requirements,
        reader: Reader,
    ) -> Self {
        let counts_all = requirements.strict || text.has_separator();
        let counted = if counts_all { 0 } else { judged.len() - 1 }..judged.len();
        let at = counted
            .clone()
            .min_by_key(|&at| rank(&judged[at]))
            .unwrap_or(0);
        let (run, finding) = (&judged[at], &judged[at].finding);
        let mut report = Self {
            verdict: finding.verdict(),
            message: message::of(&judged, at, text, counts_all, reader),
            is_neutral: matches!(finding.doubt(), Some(Doubt::NoWholeGame(_))),
            replay_from: run.replay_from.clone(),
            crash_line: finding.crash_line(),
            ..Self::default()
        };
        let mut deals = BTreeSet::new();
        for run in &judged {
            report.coverage = report.coverage.max(run.coverage);
            deals.extend(run.deal.map(|deal| deal.key));
        }
        report.deals = deals.len() as u32;
        for run in &judged[counted] {
            report.rounds_checked += run.rounds_checked;
            report.position_lines.extend(&run.position_lines);
            report.total_lines.extend(run.finding.total_line());
        }
        if let Some(Wrong::Round { piles, .. }) = finding.wrong() {
            report.wrong_round = Some(piles.clone());
        }
        if let (Some(Doubt::OpenBeginning { first, .. }), [0, ..]) =
            (finding.doubt(), &run.readings[..])
        {
            report.open_beginning = Some((run.first_line, message::listed(first)));
        }
        if requirements.start.is_none() {
            report.message.remarks.extend(message::on_deals(&judged));
        }
        report
    }
}
