//! Running one process within limits. Its child processes end with it.

use super::interrupt::stop_if_interrupted;
use super::limits::Limits;
use super::watch::{Stopped, Watch};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{self, PipeReader, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// How often a process that prints nothing is looked at.
const POLL: Duration = Duration::from_millis(5);

/// How long to wait for the rest of the output, once a process has ended. A child that has left its
/// group may print for ever.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

/// The variables that a program keeps. Windows cannot start one without `SYSTEMROOT`, and needs
/// `COMSPEC` for `os.system`.
const KEPT_VARIABLES: [&str; 3] = ["PATH", "SYSTEMROOT", "COMSPEC"];

/// The variables that name a folder in which a program may write.
const FOLDER_VARIABLES: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];

/// What a process did.
pub struct Process {
    /// Its standard output and standard error, in the order in which it wrote them.
    pub output: String,
    /// Its exit status, or why it has none.
    pub end: Result<i32, Stopped>,
    pub has_read_input: bool,
    /// Whether it took long by pausing between its lines.
    pub is_paced: bool,
}

/// A command with none of the teacher's environment but what a language needs. It may write to `home`.
pub fn command(program: &Path, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("LANG", "C.UTF-8");
    for name in KEPT_VARIABLES {
        command.envs(std::env::var_os(name).map(|value| (name, value)));
    }
    command.envs(FOLDER_VARIABLES.map(|name| (name, home)));
    command
}

/// All that one of the teacher's own tools prints, if it starts and succeeds.
pub fn printed(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    let result = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    let output = [result.stdout, result.stderr].concat();
    (result.status.success()).then(|| String::from_utf8_lossy(&output).into_owned())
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
fn spawn(mut command: Command, input: Option<&File>) -> io::Result<(Group, PipeReader)> {
    let (reader, writer) = io::pipe()?;
    let input = input.map(File::try_clone).transpose()?;
    command.stdin(input.map_or_else(Stdio::null, Stdio::from));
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
pub fn run(command: Command, input: Option<&File>, limits: Limits) -> io::Result<Process> {
    let (mut group, pipe) = spawn(command, input)?;
    let pieces = pieces_of(pipe.take(limits.output_bytes as u64 + 1));
    let mut watch = Watch::new(group.0.id(), limits, input);
    let mut output = Vec::new();
    let end = loop {
        stop_if_interrupted()?;
        match pieces.recv_timeout(POLL) {
            Ok(piece) => {
                output.extend(piece);
                watch.note_output();
            }
            Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            Err(RecvTimeoutError::Timeout) => {}
        }
        // Ask the process itself: on Windows, its group lasts as long as any child process does.
        if let Some(status) = group.0.inner_mut().try_wait()? {
            break status.code().ok_or(Stopped::BySystem);
        } else if let Some(stopped) = watch.reason_to_stop(&output) {
            break Err(stopped);
        }
    };
    drop(group);
    let ended = Instant::now();
    while let Ok(piece) = pieces.recv_timeout(LAST_OUTPUT.saturating_sub(ended.elapsed())) {
        stop_if_interrupted()?;
        output.extend(piece);
    }
    let is_cut = output.len() > limits.output_bytes;
    Ok(Process {
        output: String::from_utf8_lossy(&output).into_owned(),
        end: if is_cut {
            Err(Stopped::TooMuchOutput)
        } else {
            end
        },
        has_read_input: watch.has_read_input(),
        is_paced: watch.is_paced(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No limit that a test does not set is reached.
    const WIDE: Limits = Limits {
        silence: Duration::from_secs(600),
        time: Duration::from_secs(600),
        output_bytes: usize::MAX / 2,
        memory_bytes: u64::MAX,
    };

    fn stopped(code: &str, limits: Limits) -> Option<Stopped> {
        let mut command = Command::new(if cfg!(windows) { "python" } else { "python3" });
        command.args(["-u", "-c", code]);
        run(command, None, limits).unwrap().end.err()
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
        let memory = Limits {
            memory_bytes: 1000,
            ..WIDE
        };
        assert_eq!(stopped("print(1)", WIDE), None);
        assert_eq!(stopped("while True: pass", silence), Some(Stopped::Silent));
        assert_eq!(stopped(prints, time), Some(Stopped::TooSlow));
        assert_eq!(stopped(prints, output), Some(Stopped::TooMuchOutput));
        assert_eq!(stopped(prints, memory), Some(Stopped::TooMuchMemory));
    }
}
