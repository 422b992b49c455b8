//! The total of rounds that a run closes with.

use crate::check::find::Run;
use crate::check::read::{List, Output, vocabulary};

/// A number with no word for rounds is taken as the total if it is this near to the true one.
const NEAR: u64 = 2;

/// The total is among the first few numbers after the game, if anywhere.
const MOST_NUMBERS: usize = 20;

/// A closing number.
#[derive(Clone, Copy)]
pub struct Total {
    pub value: i64,
    pub line: u32,
    /// Whether a word says that it counts rounds.
    pub is_named: bool,
}

/// The single numbers from a run's last position on that are not part of printing a round.
pub fn closing_numbers(output: &Output, run: &Run) -> Vec<Total> {
    // Where only the ends are printed, the total may come between them.
    let first_line = match run.links() {
        0 => run.first(output).line + 1,
        _ => output.lists[run.last().list].line,
    };
    let lists = &output.lists[output.lists.partition_point(|list| list.line < first_line)..];
    let is_a_round = |list: &List| list.is_own() && run.habits.shape == Some(list.shape);
    let is_closing = |on_line: &&[List]| match run.links() {
        0 => true,
        1 => !on_line.iter().any(is_a_round),
        _ => !on_line.iter().any(is_a_round) && !run.habits.knows_line(output, on_line[0].line),
    };
    let totals_on = |on_line: &[List]| {
        // Beside a list, a number with no word for rounds is likelier to be an index or a size.
        let is_by_itself = on_line.iter().all(|list| list.is_lone);
        let as_total = |list: &List| {
            let (before, after) = output.around(list);
            let is_named = vocabulary::counts_rounds(before, after);
            let may_count = is_named || (is_by_itself && !vocabulary::is_amount(before, after));
            let is_total = may_count && !vocabulary::is_other_count(before, after);
            is_total.then_some(Total {
                value: list.piles[0],
                line: list.line,
                is_named,
            })
        };
        let numbers = on_line
            .iter()
            .filter(|list| list.is_lone && !list.is_quoted);
        numbers
            .take(MOST_NUMBERS)
            .filter_map(as_total)
            .collect::<Vec<_>>()
    };
    let lines = lists
        .chunk_by(|left, right| left.line == right.line)
        .take_while(|on_line| on_line[0].line <= run.last_line);
    lines
        .filter(is_closing)
        .flat_map(totals_on)
        .take(MOST_NUMBERS)
        .collect()
}

/// The closing number that is the total. One that is right is preferred to any other.
pub fn choose(
    numbers: &[Total],
    is_right: impl Fn(i64) -> bool,
    rounds: u32,
    facts: &[i64],
) -> Option<Total> {
    let is_named = numbers.iter().any(|number| number.is_named);
    // The deck's size, or the number of piles, is no total unless a word says so.
    let mut likely = (numbers.iter().copied()).filter(|number| {
        number.is_named == is_named && (is_named || !facts.contains(&number.value))
    });
    let right = likely.clone().find(|number| is_right(number.value));
    let is_sure = |only: &Total| is_named || only.value.abs_diff(rounds.into()) <= NEAR;
    right.or(likely
        .next()
        .filter(|first| is_sure(first) && (is_named || likely.next().is_none())))
}
