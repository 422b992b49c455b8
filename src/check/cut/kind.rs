//! What one list is to the run before it.

use super::run::{REPRINTS, Run};
use crate::check::order::Order;
use crate::check::piles::is_attempt;
use crate::check::read::List;

/// The most lists between a position and its next round.
const LOOK_AHEAD: usize = 60;

/// What a list is. The kinds are tried in this order.
pub enum Kind {
    /// The start that the program was given, printed for the first time.
    GivenStart,
    /// It has the next round's number, and so is that round, but its piles are not right.
    WrongRound,
    /// The last right position again.
    SameAgain,
    /// The position after that one.
    NextRound,
    /// An earlier position, in a history or a summary.
    Earlier,
    /// The position so many rounds later, where something shows that rounds were left out.
    AfterGap { rounds: u32 },
    /// The start of another run.
    NewDeal,
    /// None of those. It may be a wrong round.
    Unexplained,
}

/// A list that is to be given its kind, with what is around it.
pub struct Candidate<'a> {
    pub list: &'a List,
    pub previous: Option<&'a List>,
    pub ahead: &'a [List],
    /// The number of cards to expect.
    pub deck: u32,
}

impl Candidate<'_> {
    /// What the list is to a run.
    pub fn kind_in(&self, run: &Run) -> Kind {
        if self.goes_on_with_wrong_game(run) {
            Kind::Unexplained
        } else if self.is_given_start(run) {
            Kind::GivenStart
        } else if self.is_same_deal_again(run) {
            Kind::NewDeal
        } else if self.is_wrong_round(run) {
            Kind::WrongRound
        } else if self.list.key == run.last().key {
            Kind::SameAgain
        } else if self.is_next_round(run) {
            Kind::NextRound
        } else if self.is_earlier(run) {
            Kind::Earlier
        } else if let Some(rounds) = self.rounds_after_gap(run) {
            Kind::AfterGap { rounds }
        } else if self.is_new_deal(run) {
            Kind::NewDeal
        } else {
            Kind::Unexplained
        }
    }

    /// Whether the list starts a run, where there is none yet.
    pub fn is_first_deal(&self) -> bool {
        let list = self.list;
        // A deal may be printed as it grows, and then only its next round shows that it is whole.
        let all_but_last = &list.piles[..list.piles.len() - 1];
        let has_grown = self.previous.is_some_and(|it| it.piles == all_but_last);
        let has_the_deck = list.cards == Some(self.deck) && !list.is_staircase() && !has_grown;
        let looks_dealt = has_the_deck || list.is_start;
        let grows = |next: &List| {
            next.piles.len() > list.piles.len() && next.piles.starts_with(&list.piles)
        };
        let is_whole = !self.ahead.first().is_some_and(grows) && self.is_played_on(list);
        list.is_negative_start() || (list.cards.is_some() && (looks_dealt || is_whole))
    }

    /// Whether a list's next round is among the lists that come soon after this one.
    fn is_played_on(&self, list: &List) -> bool {
        let mut soon = self.ahead.iter().take(LOOK_AHEAD);
        !list.is_staircase() && soon.any(|it| Some(it.key) == list.next)
    }

    /// Whether the list is labelled as a start. A label that the rounds have too names no start.
    fn is_labelled_start(&self, run: &Run) -> bool {
        let shape = self.list.shape;
        let reprint = (run.between.repeats.last()).filter(|it| it.key != run.first().key);
        let is_usual = shape == run.last().shape || reprint.is_some_and(|it| it.shape == shape);
        self.list.is_start && !(run.round > 0 && is_usual)
    }

    /// See [`Kind::GivenStart`]. A round on a staircase gives the same piles in another order.
    fn is_given_start(&self, run: &Run) -> bool {
        let start = run.first();
        let piles = &self.list.piles;
        let is_played = || *piles != start.piles && *piles == Order::NewLast.round(&start.piles);
        run.is_only_given() && self.list.key == start.key && !is_played()
    }

    /// Whether the program is run again on the same deal, after a crash or some rounds.
    fn is_same_deal_again(&self, run: &Run) -> bool {
        let list = self.list;
        let Some(first) = run.first_printed().filter(|it| it.key == list.key) else {
            return false;
        };
        let has_moved_on = (list.key != run.last().key || run.has_attempt())
            && (run.ends_on_staircase() || (run.has_ended() && run.fate.rounds > 0));
        if first.shape != list.shape {
            // A second copy may begin on the last line of the first, and have that for its label.
            let mut soon = self
                .ahead
                .iter()
                .take(LOOK_AHEAD)
                .take_while(|it| it.key != list.key);
            let is_second = |it: &List| {
                run.positions
                    .get(1)
                    .is_some_and(|own| own.key == it.key && own.shape == it.shape)
            };
            return has_moved_on && run.has_ended() && soon.any(is_second);
        }
        let is_set_apart = list.is_start || !list.has_form_of(run.last());
        list.above.has_crash || (has_moved_on && is_set_apart && self.is_played_on(list))
    }

    /// Whether the list is in the same game as a wrong round before it: it has the next number, or
    /// the program plays a game other than the one that it was given.
    fn goes_on_with_wrong_game(&self, run: &Run) -> bool {
        run.after.strays.last().is_some_and(|before| {
            let is_other_game =
                run.is_only_given() && before.next == Some(self.list.key) && !before.is_staircase();
            is_other_game || (run.has_gone_wrong && self.list.is_numbered_after(before, 1))
        })
    }

    /// Whether the run's rounds are numbered, and the list has the next number.
    fn has_next_number(&self, run: &Run) -> bool {
        let last = run.last();
        let is_counting = match run.positions[..] {
            [.., before, _] => last.is_numbered_after(before, 1) && self.list.shape == last.shape,
            _ => last.is_start || last.cards == Some(self.deck),
        };
        is_counting && self.list.is_numbered_after(last, 1)
    }

    /// See [`Kind::WrongRound`]. A round may print other lists under its number, before its result.
    fn is_wrong_round(&self, run: &Run) -> bool {
        let list = self.list;
        let is_right = |it: &List| Some(it.key) == run.last().next;
        if run.has_ended() || run.has_gone_wrong || is_right(list) || !self.has_next_number(run) {
            return false;
        }
        if list.key == run.last().key {
            // Some programs print the start again as round 1, and each round before they play it.
            let is_copy_before =
                |it: &List| list.piles == run.last().piles && run.round_of(it.key).is_none();
            let prints_before_playing =
                |it: &List| run.round == 0 && (is_right(it) || is_copy_before(it));
            let is_another_round =
                |it: &List| it.is_numbered_after(list, 1) && !prints_before_playing(it);
            let is_reprint = |it: &&List| it.number == list.number && it.key == list.key;
            let following = self
                .ahead
                .iter()
                .take(REPRINTS + 1)
                .find(|it| !is_reprint(it));
            return following.is_some_and(is_another_round);
        }
        let is_same_round = |it: &&List| it.number.is_none() || it.number == list.number;
        !self
            .ahead
            .iter()
            .take(LOOK_AHEAD)
            .take_while(is_same_round)
            .any(is_right)
    }

    /// See [`Kind::NextRound`]. On a cycle, another run may start at that same position.
    fn is_next_round(&self, run: &Run) -> bool {
        let starts_again = run.has_ended() && self.is_labelled_start(run);
        Some(self.list.key) == run.last().next && !starts_again && !run.has_gone_wrong
    }

    /// See [`Kind::Earlier`]. A finished game that is played again is a new deal instead, and an
    /// earlier round in the shape of a new one is not explained.
    fn is_earlier(&self, run: &Run) -> bool {
        let list = self.list;
        let is_in_shape = [run.first().shape, run.last().shape].contains(&list.shape);
        let is_played_again = run.is_at_staircase() && is_in_shape && self.is_played_on(list);
        let mut recent = [run.last()]
            .into_iter()
            .chain(run.between.repeats.last().copied());
        let is_like_a_round = list.key != run.first().key && recent.any(|it| list.has_form_of(it));
        let is_in_game = run.round_of(list.key).is_some_and(|it| it < run.round);
        is_in_game && !is_played_again && !is_like_a_round
    }

    /// See [`Kind::AfterGap`].
    fn rounds_after_gap(&self, run: &Run) -> Option<u32> {
        let list = self.list;
        let last = run.last();
        let rounds = run.round_of(list.key)?.saturating_sub(run.round);
        let is_marked = list.above.has_gap || list.is_numbered_after(last, rounds);
        let is_stuck = run.after.repeats.len() > REPRINTS;
        let shows_only_end = run.round == 0 && list.is_staircase() && !is_stuck;
        let is_gap = is_marked || shows_only_end;
        let is_doubted = !run.after.strays.is_empty() || list.is_start || self.is_played_on(last);
        (rounds > 0 && is_gap && !is_doubted).then_some(rounds)
    }

    /// See [`Kind::NewDeal`].
    fn is_new_deal(&self, run: &Run) -> bool {
        let list = self.list;
        if self.is_labelled_start(run) {
            return list.cards.is_some() || list.is_negative_start();
        }
        if list.cards.is_none() || list.is_staircase() {
            return false;
        }
        if run.has_ended() {
            return self.is_played_on(list) || (self.is_like_first(run) && run.ends_on_staircase());
        }
        self.follows_unfinished_game(run)
    }

    /// Whether the list has the cards and the shape of a run's start.
    fn is_like_first(&self, run: &Run) -> bool {
        self.list.cards == run.first().cards && self.list.shape == run.first().shape
    }

    /// Whether a run has stopped early or gone wrong, and the list begins a game of its own.
    fn follows_unfinished_game(&self, run: &Run) -> bool {
        let list = self.list;
        let has_same_cards = list.cards == run.first().cards;
        let is_unrelated_to = |before: &List| !is_attempt(&before.piles, &list.piles);
        let Some(stray) = run.after.strays.last() else {
            return self.is_like_first(run)
                && self.is_played_on(list)
                && is_unrelated_to(run.last());
        };
        // A wrong game has ended at a staircase, or with other cards than a deal has.
        let has_ended = stray.is_staircase() || (has_same_cards && stray.cards != list.cards);
        let looks_dealt = self.is_like_first(run) || self.is_played_on(list);
        has_ended && looks_dealt && is_unrelated_to(stray)
    }
}
