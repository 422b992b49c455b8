//! Finding the programs in a submission.

use super::download::has_extension;
use super::unpack::Submission;
use super::{java, python};
use encoding_rs::{UTF_8, WINDOWS_1252};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// A file that the teacher puts into every submission.
pub struct TeachersFile {
    pub name: String,
    pub content: Vec<u8>,
}

/// Something that can be run.
pub struct Program {
    /// The file that has its `main`.
    pub file: PathBuf,
    /// The folder that it runs in.
    pub folder: PathBuf,
    pub language: Language,
    pub is_teachers: bool,
}

/// A program's language, with what is needed to start it.
pub enum Language {
    Java(java::MainClass),
    Python,
}

/// Source code as text. What is not Unicode was saved by an editor on Windows.
pub fn decoded(bytes: &[u8]) -> String {
    let (text, _, has_errors) = UTF_8.decode(bytes);
    match has_errors {
        true => WINDOWS_1252.decode(bytes).0.into_owned(),
        false => text.into_owned(),
    }
}

/// Those of a student's files that a teacher's file is meant for: it names them, or else all.
pub fn used_by<'a, T>(code: &str, sources: &'a [T], file_of: fn(&T) -> &Path) -> Vec<&'a T> {
    let is_named = |it: &&T| {
        file_of(it)
            .file_stem()
            .is_some_and(|stem| code.contains(&*stem.to_string_lossy()))
    };
    let named = Vec::from_iter(sources.iter().filter(is_named));
    if named.is_empty() {
        sources.iter().collect()
    } else {
        named
    }
}

/// Puts the teacher's files into a submission, and returns the programs to try.
pub fn find(submission: &Submission, teachers: &[TeachersFile]) -> io::Result<Vec<Program>> {
    for file in &submission.files {
        if let Some(own) = teachers
            .iter()
            .find(|it| file.ends_with(&it.name) && !is_source(file))
        {
            fs::write(file, &own.content)?;
        }
    }
    let mut programs = java::find(submission, teachers)?;
    programs.extend(python::find(submission, teachers)?);
    if teachers.iter().any(has_main) {
        programs.retain(|program| program.is_teachers);
    }
    for program in &programs {
        for data in teachers.iter().filter(|it| !is_source(it.name.as_ref())) {
            fs::write(program.folder.join(&data.name), &data.content)?;
        }
    }
    Ok(programs)
}

/// Whether a file is in Java or Python.
pub fn is_source(file: &Path) -> bool {
    has_extension(file, "java") || has_extension(file, "py")
}

/// Whether a teacher's file is a program.
pub fn has_main(file: &TeachersFile) -> bool {
    let code = decoded(&file.content);
    (has_extension(&file.name, "java") && java::has_main(&code))
        || (has_extension(&file.name, "py") && python::has_main(&code))
}
