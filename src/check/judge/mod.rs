//! Judging the game that was read. This never sees the text.

mod correct;
mod count;
mod ending;
mod finding;
mod repeats;
mod replay;
mod round;

use super::read::{Entry, MAX_OUTPUT_BYTES, Reading};
use super::{Fault, Report, Verdict};
use crate::deck::{MAX_CARDS, STANDARD_CARDS};
use crate::mistake::Mistake;
use crate::words::{count_of, grouped};
use finding::{ADVICE, Finding, listed};
use repeats::Habit;
use replay::{Replay, first_position, game_of};

/// More other lines than this after a position are not just the rest of its round.
const LINES_IN_A_ROUND: usize = 10;

/// Output with fewer piles than this reached the limit by printing something else.
const PILES_TO_FILL_THE_LIMIT: usize = MAX_OUTPUT_BYTES / 32;

/// Whether lists are a game's positions is decided from this many of them.
const LISTS_SAMPLED: usize = 12;

/// Judges a reading. `cards` is the deck that the program should deal, if that is known.
pub fn judge(reading: &Reading, cards: Option<u32>) -> Report {
    let likely_cards = cards.unwrap_or(STANDARD_CARDS).into();
    let entries = first_position(&reading.entries, likely_cards)
        .map_or(&[][..], |first| &reading.entries[first..]);
    let mut positions: Vec<&Entry> = entries.iter().filter(|entry| entry.is_sure).collect();
    let finding = match entries.first().map(game_of) {
        None => nothing_found(reading),
        Some(_) if !looks_like_a_game(entries, likely_cards) => {
            let why = format!(
                "The numbers from line {} on do not look like one game's piles.",
                entries[0].line
            );
            Finding::unreadable(&why, ADVICE)
        }
        Some(None) => impossible_deal(&entries[0]),
        Some(Some(start)) => {
            let replay = Replay::new(reading, entries, start);
            positions.extend(
                replay
                    .steps
                    .iter()
                    .flat_map(|step| &step.prints)
                    .chain(&replay.rest.first()),
            );
            let deck = format!(
                "The deck is {}.",
                count_of(replay.start.deck().cards(), "card")
            );
            judge_game(&replay, cards).and(Some(deck))
        }
    };
    let runs = reading.begins.map(|line| {
        format!("There are several runs here. Only the last was judged, from line {line}.")
    });
    let cut = reading.is_cut.then_some(
        "The output goes on past the limit of 8 MiB or 500,000 lines, so only that much was read.",
    );
    let Finding {
        verdict,
        lines,
        replay_from,
    } = finding.and(runs).and(cut);
    let mut position_lines: Vec<u32> = positions
        .iter()
        .flat_map(|it| it.line..=it.last_line)
        .collect();
    position_lines.sort_unstable();
    position_lines.dedup();
    Report {
        verdict,
        message: lines.join("\n"),
        replay_from,
        position_lines,
    }
}

/// Explains output with no position in it.
fn nothing_found(reading: &Reading) -> Finding {
    let why = match (reading.crashes.first(), reading.entries.len()) {
        (Some(line), _) => format!(
            "The program crashed before it printed a position: its error starts on line {line}."
        ),
        (None, 0) if reading.remarks.is_empty() => "It is empty.".into(),
        (None, 0..3) => "No line holds a list of piles.".into(),
        (None, _) => {
            "It seems to have one number on each line, which does not show where a position ends."
                .into()
        }
    };
    Finding::unreadable(&why, ADVICE)
}

/// Whether there is reason to trust that these lists are positions: a label, the right number of
/// cards, or rounds that follow the rule or a usual mistake.
fn looks_like_a_game(entries: &[Entry], cards: i64) -> bool {
    let (first, later) = (&entries[0], &entries[1..]);
    let mut sure = vec![first];
    sure.extend(later.iter().filter(|entry| entry.is_sure));
    let is_repeated = sure.len() > 2;
    sure.dedup_by(|a, b| a.sorted == b.sorted);
    sure.truncate(LISTS_SAMPLED);

    let has_the_deck = first.total == cards
        && (sure.get(1)).is_none_or(|next| first.has_about_as_many_cards_as(next));
    let moves = |other: &Entry| other.total == first.total && other.sorted != first.sorted;
    let keeps_its_cards = sure.iter().all(|entry| entry.total == first.total)
        && (is_repeated || later.iter().any(moves));
    // Among many lists of numbers, one step may look like a round by chance, and among
    // pairs of numbers many do.
    let rounds = sure.windows(2).filter(|pair| pair[0].may_lead_to(pair[1]));
    let has_rounds = rounds.count() > usize::from(sure.len() > 4)
        && sure.iter().any(|entry| entry.piles.len() > 2);
    let is_an_end = sure.len() == 1 && game_of(first).is_some_and(|game| game.over());
    first.is_start || has_the_deck || keeps_its_cards || has_rounds || is_an_end
}

/// Explains a first list that is no position.
fn impossible_deal(entry: &Entry) -> Finding {
    if entry.sorted.last().is_some_and(|&pile| pile < 0) {
        let what = format!(
            "Line {}: the deal {} has a pile of fewer than no cards.",
            entry.line,
            listed(&entry.piles)
        );
        let deck = format!("The piles total {}.", entry.total);
        return Finding::new(Verdict::Wrong(Fault::Deal, entry.line), what).and(Some(deck));
    }
    let why = format!(
        "Line {} is past the limit of {} cards.",
        entry.line,
        grouped(MAX_CARDS.into())
    );
    Finding::unreadable(&why, "Try the program on a smaller deck.")
}

/// Looks for each kind of fault, in the order in which they would show.
fn judge_game(replay: &Replay, cards: Option<u32>) -> Finding {
    let habit = Habit::of(replay);
    let past_the_end = || match replay.fate.period {
        1 => ending::past_the_staircase(replay, &habit),
        _ => ending::past_the_cycle(replay, cards.is_some()),
    };
    (cards.and_then(|cards| wrong_deck(replay, cards)))
        .or_else(|| standstill(replay, &habit))
        .or_else(past_the_end)
        .or_else(|| round::broken_round(replay))
        .or_else(|| unfinished(replay))
        .or_else(|| too_little(replay))
        .or_else(|| odd_repeat(replay, &habit))
        .or_else(|| count::wrong_count(replay))
        .unwrap_or_else(|| correct::correct(replay, cards.is_some()))
}

/// Finds a deal that is not of the given deck.
fn wrong_deck(replay: &Replay, cards: u32) -> Option<Finding> {
    let (start, dealt) = (&replay.steps[0], replay.start.deck().cards());
    let what = format!(
        "the deal has {}, but it should have {}.",
        count_of(dealt, "card"),
        grouped(cards.into())
    );
    let doubt = (!count::names_the_start(replay))
        .then_some("If the start is not printed, the first round may be the cause.");
    (dealt != cards)
        .then(|| Finding::wrong(Fault::Deal, start.first().line, start.game(), &what).and(doubt))
}

/// Finds a round that changes nothing, though the game is not on its staircase.
fn standstill(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let mut moving = replay
        .steps
        .iter()
        .filter(|step| !step.first().is_staircase());
    moving.find_map(|step| {
        // A game that is over may well print its last position again.
        let is_last = step.round == replay.last().round && replay.rest.is_empty();
        let is_reprint =
            is_last && step.round >= replay.fate.rounds && step.prints.len() < 5 && step.round > 0;
        let again = habit.standstill(step, is_last).filter(|_| !is_reprint)?;
        Some(round::wrong_round(
            step,
            again,
            1,
            &[Mistake::NothingChanged],
        ))
    })
}

/// Finds a game that stops before it is over, unless the output only leaves its end out.
fn unfinished(replay: &Replay) -> Option<Finding> {
    let (reading, last) = (replay.reading, replay.last());
    let left = replay
        .fate
        .rounds
        .checked_sub(last.round)
        .filter(|&left| left > 0)?;
    let after = last.last().last_line;
    let lines_after = reading.remarks_between(after, u32::MAX);
    let piles_printed: usize = reading.entries.iter().map(|entry| entry.piles.len()).sum();
    if reading.is_cut && lines_after < LINES_IN_A_ROUND && piles_printed > PILES_TO_FILL_THE_LIMIT {
        return None;
    }
    let total = count::totals(replay).first().map(|total| total.rounds);
    let has_start = count::names_the_start(replay);
    let is_left_out = total.is_some_and(|total| {
        reading.has_gap(after, u32::MAX) && total > last.round.saturating_add(1)
    });
    let only_start =
        has_start && replay.steps.len() == 1 && total > Some(0) && lines_after <= LINES_IN_A_ROUND;
    let last_unprinted = has_start && left == 1 && count::is_right(replay);
    let only_counted = replay.steps.len() == 1 && left > 1 && count::is_right(replay);
    (!(is_left_out || only_start || last_unprinted || only_counted))
        .then(|| ending::stopped_early(replay, total.is_some()))
}

/// Declines to pass a program on its last position alone.
fn too_little(replay: &Replay) -> Option<Finding> {
    let is_alone = replay.steps.len() == 1 && replay.fate.rounds == 0;
    let why = format!(
        "Only the final position was found, on line {}.",
        replay.last().first().line
    );
    (is_alone && !count::names_the_start(replay) && !count::is_right(replay))
        .then(|| Finding::unreadable(&why, ADVICE))
}

/// Declines to choose between a line printed twice and a round that did nothing.
fn odd_repeat(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let middle = replay.steps.get(1..replay.steps.len() - 1)?;
    let line = middle.iter().find_map(|step| habit.odd_repeat(step))?.line;
    let is_counted_once = count::totals(replay)
        .iter()
        .any(|it| it.rounds == replay.last().round);
    let why = format!(
        "Line {line} repeats the position before it: either it is printed twice, or a round changed nothing."
    );
    (!is_counted_once).then(|| {
        Finding::unreadable(
            &why,
            "Print the round's number before each position, like 3: [18, 3, 7].",
        )
    })
}
