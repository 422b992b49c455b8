//! Running a long count, and showing its progress. Ctrl+C stops it.

use bulgarian_solitaire::internal::Walk;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// A quick count shows no progress. A terminal's line is rewritten this often, and a log gets a new
/// line less often.
const QUIET_FOR: Duration = Duration::from_millis(500);
const ON_A_TERMINAL: Duration = Duration::from_millis(100);
const IN_A_LOG: Duration = Duration::from_secs(2);

/// Runs a walk to its end, with its progress on stderr.
pub fn finish(mut walk: Walk) -> Walk {
    let on_terminal = io::stderr().is_terminal();
    let (interval, line_end) = match on_terminal {
        true => (ON_A_TERMINAL, '\r'),
        false => (IN_A_LOG, '\n'),
    };
    let mut due = Instant::now() + QUIET_FOR;
    let mut line = String::new();
    while walk.advance() {
        if Instant::now() >= due {
            due = Instant::now() + interval;
            line = format!("Counting: {:.0}% (Ctrl+C stops)", 100.0 * walk.progress());
            // Ignore write errors: the count must go on.
            let _ = write!(io::stderr(), "{line}{line_end}");
        }
    }
    if on_terminal && !line.is_empty() {
        let _ = write!(io::stderr(), "{}\r", " ".repeat(line.len()));
    }
    walk
}
