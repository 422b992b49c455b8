//! Finding where the last run begins, when one paste holds several.
//!
//! A run may begin where the opening label or banner comes again, where the rounds' numbers go
//! back, or after a total of rounds. It does begin there if the game does not just carry on.

use super::survey::{List, Survey};
use super::{Entry, tally};

/// A mark that comes with more than one list in this many is part of each round.
const LISTS_PER_RARE_MARK: usize = 4;

/// A position may carry on from any of the last few lists, since some are reprints or working.
const LISTS_LOOKED_BACK: usize = 3;

/// The first line of the last run, if there are several.
pub fn last_run(survey: &Survey) -> Option<u32> {
    let plausible = survey.lists.iter().filter(|list| list.is_plausible);
    let lists: Vec<&List> = plausible.collect();
    // A list of 1 to 9 may be a banner or an ending, so it says little about where a run begins.
    let moving: Vec<&Entry> = (lists.iter().map(|list| &list.entry))
        .filter(|entry| !entry.is_staircase())
        .collect();
    let mut tested = usize::MAX;
    let mut begins_game = |&line: &u32| {
        let next = moving.partition_point(|entry| entry.line < line);
        let is_new = std::mem::replace(&mut tested, next) != next;
        is_new && next > 0 && next + 1 < moving.len() && !carries_on(&moving[..next], moving[next])
    };
    let mut marks = possible_beginnings(survey, &lists);
    marks.sort_unstable();
    let marked = marks.into_iter().rev().find(&mut begins_game);
    marked.max(restated_start(survey, &lists))
}

/// Whether a position repeats one of the last few, or comes from it by a round, right or wrong.
fn carries_on(earlier: &[&Entry], next: &Entry) -> bool {
    let mut recent = earlier.iter().rev().take(LISTS_LOOKED_BACK);
    recent.any(|entry| entry.sorted == next.sorted || entry.may_lead_to(next))
}

/// The lines at which something suggests a new run.
fn possible_beginnings(survey: &Survey, lists: &[&List]) -> Vec<u32> {
    let Some(first) = lists.iter().find(|list| !list.entry.is_staircase()) else {
        return Vec::new();
    };
    let is_rare = |times: usize| times * LISTS_PER_RARE_MARK <= lists.len();
    let remarks = || survey.remarks.iter().filter(|remark| remark.has_words);
    let remark_tally = tally(remarks().map(|remark| remark.shape));
    let opening = remarks().take_while(|remark| remark.line < first.entry.line);
    let banners = tally(opening.map(|remark| remark.shape));
    let total_tally = tally(survey.totals.iter().map(|total| total.shape));

    let mut lines: Vec<u32> = remarks()
        .filter(|it| banners.contains_key(&it.shape) && is_rare(remark_tally[&it.shape]))
        .map(|remark| remark.line)
        .collect();
    let same_label: Vec<_> = lists
        .iter()
        .filter(|list| list.shape == first.shape)
        .collect();
    if is_rare(same_label.len()) {
        lines.extend(same_label.iter().map(|list| list.entry.line));
    }
    let totals = survey
        .totals
        .iter()
        .filter(|it| is_rare(total_tally[&it.shape]));
    lines.extend(totals.map(|total| total.line + 1));
    let numbered: Vec<_> = lists.iter().filter(|it| it.entry.round.is_some()).collect();
    for pair in numbered.windows(2) {
        let (old, new) = (&pair[0].entry, &pair[1].entry);
        if new.round < old.round && new.round <= Some(1) {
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
