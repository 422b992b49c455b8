//! Finding the runs of a program in its output: each a start, the right rounds that follow it,
//! and what stands where the next one belongs.

mod chains;
mod follow;
mod habits;
mod repeats;

use super::judge::replays_wrong_rounds;
use super::piles::{is_attempt, is_one_pile_off, key, next_round};
use super::read::{List, Output};
use crate::deck::{Deck, STANDARD_CARDS};
use chains::Chains;
pub use habits::{Habits, rounds_between};

/// Lists with no link that are tried as starts, and cards in all the runs that are followed.
/// These keep the time linear, whatever the output.
const MOST_LONE_STARTS: usize = 500;
const MOST_CARDS_FOLLOWED: u64 = 2_000_000;

/// So many rounds in a row, right or attempted, are no coincidence.
const IN_A_ROW: usize = 3;

/// A list that is a right position of a run.
#[derive(Clone, Copy)]
pub struct Step {
    /// Its place among the output's lists.
    pub list: usize,
    /// The rounds since the run's first position.
    pub round: u32,
}

/// One game that a program played.
pub struct Run {
    /// Never empty. There may be rounds between two that the output leaves out.
    pub steps: Vec<Step>,
    /// Whether some are left out with neither a mark nor round numbers to say so.
    pub has_silent_gap: bool,
    /// The lists from the first wrong round on, if there is one, and the number of that round.
    pub wrong: Vec<usize>,
    pub wrong_round: u32,
    /// Whether a list follows that may or may not be its next round.
    pub is_in_doubt: bool,
    pub habits: Habits,
    /// The lists that print its last position again.
    pub reprints: Vec<usize>,
    /// The last line before the next run.
    pub last_line: u32,
}

impl Run {
    /// Its first position.
    pub fn first<'a>(&self, output: &'a Output) -> &'a List {
        &output.lists[self.steps[0].list]
    }

    /// Its last right position.
    pub fn last(&self) -> Step {
        self.steps[self.steps.len() - 1]
    }

    /// Every list that was read as one of its positions, in order.
    pub fn lists(&self) -> impl Iterator<Item = usize> {
        let mut lists: Vec<usize> = self.steps.iter().map(|step| step.list).collect();
        lists.extend(self.wrong.iter().chain(&self.reprints));
        lists.sort_unstable();
        lists.dedup();
        lists.into_iter()
    }

    /// The rounds that are printed right after the position before them.
    pub fn links(&self) -> usize {
        (self.steps.windows(2))
            .filter(|pair| pair[1].round == pair[0].round + 1)
            .count()
    }
}

/// How sure it is that some lists are a run.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// A plausible position, which counts only if nothing better is there.
    Slight,
    /// A start by its label, or by what follows it. It counts if its deck is the program's.
    Fair,
    /// Rounds that follow the rule.
    Proof,
}

/// The evidence that a run is one. Wrong rounds that nothing supports are taken off it.
fn weigh(output: &Output, chains: &Chains, run: &mut Run, deck: Option<Deck>) -> Option<Evidence> {
    let first = run.first(output);
    let is_the_deck = first.cards == Some(deck.map_or(STANDARD_CARDS, Deck::cards));
    if run.links() > 1
        || (run.links() == 1 && !first.is_lone && !output.lists[run.steps[1].list].is_lone)
    {
        return Some(Evidence::Proof);
    }
    // Noise just before a whole game of another deck is not the start of that game.
    let is_another_game = |list: &usize| {
        let end = chains
            .linked
            .get(list)
            .and_then(|chain| chain.get(IN_A_ROW..)?.last());
        end.is_some_and(|&end| {
            output.lists[end].is_staircase() && output.lists[end].cards != first.cards
        })
    };
    let is_noise = !is_the_deck && run.wrong.iter().any(is_another_game);
    if !run.wrong.is_empty() && !is_noise && is_first_round_wrong(output, run, is_the_deck) {
        return Some(Evidence::Fair);
    }
    if let Some(first_wrong) = std::mem::take(&mut run.wrong).first() {
        run.reprints.retain(|list| list < first_wrong);
        run.is_in_doubt = true;
    }
    let has_rounds = run.steps.len() > 1;
    if first.is_lone && !(has_rounds && first.is_start) {
        return None;
    }
    if first.is_start || (has_rounds && !run.has_silent_gap && !first.is_staircase()) {
        return Some(Evidence::Fair);
    }
    let (before, after) = output.around(first);
    let is_bare = !(before.to_owned() + after).contains(char::is_alphabetic);
    (first.cards.is_some() && (has_rounds || is_bare || is_the_deck)).then_some(Evidence::Slight)
}

/// Whether the lists after a start with no right round are surely the program's rounds.
fn is_first_round_wrong(output: &Output, run: &Run, is_the_deck: bool) -> bool {
    let (first, second) = (run.first(output), &output.lists[run.wrong[0]]);
    let lists: Vec<&List> = [run.last().list]
        .iter()
        .chain(&run.wrong)
        .map(|&list| &output.lists[list])
        .take(IN_A_ROW + 1)
        .collect();
    let is_failed_attempt = |pair: &&[&List]| {
        is_attempt(&pair[0].piles, &pair[1].piles) && key(next_round(&pair[0].piles)) != pair[1].key
    };
    let attempts = lists.windows(2).take_while(is_failed_attempt).count();
    let is_alike = first.shape == second.shape;
    if first.is_start || (first.number == Some(0) && is_alike) {
        let is_numbered = second.number == Some(1) && !first.is_lone;
        if is_numbered || attempts > 0 {
            return true;
        }
    }
    let is_close = is_the_deck && is_one_pile_off(&first.piles, &second.piles);
    let may_be_replayed =
        !first.is_lone && (first.is_start || is_the_deck || run.wrong.len() >= IN_A_ROW);
    (is_alike && (attempts == IN_A_ROW || is_close))
        || (may_be_replayed && replays_wrong_rounds(output, run))
}

/// The runs in some output, in order. `deck` is what the program should deal, if that is known.
pub fn runs(output: &Output, deck: Option<Deck>) -> Vec<Run> {
    let chains = chains::link(&output.lists);
    let mut found: Vec<(Run, Evidence)> = Vec::new();
    let (mut index, mut lone_starts, mut cards) = (0, 0, 0);
    while index < output.lists.len() {
        let chain = chains.linked.get(&index).cloned();
        let is_tried = chain.is_some()
            || (lone_starts < MOST_LONE_STARTS && may_start(output, &chains, index));
        if is_tried && cards < MOST_CARDS_FOLLOWED {
            lone_starts += usize::from(chain.is_none());
            cards += u64::from(output.lists[index].cards.unwrap_or(0));
            let mut run = follow::follow(output, &chains, &chain.unwrap_or(vec![index]));
            if let Some(evidence) = weigh(output, &chains, &mut run, deck) {
                // What is barely a run must not hide the lists after it.
                let is_claimed = evidence > Evidence::Slight || run.steps.len() > 1;
                index = run.lists().last().filter(|_| is_claimed).unwrap_or(index);
                found.push((run, evidence));
            }
        }
        index += 1;
    }
    let mut runs = keep_the_likely(output, found);
    let explained: usize = runs.iter().map(|run| run.lists().count()).sum();
    let explains_little = 2 * explained < output.lists.iter().filter(|list| list.is_own()).count();
    let mut is_muddled = false;
    for (index, run) in runs.iter_mut().enumerate() {
        // A short run with no label is in doubt after another, or among lists that nothing explains.
        let is_short = run.links().max(run.wrong.len()) < IN_A_ROW;
        let is_finished = output.lists[run.last().list].is_staircase();
        run.is_in_doubt |= !run.first(output).is_start
            && !is_finished
            && (is_muddled
                || (is_short && (explains_little || (index > 0 && run.wrong.is_empty()))));
        is_muddled = run.is_in_doubt;
    }
    for at in 1..runs.len() {
        runs[at - 1].last_line = runs[at].first(output).line.saturating_sub(1);
    }
    if let Some(last) = runs.last_mut() {
        last.is_in_doubt |= cards >= MOST_CARDS_FOLLOWED;
    }
    runs
}

/// Whether a list with no link could still be a start.
fn may_start(output: &Output, chains: &Chains, index: usize) -> bool {
    let list = &output.lists[index];
    let is_position = !list.is_lone && list.cards.is_some();
    !list.is_quoted
        && !chains.is_echo[index]
        && (list.is_start || is_position)
        && !is_growing(output, index)
}

/// Whether a list is a deal in the making: the next is the same with more piles, and those are not
/// the new pile of a round in which no pile gave a card.
fn is_growing(output: &Output, index: usize) -> bool {
    let piles = &output.lists[index].piles;
    let next = output.lists[index + 1..]
        .iter()
        .take(IN_A_ROW)
        .find(|list| !list.is_lone);
    let added = next.and_then(|next| next.piles.strip_prefix(&piles[..]));
    added.is_some_and(|added| !added.is_empty() && added != [piles.len() as i64])
}

/// Drops the runs that better evidence shows to be noise.
fn keep_the_likely(output: &Output, found: Vec<(Run, Evidence)>) -> Vec<Run> {
    let best = found.iter().map(|(_, evidence)| *evidence).max();
    let surest =
        (found.iter()).max_by_key(|(run, evidence)| (*evidence, run.steps.len() + run.wrong.len()));
    let (deck, start_shape) = surest.map_or((None, 0), |(run, _)| {
        (run.first(output).cards, run.first(output).shape)
    });
    let has_own_start =
        surest.is_some_and(|(run, _)| run.habits.shape.is_some_and(|shape| shape != start_shape));
    let is_alone = |first: &List| {
        let is_rival = |list: &List| {
            !list.is_lone && list.cards == first.cards && (list.key != first.key || list.is_quoted)
        };
        found.len() == 1 && !output.lists.iter().any(is_rival)
    };
    let is_alone = found
        .first()
        .is_some_and(|(run, _)| is_alone(run.first(output)));
    let is_likely = |(run, evidence): &(Run, Evidence)| {
        let first = run.first(output);
        let looks_like_the_others = first.cards == deck && first.shape == start_shape;
        match evidence {
            Evidence::Proof => first.cards == deck || run.links() > 1 || first.is_start,
            Evidence::Fair => first.cards == deck || (first.is_start && run.wrong.len() > 1),
            Evidence::Slight if best == Some(Evidence::Slight) => is_alone || run.steps.len() > 1,
            Evidence::Slight => looks_like_the_others && has_own_start && !first.is_staircase(),
        }
    };
    found
        .into_iter()
        .filter(is_likely)
        .map(|(run, _)| run)
        .collect()
}
