//! Playing the game beside the output, for as long as the two agree.

use crate::check::read::{Entry, Reading, sorted};
use crate::fate::Fate;
use crate::game::Solitaire;
use crate::mistake::signed;

/// The start is looked for past this many lists that do not lead to the game.
const MOST_STRAYS: usize = 20;

/// A round that is shown half done must be shown finished within this many lists.
const WORKING_LINES: usize = 4;

/// One position of the game, and the lines in a row that show it.
pub struct Step<'a> {
    /// The rounds since the first position that was printed.
    pub round: u32,
    pub prints: Vec<&'a Entry>,
}

impl<'a> Step<'a> {
    /// The first line that shows the position.
    pub fn first(&self) -> &'a Entry {
        self.prints[0]
    }

    /// The last line that shows it.
    pub fn last(&self) -> &'a Entry {
        self.prints[self.prints.len() - 1]
    }

    /// The number that labels it last.
    pub fn label(&self) -> Option<u32> {
        self.prints.iter().rev().find_map(|entry| entry.round)
    }

    /// The position, with its piles in the order printed.
    pub fn game(&self) -> Solitaire {
        let piles = self.first().piles.iter().filter(|&&pile| pile > 0);
        Solitaire::from_valid(piles.map(|&pile| pile as u32).collect())
    }
}

/// The part of the output that follows the rule.
pub struct Replay<'a> {
    pub reading: &'a Reading,
    /// Never empty.
    pub steps: Vec<Step<'a>>,
    pub start: Solitaire,
    pub fate: Fate,
    /// The lists from the first position that does not follow the rule. Empty if all do.
    pub rest: &'a [Entry],
}

/// The game that a list describes, if it is one.
pub fn game_of(entry: &Entry) -> Option<Solitaire> {
    let piles: Option<Vec<u32>> = entry
        .sorted
        .iter()
        .map(|&pile| pile.try_into().ok())
        .collect();
    Solitaire::new_from(&piles?).ok()
}

/// Where the game begins: at the first sure position, or at earlier lists that lead to it.
/// `cards` is the deck that the program most likely meant to deal.
pub fn first_position(entries: &[Entry], cards: i64) -> Option<usize> {
    let mut first = entries.iter().position(|entry| entry.is_sure)?;
    loop {
        let later = &entries[first];
        let leads = |&earlier: &usize| {
            let entry = &entries[earlier];
            // A banner of 1 to 9, the size of the deck or a command line can fit by chance.
            let is_likely = entry.piles.len() > 1
                && !entry.is_staircase()
                && (entry.total == cards || later.total != cards);
            let fits =
                entry.sorted == later.sorted || (!later.is_start && entry.may_lead_to(later));
            (entry.is_start || is_likely) && fits
        };
        match (0..first).rev().take(MOST_STRAYS).find(leads) {
            Some(earlier) => first = earlier,
            None => return Some(first),
        }
    }
}

/// The position after a round, largest pile first.
pub fn after_round(game: &Solitaire) -> Vec<i32> {
    let mut next = game.clone();
    next.round();
    sorted(signed(&next).into_iter())
}

/// The fewest rounds, from 1 to `most`, that lead from a position to a list.
fn rounds_between(mut game: Solitaire, to: &Entry, most: u32) -> Option<u32> {
    let target = game_of(to).filter(|target| target.deck() == game.deck())?;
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

impl<'a> Replay<'a> {
    /// Follows the game from `entries[0]`, which is this position.
    pub fn new(reading: &'a Reading, entries: &'a [Entry], start: Solitaire) -> Self {
        let steps = vec![Step {
            round: 0,
            prints: vec![&entries[0]],
        }];
        let (fate, mut expected) = (start.fate(), after_round(&start));
        let mut replay = Self {
            reading,
            steps,
            start,
            fate,
            rest: &[],
        };
        let first_sure = entries.iter().position(|entry| entry.is_sure).unwrap_or(0);
        let last_sure = entries.iter().rposition(|entry| entry.is_sure).unwrap_or(0);
        let final_list = entries
            .iter()
            .rposition(|entry| entry.total == entries[0].total && entry.piles.len() > 1);
        for (index, entry) in entries.iter().enumerate().skip(1) {
            let step = replay.last();
            if entry.sorted == step.first().sorted {
                replay
                    .steps
                    .last_mut()
                    .into_iter()
                    .for_each(|step| step.prints.push(entry));
                continue;
            }
            // A banner of 1 to 9 in mid-game must not be taken for the last round.
            let may_be_banner = !entry.is_sure && index < last_sure && entry.is_staircase();
            let is_sure = entry.is_sure || (index < first_sure && step.first().may_lead_to(entry));
            let rounds = match entry.sorted == expected && !may_be_banner {
                true => Some(1),
                false if is_sure && is_working(&entries[index..], step, &expected) => continue,
                false if is_sure || (Some(index) == final_list && index > last_sure) => {
                    replay.bridge(entry, index >= last_sure)
                }
                false => None,
            };
            if let Some(rounds) = rounds {
                let step = Step {
                    round: step.round.saturating_add(rounds),
                    prints: vec![entry],
                };
                expected = after_round(&step.game());
                replay.steps.push(step);
            } else if is_sure {
                replay.break_at(entries, index);
                break;
            }
        }
        replay
    }

    /// The last position that follows the rule.
    pub fn last(&self) -> &Step<'a> {
        &self.steps[self.steps.len() - 1]
    }

    /// How many rounds the labels put between the last position and a list.
    pub fn labelled_rounds_to(&self, entry: &Entry) -> Option<u32> {
        let unlabelled_start = (self.steps.len() == 1).then_some(0);
        entry
            .round?
            .checked_sub(self.last().label().or(unlabelled_start)?)
    }

    /// The rounds up to a list that is not the next position, if the output leaves rounds out
    /// there: behind dots, by its labels, or because it shows only the two ends.
    fn bridge(&self, entry: &Entry, is_final: bool) -> Option<u32> {
        let (last, labelled) = (self.last(), self.labelled_rounds_to(entry));
        let has_dots = self.reading.has_gap(last.last().last_line, entry.line);
        let only_ends =
            is_final && self.steps.len() == 1 && last.prints.len() <= 2 && labelled.is_none();
        let total_agrees = !entry.is_sure
            && self
                .reading
                .totals
                .iter()
                .any(|it| it.rounds == self.fate.rounds);
        if !(has_dots || only_ends || total_agrees || labelled.is_some_and(|rounds| rounds > 1)) {
            return None;
        }
        let most = self.fate.rounds.saturating_sub(last.round) + self.fate.period;
        let rounds = rounds_between(last.game(), entry, most)?;
        // On a cycle the same position comes again, so only the labels can tell which time it is.
        let is_on_cycle = last.round.saturating_add(rounds) >= self.fate.rounds;
        let slack = u32::from(last.label().is_none());
        let agrees = |&claimed: &u32| {
            claimed > rounds + slack && (claimed - rounds).is_multiple_of(self.fate.period)
        };
        Some(
            labelled
                .filter(agrees)
                .filter(|_| is_on_cycle)
                .unwrap_or(rounds),
        )
    }

    /// Ends the replay at a wrong position, or at an earlier printing of it under another label.
    fn break_at(&mut self, entries: &'a [Entry], index: usize) {
        let since = self.last().last().line;
        let recent = (0..index)
            .rev()
            .take_while(|&earlier| entries[earlier].line >= since);
        let same = recent.filter(|&earlier| entries[earlier].sorted == entries[index].sorted);
        self.rest = &entries[same.last().unwrap_or(index)..];
    }
}

/// Whether the first list shows a round half done, with the cards taken but not yet put down.
fn is_working(entries: &[Entry], step: &Step, expected: &[i32]) -> bool {
    let mut coming = entries.iter().take(WORKING_LINES);
    coming.any(|entry| entry.sorted == expected)
        && entries[0].sorted == sorted(step.first().sorted.iter().map(|pile| pile - 1))
}
