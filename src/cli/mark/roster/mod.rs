//! Whose file is which. Every file is in one student's work, or is listed as nobody's.

mod ambiguity;
mod layout;
mod names;
mod student;

use super::download::Entry;
use super::paths::{is_archive, listed, top_of};
use super::unpack::HandedIn;
pub use ambiguity::projects_of;
use ambiguity::{PROJECT_FOLDERS, check_canvas_names, check_sections};
use layout::{Layout, Owned, is_code, only_folder};
use names::METADATA_FILE;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
pub use student::Student;

const EXPECTED: &str = "Expected a zip or a folder that has a download from Canvas, Moodle, Blackboard or Gradescope, or a folder for each student. For one student's work, add --single.";

/// What a download holds.
pub struct Roster<'a> {
    /// Its layout, in words.
    pub layout: &'static str,
    pub students: Vec<Student<'a>>,
    /// The files that belong to none of them.
    pub nobodys: Vec<&'a str>,
}

/// A student's files, by the time at which they were handed in.
type Attempts<'a> = BTreeMap<&'a str, Vec<HandedIn<'a>>>;

fn paths_of<'a>(files: &[HandedIn<'a>]) -> impl Iterator<Item = &'a str> {
    files.iter().map(|&(path, _)| path)
}

/// A whole download as the work of one student. Their files lose what Canvas put before the names.
pub fn single(entries: &[Entry], name: String) -> Roster<'_> {
    let is_canvas = Layout::of(entries.iter().map(|it| &*it.path)) == Layout::Canvas;
    let files = entries.iter().map(|entry| {
        let owned = Layout::Canvas
            .owner(&entry.path)
            .filter(|it| is_canvas && !it.file.is_empty());
        (owned.map_or(&*entry.path, |it| it.file), entry)
    });
    let mut student = Student {
        name,
        files: files.collect(),
        ..Student::default()
    };
    student.look_inside();
    Roster {
        layout: "one student's work",
        students: vec![student],
        nobodys: Vec::new(),
    }
}

/// Sorts a download by student, or says why that cannot be done safely.
pub fn class(entries: &[Entry]) -> Result<Roster<'_>, String> {
    let (layout, mut files, mut nobodys) = inside_outer_folders(entries);
    let metadata = files
        .iter()
        .position(|&(path, _)| layout == Layout::Gradescope && path == METADATA_FILE);
    let metadata = metadata.map(|at| files.remove(at).1);
    if layout == Layout::Canvas {
        check_canvas_names(paths_of(&files))?;
    }
    let mut students = sorted(layout, &files, &mut nobodys)?;
    // `src` is surely part of a project. A student can be called Bin, so the other names must be many.
    let names = students.iter().map(|student| student.name.as_str());
    let parts = Vec::from_iter(names.filter(|name| PROJECT_FOLDERS.contains(name)));
    if layout == Layout::Folders && (parts.contains(&"src") || 2 * parts.len() > students.len()) {
        let parts = listed(parts);
        return Err(format!(
            "This download has folders of one project: {parts}. If one is a student's, rename it. {EXPECTED}"
        ));
    } else if students.is_empty() || (layout == Layout::Folders && students.len() == 1) {
        return Err(format!(
            "This download does not look like a class. {EXPECTED}"
        ));
    }
    students.par_iter_mut().for_each(Student::look_inside);
    check_sections(&students)?;
    if layout == Layout::Blackboard {
        names::remove_assignment_title(&mut students);
    } else if let Some(metadata) = metadata {
        names::add_submitters(&mut students, metadata).map_err(|error| {
            format!(
                "Cannot read {:?}: {error}. Remove it to mark by submission number.",
                metadata.path
            )
        })?;
    }
    nobodys.retain(|entry| !entry.is_folder());
    Ok(Roster {
        layout: layout.description(),
        students,
        nobodys: nobodys.into_iter().map(|it| &*it.path).collect(),
    })
}

/// The layout and the files inside any folders that hold the whole class, and the files outside.
fn inside_outer_folders(entries: &[Entry]) -> (Layout, Vec<HandedIn<'_>>, Vec<&Entry>) {
    let mut files = Vec::from_iter(entries.iter().map(|it| (&*it.path, it)));
    let mut outside = Vec::new();
    loop {
        let layout = Layout::of(paths_of(&files));
        let Some(folder) = only_folder(paths_of(&files)).filter(|_| layout == Layout::Folders)
        else {
            return (layout, files, outside);
        };
        files.retain_mut(|(path, entry)| {
            *path = path.strip_prefix(folder).unwrap_or("");
            outside.extend(path.is_empty().then_some(*entry));
            !path.is_empty()
        });
    }
}

/// The files and folders at the top that are a student's by their own name. Beside a site's files,
/// those are folders and archives that have code, as when a teacher adds late work.
fn tops_of_students<'a>(
    layout: Layout,
    files: &[HandedIn<'a>],
) -> Result<BTreeSet<&'a str>, String> {
    let is_container = |top: &&str| top.ends_with('/') || is_archive(top);
    let tops = BTreeSet::from_iter(paths_of(files).map(top_of));
    if layout != Layout::Folders {
        let with_code = paths_of(files).filter(|it| is_code(it)).map(top_of);
        return Ok(with_code.filter(is_container).collect());
    }
    // Among archives, a loose program is from a student who did not pack theirs.
    let tops = BTreeSet::from_iter(
        tops.into_iter()
            .filter(|it| is_container(it) || is_code(it)),
    );
    let has_file_for_each = 2 * tops.iter().filter(|it| is_archive(it)).count() > tops.len();
    match tops
        .iter()
        .find(|it| !is_container(it) && !has_file_for_each)
    {
        Some(loose) => Err(format!(
            "It is not clear whose file {loose:?} is. If it is a student's, put it in a folder with their name. If it is yours, give it with --with, or move it. {EXPECTED}"
        )),
        None => Ok(tops),
    }
}

/// Sorts some files by student, and adds the others to those that are nobody's.
fn sorted<'a>(
    layout: Layout,
    files: &[HandedIn<'a>],
    nobodys: &mut Vec<&'a Entry>,
) -> Result<Vec<Student<'a>>, String> {
    let tops = tops_of_students(layout, files)?;
    let mut by_student = BTreeMap::<_, Attempts>::new();
    for &(path, entry) in files {
        let by_site = layout.owner(path).filter(|_| layout != Layout::Folders);
        let by_folder = || {
            Layout::Folders
                .owner(path)
                .filter(|_| tops.contains(top_of(path)))
        };
        let Some(Owned {
            name,
            id,
            attempt,
            file,
        }) = by_site.or_else(by_folder)
        else {
            nobodys.push(entry);
            continue;
        };
        let attempts = by_student.entry((name, id, by_site.is_none())).or_default();
        attempts
            .entry(attempt)
            .or_default()
            .extend((!file.is_empty()).then_some((file, entry)));
    }
    let names = Vec::from_iter(by_student.keys().map(|&(name, ..)| name));
    let shared_names =
        BTreeSet::from_iter(names.windows(2).filter(|it| it[0] == it[1]).map(|it| it[0]));
    let student =
        |((name, id, is_named_by_folder), mut attempts): ((&str, &str, _), Attempts<'a>)| Student {
            name: match shared_names.contains(name) && !id.is_empty() {
                true => format!("{name} ({id})"),
                false => name.into(),
            },
            files: attempts.pop_last().unwrap_or_default().1,
            contents: Vec::new(),
            is_named_by_folder,
            earlier_attempts: attempts.len(),
        };
    Ok(by_student.into_iter().map(student).collect())
}
