//! Running one process within limits. Its child processes end with it.

use super::limits::Limits;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::io::{self, PipeReader, Read};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How often a process that prints nothing is looked at.
const POLL: Duration = Duration::from_millis(5);

/// How long to wait for the rest of the output, once a process has ended.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

/// A run is paced if it lasts this long, and prints all the while.
const PACED: Duration = Duration::from_secs(2);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a process did not end by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stopped {
    Silent,
    TooSlow,
    TooMuchOutput,
    BySystem,
}

/// What a process did.
pub struct Run {
    /// Its standard output and standard error, in the order in which it wrote them.
    pub output: String,
    pub stopped: Option<Stopped>,
    pub has_succeeded: bool,
    /// Whether it took long by pausing between its lines.
    pub is_paced: bool,
}

/// Makes Ctrl+C end every process, and then all other work.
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

/// A process and its children, which are ended when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Ignore errors: they mean that every process has ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// Starts a process in a group of its own, with both its outputs in one pipe.
fn spawn(mut command: Command) -> io::Result<(Group, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    command.stdout(writer.try_clone()?).stderr(writer);
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessSession);
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    Ok((Group(command.spawn()?), reader))
}

/// Reads from a pipe in another thread, so that the caller can wait for a limited time.
fn pieces_of(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, pieces) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    pieces
}

/// Runs a command until it ends or passes a limit.
pub fn run(command: Command, limits: Limits) -> io::Result<Run> {
    let (mut group, pipe) = spawn(command)?;
    let pieces = pieces_of(pipe.take(limits.output_bytes as u64 + 1));
    let began = Instant::now();
    let mut last_printed = began;
    let mut longest_silence = Duration::ZERO;
    let mut output = Vec::new();
    let end = loop {
        stop_if_interrupted()?;
        longest_silence = longest_silence.max(last_printed.elapsed());
        match pieces.recv_timeout(POLL) {
            Ok(piece) => {
                output.extend(piece);
                last_printed = Instant::now();
            }
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        if output.len() > limits.output_bytes {
            break Err(Stopped::TooMuchOutput);
        } else if let Some(status) = group.0.try_wait()? {
            break status.code().ok_or(Stopped::BySystem);
        } else if last_printed.elapsed() > limits.silence {
            break Err(Stopped::Silent);
        } else if began.elapsed() > limits.time {
            break Err(Stopped::TooSlow);
        }
    };
    drop(group);
    while let Ok(piece) = pieces.recv_timeout(LAST_OUTPUT) {
        output.extend(piece);
    }
    let is_cut = output.len() > limits.output_bytes;
    Ok(Run {
        output: String::from_utf8_lossy(&output).into_owned(),
        stopped: is_cut.then_some(Stopped::TooMuchOutput).or(end.err()),
        has_succeeded: end == Ok(0),
        is_paced: began.elapsed() > PACED.max(4 * longest_silence),
    })
}

#[cfg(test)]
mod tests {
    use super::super::tools::Tools;
    use super::*;

    /// No limit that a test does not set is reached.
    const WIDE: Limits = Limits {
        silence: Duration::from_secs(600),
        time: Duration::from_secs(600),
        output_bytes: usize::MAX / 2,
    };

    fn stopped(code: &str, limits: Limits) -> Option<Stopped> {
        let mut command = Command::new(Tools::find(false, true).unwrap().python);
        command.args(["-u", "-c", code]);
        run(command, limits).unwrap().stopped
    }

    #[test]
    fn each_limit_stops_a_process() {
        let short = Duration::from_millis(300);
        let prints = "import time\nwhile True: print(1); time.sleep(0.01)";
        let silence = Limits {
            silence: short,
            ..WIDE
        };
        let time = Limits {
            time: short,
            ..WIDE
        };
        let output = Limits {
            output_bytes: 10,
            ..WIDE
        };
        assert_eq!(stopped("print(1)", WIDE), None);
        assert_eq!(stopped("while True: pass", silence), Some(Stopped::Silent));
        assert_eq!(stopped(prints, time), Some(Stopped::TooSlow));
        assert_eq!(stopped(prints, output), Some(Stopped::TooMuchOutput));
    }
}
