//! Running the built command.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn spawn(arguments: &str) -> Child {
    spawn_in(".", arguments)
}

pub fn run_in(folder: &str, arguments: &str) -> Run {
    finish(spawn_in(folder, arguments))
}

fn spawn_in(folder: &str, arguments: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_bulgarian-solitaire"))
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn run(arguments: &str) -> Run {
    finish(spawn(arguments))
}

pub fn run_with_input(arguments: &str, input: &[u8]) -> Run {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input).unwrap();
    finish(child)
}
