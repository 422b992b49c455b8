//! Finding a list that may be a position of a game, and is neither in it nor explained.
//!
//! Such a list prevents a pass.

use super::finding::{Doubt, Finding, Judgement, Wrong};
use super::{Case, shape};
use crate::check::cut::Run;
use crate::check::piles::{Pile, has_about_the_cards, is_attempt};
use crate::check::read::vocabulary::names_deal;
use crate::check::read::{Lines, List, Text, in_columns, in_rows};

/// The doubt about such a list between the positions of a run, after them, or above them.
pub fn any(case: &Case) -> Option<Finding> {
    let (run, shape) = (case.run, shape::of_rounds(case.run));
    let mut strays = run.between.strays.iter().chain(&run.after.strays).copied();
    let with_the_cards = strays.find(|list| has_cards_of(run, list));
    let list = with_the_cards
        .or_else(|| odd_round(run, shape))
        .or_else(|| round_after_end(run, shape));
    let line = list.map(|list| list.line).or(case.dropped_above)?;
    Some(Doubt::DroppedList.at(line))
}

/// Whether a list has the cards of a run. A staircase may be its goal, or the numbers of its piles.
fn has_cards_of(run: &Run, list: &List) -> bool {
    list.cards == run.first().cards && !list.is_staircase()
}

/// The line of a list before a run, which may be the start that it should have played from.
/// `previous` is the finished run that those lines follow.
pub fn before(text: &Text, lines: Lines, previous: Option<&Run>, run: &Run) -> Option<u32> {
    let first = run.first();
    let is_explained = |list: &List| {
        let is_in_game = list.key == first.key || list.next == Some(first.key);
        let is_in_previous = previous.is_some_and(|run| run.round_of(list.key).is_some());
        is_in_game || is_in_previous
    };
    let rows = in_rows(text, lines.clone(), None);
    // The last list above a game may be its deal, printed wrongly, unless the deal is printed as it grows.
    let may_be_the_deal = |list: &List| {
        let fills_line = (list.numbers_on_line).is_none_or(|count| count <= list.piles.len() + 1);
        let is_just_above = text.filled(list.line + 1..lines.end).next().is_none();
        let is_like_a_deal = is_just_above
            || list.cards.is_none()
            || (is_attempt(&list.piles, &first.piles)
                && has_about_the_cards(&list.piles, first.cards));
        let all_but_last = &list.piles[..list.piles.len() - 1];
        let has_grown = matches!(&rows[..], [.., shorter, _] if shorter.piles == all_but_last);
        match first.piles.starts_with(&list.piles) {
            _ if has_grown && list.cards.is_some() => false,
            true => list.shape != first.shape && (list.name.is_some() || !first.is_start),
            false => !first.is_start && (list.is_start || (fills_line && is_like_a_deal)),
        }
    };
    let columns = in_columns(text, lines.start..lines.end.max(first.line + 1));
    let is_a_column = columns.last().is_some_and(|list| list.key == first.key);
    let with_the_cards = (rows.iter().chain(&columns)).filter(|list| has_cards_of(run, list));
    let last = rows.iter().rfind(|list| !list.is_staircase());
    let mut lists = with_the_cards.chain(last.filter(|list| !is_a_column && may_be_the_deal(list)));
    let list = lists.find(|list| !is_explained(list));
    // A lone number may count the piles instead, in the first position or before its round.
    let may_be_pile = |number: Pile| {
        let may_count_piles = number == first.piles.len() as Pile || first.piles.contains(&number);
        number < run.start.cards().into() && !may_count_piles
    };
    let short_start = || {
        text.short_list(lines, names_deal, &may_be_pile)
            .filter(|_| !first.is_start)
    };
    list.map(|list| list.line).or_else(short_start)
}

/// The same, after a previous run with some finding. If that is unfinished, this one may be the rest
/// of its game. A start with no right round is a run only if it has a wrong round, a total or a crash.
pub fn since(text: &Text, previous: &Run, judgement: &Judgement, run: &Run) -> Option<u32> {
    if previous.has_ended() {
        let lines = previous.lines_after(previous.last());
        return before(text, lines, Some(previous), run);
    }
    let finding = &judgement.finding;
    let has_wrong_round = matches!(
        finding.wrong(),
        Some(Wrong::Round { .. } | Wrong::NegativeDeal)
    );
    let is_closed = has_wrong_round || finding.total_line().or(finding.crash_line()).is_some();
    let is_set_apart = (run.positions.get(1)).is_none_or(|second| !run.first().has_form_of(second));
    let is_another_run = is_set_apart && (previous.links > 0 || is_closed);
    (!is_another_run).then(|| previous.line_of(previous.last()))
}

/// A list among the rounds that is printed as they are. Work in progress is in most rounds instead.
fn odd_round<'a>(run: &Run<'a>, shape: Option<u64>) -> Option<&'a List> {
    let shapes = [shape, run.between.repeats.last().map(|list| list.shape)];
    let first_line = run.first_printed()?.line;
    let mut lists = run.between.strays.clone();
    lists.retain(|list| list.line >= first_line && shapes.contains(&Some(list.shape)));
    let is_rare = 2 * lists.len() < run.links as usize;
    lists.first().copied().filter(|_| is_rare)
}

/// A list after the last position that looks like another round.
fn round_after_end<'a>(run: &Run<'a>, shape: Option<u64>) -> Option<&'a List> {
    let mut lists = vec![run.last()];
    lists.extend(
        run.after
            .strays
            .iter()
            .filter(|list| Some(list.shape) == shape),
    );
    let is_played = |pair: &&[&List]| {
        is_attempt(&pair[0].piles, &pair[1].piles) || pair[1].is_numbered_after(pair[0], 1)
    };
    lists.windows(2).find(is_played).map(|pair| pair[1])
}
