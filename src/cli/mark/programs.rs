//! Finding the programs in a submission, once the teacher's files are in it.

use super::language::{LANGUAGES, Language, Program, Source, language_of};
use super::limits::{MEGABYTE, SOURCE_MEGABYTES};
use super::paths::{folder_of, has_extension, name_of, original_name};
use super::unpack::Submission;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use std::collections::BTreeMap;
use std::{fs, io};

/// A file that the teacher puts into every submission.
pub struct TeachersFile {
    pub name: String,
    pub content: Vec<u8>,
}

/// What a submission has to run.
#[derive(Default)]
pub struct Found {
    /// The programs that start in a file of the teacher's.
    pub teachers: Vec<Program>,
    /// The student's own programs.
    pub own: Vec<Program>,
    /// The student's source files.
    pub sources: Vec<Source>,
    /// The student's files that the teacher's took the place of, if they were different.
    pub replaced: Vec<String>,
}

impl TeachersFile {
    /// Whether it is data, and no source code.
    pub fn is_data(&self) -> bool {
        language_of(&self.name).is_none()
    }

    /// Whether it declares that it is a program.
    pub fn has_main(&self) -> bool {
        language_of(&self.name).is_some_and(|it| it.has_main(&decoded(&self.content)))
    }
}

/// Source code as text, in whichever encoding its editor saved it.
fn decoded(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector
        .guess(None, Utf8Detection::Allow)
        .decode(bytes)
        .0
        .into()
}

fn source(path: &str, content: &[u8], is_teachers: bool) -> Source {
    Source {
        path: path.into(),
        code: decoded(content).into(),
        is_teachers,
    }
}

/// A student's source files in one language. One that is too large becomes a problem instead.
fn read_sources(submission: &mut Submission, language: &dyn Language) -> io::Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in submission
        .files
        .iter()
        .filter(|it| has_extension(it, language.extension()))
    {
        let file = submission.place_of(path);
        if file.metadata()?.len() > SOURCE_MEGABYTES * MEGABYTE {
            let reason = format!("it is past the limit of {SOURCE_MEGABYTES} MB for source code");
            submission.problems.push((path.clone(), reason));
        } else {
            sources.push(source(path, &fs::read(file)?, false));
        }
    }
    Ok(sources)
}

/// Puts the teacher's files into a submission, and finds the programs.
pub fn find(submission: &mut Submission, teachers: &[TeachersFile]) -> io::Result<Found> {
    let mut found = Found::default();
    let mut all_sources = Vec::new();
    for language in LANGUAGES {
        let students = read_sources(submission, language)?;
        let own = teachers
            .iter()
            .filter(|it| has_extension(&it.name, language.extension()));
        let own = Vec::from_iter(own.map(|it| source(&it.name, &it.content, true)));
        let sources = language.arrange(students.clone(), &own);
        let kept = BTreeMap::from_iter(sources.iter().map(|it| (&it.path, it.is_teachers)));
        for student in students {
            if kept.get(&student.path) == Some(&false) {
                found.sources.push(student);
            } else if own
                .iter()
                .all(|it| !it.code.lines().eq(student.code.lines()))
            {
                found.replaced.push(student.path);
            }
        }
        for source in &sources {
            submission.write(&source.path, source.code.as_bytes())?;
        }
        found.teachers.extend(language.programs(&sources, true));
        found.own.extend(language.programs(&sources, false));
        all_sources.extend(sources);
    }
    restore_names(submission, &all_sources)?;
    found.replaced.extend(replace_data(submission, teachers)?);
    Ok(found)
}

/// Copies a file to the name that it had before a site added to it, where the code shows that: it
/// mentions `start.txt` and not `start-1.txt`, and no other file could be meant.
fn restore_names(submission: &mut Submission, sources: &[Source]) -> io::Result<()> {
    let mut by_original = BTreeMap::<_, Vec<_>>::new();
    for path in &submission.files {
        let original = folder_of(path).to_owned() + &original_name(path);
        by_original.entry(original).or_default().push(path.clone());
    }
    let is_mentioned = |path: &str| sources.iter().any(|it| it.code.contains(name_of(path)));
    for (original, paths) in by_original {
        if let [path] = &paths[..]
            && *path != original
            && is_mentioned(&original)
            && !is_mentioned(path)
        {
            submission.write(&original, &fs::read(submission.place_of(path))?)?;
        }
    }
    Ok(())
}

/// Puts the teacher's data in place of the student's files of those names, and returns the ones
/// that were different.
fn replace_data(submission: &Submission, teachers: &[TeachersFile]) -> io::Result<Vec<String>> {
    let mut replaced = Vec::new();
    for own in teachers.iter().filter(|it| it.is_data()) {
        for path in submission.files.iter().filter(|it| name_of(it) == own.name) {
            let file = submission.place_of(path);
            replaced.extend((fs::read(&file)? != own.content).then(|| path.clone()));
            fs::write(file, &own.content)?;
        }
    }
    Ok(replaced)
}
