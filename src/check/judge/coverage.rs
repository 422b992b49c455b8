//! How much of a game a run shows. Marking tells a game from a student's own tests by that.

use super::finding::{Doubt, Finding, Wrong};
use crate::check::Coverage;
use crate::check::cut::Run;

/// A test of the rule plays at most so many rounds. Few deals of 45 cards end as soon as that.
const FEW_ROUNDS: u32 = 10;

/// What a run with some finding shows, where a game has so many cards.
pub fn of(run: &Run, finding: &Finding, cards: u32) -> Coverage {
    let is_other_exercise = run.round == 0 && run.start.cards() != cards;
    if (run.is_only_given() || is_other_exercise) && finding.doubt().is_some() {
        return Coverage::NoGame;
    }
    let may_be_a_test = match finding.wrong() {
        Some(Wrong::Early { total_line, .. }) => total_line.is_none(),
        Some(Wrong::OtherDeck { .. } | Wrong::OtherStart { .. }) => true,
        _ => matches!(finding.doubt(), Some(Doubt::Unclear | Doubt::NoRounds)),
    };
    let is_whole_game = run.has_ended() && run.round > 0;
    let is_short = run.round <= FEW_ROUNDS && !is_whole_game && run.after.strays.is_empty();
    match may_be_a_test && is_short {
        true => Coverage::FewRounds,
        false => Coverage::Game,
    }
}
