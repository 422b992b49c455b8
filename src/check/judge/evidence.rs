//! Rule 3: A fault needs two pieces of evidence.
//!
//! The output must be a game, and what is wrong must be a deal or a round of that game.

use super::finding::{Doubt, Finding};
use super::suspect::Suspect;
use super::{Case, failure};
use crate::check::cut::Run;

/// So many right rounds are no accident. One can be: `[3]` and `[2, 1]` are in many texts.
pub const SURE_ROUNDS: u32 = 2;

/// So many weak signs together show that a list is a round.
const ENOUGH_SIGNS: usize = 2;

/// The finding where there is too little evidence for what follows the last right position.
pub fn unclear(case: &Case) -> Finding {
    let run = case.run;
    match &case.failure {
        _ if run.is_only_given() => failure::without_game(case.text, run.lines.clone(), &[]),
        Some(failure) => failure.clone(),
        None => Doubt::Unclear.at(run.line_of(run.last())),
    }
}

/// Whether a run is surely a game: it has right rounds, or the expected number of cards.
pub fn is_a_game(run: &Run, cards: u32) -> bool {
    run.round >= SURE_ROUNDS || run.start.cards() == cards
}

/// Whether the first position is surely a deal: rounds follow it.
pub fn is_a_deal(run: &Run) -> bool {
    let has_a_round = run.links > 0 || run.has_attempt();
    run.links >= SURE_ROUNDS || (run.first().is_start && has_a_round)
}

/// Whether a suspect is surely in a game. A labelled start with a round after it is one too.
pub fn is_in_a_game(run: &Run, suspect: &Suspect, cards: u32) -> bool {
    let follows_start = suspect.is_numbered || suspect.looks_played;
    is_a_game(run, cards) || (run.first().is_start && follows_start)
}

/// Whether a suspect is surely a round: it looks like one, or weaker signs agree.
pub fn is_a_round(run: &Run, suspect: &Suspect) -> bool {
    let signs = [
        run.round > 0,
        run.first().is_start,
        suspect.is_numbered,
        suspect.is_lasting,
        suspect.is_played_on,
    ];
    suspect.looks_played || signs.into_iter().filter(|&sign| sign).count() >= ENOUGH_SIGNS
}
