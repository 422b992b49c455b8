//! Finding Java and Python on the teacher's computer.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The names under which Python is started.
const PYTHONS: [&str; 3] = ["python3", "python", "py"];

/// The variables that a program keeps. Windows cannot start one without `SYSTEMROOT`.
const KEPT_VARIABLES: [&str; 2] = ["PATH", "SYSTEMROOT"];

/// The variables that name a folder in which a program may write.
const FOLDER_VARIABLES: [&str; 5] = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"];

/// The real programs, and not a version manager's scripts, which need the teacher's environment.
/// A path is empty if the class does not need that language.
#[derive(Default)]
pub struct Tools {
    pub java: PathBuf,
    pub javac: PathBuf,
    pub python: PathBuf,
}

impl Tools {
    /// Finds the languages that a class needs, or says in one message which are missing.
    pub fn find(needs_java: bool, needs_python: bool) -> Result<Self, String> {
        let mut tools = Self::default();
        let mut missing = Vec::new();
        match needs_java.then(java_home) {
            Some(Some(home)) => {
                tools.java = home.join("bin").join("java");
                tools.javac = home.join("bin").join("javac");
            }
            Some(None) => missing.push("javac, which comes with a Java Development Kit"),
            None => {}
        }
        match needs_python.then(python) {
            Some(Some(python)) => tools.python = python,
            Some(None) => missing.push("Python 3"),
            None => {}
        }
        match missing.is_empty() {
            true => Ok(tools),
            false => Err(format!(
                "Nothing was run. These programs need {}. Install what is missing, and open a new terminal.",
                missing.join(", and ")
            )),
        }
    }
}

/// All that a command prints, if it starts and succeeds.
fn printed(program: &str, arguments: &[&str]) -> Option<String> {
    let mut command = Command::new(program);
    let result = command.args(arguments).stdin(Stdio::null()).output().ok()?;
    let output = [result.stdout, result.stderr].concat();
    result
        .status
        .success()
        .then(|| String::from_utf8_lossy(&output).into_owned())
}

/// The folder of the JDK that `javac` belongs to.
fn java_home() -> Option<PathBuf> {
    let settings = printed("javac", &["-J-XshowSettings:properties", "-version"])?;
    let home = Path::new(
        settings
            .lines()
            .find_map(|it| it.trim().strip_prefix("java.home = "))?,
    );
    // Up to Java 8, it names a folder inside the JDK.
    Some(
        if home.ends_with("jre") {
            home.parent()?
        } else {
            home
        }
        .into(),
    )
}

/// The interpreter of Python 3.
fn python() -> Option<PathBuf> {
    let arguments = [
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.executable)",
    ];
    let output = PYTHONS.iter().find_map(|name| printed(name, &arguments))?;
    Some(output.lines().next()?.into())
}

/// A command with none of the teacher's environment but what a language needs.
pub fn command(program: &Path, scratch: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .env_clear()
        .env("LANG", "C.UTF-8")
        .stdin(Stdio::null());
    for name in KEPT_VARIABLES {
        command.envs(std::env::var_os(name).map(|value| (name, value)));
    }
    command.envs(FOLDER_VARIABLES.map(|name| (name, scratch)));
    command
}
