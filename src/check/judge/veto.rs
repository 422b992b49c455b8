//! Rule 4: Evidence against is a veto.
//!
//! Each test here finds a reason to think that the output was misread, or is not whole. The verdict
//! is then `unreadable`. A crash is such a reason too: see [`failure`](super::failure).

use super::RunJudge;
use super::wrong_round::Suspect;
use crate::check::piles::{Pile, is_attempt, key, next_round};
use crate::check::read::List;
use crate::check::read::vocabulary::{is_gap, names_goal};

/// A start with no round after it is a whole run only if no more than so many lines follow.
const CLOSING_LINES: usize = 6;

/// A line with more single numbers than this may be a position in a form that was not read.
const MANY_NUMBERS: usize = 7;

impl RunJudge<'_> {
    /// Against any fault: the line of the last right position, or of the list after it, if most of
    /// its numbers are not piles of this game. In `{0=38, 1=5, 2=2}`, the list `38, 1` proves nothing.
    pub(super) fn mostly_unread_line(&self) -> Option<u32> {
        let run = self.run;
        let strays = self.in_shape(&run.after.strays);
        let is_played = |pair: &&[&List]| is_attempt(&pair[0].piles, &pair[1].piles);
        let wrong_rounds = strays.windows(2).filter(is_played).map(|pair| pair[1]);
        let mut read = [&run.positions[..], &run.between.repeats, &run.after.repeats].concat();
        read.extend(strays.first().copied().into_iter().chain(wrong_rounds));
        let is_mostly_unread = |list: &&List| {
            let on_its_line = read.iter().filter(|it| it.line == list.line);
            let piles: usize = on_its_line.map(|it| it.piles.len()).sum();
            list.numbers_on_line
                .is_some_and(|numbers| numbers > 2 * piles)
        };
        let mut lists = [run.last()].into_iter().chain(strays.first().copied());
        lists.find(is_mostly_unread).map(|list| list.line)
    }

    /// Against a wrong round: whether the suspect may be something else.
    pub(super) fn may_be_no_round(&self, suspect: &Suspect) -> bool {
        let list = suspect.list;
        let is_other_start = list.is_start && self.run.round == 0 && !suspect.is_numbered;
        let may_be_draft = !self.in_shape(&self.run.between.strays).is_empty();
        is_other_start
            || may_be_draft
            || self.may_be_later_round(suspect)
            || self.follows_another_list(list)
            || self.is_wrapped(list)
            || self.is_cut_off(list)
    }

    /// Whether rounds may have been left out before the suspect.
    fn may_be_later_round(&self, suspect: &Suspect) -> bool {
        let round = self.run.round_of(suspect.list.key);
        let must_be_next = suspect.is_numbered || self.run.is_only_given();
        let is_later = round.is_some_and(|it| it > self.run.round) && !must_be_next;
        suspect.causes.is_empty() && (suspect.list.above.has_gap || is_later)
    }

    /// Whether a list is the right round after some other list, and so is another game's.
    fn follows_another_list(&self, list: &List) -> bool {
        let mut earlier = self
            .run
            .after
            .strays
            .iter()
            .take_while(|it| it.line < list.line);
        earlier.any(|it| it.next == Some(list.key))
    }

    /// Whether a list is the right round together with the numbers on the next line.
    fn is_wrapped(&self, list: &List) -> bool {
        let Some((line, _)) = self.text.filled(list.line + 1..self.run.lines.end).next() else {
            return false;
        };
        match &self.text.groups(line)[..] {
            [rest] => Some(key([&list.piles[..], &rest.values].concat())) == self.run.last().next,
            _ => false,
        }
    }

    /// Whether a list is the beginning of the right round. A paste may stop inside a number.
    fn is_cut_off(&self, list: &List) -> bool {
        let expected = Vec::from_iter(next_round(&self.run.last().piles));
        let whole_piles: &[Pile] = &list.piles[..list.piles.len() - 1];
        list.line == self.text.last_line()
            && list.piles.len() < expected.len()
            && expected.starts_with(whole_piles)
            && !self.text.line(list.line).contains(']')
    }

    /// Against an early stop: whether the game may go on in a form that was not read, or was never
    /// meant to be whole.
    pub(super) fn may_go_on(&self, has_crashed: bool) -> bool {
        let text = self.text;
        let run = self.run;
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
}
