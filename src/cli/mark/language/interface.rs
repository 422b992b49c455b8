//! What marking needs of a language.

use crate::mark::process::Process;
use std::io;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

/// The name of the folder into which a submission is copied for a run.
pub const TOP_FOLDER: &str = "submission";

/// A file of source code.
#[derive(Clone)]
pub struct Source {
    /// Its path in the submission.
    pub path: String,
    pub code: Arc<str>,
    pub is_teachers: bool,
}

/// One of the files of a program.
#[derive(Clone)]
pub struct Part {
    pub source: Source,
    /// The path under which the program looks for it. A copy has another path of its own.
    pub wanted_at: String,
    /// Whether it is one of several different files that could take this place.
    pub has_rivals: bool,
}

/// Something that can be tried.
pub struct Program {
    pub language: &'static dyn Language,
    /// The file that it starts in, and then the files that it uses.
    pub parts: Vec<Part>,
    /// The folder that it runs in, from the top of the submission.
    pub folder: String,
    /// What tells the language to start it. This is empty for code that can only be compiled.
    pub arguments: Vec<String>,
}

/// An error that a program reported with a stack trace.
pub struct Crash {
    /// The byte of the output at which the report begins.
    pub start: usize,
    /// The error and its place, on one line.
    pub error: String,
    /// Whether it is surely a mistake in the game, and would happen on the student's computer too.
    pub is_games_own: bool,
}

/// How to find, compile and start the programs in one language.
pub trait Language: Sync {
    /// The extension of its files.
    fn extension(&self) -> &'static str;

    /// What the teacher must have installed.
    fn requirement(&self) -> &'static str;

    /// Whether this computer has that.
    fn is_installed(&self) -> bool;

    /// The folders that a file shows to hold installed libraries, and none of the student's work.
    fn library_folders(&self, _path: &str) -> Vec<String> {
        Vec::new()
    }

    /// Whether some code declares that it is a program.
    fn has_main(&self, code: &str) -> bool;

    /// A student's files as they are to be run, with the teacher's among them.
    fn arrange(&self, students: Vec<Source>, teachers: &[Source]) -> Vec<Source>;

    /// The programs among some arranged files: those that start in a file of the teacher's, or else
    /// the student's own. It stops looking once it has more than the limit.
    fn programs(&self, sources: &[Source], of_teacher: bool) -> Vec<Program>;

    /// Compiles a program into a folder. If that fails, it returns the compiler's process and its
    /// first errors. Both name the files as the student did.
    fn compile(&self, _program: &Program, _build: &Path) -> io::Result<Option<(Process, String)>> {
        Ok(None)
    }

    /// The command that runs a program that was compiled into `build`. It may write to `home`.
    fn command(&self, program: &Program, build: &Path, home: &Path) -> io::Result<Command>;

    /// The last crash in a program's output.
    fn crash(&self, program: &Program, output: &str) -> Option<Crash>;
}

impl Program {
    /// The file that it starts in.
    pub fn main(&self) -> &Source {
        &self.parts[0].source
    }

    /// That file's path, and the path of each copy that was chosen for it.
    pub fn name(&self) -> String {
        let chosen = self.parts.iter().filter(|part| part.has_rivals);
        let chosen = Vec::from_iter(chosen.map(|part| part.source.path.as_str()));
        match chosen.is_empty() {
            true => self.main().path.clone(),
            false => format!("{} with {}", self.main().path, chosen.join(" and ")),
        }
    }
}
