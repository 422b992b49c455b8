//! Linking each list to a later one that is its next round. What lies between links is noise.

use crate::check::piles::{Key, key, next_round};
use crate::check::read::List;
use std::collections::{BTreeMap, HashMap};

/// The chains in some output.
pub struct Chains {
    /// Those with a link, by their first lists. None of them overlap.
    pub linked: BTreeMap<usize, Vec<usize>>,
    /// For each list, whether it only recalls an earlier position, as a history does.
    pub is_echo: Vec<bool>,
}

/// Finds the chains among some lists.
pub fn link(lists: &[List]) -> Chains {
    let mut chains: Vec<Vec<usize>> = Vec::new();
    // The latest chain that a position would continue, and the latest that has had it.
    let mut awaits: HashMap<Key, usize> = HashMap::new();
    let mut has_had: HashMap<Key, usize> = HashMap::new();
    let mut is_echo = vec![false; lists.len()];
    // No chain goes on past the labelled start of another.
    let (mut history_line, mut first_open) = (0, 0);
    for (index, list) in lists.iter().enumerate() {
        is_echo[index] = list.line == history_line;
        if list.cards.is_none() || list.is_quoted || is_echo[index] {
            continue;
        }
        let had_by = has_had.get(&list.key).map(|&chain| &chains[chain]);
        let is_new_start = |chain: &Vec<usize>| {
            list.is_start && chain.len() > 1 && !lists[chain[chain.len() - 1]].is_start
        };
        let continued = awaits
            .get(&list.key)
            .copied()
            .filter(|&chain| chain >= first_open && !is_new_start(&chains[chain]));
        let is_history = had_by.is_some_and(|earlier| match continued {
            // A history may reach back to a start that was not printed.
            Some(chain) => chain != has_had[&list.key] && lists[chains[chain][0]].line == list.line,
            None => !list.is_lone && !may_start_again(lists, index, earlier),
        });
        let is_reprint = had_by.is_some_and(|it| lists[it[it.len() - 1]].key == list.key);
        if is_reprint && continued.is_none() {
            continue;
        } else if is_history {
            (is_echo[index], history_line) = (true, list.line);
            if let Some(recalled) = continued {
                is_echo[chains[recalled][0]] = true;
                awaits.remove(&list.key);
            }
            continue;
        }
        if continued.is_none() && list.is_start && !list.is_lone {
            first_open = chains.len();
        }
        let chain = continued.unwrap_or(chains.len());
        chains.resize(chains.len().max(chain + 1), Vec::new());
        awaits.remove(&list.key);
        chains[chain].push(index);
        has_had.insert(list.key, chain);
        let next = key(next_round(&list.piles));
        if next != list.key {
            awaits.insert(next, chain);
        }
    }
    let linked = without_overlaps(lists, chains);
    Chains { linked, is_echo }
}

/// Whether a list that a chain has had before could begin another run: it looks like the chain's
/// start, and has its line to itself.
fn may_start_again(lists: &[List], index: usize, chain: &[usize]) -> bool {
    let list = &lists[index];
    let is_beside = |other: &List| other.line == list.line && !other.is_lone;
    list.shape == lists[chain[0]].shape && !lists.get(index + 1).is_some_and(is_beside)
}

/// The chains with a link. Where two overlap, the shorter is a coincidence among the noise.
fn without_overlaps(lists: &[List], mut chains: Vec<Vec<usize>>) -> BTreeMap<usize, Vec<usize>> {
    chains.retain(|chain| chain.len() > 1);
    let weight = |chain: &Vec<usize>| chain.iter().filter(|&&it| !lists[it].is_lone).count();
    chains.sort_by_cached_key(|chain| std::cmp::Reverse(weight(chain)));
    let mut kept: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for chain in chains {
        let (first, last) = (chain[0], chain[chain.len() - 1]);
        let before = kept.range(..last).next_back();
        if before.is_none_or(|(_, other)| other[other.len() - 1] < first) {
            kept.insert(first, chain);
        }
    }
    kept
}
