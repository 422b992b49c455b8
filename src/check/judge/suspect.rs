//! The list that stands where the next round belongs, and what is known of it.

use super::shape::{like_rounds, usual_repeats};
use crate::check::cause::{Cause, is_printed_half_way, mistakes_that_print};
use crate::check::cut::{REPRINTS, Run};
use crate::check::piles::is_attempt;
use crate::check::read::{List, piles_of};

/// The most wrong rounds that are replayed to find a cause.
const REPLAYED_ROUNDS: usize = 200;

/// So many right rounds, and then so many other lists in their shape, are one loop that goes on.
const LASTING_ROUNDS: usize = 3;

/// A list that may be a wrong round.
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
    pub is_half_way: bool,
}

/// The first list in the shape of a round that follows the last right one.
pub fn of<'a>(run: &Run<'a>) -> Option<Suspect<'a>> {
    let last = run.last();
    let is_round_one =
        |list: &List| run.round == 0 && (last.number, list.number) == (None, Some(1));
    let is_numbered = |list: &&List| list.is_numbered_after(last, 1);
    let strays = like_rounds(run, &run.after.strays);
    let mut repeats = like_rounds(run, &run.after.repeats);
    repeats.retain(|repeat| strays.first().is_none_or(|it| repeat.line < it.line));
    let is_stuck = repeats.len() > usual_repeats(run) + REPRINTS;
    let changes_nothing = is_stuck || (strays.is_empty() && repeats.iter().any(is_numbered));
    let mut lists = match changes_nothing {
        true => repeats.into_iter().skip(usual_repeats(run)).collect(),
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
        is_lasting: is_stuck || lists.len().min(run.round as usize) >= LASTING_ROUNDS,
        is_played_on: lists.get(1).is_some_and(|next| list.next == Some(next.key)),
        is_half_way: causes.is_empty() && is_printed_half_way(&last.piles, &piles),
        causes,
    })
}
