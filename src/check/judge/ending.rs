//! Stopping too early, or too late.

use super::finding::{ADVICE, Finding, listed};
use super::repeats::Habit;
use super::replay::{Replay, Step};
use crate::check::Fault;
use crate::words::{count_of, grouped};
use std::collections::BTreeSet;

/// More lines than this after the only position may be rounds in a layout that is not read.
const LONGEST_FAREWELL: usize = 5;

/// Finds rounds that are played on the finished staircase.
pub fn past_the_staircase(replay: &Replay, habit: &Habit) -> Option<Finding> {
    let (end, rounds) = (replay.last(), replay.fate.rounds);
    // Rounds past the end may also lie behind dots, or change the staircase by a mistake.
    let hidden = end.round.checked_sub(rounds)?;
    let changed = (replay.rest.first()).filter(|next| replay.labelled_rounds_to(next).is_some());
    let shown = habit.extra_rounds(end).or(changed.map(|entry| (entry, 1)));
    let (line, extra) = match shown {
        _ if hidden > 0 => (
            end.first().line,
            hidden.saturating_add(shown.map_or(0, |(_, extra)| extra)),
        ),
        Some((entry, extra)) => (entry.line, extra),
        None => return None,
    };
    let steps = replay.start.deck().steps();
    let since = match hidden {
        0 => format!("on line {}", end.first().line),
        _ => format!("after {}", count_of(rounds, "round")),
    };
    let what =
        format!("the program plays on, but the game was over {since}, with piles of 1 to {steps}.");
    let last_played = end
        .prints
        .iter()
        .rfind(|entry| entry.recurs)
        .unwrap_or(&end.prints[0]);
    // The ascending piles may be printed once more.
    let ends_ascending = last_played.in_order().is_sorted() && (steps - 1..=steps).contains(&extra);
    let cause = if replay.reading.is_cut || extra > steps {
        "It looks as if the test for the end never passes.".into()
    } else if ends_ascending && (hidden > 0 || !end.first().in_order().is_sorted()) {
        format!(
            "It stops {} late, when the piles are in ascending order. It looks as if the test for the end wants that order, but any order counts.",
            count_of(steps - 1, "round")
        )
    } else {
        format!("It plays {} too many.", count_of(extra, "round"))
    };
    Some(Finding::wrong(Fault::StoppedLate, line, end.game(), &what).and(Some(cause)))
}

/// The first position after the first that repeats an earlier one exactly, order included.
fn past_first_repeat<'a, 'b>(replay: &'b Replay<'a>) -> Option<&'b Step<'a>> {
    let on_cycle = replay
        .steps
        .iter()
        .position(|step| step.round >= replay.fate.rounds)?;
    let cycle = &replay.steps[on_cycle..];
    // A program that keeps every empty pile never prints the same list twice.
    let hoards = replay.last().first().piles.len() > cycle[0].first().piles.len() + 2;
    let mut seen = BTreeSet::new();
    let repeat = cycle.iter().position(|step| {
        let prints = step.prints.iter().map(|&it| {
            if hoards {
                it.in_order()
            } else {
                it.piles.clone()
            }
        });
        !seen.insert(prints.collect::<Vec<_>>())
    })?;
    cycle.get(repeat + 1)
}

/// Finds a deck with no staircase that is played on past its first repeat. Unless the deck is
/// known to be meant, the deal is the likelier fault.
pub fn past_the_cycle(replay: &Replay, deck_is_meant: bool) -> Option<Finding> {
    let line = past_first_repeat(replay)?.first().line;
    let (start, deck) = (&replay.steps[0], replay.start.deck());
    if deck_is_meant {
        let what =
            "the program plays on, but the piles have already come round to an earlier position.";
        let cause = "This deck has no staircase, so the test for the end has to notice a repeat.";
        return Some(Finding::wrong(Fault::StoppedLate, line, start.game(), what).and(Some(cause)));
    }
    let [below, above] = deck
        .triangular_neighbours()
        .map(|cards| grouped(cards.into()));
    let what = format!(
        "the deal has {}, which never make a staircase; {below} and {above} do.",
        count_of(deck.cards(), "card")
    );
    let effect =
        format!("The rounds are right, but by line {line} they are only going round a cycle.");
    Some(Finding::wrong(Fault::Deal, start.first().line, start.game(), &what).and(Some(effect)))
}

/// Reports a game that the output leaves unfinished.
pub fn stopped_early(replay: &Replay, has_total: bool) -> Finding {
    let (reading, last) = (replay.reading, replay.last());
    let (line, after) = (last.first().line, last.last().last_line);
    let crash = reading.crashes.iter().find(|&&crash| crash > after);
    let closes = has_total || reading.closing > Some(after);
    if crash.is_none() {
        let unread = reading.remarks_between(after, u32::MAX)
            + reading
                .entries
                .iter()
                .filter(|it| it.line > after && it.piles.len() > 1)
                .count();
        if replay.steps.len() == 1 && unread > LONGEST_FAREWELL && !reading.is_cut {
            return Finding::unreadable(
                &format!("No position was found after line {line}."),
                ADVICE,
            );
        }
        if reading.has_gap(after, u32::MAX) && !closes {
            let why = format!("It is right up to line {line}, and the rest is left out.");
            return Finding::unreadable(&why, "Include the last position too.");
        }
        if last.last().is_confirmed && !closes {
            let why = format!(
                "It is right up to line {line}, but it is a test of a few rounds, not a whole game."
            );
            return Finding::unreadable(&why, ADVICE);
        }
    }
    let left = replay.fate.rounds - last.round;
    let what = format!(
        "the game stops too early. {} is {} from the end.",
        listed(&last.first().piles),
        count_of(left, "round")
    );
    let cause = match crash {
        Some(crash) => Some(format!(
            "The program crashed there: its error starts on line {crash}."
        )),
        None if reading.is_cut => Some("It goes on printing, but no more positions.".into()),
        None if !closes => Some("There is no closing line, so the paste may be cut short.".into()),
        None => early_cause(replay),
    };
    Finding::wrong(Fault::StoppedEarly, line, last.game(), &what).and(cause)
}

/// Why a program that closed normally may have stopped where it did.
fn early_cause(replay: &Replay) -> Option<String> {
    let steps = replay.start.deck().steps() as usize;
    let has_that_many = |step: &Step| step.first().sorted.len() == steps;
    let first_with_that_many = replay.steps.iter().skip(1).position(has_that_many);
    if has_that_many(replay.last())
        && first_with_that_many.is_none_or(|at| at + 2 == replay.steps.len())
    {
        return Some(format!(
            "It looks as if the test for the end passes as soon as there are {steps} piles. It has to check their sizes too."
        ));
    }
    if replay.last().round == 0 {
        return Some("No round was played. It looks as if the test for the end passes at the start, or the loop's condition is the wrong way round.".into());
    }
    (replay.last().round + 1 == replay.fate.rounds)
        .then(|| "If the program does play that round, it does not print it.".into())
}
