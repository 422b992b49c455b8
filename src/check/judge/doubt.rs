//! Every reason to give no verdict, each with what the student can do about it.

use super::count;
use super::finding::Finding;
use super::repeats::Habit;
use super::replay::Replay;
use crate::check::Verdict;
use crate::check::read::{Entry, Reading, sorted};
use crate::deck::MAX_CARDS;
use crate::words::grouped;

const PRINT_POSITIONS: &str = "Print the start, and then the piles after each round, \
    each position on one line like [20, 5, 1, 9, 10].";
const PRINT_NUMBERS: &str = "Print the round's number before each position, like 3: [18, 3, 7].";
const PRINT_START: &str = "Check one run at a time, or begin each with the word Start.";

/// Whether lists are a game's positions is decided from this many of them.
const LISTS_SAMPLED: usize = 12;

/// Among more lists than this, one step may look like a round by chance.
const FEW_LISTS: usize = 4;

/// More lines than this after the only position may be rounds in a layout that is not read.
const LONGEST_FAREWELL: usize = 5;

/// Why there is no verdict, and what to do about it.
fn unreadable(why: &str, advice: &str) -> Finding {
    let headline = format!("This output cannot be judged. {why}");
    Finding::new(Verdict::Unreadable, headline).and(advice)
}

/// Explains output with no position in it.
pub fn nothing_found(reading: &Reading) -> Finding {
    let why = match reading.crashes.first() {
        Some(line) => &format!("The program crashed on line {line}, before it printed a position."),
        None if reading.has_lone_numbers => {
            "Its numbers stand alone, such as one to a line, so no position can be made out."
        }
        None if reading.remarks.is_empty() => "It holds no position.",
        None => "No line holds a list of piles.",
    };
    unreadable(why, PRINT_POSITIONS)
}

/// Declines a deck past the limit.
pub fn too_large(entry: &Entry) -> Finding {
    let (line, limit) = (entry.line, grouped(MAX_CARDS.into()));
    let why = format!("Line {line} is past the limit of {limit} cards.");
    unreadable(&why, "Try the program on a smaller deck.")
}

/// Declines lists with nothing to show that they are positions: no label, not the usual deck,
/// and no rounds that follow the rule or a usual mistake.
pub fn no_game(reading: &Reading) -> Option<Finding> {
    let (first, later) = reading.entries.split_first()?;
    let mut sure: Vec<&Entry> = reading.entries.iter().filter(|it| it.is_sure).collect();
    let is_repeated = sure.len() > 2;
    sure.dedup_by(|a, b| a.sorted == b.sorted);
    sure.truncate(LISTS_SAMPLED);

    let stays_near = (sure.get(1)).is_none_or(|next| first.has_about_as_many_cards_as(next));
    let has_the_deck = first.total == reading.likely_cards && stays_near;
    let moves = |other: &Entry| other.total == first.total && other.sorted != first.sorted;
    let keeps_its_cards = sure.iter().all(|entry| entry.total == first.total)
        && (is_repeated || later.iter().any(moves));
    let rounds = sure.windows(2).filter(|pair| pair[0].may_lead_to(pair[1]));
    // Pairs of numbers, such as a pile's index and size, often look like rounds.
    let has_rounds = rounds.count() > usize::from(sure.len() > FEW_LISTS)
        && sure.iter().any(|entry| entry.piles.len() > 2);
    let is_an_end = sure.len() == 1 && first.game().is_some_and(|game| game.over());

    let is_game = first.is_start || has_the_deck || keeps_its_cards || has_rounds || is_an_end;
    let line = first.line;
    let why = format!("The numbers from line {line} on do not look like one game's piles.");
    (!is_game).then(|| unreadable(&why, PRINT_POSITIONS))
}

/// Declines a wrong position that is right once the next line is added to it.
pub fn wrapped(replay: &Replay) -> Option<Finding> {
    let [head, tail, ..] = replay.rest else {
        return None;
    };
    let joined = sorted(head.piles.iter().chain(&tail.piles).copied());
    let goes_on = tail.is_bare && tail.line == head.line + 1;
    let why = format!(
        "The position on line {} goes on in the next line.",
        head.line
    );
    (goes_on && joined == replay.expected).then(|| unreadable(&why, PRINT_POSITIONS))
}

/// Declines a position that no usual mistake explains, if it may belong to another game.
pub fn another_game(replay: &Replay, printed: &Entry) -> Option<Finding> {
    if replay.labelled_rounds_to(printed) > Some(0) {
        return None;
    }
    let before = replay.last();
    let (line, earlier) = (printed.line, before.first().line);
    let why = format!("Line {line} does not follow from line {earlier}");
    if printed.is_confirmed {
        let why = format!("{why}, yet the tester expects it, so these may be separate tests.");
        return Some(unreadable(&why, PRINT_POSITIONS));
    }
    let is_over = replay.rounds_left() == 0 && replay.fate.period == 1;
    let starts_again = matches!(printed.round, Some(0 | 1)) && printed.round <= before.label();
    let may_be_new =
        printed.total == before.first().total && (starts_again || is_set_apart(replay, printed));
    let why = format!("{why}, and may begin another game.");
    (is_over || may_be_new).then(|| unreadable(&why, PRINT_START))
}

/// Whether more lines stand before a position than between two rounds, and they are no gap.
fn is_set_apart(replay: &Replay, printed: &Entry) -> bool {
    let (before, reading) = (replay.last(), replay.reading);
    let remarks = |from: &Entry, to: &Entry| reading.remarks_between(from.line, to.line);
    let usual = match replay.before_last() {
        Some(earlier) => Some(remarks(earlier.last(), before.first())),
        // A start with a label of its own is often set apart from its rounds.
        None if before.first().is_start || !before.first().recurs => None,
        None => (replay.rest.iter())
            .find(|next| next.is_sure && next.sorted != printed.sorted)
            .map(|next| remarks(printed, next)),
    };
    usual.is_some_and(|usual| remarks(before.last(), printed) > usual)
        && !reading.has_gap(replay.last_line(), printed.line)
}

/// Declines an unfinished game whose rest may be in the output, or was never meant to be.
pub fn unseen_ending(replay: &Replay, closes: bool) -> Option<Finding> {
    let (reading, line) = (replay.reading, replay.last_line());
    let lists = reading
        .entries
        .iter()
        .filter(|it| it.line > line && it.piles.len() > 1);
    let unread = reading.remarks_between(line, u32::MAX) + lists.count();
    if replay.steps.len() == 1 && unread > LONGEST_FAREWELL && !reading.is_cut {
        let why = format!("No position was found after line {line}.");
        return Some(unreadable(&why, PRINT_POSITIONS));
    }
    if reading.has_gap(line, u32::MAX) && !closes {
        let why = format!("It is right up to line {line}, and the rest is left out.");
        return Some(unreadable(&why, "Include the last position too."));
    }
    let why = format!("It is right up to line {line}, but tests a few rounds, not a whole game.");
    (replay.last().last().is_confirmed && !closes).then(|| unreadable(&why, PRINT_POSITIONS))
}

/// Declines to pass a program on its last position alone.
pub fn only_the_end(replay: &Replay) -> Option<Finding> {
    let is_alone = replay.steps.len() == 1 && replay.fate.rounds == 0;
    let is_whole_game = count::names_the_start(replay) || count::is_right(replay);
    let line = replay.last_line();
    let why = format!("Only the final position was found, on line {line}.");
    (is_alone && !is_whole_game).then(|| unreadable(&why, PRINT_POSITIONS))
}

/// Declines to choose between a line printed twice and a round that did nothing.
pub fn odd_repeat(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let middle = replay.steps.get(1..replay.steps.len() - 1)?;
    let line = middle.iter().find_map(|step| habit.odd_repeat(step))?.line;
    let totals = count::totals(replay);
    let is_counted_once = totals.iter().any(|it| it.rounds == replay.last().round);
    let why = format!(
        "Line {line} repeats the position before it: \
        either it is printed twice, or a round changed nothing."
    );
    (!is_counted_once).then(|| unreadable(&why, PRINT_NUMBERS))
}
