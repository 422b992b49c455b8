//! The `bulgarian-solitaire` command: the only Rust that does I/O.

// These macros panic if their stream cannot be written to.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[cfg(not(target_arch = "wasm32"))]
mod command;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    command::run()
}

/// There is no command line in a browser, but Cargo needs a `main` for every target.
#[cfg(target_arch = "wasm32")]
fn main() {}
