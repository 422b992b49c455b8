//! Finding a list that may be a position of a game, and is neither in it nor explained.
//!
//! Each function returns the line of such a list, which prevents a pass.

use super::{Finding, Wrong};
use crate::check::cut::Run;
use crate::check::piles::is_attempt;
use crate::check::read::{Lines, List, Text, in_columns, in_rows};

/// Whether a list has the cards of a run. A staircase may be its goal, or the numbers of its piles.
fn has_cards_of(run: &Run, list: &List) -> bool {
    list.cards == run.first().cards && !list.is_staircase()
}

/// A list on some lines before a run, which may be the start that it should have played from.
/// `previous` is the finished run that those lines follow.
pub fn before(text: &Text, lines: Lines, previous: Option<&Run>, run: &Run) -> Option<u32> {
    let first = run.first();
    let is_explained = |list: &List| {
        let is_in_game = list.key == first.key || list.next == Some(first.key);
        let is_in_previous = previous.is_some_and(|it| it.round_of(list.key).is_some());
        is_in_game || is_in_previous || list.is_staircase()
    };
    // A start that is printed wrongly has about the right cards, and round 1 looks played from it.
    let is_misprinted_start = |list: &List| {
        let cards = run.start.cards();
        let is_near = list.cards.is_some_and(|it| 2 * it.abs_diff(cards) <= cards);
        let fills_line = list
            .numbers_on_line
            .is_none_or(|it| it <= list.piles.len() + 1);
        !first.is_start && is_near && fills_line && is_attempt(&list.piles, &first.piles)
    };
    let rows = in_rows(text, lines.clone(), None);
    // A deal may be printed as it grows.
    let is_growing = |at: usize| {
        let next = rows.get(at + 1).unwrap_or(first);
        let has_grown = at > 0
            && rows[at].piles.starts_with(&rows[at - 1].piles)
            && rows[at].key != rows[at - 1].key;
        has_grown || next.piles.starts_with(&rows[at].piles)
    };
    let may_be_start = |&(at, list): &(usize, &List)| {
        has_cards_of(run, list) || (is_misprinted_start(list) && !is_growing(at))
    };
    let in_rows = rows
        .iter()
        .enumerate()
        .filter(may_be_start)
        .map(|(_, list)| list);
    let columns = in_columns(text, lines);
    let in_columns = columns.iter().filter(|list| has_cards_of(run, list));
    let dropped = in_rows.chain(in_columns).find(|list| !is_explained(list));
    dropped.map(|list| list.line)
}

/// The last position of an unfinished run, if the run after it may be the rest of that same game.
/// A start with no right round is a run only if it has a wrong round, a total or a crash.
pub fn in_previous_run(previous: &Run, finding: &Finding, run: &Run) -> Option<u32> {
    let has_wrong_round = matches!(finding.wrong(), Some(Wrong::Round { .. }));
    let is_closed = has_wrong_round || finding.total_line().or(finding.crash_line()).is_some();
    let is_set_apart = (run.positions.get(1)).is_none_or(|second| !run.first().has_form_of(second));
    let is_another_run = is_set_apart && (previous.links > 0 || is_closed);
    (!is_another_run).then(|| previous.line_of(previous.last()))
}

/// A list between the positions of a run or after them, whose rounds are printed in some shape.
pub fn within(run: &Run, shape: Option<u64>) -> Option<u32> {
    let is_like_a_round = |list: &&List| Some(list.shape) == shape;
    let is_like_a_position = |list: &&List| {
        let reprint = run.between.repeats.last();
        is_like_a_round(list) || reprint.is_some_and(|it| it.shape == list.shape)
    };
    let between = || run.between.strays.iter().copied();
    let after = || run.after.strays.iter().copied();

    // A program that prints its work in progress does so in most rounds, and not after the last.
    let is_rare = 2 * between().filter(is_like_a_position).count() < run.links as usize;
    let first_printed = run.positions.iter().find(|it| it.is_printed());
    let is_in_game = |list: &&List| first_printed.is_some_and(|it| it.line <= list.line);
    let odd_round = between()
        .filter(is_in_game)
        .find(|it| is_rare && is_like_a_position(it));
    let befores = [run.last()]
        .into_iter()
        .chain(after().filter(is_like_a_round));
    let mut pairs = befores.zip(after().filter(is_like_a_round));
    let extra_round = pairs.find(|(before, list)| is_attempt(&before.piles, &list.piles));

    (between()
        .chain(after())
        .find(|list| has_cards_of(run, list)))
    .or(odd_round)
    .or(extra_round.map(|(_, list)| list))
    .map(|list| list.line)
}
