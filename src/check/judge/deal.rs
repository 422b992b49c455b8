//! A run that does not begin as it should.

use super::Case;
use super::evidence::{is_a_deal, unclear};
use super::finding::{Finding, Wrong};
use crate::check::read::List;

/// The finding on a run with a negative pile, or without the start or the deck that was asked for.
pub fn fault(case: &Case) -> Option<Finding> {
    let Case {
        run, requirements, ..
    } = case;
    let is_negative = run.first().cards.is_none();
    let wrong = match (requirements.start, requirements.deck) {
        _ if is_negative => Wrong::NegativeDeal,
        (Some(start), _) if !run.has_given_start => Wrong::OtherStart {
            given: List::given(start).piles,
        },
        (_, Some(deck)) if deck.cards() != run.start.cards() => Wrong::OtherDeck {
            wanted: deck.cards(),
        },
        _ => return None,
    };
    // No round follows rightly from a negative pile, so any list after it is evidence.
    Some(
        match is_a_deal(run) || (is_negative && !run.after.strays.is_empty()) {
            true => wrong.at(run.first().line, vec![]),
            false => unclear(case),
        },
    )
}
