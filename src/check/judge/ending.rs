//! Rule 6: A pass explains the ending.
//!
//! Only a number that its words call this game's total can be a wrong total. But if the true total is
//! not printed, any other number after the game may be a wrong total in words that are not known here.

use super::Case;
use super::closing::ClosingNumber;
use super::evidence::{SURE_ROUNDS, unclear};
use super::finding::{Doubt, Finding, Right, Wrong};
use crate::check::cause::causes_of_total;
use crate::check::cut::Run;
use crate::check::piles::Pile;
use crate::check::read::meaning::Meaning;
use crate::check::read::vocabulary::names_end;
use crate::check::read::{List, in_rows};

/// The round in which the game ends, and the last round of a program that goes round a cycle.
fn ends(run: &Run) -> [u32; 2] {
    [run.fate.rounds, run.fate.rounds.max(run.round)]
}

/// The readings under which a total is right.
fn readings_that_fit(case: &Case, total: Pile) -> Vec<Pile> {
    let fitting = ends(case.run).map(|end| total.saturating_sub(end.into()));
    let mut readings = case.beginning.readings.clone();
    readings.retain(|before| fitting.contains(before));
    readings
}

/// Whether a right program could print a total. On a cycle, it may count the first repeat, or give
/// the length of the cycle.
pub fn is_possible_total(case: &Case, total: Pile) -> bool {
    let (fate, ends) = (case.run.fate, ends(case.run));
    let may_count = |round| case.beginning.may_count(round, total);
    let repeats = [ends[1] + 1, fate.rounds + 1, fate.rounds + fate.period];
    let counts_cycle = repeats.into_iter().any(may_count) || total == fate.period.into();
    ends.into_iter().any(may_count) || (fate.period > 1 && counts_cycle)
}

/// The first number that is the true total under some reading.
fn true_total(case: &Case) -> Option<ClosingNumber> {
    (case.closing.candidates()).find(|number| !readings_that_fit(case, number.value).is_empty())
}

/// The fault of a total that is wrong under every reading, where no other number could be the total.
pub fn wrong_total(case: &Case) -> Option<Finding> {
    let candidates = || case.closing.candidates();
    let total = candidates().find(|number| number.meaning == Meaning::Total)?;
    let (printed, rounds) = (total.value, case.run.fate.rounds);
    let causes = match case.beginning.readings[..] {
        [before] => causes_of_total(printed, before + Pile::from(rounds)),
        _ => Vec::new(),
    };
    let may_be_right = candidates().any(|number| is_possible_total(case, number.value));
    (!may_be_right).then(|| Wrong::Count { printed, rounds }.at(total.line, causes))
}

/// A list after the game that is labelled as its end, and is not.
pub fn other_end(&Case { text, run, .. }: &Case) -> Option<Finding> {
    let after = run.lines_after(run.last());
    let is_over = |list: &List| run.round_of(list.key) >= Some(run.fate.rounds);
    let lists = in_rows(text, after.clone(), None);
    let other = lists
        .iter()
        .find(|list| list.is_end && list.key != run.last().key && !is_over(list));
    let line = other
        .map(|list| list.line)
        .or_else(|| text.short_list(after, names_end, &|_| false));
    line.map(|line| Doubt::OtherEnd.at(line))
}

/// The question about the total that prevents a pass, if there is one.
pub fn open_total(case: &Case) -> Option<Finding> {
    let Case { run, closing, .. } = case;
    let fitting = |number: &ClosingNumber| readings_that_fit(case, number.value);
    let total = true_total(case);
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
    let has_no_common_reading = |number: &&ClosingNumber| {
        !fitting(number)
            .iter()
            .any(|before| first_fit.contains(before))
    };
    if let Some(&ClosingNumber { value, line, .. }) = asked.clone().find(has_no_common_reading) {
        return Some(Doubt::UnexplainedNumber { value }.at(line));
    }
    if let Some(open) = asked.find(|number| fitting(number) != case.beginning.readings) {
        let doubt = Doubt::OpenBeginning {
            right_after: fitting(open)[0],
            first: run.first().piles.clone(),
            shows_every_round: run.links == run.round,
        };
        return Some(doubt.at(run.lines.start));
    }
    let line = closing.rounds_without_number.filter(|_| total.is_none());
    line.map(|line| Doubt::TotalMissing.at(line))
}

/// A game that shows too little of how it reached its end. A strict check needs every round.
pub fn too_few_rounds(case: &Case) -> Option<Finding> {
    let (run, readings) = (case.run, &case.beginning.readings);
    let has_start = run.first().is_start || run.has_given_start;
    let shows_rounds = run.positions.len() > SURE_ROUNDS as usize || (run.links > 0 && has_start);
    let has_lost_its_top = readings[0] > 0 && readings.len() > 1;
    let leaves_out = case.requirements.strict && (run.links < run.round || has_lost_its_top);
    match true_total(case) {
        None if !shows_rounds && run.is_only_given() => Some(unclear(case)),
        None if !shows_rounds => Some(Doubt::NoRounds.at(run.line_of(run.last()))),
        _ => leaves_out.then(|| Doubt::RoundsLeftOut.at(run.lines.start)),
    }
}

/// The finding on a right game.
pub fn right(case: &Case) -> Finding {
    let run = case.run;
    Finding::Right(Right {
        rounds: run.fate.rounds,
        unchecked: run.round - run.links,
        total_line: true_total(case).map(|total| total.line),
        shows_zeros: run.positions.iter().any(|list| list.piles.contains(&0)),
    })
}
