//! Finding a list that may be a position of a game, and is neither in it nor explained.
//!
//! Each function returns the line of such a list, which prevents a pass.

use super::finding::{Finding, Wrong};
use super::shape;
use crate::check::cut::Run;
use crate::check::piles::{has_about_the_cards, is_attempt};
use crate::check::read::vocabulary::names_start;
use crate::check::read::{Lines, List, Text, in_columns, in_rows};

/// Whether a list has the cards of a run. A staircase may be its goal, or the numbers of its piles.
fn has_cards_of(run: &Run, list: &List) -> bool {
    list.cards == run.first().cards && !list.is_staircase()
}

/// Whether a label, or the lines above it, show that a run's first position begins something new.
fn is_set_apart(run: &Run) -> bool {
    (run.positions.get(1)).is_none_or(|second| !run.first().has_form_of(second))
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
    let is_negative = |list: &List| list.piles.iter().any(|&pile| pile < 0);
    // A start that is printed wrongly has about the right cards, and looks like part of the game.
    let is_misprinted_start = |list: &List| {
        let fills_line = (list.numbers_on_line).is_none_or(|it| it <= list.piles.len() + 1);
        let is_like_first = list.shape == first.shape && (!is_set_apart(run) || is_negative(list));
        let is_in_game = is_like_first || is_attempt(&list.piles, &first.piles);
        !first.is_start && fills_line && is_in_game && has_about_the_cards(&list.piles, first.cards)
    };
    let mut rows = in_rows(text, lines.clone(), None);
    rows.retain(|list| !is_explained(list));
    let last = rows
        .last()
        .filter(|it| is_negative(it) || !is_growing(&rows, first));
    let misprinted = last.filter(|it| is_misprinted_start(it));
    let columns = in_columns(text, lines.clone());
    let mut lists = rows.iter().chain(&columns);
    let with_the_cards = lists.find(|list| has_cards_of(run, list) && !is_explained(list));
    // Whatever its piles are, a list is in the game if its label says so.
    let has_label = |it: &&List| {
        (it.is_start && !first.is_start)
            || (it.shape == first.shape && first.is_numbered_after(it, 1))
    };
    let list = with_the_cards
        .or(misprinted)
        .or(rows.last().filter(has_label));
    let is_empty_start = |&(_, own): &(u32, &str)| {
        !first.is_start
            && own
                .split_once("[]")
                .is_some_and(|(label, _)| names_start(label))
    };
    list.map(|list| list.line)
        .or_else(|| Some(text.filled(lines).find(is_empty_start)?.0))
}

/// Whether the last of some lists is a deal that is printed as it grows into `first`.
fn is_growing(lists: &[List], first: &List) -> bool {
    match lists {
        [.., last] if first.piles.starts_with(&last.piles) => true,
        [.., before, last] => last.piles[..last.piles.len() - 1] == before.piles,
        _ => false,
    }
}

/// The same, after a previous run with some finding. If that is unfinished, this one may be the rest
/// of its game. A start with no right round is a run only if it has a wrong round, a total or a crash.
pub fn since(text: &Text, previous: &Run, finding: &Finding, run: &Run) -> Option<u32> {
    if previous.has_ended() {
        return before(
            text,
            previous.lines_after(previous.last()),
            Some(previous),
            run,
        );
    }
    let has_wrong_round = matches!(
        finding.wrong(),
        Some(Wrong::Round { .. } | Wrong::NegativeDeal)
    );
    let is_closed = has_wrong_round || finding.total_line().or(finding.crash_line()).is_some();
    let is_another_run = is_set_apart(run) && (previous.links > 0 || is_closed);
    (!is_another_run).then(|| previous.line_of(previous.last()))
}

/// A list between the positions of a run or after them.
pub fn within(run: &Run) -> Option<u32> {
    let shape = shape::of_rounds(run);
    let mut strays = run.between.strays.iter().chain(&run.after.strays).copied();
    let with_the_cards = strays.find(|list| has_cards_of(run, list));
    let list = with_the_cards
        .or_else(|| odd_round(run, shape))
        .or_else(|| round_after_end(run, shape))?;
    Some(list.line)
}

/// A list among the rounds that is printed as they are. Work in progress is in most rounds instead.
fn odd_round<'a>(run: &Run<'a>, shape: Option<u64>) -> Option<&'a List> {
    let shapes = [shape, run.between.repeats.last().map(|it| it.shape)];
    let first_line = run.first_printed()?.line;
    let mut lists = run.between.strays.clone();
    lists.retain(|it| it.line >= first_line && shapes.contains(&Some(it.shape)));
    let is_rare = 2 * lists.len() < run.links as usize;
    lists.first().copied().filter(|_| is_rare)
}

/// A list after the last position that looks like another round.
fn round_after_end<'a>(run: &Run<'a>, shape: Option<u64>) -> Option<&'a List> {
    let mut lists = vec![run.last()];
    lists.extend(run.after.strays.iter().filter(|it| Some(it.shape) == shape));
    let is_played = |pair: &&[&List]| {
        is_attempt(&pair[0].piles, &pair[1].piles) || pair[1].is_numbered_after(pair[0], 1)
    };
    lists.windows(2).find(is_played).map(|pair| pair[1])
}
