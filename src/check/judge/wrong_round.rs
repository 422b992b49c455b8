//! A run in which something else stands where the next round belongs.

use super::{Doubt, Finding, RunJudge, Wrong, piles_of};
use crate::check::cause::{is_printed_half_way, mistakes_that_print};
use crate::check::cut::REPRINTS;
use crate::check::piles::{Pile, is_attempt, key, next_round};
use crate::check::read::List;
use crate::check::{Cause, WrongRound};

/// The most wrong rounds that are replayed to find a cause.
const REPLAYED_ROUNDS: usize = 200;

impl RunJudge<'_> {
    /// The first wrong round, if one is printed, or the reason to doubt it.
    pub(super) fn wrong_round(&self) -> Option<Finding> {
        let (run, last, usual) = (self.run, self.run.last(), self.usual_repeats());
        let mut wrong = self.in_shape(&run.after.strays);
        let mut repeats = self.in_shape(&run.after.repeats);
        repeats.retain(|repeat| wrong.first().is_none_or(|it| repeat.line < it.line));
        let is_numbered = |list: &&List| list.is_numbered_after(last, 1);
        let is_stuck = repeats.len() > usual + REPRINTS;
        if is_stuck || (wrong.is_empty() && repeats.iter().any(is_numbered)) {
            wrong = repeats.into_iter().skip(usual).collect();
        }
        wrong.dedup_by_key(|list| list.key);
        wrong.truncate(REPLAYED_ROUNDS);
        let (list, piles) = (*wrong.first()?, piles_of(&wrong));
        let causes = match run.links == run.round {
            true => mistakes_that_print(&[piles_of(&run.positions), piles.clone()].concat()),
            false => Vec::new(),
        };
        if causes.is_empty() && is_printed_half_way(&last.piles, &piles) {
            return Some(Finding::Doubt(Doubt::HalfWay, list.line));
        }
        let goes_on = piles.get(1).is_none_or(|next| is_attempt(piles[0], next));
        let looks_played = !causes.is_empty() || (is_attempt(&last.piles, piles[0]) && goes_on);
        let (is_start, is_numbered) = (run.first().is_start, is_numbered(&list));
        let is_lasting = is_stuck || (run.round > 2 && wrong.len() > 2);
        let hints = [run.round > 0, is_start, is_numbered, is_lasting];
        let is_a_round = looks_played || hints.into_iter().filter(|&it| it).count() >= 2;
        let is_a_game = self.is_a_game() || (is_start && (is_numbered || looks_played));
        let is_later = run.round_of(list).is_some_and(|round| round > run.round);
        let may_be_later = causes.is_empty() && (list.follows_gap || (is_later && !is_numbered));
        let is_other_start = list.is_start && run.round == 0 && !is_numbered;
        let is_doubted = may_be_later || is_other_start || self.may_be_misread(list);
        Some(match is_a_game && is_a_round && !is_doubted {
            true => round_fault(last, list, run.round + 1, causes),
            false => self.unclear(),
        })
    }

    /// Whether a list that is not the next round may be part of it, a draft, or another game's.
    fn may_be_misread(&self, list: &List) -> bool {
        let (run, expected) = (self.run, Vec::from_iter(next_round(&self.run.last().piles)));
        let has_drafts = !self.in_shape(&run.between.strays).is_empty();
        let mut earlier = run.after.strays.iter().take_while(|it| it.line < list.line);
        let follows_another = earlier.any(|it| it.next == Some(list.key));
        let next_line = self.text.filled(list.line + 1..run.lines.end).next();
        let is_wrapped = next_line.is_some_and(|(line, _)| match &self.text.groups(line)[..] {
            [rest] => Some(key([&list.piles[..], &rest.values].concat())) == run.last().next,
            _ => false,
        });
        // The last line of a paste may stop in the middle of a number.
        let is_open =
            list.line == self.text.last_line() && !self.text.line(list.line).contains(']');
        let whole_piles: &[Pile] = &list.piles[..list.piles.len() - 1];
        let is_cut_off = is_open && expected[..expected.len() - 1].starts_with(whole_piles);
        let is_cut_off = is_cut_off && list.piles.len() < expected.len();
        has_drafts || follows_another || is_wrapped || is_cut_off
    }

    /// The fault of a run whose round 1 is its start again, and which is one round short for that.
    pub(super) fn printed_before_playing(&self) -> Option<Finding> {
        let (run, repeats) = (self.run, self.in_shape(&self.run.between.repeats));
        let again = repeats
            .first()
            .filter(|it| it.key == run.first().key && repeats.len() == 1)?;
        let is_one_short = run.round + 1 == run.fate.rounds && Some(run.last().shape) == self.shape;
        is_one_short.then(|| round_fault(run.first(), again, 1, vec![Cause::PrintsBeforePlaying]))
    }
}

/// The finding on a list that should be the round after `before`.
fn round_fault(before: &List, list: &List, round: u32, causes: Vec<Cause>) -> Finding {
    let piles = WrongRound {
        before: before.piles.clone(),
        expected: next_round(&before.piles).collect(),
        printed: list.piles.clone(),
    };
    Finding::Wrong(Wrong::Round(round, piles, before.line), list.line, causes)
}
