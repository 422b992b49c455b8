//! Finding and starting Python programs.

use super::download::has_extension;
use super::programs::{Language, Program, TeachersFile, decoded, used_by};
use super::tools::{self, Tools};
use super::unpack::Submission;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

/// Whether some code matches a pattern.
fn has(code: &str, pattern: &str) -> bool {
    Regex::new(pattern)
        .expect("the patterns are valid")
        .is_match(code)
}

/// Whether some code does more than define things: it has a guard, a loop or a call at its top level.
pub fn has_main(code: &str) -> bool {
    has(code, r"(?m)^(if __name__|for |while |[\w.]+\()")
}

/// Whether a file holds unit tests or a package's set-up. A plain program may be named `test.py`.
fn is_test(file: &Path, code: &str) -> bool {
    let name = file
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let has_tests = has(code, r"(?m)^\s*((import|from) (unittest|pytest)|def test_)");
    (name.contains("test") && has_tests) || ["setup.py", "__init__.py"].contains(&name.as_str())
}

/// Every Python file but the tests, with the teacher's files beside them.
pub fn find(submission: &Submission, teachers: &[TeachersFile]) -> io::Result<Vec<Program>> {
    let mut students: Vec<PathBuf> = Vec::new();
    for file in submission.files.iter().filter(|it| has_extension(it, "py")) {
        let code = decoded(&fs::read(file)?);
        // A file that declares its encoding is read as it is.
        if !has(&code, r"\A(.*\n)?\s*#.*coding[:=]") {
            fs::write(file, &code)?;
        }
        students.extend((!is_test(file, &code)).then(|| file.clone()));
    }
    let mut files = students.clone();
    let mut mains = Vec::new();
    for own in teachers.iter().filter(|it| has_extension(&it.name, "py")) {
        let code = decoded(&own.content);
        let is_program = has_main(&code);
        for beside in used_by(&code, &students, PathBuf::as_path) {
            let file = beside.with_file_name(&own.name);
            fs::write(&file, &own.content)?;
            files.retain(|it| *it != file);
            if is_program {
                files.push(file.clone());
                mains.push(file);
            }
        }
    }
    let program = |file: PathBuf| Program {
        folder: file.parent().unwrap_or(&submission.folder).into(),
        language: Language::Python,
        is_teachers: mains.contains(&file),
        file,
    };
    Ok(files.into_iter().map(program).collect())
}

/// The command that runs a file, with its output unbuffered and in UTF-8.
pub fn command(tools: &Tools, scratch: &Path, file: &Path) -> Command {
    let mut command = tools::command(&tools.python, scratch);
    command.args(["-X", "utf8", "-u", "-B"]);
    // A file in a package is run as a module, so that its imports from that package work.
    let packages = file
        .ancestors()
        .skip(1)
        .take_while(|it| it.join("__init__.py").exists());
    if let Some(root) = packages.last().and_then(Path::parent) {
        let module = file.strip_prefix(root).unwrap_or(file).with_extension("");
        let name = Vec::from_iter(module.iter().map(|it| it.to_string_lossy())).join(".");
        command.env("PYTHONPATH", root).args(["-m", &name]);
    } else {
        command.arg(Path::new(".").join(file.file_name().unwrap_or_default()));
    }
    command
}
