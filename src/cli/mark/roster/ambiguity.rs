//! Names and folders that can be read in two ways, one of which puts two students in one row.
//!
//! Each `check` fails with the cause, and with what the teacher can do about it.

use super::layout::{Layout, Owned, is_code, only_folder};
use super::student::Student;
use crate::mark::paths::{is_archive, listed, original_name, pattern, top_of};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

/// Folders with these names are parts of one project, and not students.
pub const PROJECT_FOLDERS: [&str; 9] = [
    "src", "test", "tests", "bin", "lib", "out", "build", "target", "docs",
];

/// The name that Canvas gives to every student when marking is anonymous.
const ANONYMOUS: &str = "anon";

/// The usual names for a part of a class.
static SECTION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(?:(?:period|section|block|class)(?:[ _-]+\w{1,3}|\d+)|late|(?:mon|tues|wednes|thurs|fri)day)$",
    )
});

/// How many values each key has, among some pairs.
fn counts<K: Ord, V: Ord>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, usize> {
    let mut counts = BTreeMap::new();
    for (key, _) in BTreeSet::from_iter(pairs) {
        *counts.entry(key).or_default() += 1;
    }
    counts
}

/// Fails if names such as `lab_3_1001_ann.zip` fit Canvas only by chance. They would make every file
/// the work of a student called `lab`.
pub fn check_canvas_names<'a>(paths: impl Iterator<Item = &'a str>) -> Result<(), String> {
    let owned = |path| Some((path, Layout::Canvas.owner(path)?));
    let all = Vec::from_iter(paths.filter_map(owned));
    let code = Vec::from_iter(all.iter().filter(|(path, _)| is_code(top_of(path))));
    let files_of = counts(code.iter().map(|(path, it)| ((it.name, it.id), path)));
    let shares_row = |it: &Owned| files_of[&(it.name, it.id)] > 1;
    let Some(&&(_, first)) = code.iter().find(|(_, it)| shares_row(it)) else {
        return Ok(());
    };
    let has_one_name = first.name != ANONYMOUS && all.iter().all(|(_, it)| it.name == first.name);
    let has_shared_id = counts(all.iter().map(|(_, it)| (it.id, it.name)))
        .values()
        .any(|&names| names > 1);
    let archives_in_one_row = code
        .iter()
        .filter(|(path, it)| is_archive(path) && shares_row(it));
    let has_many_archives = 2 * archives_in_one_row.count() > code.len();
    // In a real class, many students give their file the same name.
    let owners_of = counts(
        code.iter()
            .map(|(_, it)| (original_name(it.file), (it.name, it.id))),
    );
    let has_common_file = owners_of.values().any(|&owners| owners > 1);
    if !has_one_name && (has_common_file || !(has_shared_id || has_many_archives)) {
        return Ok(());
    }
    let in_row = code
        .iter()
        .filter(|(_, it)| (it.name, it.id) == (first.name, first.id));
    let Owned { name, id, .. } = first;
    Err(format!(
        "It is not clear whose work {} is. In a download from Canvas, all of that is from one student, {name:?}. If it is from several, take \"{name}_{id}_\" off the names, or give each student a folder. If it is from one, put it in a folder by itself, and mark that with --single.",
        listed(in_row.map(|(path, _)| path))
    ))
}

/// The paths of the code in a student's folder, from where it first divides.
fn code_in<'a>(student: &'a Student) -> Vec<&'a str> {
    let mut paths = Vec::from_iter(
        student
            .contents
            .iter()
            .map(String::as_str)
            .filter(|it| is_code(it)),
    );
    while let Some(folder) = only_folder(paths.iter().copied()).filter(|it| !is_project_folder(it))
    {
        paths = Vec::from_iter(paths.iter().map(|it| &it[folder.len()..]));
    }
    paths
}

fn is_project_folder(top: &str) -> bool {
    PROJECT_FOLDERS.contains(&top.trim_end_matches('/'))
}

/// The folders and archives in a student's folder, if it has several and no code beside them. They
/// may be one student's projects, or the students of a section.
pub fn projects_of<'a>(student: &'a Student) -> BTreeSet<&'a str> {
    let tops = BTreeSet::from_iter(code_in(student).into_iter().map(top_of));
    let is_project = |it: &&str| (it.ends_with('/') || is_archive(it)) && !is_project_folder(it);
    match student.is_named_by_folder && tops.iter().all(is_project) {
        true => tops,
        false => BTreeSet::new(),
    }
}

/// Whether a folder is surely a section: it holds a site's download, or it has a section's name.
fn is_section(student: &Student) -> bool {
    let paths = code_in(student);
    let layout = Layout::of(paths.iter().copied());
    let owners = BTreeSet::from_iter(
        paths
            .iter()
            .filter_map(|it| layout.owner(it))
            .map(|it| it.name),
    );
    let is_download = layout != Layout::Folders && owners.len() > 1;
    let may_hold_students = paths.len() > 1 || student.contents.iter().any(|it| it.contains('/'));
    student.is_named_by_folder
        && (is_download || (SECTION.is_match(&student.name) && may_hold_students))
}

/// The folders that look like sections, if about half of all do. One student's two projects do not
/// stop a class, and nor does a `part1` and a `part2` in every student's folder.
fn likely_sections<'a>(students: &'a [Student]) -> Vec<&'a Student<'a>> {
    let sections = Vec::from_iter(students.iter().filter(|it| projects_of(it).len() > 1));
    let names = BTreeSet::from_iter(sections.iter().flat_map(|it| projects_of(it)));
    let has_code_at_top = |it: &Student| {
        it.files
            .iter()
            .any(|(path, _)| is_code(path) && !is_archive(path) && !path.contains('/'))
    };
    let is_most = match students.iter().any(has_code_at_top) {
        true => 2 * sections.len() > students.len(),
        false => 2 * sections.len() >= students.len(),
    };
    if is_most && names.len() >= students.len() {
        sections
    } else {
        Vec::new()
    }
}

/// Fails if some folder or archive may hold a section of the class, and not one student's work.
pub fn check_sections(students: &[Student]) -> Result<(), String> {
    let sure = students.iter().find(|it| is_section(it));
    let Some(section) = sure.or_else(|| likely_sections(students).first().copied()) else {
        return Ok(());
    };
    let tops = BTreeSet::from_iter(code_in(section).into_iter().map(top_of));
    Err(format!(
        "{:?} may hold the work of several students: it has {}. If so, mark each section's folder or zip by itself, with its own --out. If it is one student's, move it out of the class, and mark it with --single.",
        section.name,
        listed(tops)
    ))
}
