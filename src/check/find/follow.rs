//! Following a chain past its last link: over rounds that are left out, or into a wrong round.

use super::chains::Chains;
use super::habits::{Habits, rounds_between};
use super::{IN_A_ROW, Run, Step, repeats};
use crate::check::piles::{game, is_attempt, key, next_round};
use crate::check::read::{List, Output, vocabulary};
use crate::timeline::position_at;

/// How many lists on the next position may be.
const WINDOW: usize = 60;

/// Rounds that are left out are played for decks up to this size.
const MOST_CARDS_BRIDGED: u32 = 10_000;

/// The run that begins with a chain.
pub fn follow(output: &Output, chains: &Chains, chain: &[usize]) -> Run {
    let mut run = Run {
        steps: Vec::new(),
        has_silent_gap: false,
        wrong: Vec::new(),
        wrong_round: 0,
        is_in_doubt: false,
        habits: Habits::default(),
        reprints: Vec::new(),
        last_line: output.last_line(),
    };
    append(&mut run, chain, 0);
    run.habits = Habits::of(output, &run.steps);
    loop {
        let last = run.last().list;
        repeats::take_repeats(output, chains, &mut run);
        let has_ended = output.lists[last].is_staircase() || !run.wrong.is_empty();
        let Some(next) = next_list(output, chains, &run, last).filter(|_| !has_ended) else {
            break;
        };
        let Some(round) = bridge(output, &mut run, next) else {
            take_wrong_rounds(output, chains, &mut run, next);
            break;
        };
        append(
            &mut run,
            chains.linked.get(&next).map_or(&[next], Vec::as_slice),
            round,
        );
        if run.steps.len() < WINDOW {
            run.habits = Habits::of(output, &run.steps);
        }
    }
    take_later_rounds(output, chains, &mut run);
    run
}

/// Adds a chain whose first position is that of some round.
fn append(run: &mut Run, chain: &[usize], first_round: u32) {
    let steps = chain
        .iter()
        .zip(first_round..)
        .map(|(&list, round)| Step { list, round });
    run.steps.extend(steps);
}

/// The next list that could be a run's position and is not the same again, unless that starts a game.
fn next_list(output: &Output, chains: &Chains, run: &Run, from: usize) -> Option<usize> {
    let (first, last) = (run.first(output), &output.lists[from]);
    let could_be = |&index: &usize| {
        let list = &output.lists[index];
        let is_new_start = list.is_start && list.key != first.key;
        let has_shape = is_new_start || run.habits.shape.is_none_or(|shape| shape == list.shape);
        let is_one_pile = run.habits.is_numbered && list.number.is_some() && !list.is_quoted;
        (list.is_own() || is_one_pile)
            && list.key != last.key
            && (has_shape || (list.cards == first.cards && !chains.is_echo[index]))
    };
    let index = (from + 1..output.lists.len()).take(WINDOW).find(could_be)?;
    let list = &output.lists[index];
    let looks_like_start =
        list.shape == first.shape && run.habits.shape.is_some_and(|shape| shape != list.shape);
    let passes_a_game = chains
        .linked
        .range(from + 1..index)
        .any(|(_, chain)| chain.len() > IN_A_ROW);
    (!list.is_start && !looks_like_start && !passes_a_game).then_some(index)
}

/// Whether a line between two lists stands for rounds that are left out.
fn has_gap_mark(output: &Output, before: &List, after: &List) -> bool {
    (before.line + 1..after.line).any(|line| vocabulary::is_gap(output.line(line)))
}

/// The rounds from a run's last position to a list, by the numbers that the program prints.
fn rounds_by_number(run: &Run, last: &List, list: &List) -> Option<u32> {
    match run.steps.len() {
        1 if last.is_start && last.number.is_none() => {
            list.number?.try_into().ok().filter(|&it| it > 0)
        }
        1 => rounds_between(last, list).filter(|_| last.shape == list.shape),
        _ => rounds_between(last, list)
            .filter(|_| run.habits.is_numbered && last.shape == list.shape),
    }
}

/// The round of a list that is a later position of the run's game.
fn bridge(output: &Output, run: &mut Run, next: usize) -> Option<u32> {
    let (Step { list: from, round }, list) = (run.last(), &output.lists[next]);
    let last = &output.lists[from];
    let start = game(&last.piles)
        .filter(|it| last.cards == list.cards && it.cards() <= MOST_CARDS_BRIDGED)?;
    let is_list = |piles: &[u32]| key(piles.iter().map(|&pile| pile.into())) == list.key;
    let by_number = rounds_by_number(run, last, list)
        .filter(|_| run.habits.shape.is_some() || !list.is_staircase());
    if let Some(rounds) = by_number.filter(|&it| is_list(position_at(&start, it.into()).piles())) {
        return round.checked_add(rounds);
    }
    let (fate, mut now) = (start.fate(), start);
    let rounds = (1..fate.rounds + fate.period).find(|_| {
        now.round();
        is_list(now.piles())
    })?;
    if by_number == Some(1) {
        return None;
    }
    run.has_silent_gap |= !has_gap_mark(output, last, list);
    round.checked_add(rounds)
}

/// Whether a list stands where a run's next position belongs, after `last`.
fn is_in_place(output: &Output, run: &Run, last: &List, list: &List) -> bool {
    let habits = &run.habits;
    if habits.shape.is_some_and(|shape| shape != list.shape) {
        return false;
    }
    if habits.is_numbered && last.shape == list.shape {
        return rounds_between(last, list).is_some();
    }
    let is_usual = |line: u32| habits.knows_line(output, line);
    let between = || last.line + 1..list.line;
    let is_total = |line: u32| {
        !is_usual(line)
            && run.steps.len() + run.wrong.len() > 2
            && vocabulary::counts_rounds(output.line(line), "")
    };
    let goes_on = is_attempt(&last.piles, &list.piles) && !between().any(is_total);
    let has_the_deck = |list: &List| list.cards == run.first(output).cards;
    let is_the_end = last.is_staircase() && has_the_deck(last);
    // A game that has lost or gained cards does not get its deck back by chance.
    let is_a_new_deal = !has_the_deck(last) && has_the_deck(list) && !goes_on;
    !is_the_end && !is_a_new_deal && (goes_on || habits.shape.is_none() || between().all(is_usual))
}

/// Takes a list as a wrong round, if it stands in a round's place.
fn take_wrong_rounds(output: &Output, chains: &Chains, run: &mut Run, first: usize) {
    let (last, list) = (&output.lists[run.last().list], &output.lists[first]);
    if !is_in_place(output, run, last, list) {
        return;
    }
    let (by_number, has_gap) = (
        rounds_by_number(run, last, list),
        has_gap_mark(output, last, list),
    );
    let is_a_deal =
        list.cards == last.cards && by_number.is_none() && !is_attempt(&last.piles, &list.piles);
    if let Some(chain) = chains.linked.get(&first).filter(|_| is_a_deal) {
        // Runs that all stop early may follow one another with nothing between them.
        run.is_in_doubt = output.lists[chain[chain.len() - 1]].is_staircase() && run.links() > 0;
        run.wrong.extend(Some(first).filter(|_| run.is_in_doubt));
    } else if is_wrapped(output, last, first)
        || run.habits.has_drafts
        || (has_gap && by_number.is_none())
    {
        run.is_in_doubt = true;
        return;
    } else {
        run.wrong.push(first);
    }
    run.wrong_round = run
        .last()
        .round
        .saturating_add(by_number.filter(|_| has_gap).unwrap_or(1));
    run.habits.is_numbered |= by_number.is_some();
    run.habits.learn_lines(output, last, list);
}

/// Takes the rounds that follow a run's wrong ones.
fn take_later_rounds(output: &Output, chains: &Chains, run: &mut Run) {
    if let Some(&first) = run.wrong.first() {
        run.habits.shape.get_or_insert(output.lists[first].shape);
    }
    while let Some(&from) = run.wrong.last() {
        // A wrong game may stand still for many rounds.
        let is_again = |&index: &usize| {
            let list = &output.lists[index];
            list.is_lone || (list.key == output.lists[from].key && !list.is_start)
        };
        let mut again: Vec<usize> = (from + 1..output.lists.len())
            .take_while(is_again)
            .collect();
        again.retain(|&index| !output.lists[index].is_lone);
        let latest = again.last().copied().unwrap_or(from);
        run.reprints.append(&mut again);
        let Some(next) = next_list(output, chains, run, latest) else {
            return;
        };
        // A reprint may lack the round's number.
        let has_number = output.lists[latest].number.is_some() || !run.habits.is_numbered;
        let (last, list) = (
            &output.lists[if has_number { latest } else { from }],
            &output.lists[next],
        );
        if !is_in_place(output, run, last, list) {
            return;
        }
        run.habits.learn_lines(output, last, list);
        run.wrong.push(next);
    }
}

/// Whether a list is only the beginning of the right one, whose rest has the next line to itself.
fn is_wrapped(output: &Output, last: &List, index: usize) -> bool {
    let [list, rest, later @ ..] = &output.lists[index..] else {
        return false;
    };
    let is_alone = rest.line > list.line && later.first().is_none_or(|next| next.line > rest.line);
    is_alone && list.key.wrapping_add(rest.key) == key(next_round(&last.piles))
}
