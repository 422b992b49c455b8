//! How a program prints its rounds. Lists from one print statement have the same shape.

use crate::check::cut::Run;
use crate::check::piles::is_attempt;
use crate::check::read::List;

/// The shape of a list that the program prints as a round: a right one, or else the likeliest other.
pub fn of_rounds(run: &Run) -> Option<u64> {
    if run.links > 0 || run.positions.len() > 2 {
        return Some(run.positions[run.positions.len() / 2].shape);
    }
    let last = run.last();
    let is_numbered = |it: &&&List| it.is_numbered_after(last, 1);
    let is_round = |it: &&&List| is_numbered(it) || is_attempt(&last.piles, &it.piles);
    // A closing line may list the staircase, whatever the rounds were.
    let strays = || run.after.strays.iter().filter(|it| !it.is_staircase());
    let list = (strays().find(is_round))
        .or_else(|| run.after.repeats.iter().find(is_numbered))
        .or_else(|| strays().next())
        .or(run.after.repeats.last());
    list.map(|list| list.shape)
}

/// Those of some lists that are printed as the rounds of a run are.
pub fn like_rounds<'a>(run: &Run, lists: &[&'a List]) -> Vec<&'a List> {
    let shape = of_rounds(run);
    lists
        .iter()
        .copied()
        .filter(|list| Some(list.shape) == shape)
        .collect()
}

/// How often the program prints each round again, in the same shape.
pub fn usual_repeats(run: &Run) -> usize {
    let shapes = [of_rounds(run), Some(run.first().shape)];
    let repeats = (run.between.repeats.iter()).filter(|it| shapes.contains(&Some(it.shape)));
    (repeats.count() + run.positions.len() / 2) / run.positions.len()
}
