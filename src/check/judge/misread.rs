//! Before a run is called wrong, it must be certain that the numbers of its fault were read rightly.
//!
//! A text in which right rounds were [not read at all](crate::check::read::has_unread_round) has no
//! certain fault either.

use super::beginning::Beginning;
use super::ending::is_possible_total;
use super::finding::Wrong;
use super::late::is_played_from;
use super::shape::like_rounds;
use crate::check::cut::{REPRINTS, Run};
use crate::check::piles::is_attempt;
use crate::check::read::{List, Text, numbers};

/// Whether a run's fault on some line rests on numbers that may have been read wrongly.
pub fn is_possible(
    text: &Text,
    run: &Run,
    beginning: &Beginning,
    wrong: &Wrong,
    line: u32,
) -> bool {
    let strays = like_rounds(run, &run.after.strays);
    let mut lists = [run.last()].into_iter().chain(strays.first().copied());
    lists.any(|list| is_broken(text, list) || is_mostly_unread(run, list, &strays))
        || match *wrong {
            Wrong::Late { extra, .. } => {
                extra as usize <= REPRINTS && is_numbered_reprint(text, run, line)
            }
            Wrong::Round { .. } => is_numbered_reprint(text, run, line),
            Wrong::Count { .. } => is_split_total(text, run, beginning, line),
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

/// Whether most numbers on a list's line are not piles of this game. In `{0=38, 1=5, 2=2}`, the list
/// `38, 1` proves nothing. `strays` follow the last right position.
fn is_mostly_unread(run: &Run, list: &List, strays: &[&List]) -> bool {
    let is_played = |pair: &&[&List]| is_attempt(&pair[0].piles, &pair[1].piles);
    let wrong_rounds = strays.windows(2).filter(is_played).map(|pair| pair[1]);
    let mut read = run.right_lists();
    read.extend(strays.first().copied().into_iter().chain(wrong_rounds));
    let on_its_line = read.iter().filter(|it| it.line == list.line);
    let piles: usize = on_its_line.map(|it| it.piles.len()).sum();
    (list.numbers_on_line).is_some_and(|numbers| numbers > 2 * piles)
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

/// Whether a line break may have split the true total, before or after some line.
fn is_split_total(text: &Text, run: &Run, beginning: &Beginning, line: u32) -> bool {
    [line, line + 1]
        .into_iter()
        .filter(|&it| it <= text.last_line())
        .any(|line| {
            let [above, below] = [line - 1, line].map(|it| text.line(it));
            let joined = format!("{above}{below}");
            let mut split = numbers(&joined)
                .filter(|(span, _)| span.start < above.len() && span.end > above.len());
            split.any(|(_, total)| is_possible_total(run, beginning, total))
        })
}
