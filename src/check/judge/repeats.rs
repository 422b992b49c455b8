//! A position on several lines in a row: printed again, or played again?

use super::replay::{Replay, Step};
use crate::check::read::Entry;

/// With no labels to go by, this many lines more than usual cannot all be reprints.
const TOO_MANY_PRINTS: usize = 3;

/// More lines than this for each position are no habit.
const MOST_USUAL_PRINTS: usize = 4;

/// How a program prints each position, going by the middle of its game.
pub struct Habit {
    /// On how many lines.
    prints: usize,
    /// Under how many different numbers: two if it shows each round's before and after.
    labels: usize,
}

/// The lines of the rounds' shape that show a position.
fn prints<'a>(step: &Step<'a>) -> Vec<&'a Entry> {
    step.prints
        .iter()
        .copied()
        .filter(|entry| entry.recurs)
        .collect()
}

/// Of those, the first under each number.
fn labelled<'a>(step: &Step<'a>) -> Vec<&'a Entry> {
    let mut entries = prints(step);
    entries.retain(|entry| entry.round.is_some());
    entries.dedup_by_key(|entry| entry.round);
    entries
}

/// Whether a round, with the new pile last or first, gives exactly this order.
fn is_played_from(entry: &Entry, before: &Entry) -> bool {
    let (before, after) = (before.in_order(), entry.in_order());
    let rest: Vec<i32> = before
        .iter()
        .map(|pile| pile - 1)
        .filter(|&pile| pile > 0)
        .collect();
    after != before && (after.starts_with(&rest) || after.ends_with(&rest))
}

impl Habit {
    /// Takes the median of all positions but the last, which is often printed again.
    pub fn of(replay: &Replay) -> Self {
        let earlier = &replay.steps[..replay.steps.len() - 1];
        let median = |measure: fn(&Step) -> usize| {
            let mut all: Vec<usize> = earlier.iter().map(measure).collect();
            all.retain(|&times| times <= MOST_USUAL_PRINTS);
            all.sort_unstable();
            all.get(all.len() / 2).map_or(1, |&usual| usual.max(1))
        };
        Self {
            prints: median(|step| prints(step).len()),
            labels: median(|step| labelled(step).len()),
        }
    }

    /// The first line on which a round claims to have been played, and the piles are as before.
    pub fn standstill<'a>(&self, step: &Step<'a>, is_last: bool) -> Option<&'a Entry> {
        let (prints, labelled) = (prints(step), labelled(step));
        if step.round == 0 && !step.first().recurs && step.first().round.is_none() {
            // The start may be printed again as round 0 or 1, provided that the game then moves.
            let claim = labelled.iter().find(|entry| entry.round > Some(0));
            if labelled.len() > 1 || (is_last && claim.is_some()) {
                return claim.copied();
            }
            return prints
                .first()
                .filter(|_| is_last && prints.len() > 2)
                .copied();
        }
        if !labelled.is_empty() {
            // Counting the printings of the start from 0 and the rounds from 1 is no standstill.
            let is_renumbered =
                step.round == 0 && !is_last && labelled.len() == 2 && labelled[0].round == Some(0);
            return labelled
                .get(self.labels)
                .copied()
                .filter(|_| !is_renumbered);
        }
        let spare = if is_last { 2 } else { TOO_MANY_PRINTS };
        prints
            .get(self.prints)
            .filter(|_| prints.len() >= self.prints + spare)
            .copied()
    }

    /// A line with no label that repeats the one before it exactly, where others do not.
    pub fn odd_repeat<'a>(&self, step: &Step<'a>) -> Option<&'a Entry> {
        let prints = prints(step);
        let again = prints
            .get(self.prints)
            .filter(|entry| entry.round.is_none());
        again
            .filter(|entry| entry.piles == prints[0].piles)
            .copied()
    }

    /// The first line that is a further round on the staircase, and how many such rounds there are.
    pub fn extra_rounds<'a>(&self, step: &Step<'a>) -> Option<(&'a Entry, u32)> {
        let (prints, labelled) = (prints(step), labelled(step));
        let first = step.first();
        if let Some(&next) = labelled.get(self.labels) {
            let only_extra = labelled.len() == self.labels + 1;
            let is_reprint = !first.is_in_order_of_size() && !is_played_from(next, first);
            let is_reprint =
                is_reprint && (next.is_in_order_of_size() || next.piles == first.piles);
            let rounds = labelled
                .last()?
                .round?
                .saturating_sub(next.round?)
                .saturating_add(1);
            return Some((next, rounds)).filter(|_| !(only_extra && is_reprint));
        }
        // Sorting explains a new order only if it is sorted. A round explains the others.
        let played = prints
            .iter()
            .position(|it| is_played_from(it, first) && !it.is_in_order_of_size());
        let extra =
            played.or((prints.len() >= self.prints + TOO_MANY_PRINTS).then_some(self.prints))?;
        Some((
            prints[extra],
            (prints.len() - extra).div_ceil(self.prints) as u32,
        ))
    }
}
