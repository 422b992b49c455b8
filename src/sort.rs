//! Putting piles in order of size.

/// The size of the tallest pile.
pub fn tallest(piles: &[u32]) -> u32 {
    piles.iter().copied().max().unwrap_or(0)
}

/// The piles in order of size.
///
/// A counting sort suits small sizes, and keeps the library's sort out of the wasm.
pub fn tallest_first(piles: &[u32]) -> Vec<u32> {
    let mut piles_of_size = vec![0u32; tallest(piles) as usize + 1];
    for &pile in piles {
        piles_of_size[pile as usize] += 1;
    }
    let mut sorted = Vec::new();
    for (size, &count) in piles_of_size.iter().enumerate().rev() {
        sorted.resize(sorted.len() + count as usize, size as u32);
    }
    sorted
}
