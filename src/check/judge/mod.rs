//! Judging a run. Each rule is a function in a file of its own, and this file applies them in order.
//!
//! A run can have a wrong [`deal`] or a [`wrong_round`], or stop [`early`] or [`late`]. A fault needs
//! [`evidence`], no [`veto`], and lists that were not [`misread`]. A pass needs a [`beginning`] and an
//! [`ending`] that are explained, and no [`dropped`] list.

mod beginning;
mod closing;
mod coverage;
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
mod veto;
mod wrong_round;

use super::Requirements;
use super::cut::Run;
use super::read::{Lines, Text};
use crate::timeline::position_at;
use beginning::Beginning;
pub use beginning::Habits;
use closing::Closing;
pub use failure::without_game;
pub use finding::{Deal, Doubt, Finding, Judgement, Right, Wrong};

/// What the lines above a run have that may belong to it.
#[derive(Clone, Copy)]
struct Before {
    dropped_line: Option<u32>,
    crash_line: Option<u32>,
}

/// Judges the runs on the lines between two separators.
pub fn runs(
    text: &Text,
    runs: &[Run],
    lines: Lines,
    requirements: Requirements,
    habits: &Habits,
) -> Vec<Judgement> {
    let mut judged: Vec<Judgement> = Vec::new();
    for (at, run) in runs.iter().enumerate() {
        let lines_above = lines.start..run.lines.start;
        let before = match runs[..at].last().zip(judged.last()) {
            None => Before {
                dropped_line: dropped::before(text, lines_above.clone(), None, run),
                // A console may show standard error above standard output.
                crash_line: failure::crash_on(text, lines_above),
            },
            Some((previous, judgement)) => Before {
                dropped_line: dropped::since(text, previous, &judgement.finding, run),
                crash_line: None,
            },
        };
        let closing = Closing::read(text, run);
        let beginning = Beginning::of(run, habits, &closing);
        let finding = finding(text, run, &beginning, &closing, requirements, before);
        judged.push(judgement(run, finding, beginning, requirements.cards()));
    }
    judged
}

/// A run's first fault, or else whether it shows enough to pass.
fn finding(
    text: &Text,
    run: &Run,
    beginning: &Beginning,
    closing: &Closing,
    requirements: Requirements,
    before: Before,
) -> Finding {
    let cards = requirements.cards();
    let own_failure = failure::reported(text, run.lines.clone(), run.links > 0);
    let failure = own_failure.or(before.crash_line.map(|line| Doubt::Crash.at(line)));
    let finished = || {
        let dropped = dropped::within(run).or(before.dropped_line);
        let fault = match run.ends_on_staircase() {
            true => late::past_staircase(run, beginning),
            false => late::past_repeat(run, requirements.deck)
                .or_else(|| wrong_round::first(text, run, cards)),
        };
        (fault.or(failure.clone()))
            .or(dropped.map(|line| Doubt::DroppedList.at(line)))
            .unwrap_or_else(|| ending::finding(run, beginning, closing, requirements.strict))
    };
    let unfinished = || {
        let crash_line = failure.as_ref().and_then(Finding::crash_line);
        wrong_round::first(text, run, cards)
            .or_else(|| wrong_round::printed_before_playing(run))
            .or(failure.clone().filter(|_| crash_line.is_none()))
            .unwrap_or_else(|| early::stop(text, run, beginning, closing, cards, crash_line))
    };
    let finding = match deal::fault(run, requirements) {
        Some(finding) => finding,
        None if run.has_ended() => finished(),
        None => unfinished(),
    };
    let is_unclear = matches!(finding.doubt(), Some(Doubt::Unclear));
    match finding {
        _ if is_unclear && run.is_only_given() => without_game(text, run.lines.clone(), &[]),
        _ if is_unclear => failure.unwrap_or(finding),
        Finding::Wrong { wrong, line, .. }
            if misread::is_possible(text, run, beginning, &wrong, line) =>
        {
            Doubt::Misread.at(line)
        }
        _ => finding,
    }
}

/// All that is known of a run, where a game has so many cards.
fn judgement(run: &Run, finding: Finding, beginning: Beginning, cards: u32) -> Judgement {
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
        coverage: coverage::of(run, &finding, cards),
        open_beginning: match finding.doubt() {
            Some(Doubt::OpenBeginning { .. }) => beginning::starts_that_settle(run, &beginning),
            _ => None,
        },
        finding,
        first_line: run.lines.start,
        deal: Some(Deal {
            key: run.first().key,
            cards: run.start.cards(),
        }),
        is_deal_named: beginning::is_named_start(run),
        readings: beginning.readings,
        rounds_checked: run.links.min(run.fate.rounds),
        position_lines: read.iter().map(|list| list.line).collect(),
        replay_from: replay_round.map(|round| position_at(&run.start, round.into())),
    }
}
