//! Judging a run. The first of the [`RULES`] that applies gives its finding. After that, only a
//! [`veto`] can change the finding, and only into a doubt.

mod alternatives;
mod beginning;
mod closing;
mod deal;
mod dropped;
mod early;
mod ending;
mod evidence;
mod failure;
mod finding;
mod late;
mod misread;
mod shape;
mod suspect;
pub mod veto;
mod wrong_round;

use super::cut::Run;
use super::read::Text;
use super::{Coverage, Part, Requirements};
use crate::timeline::position_at;
use beginning::Beginning;
pub use beginning::{Habits, MANY_DEALS};
use closing::Closing;
pub use failure::without_run;
pub use finding::{Deal, Doubt, Finding, Judgement, Right, Wrong};

/// The rules, in order. A run to which none applies is right.
const RULES: [fn(&Case) -> Option<Finding>; 13] = [
    deal::fault,
    late::past_staircase,
    late::past_repeat,
    wrong_round::first,
    wrong_round::printed_before_playing,
    failure::instead_of_ending,
    early::stop,
    // From here on, the run has reached the end of its game.
    dropped::any,
    ending::wrong_total,
    ending::other_end,
    late::printed_again,
    ending::open_total,
    ending::too_few_rounds,
];

/// A test of the rule plays at most so many rounds. Few deals of 45 cards end as soon as that.
const FEW_ROUNDS: u32 = 10;

/// A run, with all that the rules need to know about it.
pub struct Case<'a> {
    text: &'a Text,
    run: &'a Run<'a>,
    requirements: Requirements<'a>,
    beginning: Beginning,
    closing: Closing,
    /// The failure that its lines report, or a crash above it.
    failure: Option<Finding>,
    /// The line of a list above it that may belong to it.
    dropped_above: Option<u32>,
}

/// Judges the runs in one part of a text.
pub fn runs(text: &Text, part: &Part, runs: &[Run], habits: &Habits) -> Vec<Judgement> {
    let mut judged: Vec<Judgement> = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        let above = part.lines.start..run.lines.start;
        let previous = runs[..at].last().zip(judged.last());
        let dropped_above = match previous {
            None => dropped::before(text, above.clone(), None, run),
            Some((previous, judgement)) => dropped::since(text, previous, judgement, run),
        };
        // A console may show standard error above standard output.
        let failure_above = (at == 0).then(|| failure::reported(text, above, true));
        let crash_above = (failure_above.flatten()).filter(|found| found.crash_line().is_some());
        let closing = Closing::read(text, run);
        let case = Case {
            text,
            run,
            requirements: part.requirements,
            beginning: Beginning::of(run, habits, &closing),
            closing,
            failure: failure::reported(text, run.lines.clone(), run.links > 0).or(crash_above),
            dropped_above,
        };
        let finding = RULES.iter().find_map(|rule| rule(&case));
        judged.push(judgement(
            &case,
            finding.unwrap_or_else(|| ending::right(&case)),
        ));
    }
    judged
}

/// All that is known of a run with some finding.
fn judgement(case: &Case, finding: Finding) -> Judgement {
    let run = case.run;
    let mut read = run.right_lists();
    if let Some(Wrong::Round { .. }) = finding.wrong() {
        read.extend(shape::like_rounds(run, &run.after.strays));
    }
    read.retain(|list| list.is_printed());
    let replay_round = finding.wrong().map(|wrong| match wrong {
        Wrong::Round { round, .. } => round - 1,
        Wrong::Early { .. } => run.round,
        Wrong::Late { .. } => run.fate.rounds,
        _ => 0,
    });
    Judgement {
        coverage: coverage(case, &finding),
        may_be_misread: misread::is_possible(case, &finding),
        finding,
        first_line: run.lines.start,
        deal: Some(Deal {
            key: run.first().key,
            cards: run.start.cards(),
        }),
        is_deal_named: beginning::is_named_start(run),
        readings: case.beginning.readings.clone(),
        rounds_checked: run.links.min(run.fate.rounds),
        position_lines: read.iter().map(|list| list.line).collect(),
        replay_from: replay_round.map(|round| position_at(&run.start, round.into())),
    }
}

/// How much of a game a run shows. That tells a game from a student's own tests.
fn coverage(case: &Case, finding: &Finding) -> Coverage {
    let run = case.run;
    let is_other_exercise = run.round == 0 && run.start.cards() != case.requirements.cards();
    if (run.is_only_given() || is_other_exercise) && finding.doubt().is_some() {
        return Coverage::NoGame;
    }
    let may_be_a_test = match finding.wrong() {
        Some(Wrong::Early { total_line, .. }) => total_line.is_none(),
        Some(Wrong::OtherDeck { .. } | Wrong::OtherStart { .. }) => true,
        _ => matches!(finding.doubt(), Some(Doubt::Unclear | Doubt::NoRounds)),
    };
    let is_whole_game = run.has_ended() && run.round > 0;
    let is_short = run.round <= FEW_ROUNDS && !is_whole_game && run.after.strays.is_empty();
    match may_be_a_test && is_short {
        true => Coverage::FewRounds,
        false => Coverage::Game,
    }
}
