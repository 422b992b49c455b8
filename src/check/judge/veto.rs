//! Rule 4: Evidence against is a veto.
//!
//! This is the one step that changes a finding, and it only makes it a doubt.

use super::FEW_ROUNDS;
use super::finding::{Doubt, Finding, Judgement, Wrong};
use crate::check::read::{List, Text, has_unread_round};
use crate::check::{Coverage, End, Part};

/// So many games show that a program plays one after another.
const MANY_GAMES: usize = 3;

/// Applies the vetoes to the runs of each part of a text.
pub fn apply(judged: &mut [Vec<Judgement>], text: &Text, parts: &[Part], lists: &[Vec<List>]) {
    let requirements = parts[0].requirements;
    let all = || judged.iter().flatten();
    // A test of the rule stops wherever its count runs out. A weak test for the end explains every stop.
    let is_test = parts.iter().all(|part| part.end == End::Clean)
        && all().all(|run| run.coverage < Coverage::Game)
        && !all().all(|run| run.finding.has_cause());
    let has_game = all().any(|run| run.coverage == Coverage::Game && !may_be_example(run));
    let has_no_round = requirements.strict && all().all(|run| run.rounds_checked == 0);
    let has_unread_rounds = all().any(|run| run.finding.wrong().is_some())
        && has_unread_round(text, lists, requirements.cards());
    for (runs, part) in judged.iter_mut().zip(parts) {
        let count = runs.len();
        // A program that plays game after game is judged on those that it finished.
        if part.end == End::StillPrinting && count >= MANY_GAMES {
            runs.pop();
        }
        for (run, number) in runs.iter_mut().zip(1..) {
            // The vetoes, in order.
            run.finding = match (&run.finding, run.finding.wrong()) {
                (Finding::Wrong { line, .. }, _) if run.may_be_misread => Doubt::Misread.at(*line),
                // A negative pile in a labelled start is certain however the rest is read.
                (_, Some(Wrong::NegativeDeal)) => continue,
                (_, Some(_)) if has_unread_rounds => Doubt::UnreadRounds.into(),
                (finding, _) if is_cut_short(finding, part.end, number == count) => {
                    Doubt::CutShort.at(run.first_line)
                }
                _ if is_test => Doubt::NoWholeGame(run.coverage).into(),
                _ if has_game && count > 1 && may_be_example(run) => {
                    Doubt::Example.at(run.first_line)
                }
                (finding, _) if may_print_before_each_round(finding) => {
                    Doubt::LastPositionMissing.into()
                }
                (Finding::Right(_), _) if text.is_cut => Doubt::TooLong.into(),
                (Finding::Right(_), _) if has_no_round => Doubt::NoRoundPlayed.into(),
                _ => continue,
            };
            run.replay_from = None;
        }
    }
}

/// A program is not blamed for where something else ends it, and its last run does not pass either.
fn is_cut_short(finding: &Finding, end: End, is_last_run: bool) -> bool {
    let stops_early = matches!(finding.wrong(), Some(Wrong::Early { .. }));
    let is_unfinished = is_last_run && matches!(finding, Finding::Right(_));
    match end {
        End::StillPrinting | End::Interrupted => stops_early || is_unfinished,
        End::ErrorStatus => stops_early && finding.total_line().is_none() && !finding.has_cause(),
        End::Unknown | End::Clean | End::OwnCrash => false,
    }
}

/// Whether a run has only a few right rounds, and no fault that an example would not have.
fn may_be_example(run: &Judgement) -> bool {
    let is_harmless = match run.finding.wrong() {
        Some(Wrong::Early { crash_line, .. }) => crash_line.is_none(),
        Some(Wrong::OtherDeck { .. } | Wrong::OtherStart { .. }) => true,
        _ => false,
    };
    is_harmless && run.rounds_checked <= FEW_ROUNDS
}

/// A program that prints at the top of its loop looks like one that stops a round early.
fn may_print_before_each_round(finding: &Finding) -> bool {
    let proof = finding.total_line().or(finding.crash_line());
    matches!(finding.wrong(), Some(Wrong::Early { rounds_left: 1, .. })) && proof.is_none()
}
