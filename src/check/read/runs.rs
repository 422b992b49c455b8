//! Finding where the last run begins, when one paste holds several.
//!
//! A run may begin where the opening label or banner comes again, where the rounds' numbers go
//! back, or after a total of rounds. It does begin there if the game does not just carry on.

use super::survey::{List, Survey};
use super::tally;
use crate::random::scramble;

/// A mark that comes with more than one position in this many is part of each round.
const POSITIONS_PER_RARE_MARK: usize = 3;

/// A position may carry on from any of the last few lists, since some are reprints or working.
const LISTS_LOOKED_BACK: usize = 3;

/// The first line of the last run, if there are several.
pub fn last_run(survey: &Survey) -> Option<u32> {
    let lists: Vec<&List> = survey.lists.iter().filter(|it| it.is_plausible).collect();
    restated_start(survey, &lists).or_else(|| marked_start(survey, &lists))
}

/// The last line at which something suggests a new run, and the game does not carry on.
fn marked_start(survey: &Survey, lists: &[&List]) -> Option<u32> {
    let moving = moving(lists);
    let most_times = moving.len() / POSITIONS_PER_RARE_MARK;
    let openings = repeated_openings(survey, moving.first()?.entry.line, most_times);
    // For each position, the last mark since the one before, and whether a game ended meanwhile.
    let mut marks = vec![(None, false); moving.len() + 1];
    for (lines, is_ending) in [
        (openings, false),
        (endings(survey, lists, most_times), true),
    ] {
        for line in lines {
            let (mark, has_ended) = &mut marks[moving.partition_point(|it| it.entry.line < line)];
            (*mark, *has_ended) = (Some(line).max(*mark), *has_ended || is_ending);
        }
    }
    let begins = |&next: &usize| match marks[next] {
        (None, _) => false,
        (_, true) => !carries_on(&moving[next - 1..next], moving[next]),
        (_, false) => !carries_on(
            &moving[next.saturating_sub(LISTS_LOOKED_BACK)..next],
            moving[next],
        ),
    };
    let next = (1..moving.len() - 1).rfind(begins)?;
    // The earlier run's last position may be printed again after the mark.
    let before = lists
        .iter()
        .filter(|it| it.entry.line < moving[next].entry.line);
    let reprint = before
        .rev()
        .find(|it| it.entry.sorted == moving[next - 1].entry.sorted);
    marks[next].0.max(reprint.map(|it| it.entry.last_line + 1))
}

/// Whether a list follows from a recent one: by its number, or by a round, right or wrong.
fn carries_on(recent: &[&List], List { entry: next, .. }: &List) -> bool {
    recent.iter().any(|List { entry, .. }| {
        let counts_on = next.round > Some(1) && entry.round.map(|round| round + 1) == next.round;
        counts_on || entry.sorted == next.sorted || entry.may_lead_to(next)
    })
}

/// The lists that show a game moving. A list of 1 to 9, or one that comes again unchanged, may
/// be part of a banner or a command; and a reprint adds nothing.
fn moving<'a>(lists: &[&'a List]) -> Vec<&'a List> {
    let content = |list: &List| {
        let piles = list.entry.piles.iter();
        piles.fold(list.shape, |print, &pile| scramble(print ^ pile as u64))
    };
    let shapes = tally(lists.iter().map(|list| list.shape));
    let contents = tally(lists.iter().map(|list| content(list)));
    let is_fixed = |it: &List| shapes[&it.shape] > 1 && shapes[&it.shape] == contents[&content(it)];
    let mut moving = lists.to_vec();
    moving.retain(|list| !is_fixed(list) && !list.entry.is_staircase());
    moving.dedup_by(|a, b| a.entry.sorted == b.entry.sorted);
    moving
}

/// The lines that look like one of those up to the first position.
fn repeated_openings(survey: &Survey, first: u32, most_times: usize) -> Vec<u32> {
    let worded = || survey.lines.iter().filter(|it| it.has_words);
    let times = tally(worded().map(|it| it.shape));
    let opening = worded().take_while(|it| it.line <= first);
    let opening = tally(opening.map(|it| it.shape));
    let repeats =
        worded().filter(|it| opening.contains_key(&it.shape) && times[&it.shape] <= most_times);
    repeats.map(|it| it.line).collect()
}

/// The lines after a total of rounds, and after the last round before the numbers begin again.
fn endings(survey: &Survey, lists: &[&List], most_times: usize) -> Vec<u32> {
    let times = tally(survey.totals.iter().map(|total| total.shape));
    let totals = (survey.totals.iter()).filter(|total| times[&total.shape] <= most_times);
    let mut lines: Vec<u32> = totals.map(|total| total.line + 1).collect();
    let numbered: Vec<_> = lists.iter().filter(|it| it.entry.round.is_some()).collect();
    for pair in numbered.windows(2) {
        let (old, new) = (&pair[0].entry, &pair[1].entry);
        let stands =
            new.round == old.round && pair[0].shape == pair[1].shape && old.sorted != new.sorted;
        if new.round <= Some(1) && (new.round < old.round || stands) {
            lines.push(old.last_line + 1);
        }
    }
    lines
}

/// The last line that is labelled as a start in the way that an earlier one is, unless it only
/// repeats the position before it, or sums up the game that has just ended.
fn restated_start(survey: &Survey, lists: &[&List]) -> Option<u32> {
    let has_total = |from, to| {
        let next = survey.totals.partition_point(|total| total.line < from);
        survey.totals.get(next).is_some_and(|total| total.line < to)
    };
    let is_reprint = |at: usize| {
        let (previous, start) = (&lists[at - 1].entry, &lists[at].entry);
        previous.sorted == start.sorted && !has_total(previous.line, start.line)
    };
    let last = (1..lists.len()).rfind(|&at| lists[at].names_start && !is_reprint(at))?;
    let (start, previous) = (&lists[last].entry, &lists[last - 1].entry);
    let is_alike = |list: &&&List| list.names_start && list.shape == lists[last].shape;
    let earlier = &lists[..last].iter().rfind(is_alike)?.entry;
    let is_summary = earlier.sorted == start.sorted
        && last + 1 == lists.len()
        && !has_total(start.line, u32::MAX);
    let is_one_game = previous.may_lead_to(start) && !has_total(previous.line, start.line);
    (!is_summary && !is_one_game).then_some(start.line)
}
