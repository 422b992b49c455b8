//! Before a run is called wrong, it must be certain that the numbers of its fault were read rightly.
//!
//! A text in which right rounds were [not read at all](crate::check::read::has_unread_round) has no
//! certain fault either.

use super::Case;
use super::finding::{Finding, Wrong};
use super::late::is_played_from;
use super::shape::like_rounds;
use crate::check::cut::{REPRINTS, Run};
use crate::check::read::{List, Text, numbers};

/// Whether a finding is a fault that rests on numbers that may have been read wrongly.
pub fn is_possible(case: &Case, finding: &Finding) -> bool {
    let Case { text, run, .. } = *case;
    let Some((wrong, (_, line))) = finding.wrong().zip(finding.verdict().fault()) else {
        return false;
    };
    let strays = like_rounds(run, &run.after.strays);
    let mut lists = [run.last()].into_iter().chain(strays.first().copied());
    lists.any(|list| is_broken(text, list))
        || match *wrong {
            Wrong::Late { extra, .. } => {
                extra as usize <= REPRINTS && is_numbered_reprint(text, run, line)
            }
            Wrong::Round { .. } => is_numbered_reprint(text, run, line),
            _ => false,
        }
}

/// Whether a line break may have split a list: it has only one of its brackets, or only some of its
/// piles have a comma.
fn is_broken(text: &Text, list: &List) -> bool {
    let (own, rest) = text.line(list.line).split_at(list.rest.start);
    let is_opened = own.rfind(['[', '{']) > own.rfind([']', '}']);
    let is_closed = rest
        .split(['[', '{'])
        .next()
        .is_some_and(|it| it.contains([']', '}']));
    let piles = text.groups_in(own).pop().map_or("", |it| &own[it.span]);
    is_opened != is_closed || (1..list.piles.len() - 1).contains(&piles.matches(',').count())
}

/// Whether a line has the last position again, with a number that may be only the line's own.
fn is_numbered_reprint(text: &Text, run: &Run, line: u32) -> bool {
    let mut later = run.after.repeats.iter().chain(&run.after.strays);
    let Some(list) = later.find(|it| it.line == line && it.key == run.last().key) else {
        return false;
    };
    // A program numbers its rounds, and no other line.
    let has_no_list = |line| {
        text.groups(line)
            .iter()
            .skip(1)
            .all(|it| it.values.len() == 1)
    };
    let next_line = text.filled(line + 1..run.lines.end).next();
    let is_next_numbered = next_line.is_some_and(|(line, own)| {
        let before_words = own.split(char::is_alphabetic).next().unwrap_or("");
        let number = numbers(before_words)
            .next()
            .map(|(_, it)| it.saturating_sub(1));
        has_no_list(line) && number.is_some() && number == list.number
    });
    !is_played_from(run.last(), list) && (list.number == Some(line.into()) || is_next_numbered)
}
