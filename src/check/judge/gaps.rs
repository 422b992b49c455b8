//! Rounds that the output leaves out, bridged by playing them.

use super::replay::Replay;
use crate::check::read::{Entry, sorted};
use crate::game::Solitaire;
use crate::mistake::signed;

/// A start that is printed more often than this is stuck, and not one of two ends.
const MOST_PRINTS_OF_A_START: usize = 2;

/// The rounds up to a list that is not the next position, if the output leaves rounds out there
/// and the game gets to it. `is_final` tells that no sure position comes later.
pub fn bridge(replay: &Replay, entry: &Entry, is_final: bool) -> Option<u32> {
    if !leaves_rounds_out(replay, entry, is_final) {
        return None;
    }
    let (last, left, period) = (replay.last(), replay.rounds_left(), replay.fate.period);
    let rounds = rounds_between(last.game(), entry, left + period)?;
    // Once the game is over a position comes again, so only the labels tell which time this is.
    // After a start with no number, they may be out by one.
    let slack = u32::from(last.label().is_none());
    let is_later_lap = |&claimed: &u32| {
        rounds >= left && claimed > rounds + slack && (claimed - rounds).is_multiple_of(period)
    };
    let labelled = replay.labelled_rounds_to(entry);
    Some(labelled.filter(is_later_lap).unwrap_or(rounds))
}

/// Whether rounds are left out before a list: behind dots, by its label, because only the two
/// ends are printed, or because the total of rounds says that the game got there.
fn leaves_rounds_out(replay: &Replay, entry: &Entry, is_final: bool) -> bool {
    let (reading, labelled) = (replay.reading, replay.labelled_rounds_to(entry));
    let has_only_start =
        replay.steps.len() == 1 && replay.last().prints.len() <= MOST_PRINTS_OF_A_START;
    let is_counted = || {
        reading
            .totals
            .iter()
            .any(|it| it.rounds == replay.fate.rounds)
    };
    reading.has_gap(replay.last_line(), entry.line)
        || labelled > Some(1)
        || (is_final && has_only_start && labelled.is_none())
        || (!entry.is_sure && is_counted())
}

/// The fewest rounds, from 1 to `most`, that lead from a position to a list.
fn rounds_between(mut game: Solitaire, to: &Entry, most: u32) -> Option<u32> {
    let target = to.game().filter(|target| target.deck() == game.deck())?;
    // Comparing these first spares a sort in nearly every round.
    let summary = |piles: &[u32]| {
        let squares = piles.iter().map(|&pile| pile.wrapping_mul(pile));
        (piles.len(), squares.fold(0, u32::wrapping_add))
    };
    let wanted = summary(target.piles());
    (1..=most).find(|_| {
        game.round();
        summary(game.piles()) == wanted && sorted(signed(&game).into_iter()) == to.sorted
    })
}
