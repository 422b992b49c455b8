//! Ctrl+C, which ends every process and then all other work.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Makes Ctrl+C wait for [`stop_if_interrupted`], so that processes and temporary files are removed.
/// Closing the terminal does the same, unless `nohup` has said to ignore that.
pub fn handle_interrupts() -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    let was_ignored = ignore_hang_up();
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
    #[cfg(unix)]
    if was_ignored {
        ignore_hang_up();
    }
    Ok(())
}

/// Ignores the signal of a closed terminal, and tells whether it was ignored before.
#[cfg(unix)]
#[allow(
    unsafe_code,
    reason = "it installs no handler, and std cannot read a signal's action"
)]
fn ignore_hang_up() -> bool {
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

/// Fails once Ctrl+C has been pressed.
pub fn stop_if_interrupted() -> io::Result<()> {
    match IS_INTERRUPTED.load(Ordering::Relaxed) {
        true => Err(io::Error::other("Stopped. No marks were written.")),
        false => Ok(()),
    }
}
