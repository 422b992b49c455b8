//! The `bulgarian-solitaire` command: the only Rust that does I/O. This file chooses what to run,
//! and turns its outcome into an exit status.

// There is no command line in a browser, so for wasm this crate is empty.
#![cfg_attr(target_arch = "wasm32", no_main)]
#![cfg(not(target_arch = "wasm32"))]
// These macros panic if their stream cannot be written to.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod census;
mod check;
mod mark;
mod play;
mod progress;
mod verdicts;

use clap::{Parser, Subcommand};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

/// The exit status for bad input. clap uses the same one.
const BAD_INPUT: u8 = 2;

/// A result whose error is a message for the user.
type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

/// Bulgarian solitaire: each round, take one card from every pile to make a new pile.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(flatten)]
    play: play::Options,
    #[command(subcommand)]
    command: Option<Command>,
}

/// The subcommands.
#[derive(Subcommand)]
enum Command {
    /// Count how many rounds every position of a deck takes
    Census(census::Options),
    /// Find the first mistake in what a program printed
    Check(check::Options),
    /// Run and judge the programs of a class, from the course site's download
    Mark(mark::Options),
}

/// Runs the command that the arguments name.
fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = BufWriter::new(io::stdout().lock());
    let outcome = match &arguments.command {
        None => play::run(&arguments.play, &mut output).map(|()| 0),
        Some(Command::Census(options)) => census::run(options, &mut output).map(|()| 0),
        Some(Command::Check(options)) => check::run(options, &mut output),
        Some(Command::Mark(options)) => mark::run(options, &mut output),
    };
    let status = *outcome.as_ref().unwrap_or(&0);
    match outcome.and_then(|_| Ok(output.flush()?)) {
        Err(error) if !is_closed_pipe(&*error) => {
            verdicts::tell(&format!("error: {error}"));
            ExitCode::from(BAD_INPUT)
        }
        _ => ExitCode::from(status),
    }
}

/// Whether the program that reads the output has closed it, as `head` does.
fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    error.downcast_ref().map(io::Error::kind) == Some(ErrorKind::BrokenPipe)
}
