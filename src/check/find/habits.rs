//! How a run prints its rounds, as its links show. This is what says where the next one belongs.

use super::Step;
use crate::check::read::{List, Output};
use std::collections::BTreeSet;

/// What a run does from one round to the next.
#[derive(Default)]
pub struct Habits {
    /// The shape of its rounds' lists, once it has printed one.
    pub shape: Option<u64>,
    /// Whether the numbers at its positions count the rounds.
    pub is_numbered: bool,
    /// How often each position is printed again in that shape, at least.
    pub reprints: usize,
    /// Whether it prints other lists in that shape too, such as work in progress.
    pub has_drafts: bool,
    /// The shapes of the lines between its positions.
    lines: BTreeSet<u64>,
}

impl Habits {
    /// The habits of a run whose rounds so far are right.
    pub fn of(output: &Output, steps: &[Step]) -> Self {
        let list = |step: &Step| &output.lists[step.list];
        let shape = (steps.len() > 1).then(|| list(&steps[steps.len() / 2]).shape);
        let mut habits = Self {
            shape,
            ..Self::default()
        };
        let (mut counted, mut miscounted, mut reprints) = (0, 0, None::<usize>);
        for pair in steps.windows(2) {
            let (before, after) = (list(&pair[0]), list(&pair[1]));
            let between = &output.lists[pair[0].list + 1..pair[1].list];
            let again = between
                .iter()
                .filter(|it| it.is_own() && it.shape == before.shape && it.key == before.key)
                .count();
            if Some(before.shape) == shape || steps.len() == 2 {
                reprints = Some(reprints.map_or(again, |fewest| fewest.min(again)));
            }
            if Some(before.shape) == shape && Some(after.shape) == shape {
                let counts = rounds_between(before, after) == Some(pair[1].round - pair[0].round);
                *(if counts {
                    &mut counted
                } else {
                    &mut miscounted
                }) += 1;
                habits.has_drafts |= between
                    .iter()
                    .any(|it| it.is_own() && it.shape == before.shape && it.key != before.key);
            }
            // The start may be followed by lines that no round is.
            if pair[0].round > 0 || steps.len() == 2 {
                habits.learn_lines(output, before, after);
            }
        }
        let is_round_one =
            steps.len() == 2 && list(&steps[1]).number == Some(steps[1].round.into());
        habits.is_numbered = counted > miscounted || is_round_one;
        habits.reprints = reprints.unwrap_or(0);
        habits
    }

    /// Takes the lines between two positions as usual.
    pub fn learn_lines(&mut self, output: &Output, before: &List, after: &List) {
        self.lines
            .extend((before.line + 1..after.line).map(|line| output.shape_of_line(line)));
    }

    /// Whether a line is like those between the run's positions.
    pub fn knows_line(&self, output: &Output, line: u32) -> bool {
        self.lines.contains(&output.shape_of_line(line))
    }
}

/// How many rounds on the second list's number is from the first's, if it is further on.
pub fn rounds_between(before: &List, after: &List) -> Option<u32> {
    let distance = after.number?.checked_sub(before.number?)?;
    u32::try_from(distance).ok().filter(|&rounds| rounds > 0)
}
