//! Rule 3: A fault needs two pieces of evidence.
//!
//! The output must be a game, and what is wrong must be a deal or a round of that game.

use super::RunJudge;
use super::wrong_round::Suspect;

impl RunJudge<'_> {
    /// Whether the text is surely a game: it has right rounds, or the expected deck.
    pub(super) fn is_a_game(&self) -> bool {
        self.run.round > 1 || self.run.start.cards() == self.requirements.cards()
    }

    /// Whether the first position is surely a deal: rounds follow it.
    pub(super) fn is_a_deal(&self) -> bool {
        let run = self.run;
        let has_a_round = run.links > 0 || run.has_attempt();
        run.links > 1 || (run.first().is_start && has_a_round)
    }

    /// Whether a suspect is surely in a game. A labelled start with a round after it is one too.
    pub(super) fn is_in_a_game(&self, suspect: &Suspect) -> bool {
        let follows_start = suspect.is_numbered || suspect.looks_played;
        self.is_a_game() || (self.run.first().is_start && follows_start)
    }

    /// Whether a suspect is surely a round: it looks like one, or two weaker signs agree.
    pub(super) fn is_a_round(&self, suspect: &Suspect) -> bool {
        let signs = [
            self.run.round > 0,
            self.run.first().is_start,
            suspect.is_numbered,
            suspect.is_lasting,
            suspect.is_played_on,
        ];
        suspect.looks_played || signs.into_iter().filter(|&it| it).count() >= 2
    }
}
