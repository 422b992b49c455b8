//! The limits on one student's work. Work that passes one is not judged, and its row names the limit.

use std::time::Duration;

/// The most that a submission may hold, once it is unpacked.
pub const UNPACKED_MEGABYTES: u64 = 250;
pub const UNPACKED_FILES: usize = 20_000;

/// The largest source file.
pub const SOURCE_MEGABYTES: u64 = 2;

/// How deeply a student's zips may be nested.
pub const NESTED_ZIPS: usize = 3;

/// The most programs that are tried in one submission.
pub const PROGRAMS: usize = 20;

/// The bytes in a megabyte.
pub const MEGABYTE: u64 = 1_000_000;

/// The limits on a process.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The longest time in which it may print nothing.
    pub silence: Duration,
    pub time: Duration,
    pub output_bytes: usize,
    /// The most memory that it and its child processes may use.
    pub memory_bytes: u64,
}

/// The limits on one run of a student's program.
pub const RUN: Limits = Limits {
    silence: Duration::from_secs(15),
    time: Duration::from_secs(120),
    output_bytes: 4 * MEGABYTE as usize,
    memory_bytes: 1000 * MEGABYTE,
};

/// The limits on the compiler, which prints nothing while it works.
pub const COMPILER: Limits = Limits {
    silence: RUN.time,
    ..RUN
};
