//! Other explanations: reasons to think that a list is no round, or that the output is not whole.

use super::shape::like_rounds;
use super::suspect::Suspect;
use crate::check::cut::Run;
use crate::check::piles::{key, next_round};
use crate::check::read::vocabulary::{is_gap, names_goal};
use crate::check::read::{Group, List, Text};

/// A start with no round after it is a whole run only if no more than so many lines follow.
const CLOSING_LINES: usize = 6;

/// A line with more single numbers than this may be a position in a form that was not read.
const MANY_NUMBERS: usize = 7;

/// Against a wrong round: whether the suspect may be something else.
pub fn may_be_no_round(text: &Text, run: &Run, suspect: &Suspect) -> bool {
    let list = suspect.list;
    let is_other_start = list.is_start && run.round == 0 && !suspect.is_numbered;
    let may_be_draft = !like_rounds(run, &run.between.strays).is_empty();
    is_other_start
        || may_be_draft
        || may_be_later_round(run, suspect)
        || follows_another_list(run, list)
        || is_cut_off(text, run, list)
        || is_wrapped(text, run, list)
}

/// Whether rounds may have been left out before the suspect.
fn may_be_later_round(run: &Run, suspect: &Suspect) -> bool {
    let round = run.round_of(suspect.list.key);
    let must_be_next = suspect.is_numbered || run.is_only_given();
    let is_later = round.is_some_and(|it| it > run.round) && !must_be_next;
    suspect.causes.is_empty() && (suspect.list.above.has_gap || is_later)
}

/// Whether a list is the right round after some other list, and so is another game's.
fn follows_another_list(run: &Run, list: &List) -> bool {
    let mut earlier = run.after.strays.iter().take_while(|it| it.line < list.line);
    earlier.any(|it| it.next == Some(list.key))
}

/// Whether a list is the beginning of the right round. A paste may stop inside a number.
fn is_cut_off(text: &Text, run: &Run, list: &List) -> bool {
    let expected = Vec::from_iter(next_round(&run.last().piles));
    list.line == text.last_line()
        && list.piles.len() < expected.len()
        && expected.starts_with(&list.piles[..list.piles.len() - 1])
        && !text.line(list.line).contains(']')
}

/// Whether the end of the line above a list, or the whole line below, is the rest of the right round.
fn is_wrapped(text: &Text, run: &Run, list: &List) -> bool {
    let above = text
        .groups(list.line - 1)
        .pop()
        .filter(|_| list.line - 1 > run.last().line);
    let below = text.filled(run.lines_after(list)).next();
    let below = below.filter(|(_, own)| !own.contains(char::is_alphabetic));
    let below = below.and_then(|(line, _)| <[Group; 1]>::try_from(text.groups(line)).ok());
    let completes =
        |more: Group| run.last().next == Some(key([&list.piles[..], &more.values].concat()));
    above
        .into_iter()
        .chain(below.into_iter().flatten())
        .any(completes)
}

/// Against an early stop: whether the game may go on in a form that was not read, or was never meant
/// to be whole.
pub fn may_go_on(text: &Text, run: &Run, has_crashed: bool) -> bool {
    let mut after = text.filled(run.lines_after(run.last()));
    let is_only_line = text.filled(1..text.last_line() + 1).nth(1).is_none();
    let is_short = has_crashed || after.clone().nth(CLOSING_LINES).is_none();
    let is_whole = run.round > 0 || is_only_line || (run.first().is_start && is_short);
    let is_unread = |(line, own): (u32, &str)| {
        is_gap(own) || names_goal(own) || text.groups(line).len() > MANY_NUMBERS
    };
    let recent = || run.between.strays.iter().rev().take(CLOSING_LINES);
    let is_usual = |shape| recent().any(|it| it.shape == shape);
    let has_new_lists = run.after.strays.iter().any(|it| !is_usual(it.shape));
    text.is_cut || !is_whole || has_new_lists || after.any(is_unread)
}
