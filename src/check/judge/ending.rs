//! Rule 6: A pass explains the ending.
//!
//! Only a number that its words call this game's total can be a wrong total. But if the true total is
//! not printed, any other number after the game may be a wrong total in words that are not known here.

use super::beginning::Beginning;
use super::closing::{Closing, ClosingNumber};
use super::evidence::{SURE_ROUNDS, unclear};
use super::finding::{Doubt, Finding, Right, Wrong};
use super::late::possible_extra_round;
use crate::check::cause::causes_of_total;
use crate::check::cut::Run;
use crate::check::piles::Pile;
use crate::check::read::meaning::Meaning;

/// The finding on a finished run with no fault in its rounds. If `strict`, it must show all of them.
pub fn finding(run: &Run, beginning: &Beginning, closing: &Closing, strict: bool) -> Finding {
    if let Some(fault) = wrong_total(run, beginning, closing) {
        return fault;
    }
    if let Some(list) = possible_extra_round(run) {
        return Doubt::PrintedAgain.at(list.line);
    }
    let total = match true_total(run, beginning, closing) {
        Ok(total) => total,
        Err(question) => return question,
    };
    let has_start = run.first().is_start || run.has_given_start;
    let shows_rounds = run.positions.len() > SURE_ROUNDS as usize || (run.links > 0 && has_start);
    let has_lost_its_top = beginning.readings[0] > 0 && beginning.readings.len() > 1;
    match total {
        None if !shows_rounds && run.is_only_given() => unclear(run),
        None if !shows_rounds => Doubt::NoRounds.at(run.line_of(run.last())),
        _ if strict && (run.links < run.round || has_lost_its_top) => {
            Doubt::RoundsLeftOut.at(run.lines.start)
        }
        _ => Finding::Right(Right {
            rounds: run.fate.rounds,
            unchecked: run.round - run.links,
            total_line: total.map(|total| total.line),
            shows_zeros: run.positions.iter().any(|it| it.piles.contains(&0)),
        }),
    }
}

/// The round in which the game ends, and the last round of a program that goes round a cycle.
fn ends(run: &Run) -> [u32; 2] {
    [run.fate.rounds, run.fate.rounds.max(run.round)]
}

/// The readings under which a total is right.
fn readings_that_fit(run: &Run, beginning: &Beginning, total: Pile) -> Vec<Pile> {
    let fits = |before: &Pile| {
        ends(run)
            .iter()
            .any(|&end| total.saturating_sub(end.into()) == *before)
    };
    beginning.readings.iter().copied().filter(fits).collect()
}

/// Whether a right program could print a total. On a cycle, it may count the first repeat, or give
/// the length of the cycle.
pub fn is_possible_total(run: &Run, beginning: &Beginning, total: Pile) -> bool {
    let fate = run.fate;
    let may_count = |round| beginning.may_count(round, total);
    let repeats = [ends(run)[1] + 1, fate.rounds + 1, fate.rounds + fate.period];
    let counts_cycle = repeats.into_iter().any(may_count) || total == fate.period.into();
    ends(run).into_iter().any(may_count) || (fate.period > 1 && counts_cycle)
}

/// The fault of a total that is wrong under every reading, where no other number could be the total.
fn wrong_total(run: &Run, beginning: &Beginning, closing: &Closing) -> Option<Finding> {
    let total = closing
        .candidates()
        .find(|it| it.meaning == Meaning::Total)?;
    let (printed, rounds) = (total.value, run.fate.rounds);
    let causes = match beginning.readings[..] {
        [before] => causes_of_total(printed, before + Pile::from(rounds)),
        _ => Vec::new(),
    };
    let may_be_right = closing
        .candidates()
        .any(|it| is_possible_total(run, beginning, it.value));
    (!may_be_right).then(|| Wrong::Count { printed, rounds }.at(total.line, causes))
}

/// The true total, if it is printed, or else the question that prevents a pass.
fn true_total(
    run: &Run,
    beginning: &Beginning,
    closing: &Closing,
) -> Result<Option<ClosingNumber>, Finding> {
    let fitting = |it: &ClosingNumber| readings_that_fit(run, beginning, it.value);
    let total = closing.candidates().find(|it| !fitting(it).is_empty());
    // A named total answers for the numbers that have no name. One with no name does on its own line.
    let needs_answer = |number: &&ClosingNumber| match (total, number.meaning) {
        (None, _) | (_, Meaning::Total | Meaning::LikelyTotal) => true,
        (Some(total), Meaning::Unknown) => {
            total.meaning == Meaning::Unknown && total.line != number.line
        }
        _ => false,
    };
    let mut asked = closing.numbers.iter().filter(needs_answer).chain(&total);
    let first_fit = asked.clone().next().map(fitting).unwrap_or_default();
    let has_no_common_reading =
        |it: &&ClosingNumber| !fitting(it).iter().any(|it| first_fit.contains(it));
    if let Some(&ClosingNumber { value, line, .. }) = asked.clone().find(has_no_common_reading) {
        return Err(Doubt::UnexplainedNumber { value }.at(line));
    }
    if let Some(open) = asked.find(|it| fitting(it) != beginning.readings) {
        let doubt = Doubt::OpenBeginning {
            right_after: fitting(open)[0],
            shows_every_round: run.links == run.round,
        };
        return Err(doubt.at(run.lines.start));
    }
    match closing.rounds_without_number {
        Some(line) if total.is_none() => Err(Doubt::TotalMissing.at(line)),
        _ => Ok(total),
    }
}
