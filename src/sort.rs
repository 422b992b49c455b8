//! Putting piles in order of size.

/// The size of the tallest pile.
pub fn tallest(piles: &[u32]) -> u32 {
    piles.iter().copied().max().unwrap_or(0)
}

/// The piles in order of size.
pub fn tallest_first(piles: &[u32]) -> Vec<u32> {
    let mut sorted = piles.to_vec();
    sorted.sort_unstable();
    sorted.reverse();
    sorted
}
