//! Finding the positions in a program's output, whatever else it prints. This passes no verdict.

mod choose;
mod columns;
mod decode;
mod entry;
mod growth;
mod runs;
mod scan;
mod shape;
mod start;
mod survey;
mod wording;

use crate::deck::STANDARD_CARDS;
pub use decode::{MAX_OUTPUT_BYTES, decode};
pub use entry::{Entry, sorted};
use std::collections::BTreeMap;
use survey::Survey;
pub use survey::Total;

/// What the last run in some output says. Each list is in the order of the output.
pub struct Reading {
    /// The lists from the game's first position on.
    pub entries: Vec<Entry>,
    /// The deck that the program most likely meant to deal.
    pub likely_cards: i64,
    /// Whether several lines end in a number that is in no list.
    pub has_lone_numbers: bool,
    /// The totals of rounds that it reports, apart from any that it keeps as it goes.
    pub totals: Vec<Total>,
    /// The lines after which rounds are left out.
    pub gaps: Vec<u32>,
    /// The lines of stack traces.
    pub crashes: Vec<u32>,
    /// The other lines that are not blank and hold no list.
    pub remarks: Vec<u32>,
    /// The last line that says something new, as a closing line does.
    pub closing: Option<u32>,
    /// Where this run begins, if others come before it.
    pub begins: Option<u32>,
    /// Whether the output goes on past the limit.
    pub is_cut: bool,
}

impl Reading {
    /// How many lines with no list stand after one line, and before another.
    pub fn remarks_between(&self, after: u32, before: u32) -> usize {
        let up_to = |limit: u32| self.remarks.partition_point(|&line| line < limit);
        up_to(before).saturating_sub(up_to(after + 1))
    }

    /// Whether rounds are left out after one line, and before another.
    pub fn has_gap(&self, after: u32, before: u32) -> bool {
        let next = self.gaps.partition_point(|&gap| gap < after);
        self.gaps.get(next).is_some_and(|&gap| gap < before)
    }
}

/// Reads some output. `cards` is the deck that the program should deal, if that is known.
pub fn read(output: &[u8], cards: Option<u32>) -> Reading {
    let mut survey = Survey::of(&decode(output));
    let cards = cards.unwrap_or(STANDARD_CARDS).into();
    growth::drop_unfinished_deals(&mut survey.lists, cards);
    let begins = runs::last_run(&survey);
    let first = begins.unwrap_or(0);
    survey.lists.retain(|list| list.entry.line >= first);
    survey.totals.retain(|total| total.line >= first);
    survey.lines.retain(|it| it.line >= first);
    survey.gaps.retain(|&gap| gap >= first);
    choose::choose(&mut survey.lists, cards);

    let totals = tally(survey.totals.iter().map(|total| total.shape));
    survey.totals.retain(|total| totals[&total.shape] == 1);
    let shapes = tally(survey.lines.iter().map(|it| it.shape));
    let closing = (survey.lines.iter()).rfind(|it| it.has_words && shapes[&it.shape] == 1);
    let has_lone_numbers = survey
        .lists
        .iter()
        .filter(|it| !it.is_list())
        .nth(2)
        .is_some();
    let mut entries = survey.lists.into_iter().map(|list| list.entry).collect();
    start::drop_opening(&mut entries, cards);
    Reading {
        entries,
        likely_cards: cards,
        has_lone_numbers,
        totals: survey.totals,
        gaps: survey.gaps,
        crashes: survey.crashes,
        closing: closing.map(|it| it.line),
        remarks: (survey.lines.iter().filter(|it| !it.has_list))
            .map(|it| it.line)
            .collect(),
        begins,
        is_cut: survey.is_cut || output.len() > MAX_OUTPUT_BYTES,
    }
}

/// How often each shape comes.
fn tally(shapes: impl Iterator<Item = u64>) -> BTreeMap<u64, usize> {
    let mut times = BTreeMap::new();
    for shape in shapes {
        *times.entry(shape).or_default() += 1;
    }
    times
}
