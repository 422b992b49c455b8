//! How each course site names the files of a class.

use crate::mark::language::language_of;
use crate::mark::paths::{ARCHIVE, has_extension, is_archive, pattern, top_of};
use regex_lite::Regex;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// Files in these languages cannot be run, but they are someone's work.
const OTHER_CODE: [&str; 9] = ["c", "cc", "cpp", "cs", "js", "rs", "ipynb", "jar", "class"];

/// A way to name the files of a class.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Moodle,
    Blackboard,
    Gradescope,
    Canvas,
    /// A folder or an archive for each student.
    Folders,
}

/// What a path says of its owner. A `name` and an `id` are one student.
#[derive(Clone, Copy)]
pub struct Owned<'a> {
    pub name: &'a str,
    pub id: &'a str,
    /// When it was handed in, if the site keeps each attempt.
    pub attempt: &'a str,
    /// The path that the student gave it.
    pub file: &'a str,
}

/// The pattern of a path in each layout, in the order of [`Layout`].
static PATTERNS: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        // The group of students who are in no group has no id.
        r"(?<name>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_(?:file_?/?(?<file>.*)|.*)",
        r"(?<name>[^/]+?)_[^_/]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)",
        r"submission_(?<name>\d+)/(?<file>.*)",
        r"(?<name>[^/]+?)_(?:(?i:late)_)?(?<id>\d+)_(?:\d+_(?<file>[^/].*)|(?:text|link)\.html)",
        &format!(r"(?<name>[^/]+?)(?:/(?<file>.*)|{ARCHIVE}|\.\w+)"),
    ]
    .map(|it| pattern(&format!("(?s)^{it}$")))
});

/// Whether a file is a program, or may hold one.
pub fn is_code(path: &str) -> bool {
    language_of(path).is_some()
        || is_archive(path)
        || OTHER_CODE.iter().any(|it| has_extension(path, it))
}

impl Layout {
    /// The layout of the site that names most of the files and folders at the top of some paths.
    pub fn of<'a>(paths: impl Iterator<Item = &'a str>) -> Self {
        let one_for_each_top = BTreeMap::from_iter(paths.map(|path| (top_of(path), path)));
        let names_most = |site: &Self| {
            let named = one_for_each_top
                .values()
                .filter(|path| site.owner(path).is_some());
            let has_loose_file = named.clone().any(|path| !path.contains('/'));
            // A folder's name such as `ann_2026_10_01` fits the pattern of Canvas, which has no folders.
            2 * named.count() >= one_for_each_top.len().max(1)
                && (*site != Self::Canvas || has_loose_file)
        };
        let sites = [
            Self::Moodle,
            Self::Blackboard,
            Self::Gradescope,
            Self::Canvas,
        ];
        sites.into_iter().find(names_most).unwrap_or(Self::Folders)
    }

    /// Whose file a path is, if it is named in this layout.
    pub fn owner(self, path: &str) -> Option<Owned<'_>> {
        let parts = PATTERNS[self as usize].captures(path)?;
        let part = |name| parts.name(name).map_or("", |it| it.as_str());
        let is_own_file = self == Self::Folders && !path.contains('/');
        Some(Owned {
            name: part("name"),
            id: part("id"),
            attempt: part("attempt"),
            file: if is_own_file { path } else { part("file") },
        })
    }

    /// What the teacher is told that the download is.
    pub fn description(self) -> &'static str {
        match self {
            Self::Moodle => "a download from Moodle",
            Self::Blackboard => "a download from Blackboard",
            Self::Gradescope => "a download from Gradescope",
            Self::Canvas => "a download from Canvas",
            Self::Folders => "a folder or an archive for each student",
        }
    }
}

/// The one folder that holds all the code among some paths, if there is one and no other folder.
pub fn only_folder<'a>(paths: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut tops = paths
        .map(top_of)
        .filter(|it| it.ends_with('/') || is_code(it));
    let first = tops.next()?;
    (first.ends_with('/') && tops.all(|it| it == first)).then_some(first)
}
