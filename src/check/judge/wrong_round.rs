//! A run in which something else stands where the next round belongs.

use super::{Doubt, Finding, RunJudge, Wrong, piles_of};
use crate::check::cause::{is_printed_half_way, mistakes_that_print};
use crate::check::cut::REPRINTS;
use crate::check::piles::{is_attempt, next_round};
use crate::check::read::List;
use crate::check::{Cause, WrongRound};

/// The most wrong rounds that are replayed to find a cause.
const REPLAYED_ROUNDS: usize = 200;

/// The list that stands where the next round belongs, and what is known of it.
pub struct Suspect<'a> {
    pub list: &'a List,
    /// Each known mistake that prints it, and the lists after it.
    pub causes: Vec<Cause>,
    /// Whether it has the next round's number.
    pub is_numbered: bool,
    /// Whether a known mistake prints it, or most of its piles are one lower.
    pub looks_played: bool,
    /// Whether the program goes on printing such lists.
    pub is_lasting: bool,
    /// Whether the list after it is its right round.
    pub is_played_on: bool,
    /// Whether it is a right round without its new pile, and so are the lists after it.
    is_half_way: bool,
}

impl<'a> RunJudge<'a> {
    /// The first wrong round, if one is printed, or the reason to doubt it.
    pub(super) fn wrong_round(&self) -> Option<Finding> {
        let suspect = self.suspect()?;
        if suspect.is_half_way {
            return Some(Doubt::HalfWay.at(suspect.list.line));
        }
        let has_evidence = self.is_in_a_game(&suspect) && self.is_a_round(&suspect);
        if !has_evidence || self.may_be_no_round(&suspect) {
            return Some(self.unclear());
        }
        if suspect.causes == [Cause::EmptyPileDealt] {
            return Some(Wrong::EmptyPileDealt.at(self.run.first().line, suspect.causes));
        }
        let round = self.run.round + 1;
        Some(round_fault(
            self.run.last(),
            suspect.list,
            round,
            suspect.causes,
        ))
    }

    /// The first list in the shape of a round that follows the last right one.
    fn suspect(&self) -> Option<Suspect<'a>> {
        let run = self.run;
        let last = run.last();
        let is_round_one =
            |list: &List| run.round == 0 && (last.number, list.number) == (None, Some(1));
        let is_numbered = |list: &&List| list.is_numbered_after(last, 1);
        let strays = self.in_shape(&run.after.strays);
        let mut repeats = self.in_shape(&run.after.repeats);
        repeats.retain(|repeat| strays.first().is_none_or(|it| repeat.line < it.line));
        let is_stuck = repeats.len() > self.usual_repeats() + REPRINTS;
        let changes_nothing = is_stuck || (strays.is_empty() && repeats.iter().any(is_numbered));
        let mut lists = match changes_nothing {
            true => repeats.into_iter().skip(self.usual_repeats()).collect(),
            false => strays,
        };
        lists.dedup_by_key(|list| list.key);
        lists.truncate(REPLAYED_ROUNDS);
        let list = *lists.first()?;
        let piles = piles_of(&lists);
        let causes = match run.links == run.round {
            true => mistakes_that_print(&[piles_of(&run.positions), piles.clone()].concat()),
            false => Vec::new(),
        };
        let goes_on = piles.get(1).is_none_or(|next| is_attempt(piles[0], next));
        Some(Suspect {
            list,
            is_numbered: is_numbered(&list) || is_round_one(list),
            looks_played: !causes.is_empty() || (is_attempt(&last.piles, piles[0]) && goes_on),
            is_lasting: is_stuck || (run.round > 2 && lists.len() > 2),
            is_played_on: lists.get(1).is_some_and(|next| list.next == Some(next.key)),
            is_half_way: causes.is_empty() && is_printed_half_way(&last.piles, &piles),
            causes,
        })
    }

    /// The fault of a run whose round 1 is its start again, and which is one round short for that.
    pub(super) fn printed_before_playing(&self) -> Option<Finding> {
        let run = self.run;
        let [again] = self.in_shape(&run.between.repeats)[..] else {
            return None;
        };
        let is_start_again = again.key == run.first().key;
        let is_one_short = run.round + 1 == run.fate.rounds && Some(run.last().shape) == self.shape;
        (is_start_again && is_one_short)
            .then(|| round_fault(run.first(), again, 1, vec![Cause::PrintsBeforePlaying]))
    }
}

/// The finding on a list that should be the round after `before`.
fn round_fault(before: &List, list: &List, round: u32, causes: Vec<Cause>) -> Finding {
    let piles = WrongRound {
        before: before.piles.clone(),
        expected: next_round(&before.piles).collect(),
        printed: list.piles.clone(),
    };
    let wrong = Wrong::Round {
        round,
        piles,
        line_before: before.line,
    };
    wrong.at(list.line, causes)
}
