//! Deciding when a running process is stopped.

use super::limits::{Limits, MEGABYTE};
use std::fs::File;
use std::io::Seek;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// How often the memory is measured. Most runs end before the first time.
const MEMORY_INTERVAL: Duration = Duration::from_millis(200);

/// A process keeps asking for input if it reads some, and then prints only words that it has
/// printed before, in so many intervals of this length.
const REPEATS: u32 = 3;
const REPEAT_INTERVAL: Duration = Duration::from_secs(1);

/// A run is paced if it lasts this long, and no pause is more than a part of that time.
const PACED: Duration = Duration::from_secs(2);
const PAUSES_IN_PACED_RUN: u32 = 4;

/// Why a process did not end by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stopped {
    Silent,
    TooSlow,
    TooMuchOutput,
    TooMuchMemory,
    KeepsAsking,
    BySystem,
}

impl Stopped {
    /// Says what stopped a process that had some limits.
    pub fn reason(self, limits: Limits) -> String {
        let limit = match self {
            Self::Silent => format!("{} seconds with no output", limits.silence.as_secs()),
            Self::TooSlow => format!("{} seconds", limits.time.as_secs()),
            Self::TooMuchOutput => {
                format!("{} MB of output", limits.output_bytes as u64 / MEGABYTE)
            }
            Self::TooMuchMemory => {
                format!("{} GB of memory", limits.memory_bytes / MEGABYTE / 1000)
            }
            Self::KeepsAsking => return "It was stopped because it kept repeating itself.".into(),
            Self::BySystem => return "The system ended it.".into(),
        };
        format!("It was stopped at the limit of {limit}.")
    }
}

/// What has been seen of a running process.
pub struct Watch<'a> {
    process: Pid,
    limits: Limits,
    /// Its standard input. The process shares the position in this file.
    input: Option<&'a File>,
    began: Instant,
    last_printed: Instant,
    longest_silence: Duration,
    memory_measured: Instant,
    /// When its output was last searched for repeats, and how long it was then.
    searched: (Instant, usize),
    repeats: u32,
}

impl<'a> Watch<'a> {
    /// Begins to watch a process that has just been started.
    pub fn new(process: u32, limits: Limits, input: Option<&'a File>) -> Self {
        let now = Instant::now();
        Self {
            process: Pid::from_u32(process),
            limits,
            input,
            began: now,
            last_printed: now,
            longest_silence: Duration::ZERO,
            memory_measured: now,
            searched: (now, 0),
            repeats: 0,
        }
    }

    /// Notes that the process has printed something.
    pub fn note_output(&mut self) {
        self.longest_silence = self.longest_silence.max(self.last_printed.elapsed());
        self.last_printed = Instant::now();
    }

    /// The reason to stop the process, now that it has printed some output.
    pub fn reason_to_stop(&mut self, output: &[u8]) -> Option<Stopped> {
        if output.len() > self.limits.output_bytes {
            Some(Stopped::TooMuchOutput)
        } else if self.last_printed.elapsed() > self.limits.silence {
            Some(Stopped::Silent)
        } else if self.began.elapsed() > self.limits.time {
            Some(Stopped::TooSlow)
        } else if self.has_too_much_memory() {
            Some(Stopped::TooMuchMemory)
        } else if self.keeps_asking(output) {
            Some(Stopped::KeepsAsking)
        } else {
            None
        }
    }

    /// Whether the process has read any of its input.
    pub fn has_read_input(&self) -> bool {
        (self.input).is_some_and(|mut input| input.stream_position().is_ok_and(|at| at > 0))
    }

    /// Whether the process has taken long by pausing between its lines.
    pub fn is_paced(&self) -> bool {
        let longest_silence = self.longest_silence.max(self.last_printed.elapsed());
        self.began.elapsed() > PACED.max(PAUSES_IN_PACED_RUN * longest_silence)
    }

    fn has_too_much_memory(&mut self) -> bool {
        if self.memory_measured.elapsed() < MEMORY_INTERVAL {
            return false;
        }
        let bytes = memory_of(self.process);
        self.memory_measured = Instant::now();
        bytes > self.limits.memory_bytes
    }

    /// See [`REPEATS`].
    fn keeps_asking(&mut self, output: &[u8]) -> bool {
        let (time, length) = self.searched;
        if time.elapsed() < REPEAT_INTERVAL || length == output.len() {
            return false;
        }
        self.searched = (Instant::now(), output.len());
        let latest = String::from_utf8_lossy(&output[length..]);
        let earlier = String::from_utf8_lossy(&output[..output.len() - 1]);
        let is_repeat = latest.contains(char::is_alphabetic) && earlier.contains(&*latest);
        self.repeats = if is_repeat { self.repeats + 1 } else { 0 };
        self.repeats >= REPEATS && self.has_read_input()
    }
}

/// The bytes of memory that a process and its child processes use.
fn memory_of(process: Pid) -> u64 {
    let mut system = System::new();
    let only_memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, only_memory);
    let all = system.processes();
    let is_in_family = |&pid: &Pid| {
        // Windows reuses the id of a parent that has ended, so a line of parents may be a circle.
        let line = std::iter::successors(Some(pid), |it| all.get(it)?.parent());
        line.take(all.len()).any(|it| it == process)
    };
    let family = all.iter().filter(|(pid, _)| is_in_family(pid));
    family.map(|(_, it)| it.memory()).sum()
}
