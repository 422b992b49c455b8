//! Judging the game that was read. This never sees the text.

mod correct;
mod count;
mod deal;
mod doubt;
mod early;
mod finding;
mod gaps;
mod late;
mod repeats;
mod replay;
mod round;

use super::Report;
use super::read::{Entry, Reading};
use crate::words::count_of;
use finding::Finding;
use repeats::Habit;
use replay::Replay;

const CUT: &str =
    "The output goes on past the limit of 8 MiB or 500,000 lines, so only that much was read.";

/// Judges a reading. `cards` is the deck that the program should deal, if that is known.
pub fn judge(reading: &Reading, cards: Option<u32>) -> Report {
    let mut positions: Vec<&Entry> = reading.entries.iter().filter(|it| it.is_sure).collect();
    let finding = match replay(reading) {
        Ok(replay) => {
            let steps = replay.steps.iter();
            positions.extend(steps.flat_map(|step| &step.prints));
            positions.extend(replay.rest.first());
            let deck = count_of(replay.deck.cards(), "card");
            judge_game(&replay, cards).and(format!("The deck is {deck}."))
        }
        Err(finding) => finding,
    };
    let runs = reading.begins.map(|line| {
        format!("There are several runs here. Only the last was judged, from line {line}.")
    });
    let finding = finding.and_any(runs).and_any(reading.is_cut.then_some(CUT));
    finding.into_report(&positions)
}

/// Plays the game that was read, or says why there is none to play.
fn replay(reading: &Reading) -> Result<Replay<'_>, Finding> {
    let first = reading
        .entries
        .first()
        .ok_or_else(|| doubt::nothing_found(reading))?;
    if let Some(doubt) = doubt::no_game(reading) {
        return Err(doubt);
    }
    let start = first.game().ok_or_else(|| deal::impossible(first))?;
    Ok(Replay::new(reading, &start))
}

/// Looks for each kind of fault, in the order in which they would show.
fn judge_game(replay: &Replay, cards: Option<u32>) -> Finding {
    let habit = Habit::of(replay);
    let past_the_end = || match replay.fate.period {
        1 => late::past_the_staircase(replay, &habit),
        _ => late::past_the_cycle(replay, cards.is_some()),
    };
    (cards.and_then(|cards| deal::wrong_deck(replay, cards)))
        .or_else(|| round::standstill(replay, &habit))
        .or_else(past_the_end)
        .or_else(|| round::broken_round(replay))
        .or_else(|| early::unfinished(replay))
        .or_else(|| doubt::only_the_end(replay))
        .or_else(|| doubt::odd_repeat(replay, &habit))
        .or_else(|| count::wrong_count(replay))
        .unwrap_or_else(|| correct::correct(replay, cards.is_some()))
}
