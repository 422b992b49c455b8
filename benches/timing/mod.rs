//! Timing for the benchmarks.

use std::hint::black_box;
use std::time::Instant;

/// Runs `work` several times, prints the median, and returns it in seconds, with its result.
pub fn median<T>(name: &str, runs: usize, mut work: impl FnMut() -> T) -> (f64, T) {
    let mut results: Vec<(f64, T)> = (0..runs)
        .map(|_| {
            let start = Instant::now();
            let result = black_box(work());
            (start.elapsed().as_secs_f64(), result)
        })
        .collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    let middle = results.swap_remove(runs / 2);
    println!("{name:<44} {:>10.2} ms (median of {runs})", middle.0 * 1e3);
    middle
}
