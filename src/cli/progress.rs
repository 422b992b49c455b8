//! Showing the progress of long work, if standard error is a terminal.

use bulgarian_solitaire::internal::Walk;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for some number of steps, with a label in indicatif's syntax. It is cleared when dropped.
pub fn bar(steps: u64, label: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(&format!("{{bar:30}} {label} (Ctrl+C stops)"));
    ProgressBar::new(steps)
        .with_style(style.expect("the labels are valid"))
        .with_finish(ProgressFinish::AndClear)
}

/// Runs a walk to its end.
pub fn finish(mut walk: Walk) -> Walk {
    let bar = bar(100, "{percent}% counted");
    while walk.advance() {
        bar.set_position((100.0 * walk.progress()) as u64);
    }
    walk
}
