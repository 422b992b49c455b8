//! Sorting a download's files by student, as each course site names them.

use super::download::{Download, Entry, has_extension};
use super::programs::is_source;
use regex_lite::Regex;
use std::collections::BTreeMap;

/// A way to name the files of a class.
#[derive(Clone, Copy, PartialEq)]
enum Site {
    Moodle,
    Blackboard,
    Gradescope,
    Canvas,
    /// A folder or a zip for each student.
    Folders,
}

/// The file in which Gradescope names the students.
const METADATA_FILE: &str = "submission_metadata.yml";

/// Folders with these names are parts of one project, and not students.
const PROJECT_FOLDERS: [&str; 9] = [
    "src", "test", "tests", "bin", "lib", "out", "build", "target", "docs",
];

/// Gradescope's list of students is read up to this size.
const METADATA_BYTES: u64 = 50_000_000;

const EXPECTED: &str = "Expected a download from Canvas, Moodle, Blackboard or Gradescope, or a folder for each student. For one student's work, add --single.";

/// One student's work.
pub struct Student<'a> {
    pub name: String,
    /// Each file, with the path that the student gave it.
    pub files: Vec<(&'a str, &'a Entry)>,
}

/// The students in a download, and the files that belong to none of them.
pub struct Class<'a> {
    pub students: Vec<Student<'a>>,
    pub skipped: Vec<&'a str>,
}

impl Site {
    /// The pattern of a path. A `name` and an `id` are one student. Only their last `attempt` counts.
    fn pattern(self) -> Regex {
        let pattern = match self {
            Self::Moodle => {
                r"(?<name>[^/]+)_(?<id>\d+)_assignsubmission_(?:file_?/?(?<file>.*)|.*)"
            }
            Self::Blackboard => {
                r"(?<name>[^/]+?)_[^_/]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)"
            }
            Self::Gradescope => r"submission_(?<name>\d+)/(?<file>.*)",
            Self::Canvas => {
                r"(?<name>[^/]+?)_(?:(?i:late)_)?(?<id>\d+)_(?:\d+_(?<file>[^/].*)|(?:text|link)\.html)"
            }
            Self::Folders => r"(?<name>[^/]+?)(?:/(?<file>.*)|(?i:\.zip))",
        };
        Regex::new(&format!("(?s)^{pattern}$")).expect("the patterns are valid")
    }

    /// The site that names most of some paths.
    fn of(paths: &[(&str, &Entry)]) -> Self {
        let has_loose_file = paths.iter().any(|(path, _)| !path.contains('/'));
        let names_most = |site: &Self| {
            let pattern = site.pattern();
            let named = paths.iter().filter(|(path, _)| pattern.is_match(path));
            // A folder's name such as `ann_2026_10_01` fits the pattern of Canvas, which has no folders.
            2 * named.count() >= paths.len() && (*site != Self::Canvas || has_loose_file)
        };
        let sites = [
            Self::Moodle,
            Self::Blackboard,
            Self::Gradescope,
            Self::Canvas,
        ];
        sites.into_iter().find(names_most).unwrap_or(Self::Folders)
    }
}

/// Whether a file is a program, or may hold one.
fn is_code(path: &str) -> bool {
    !path.ends_with('/') && (is_source(path.as_ref()) || has_extension(path, "zip"))
}

/// The one folder that holds all the code among some paths, if there is one and no other folder.
fn only_folder<'a>(paths: &[(&'a str, &Entry)]) -> Option<&'a str> {
    let top = |path: &'a str| path.split_inclusive('/').next().unwrap_or(path);
    let mut tops =
        (paths.iter().map(|(path, _)| top(path))).filter(|it| it.ends_with('/') || is_code(it));
    let first = tops.next()?;
    (first.ends_with('/') && tops.all(|it| it == first)).then_some(first)
}

/// A whole download as the work of one student.
pub fn single<'a>(download: &'a Download, name: String) -> Class<'a> {
    let files = download
        .entries
        .iter()
        .map(|it| (it.path.as_str(), it))
        .collect();
    Class {
        students: vec![Student { name, files }],
        skipped: Vec::new(),
    }
}

/// Sorts a download by student, or says what was expected instead.
pub fn class(download: &Download) -> Result<Class<'_>, String> {
    let mut paths = Vec::from_iter(download.entries.iter().map(|it| (it.path.as_str(), it)));
    let mut site = Site::of(&paths);
    while let Some(folder) = only_folder(&paths).filter(|_| site == Site::Folders) {
        paths.retain_mut(|(path, _)| {
            *path = path.strip_prefix(folder).unwrap_or("");
            !path.is_empty()
        });
        site = Site::of(&paths);
    }
    let mut class = sorted(site, &paths)?;
    let students = &mut class.students;
    let is_project = |it: &Student| PROJECT_FOLDERS.contains(&it.name.as_str());
    if students.is_empty()
        || (site == Site::Folders && (students.len() == 1 || students.iter().any(is_project)))
    {
        return Err(format!(
            "This download does not look like a class. {EXPECTED}"
        ));
    }
    match site {
        Site::Blackboard => remove_assignment_title(students),
        Site::Gradescope => {
            class.skipped.retain(|path| *path != METADATA_FILE);
            let metadata = paths.iter().find(|(path, _)| *path == METADATA_FILE);
            let mut text = Vec::new();
            if let Some((_, entry)) = metadata {
                download
                    .copy(entry, &mut text, METADATA_BYTES)
                    .map_err(|error| format!("Cannot read {:?}: {error}", entry.path))?;
            }
            add_submitters(students, &String::from_utf8_lossy(&text));
        }
        _ => {}
    }
    Ok(class)
}

/// Sorts some paths by the pattern of a site.
fn sorted<'a>(site: Site, paths: &[(&'a str, &'a Entry)]) -> Result<Class<'a>, String> {
    let pattern = site.pattern();
    let mut skipped = Vec::new();
    let mut attempts_by_student: BTreeMap<_, BTreeMap<_, Vec<_>>> = BTreeMap::new();
    for &(path, entry) in paths {
        let Some(parts) = pattern.captures(path) else {
            if is_code(path) {
                return Err(format!(
                    "It is not clear whose file {path:?} is. {EXPECTED}"
                ));
            }
            skipped.extend((!path.ends_with('/')).then_some(path));
            continue;
        };
        let part = |name| parts.name(name).map_or("", |it| it.as_str());
        let attempts = attempts_by_student
            .entry((part("name"), part("id")))
            .or_default();
        let is_own_zip = site == Site::Folders && parts.name("file").is_none();
        let file = if is_own_zip { path } else { part("file") };
        attempts
            .entry(part("attempt"))
            .or_default()
            .push((file, entry));
    }
    let names = Vec::from_iter(attempts_by_student.keys().map(|&(name, _)| name));
    let student = |((name, id), mut attempts): ((&str, &str), BTreeMap<_, _>)| Student {
        name: match names.iter().filter(|&&it| it == name).count() {
            1 => name.into(),
            _ => format!("{name} ({id})"),
        },
        files: attempts
            .pop_last()
            .map(|(_, files)| files)
            .unwrap_or_default(),
    };
    let students = attempts_by_student.into_iter().map(student).collect();
    Ok(Class { students, skipped })
}

/// Blackboard puts the assignment's title before each name. Either may have a `_` in it.
fn remove_assignment_title(students: &mut [Student]) {
    let first = students[0].name.clone();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    if let Some(title) = titles.find(|title| students.iter().all(|it| it.name.starts_with(title))) {
        students
            .iter_mut()
            .for_each(|it| it.name.replace_range(..title.len(), ""));
    }
}

/// Gradescope names each submission by a number, and lists who made it in a file of its own.
fn add_submitters(students: &mut [Student], metadata: &str) {
    let submitter =
        Regex::new(r#"(?m)^  - :name: ["']?(.+?)["']?\r?$"#).expect("the pattern is valid");
    let metadata = format!("\n{metadata}");
    let submissions = metadata
        .split("\nsubmission_")
        .filter_map(|it| it.split_once(':'));
    let submissions = BTreeMap::from_iter(submissions);
    for student in students {
        let facts = submissions.get(student.name.as_str()).unwrap_or(&"");
        let names = Vec::from_iter(submitter.captures_iter(facts).map(|it| it[1].to_owned()));
        if !names.is_empty() {
            student.name = format!("{} ({})", names.join(", "), student.name);
        }
    }
}
