//! Ctrl+C, which ends every process and then all other work.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl+C wait for [`stop_if_interrupted`], so that processes and temporary files are removed.
pub fn handle_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
}

/// Fails once Ctrl+C has been pressed.
pub fn stop_if_interrupted() -> io::Result<()> {
    match IS_INTERRUPTED.load(Ordering::Relaxed) {
        true => Err(io::Error::other("Stopped. No marks were written.")),
        false => Ok(()),
    }
}
