//! A deal that is not what it should be.

use super::finding::{Finding, listed};
use super::replay::Replay;
use super::{count, doubt};
use crate::check::Fault;
use crate::check::read::Entry;
use crate::words::{count_of, grouped};

/// Explains a first list that is no position.
pub fn impossible(entry: &Entry) -> Finding {
    if !entry.has_negative() {
        return doubt::too_large(entry);
    }
    let what = format!("the deal {} has a negative pile.", listed(&entry.piles));
    Finding::wrong(Fault::Deal, entry.line, &what).and(format!("The piles total {}.", entry.total))
}

/// Finds a deal that is not of the given deck.
pub fn wrong_deck(replay: &Replay, cards: u32) -> Option<Finding> {
    let dealt = Some(replay.deck.cards()).filter(|&dealt| dealt != cards)?;
    let (dealt, cards) = (count_of(dealt, "card"), grouped(cards.into()));
    let what = format!("the deal has {dealt}, but it should have {cards}.");
    let caveat = "If the start is not printed, the first round may be the cause.";
    let finding = at_the_start(replay, &what);
    Some(finding.and_any((!count::names_the_start(replay)).then_some(caveat)))
}

/// Blames the deal for a game that has no staircase, and by this line only goes round its cycle.
pub fn no_staircase(replay: &Replay, line: u32) -> Finding {
    let deck = replay.deck;
    let [below, above] = deck.triangular_neighbours().map(|it| grouped(it.into()));
    let cards = count_of(deck.cards(), "card");
    let what =
        format!("the deal has {cards}, which never make a staircase; {below} and {above} do.");
    let effect = format!("The rounds are right, but by line {line} they only go round a cycle.");
    at_the_start(replay, &what).and(effect)
}

/// A fault in the first position.
fn at_the_start(replay: &Replay, what: &str) -> Finding {
    let start = &replay.steps[0];
    Finding::wrong(Fault::Deal, start.first().line, what).watched_from(start.game())
}
