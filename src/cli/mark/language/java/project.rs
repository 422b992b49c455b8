//! Which Java files belong together.

use super::outline::Outline;
use crate::mark::language::combinations::Need;
use crate::mark::language::interface::Source;
use crate::mark::paths::{folder_of, name_of};
use std::collections::{BTreeMap, BTreeSet};

/// The folders in which an IDE keeps a project's sources.
const SOURCE_FOLDERS: [&str; 4] = ["src/main/java/", "src/test/java/", "src/", "test/"];

/// A source file, and what it declares.
pub struct JavaFile<'a> {
    pub source: &'a Source,
    pub outline: Outline,
}

/// All the Java files of a submission.
pub struct Files<'a> {
    pub by_path: BTreeMap<&'a str, JavaFile<'a>>,
    /// The paths of the files that declare each top-level type.
    declaring: BTreeMap<String, Vec<&'a str>>,
    /// The roots under which some file has a `main`.
    roots_with_main: BTreeSet<&'a str>,
}

/// A folder without some last parts, if it ends in them.
fn without_ending<'a>(folder: &'a str, ending: &str) -> Option<&'a str> {
    (folder.strip_suffix(ending)).filter(|rest| rest.is_empty() || rest.ends_with('/'))
}

impl<'a> JavaFile<'a> {
    fn new(source: &'a Source) -> Self {
        let outline = Outline::of(&source.code);
        Self { source, outline }
    }

    /// The folder at which the packages begin. That is its own, if it is not in its package's.
    fn root(&self) -> &'a str {
        let folder = folder_of(&self.source.path);
        let packages = self.outline.package.replace('.', "/") + "/";
        without_ending(folder, &packages).unwrap_or(folder)
    }

    /// The folder in which an IDE runs it.
    pub fn project(&self) -> &'a str {
        let root = self.root();
        let mut projects = SOURCE_FOLDERS
            .iter()
            .filter_map(|it| without_ending(root, it));
        projects.next().unwrap_or(root)
    }
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        let by_path = BTreeMap::from_iter(sources.iter().map(|it| (&*it.path, JavaFile::new(it))));
        let mut declaring = BTreeMap::<_, Vec<_>>::new();
        for (&path, file) in &by_path {
            for name in &file.outline.top_types {
                declaring.entry(name.clone()).or_default().push(path);
            }
        }
        let with_main = by_path.values().filter(|it| !it.outline.mains.is_empty());
        Self {
            roots_with_main: with_main.map(JavaFile::root).collect(),
            by_path,
            declaring,
        }
    }

    /// The types that one file of the program in `main` uses.
    pub fn needs_of(&self, user: &Source, main: &Source) -> Vec<Need<'a>> {
        let user = &self.by_path[&*user.path];
        let mut by_type = BTreeMap::<_, Vec<_>>::new();
        for name in &user.outline.words {
            for path in self.declaring.get(name).into_iter().flatten() {
                let file = &self.by_path[path];
                let package = &file.outline.package;
                let is_imported = !package.is_empty() && user.source.code.contains(package);
                if *package == user.outline.package || is_imported {
                    by_type.entry((package, name)).or_default().push(file);
                }
            }
        }
        let need = |files: Vec<_>| Need {
            wanted_at: None,
            copies: self.copies_for(&self.by_path[&*main.path], files),
        };
        by_type.into_values().map(need).collect()
    }

    /// Of some files that declare one type, those that a program may mean. Files beside another
    /// `main` are that program's, unless this one has no other way to get the type.
    fn copies_for(&self, main: &JavaFile, files: Vec<&JavaFile<'a>>) -> Vec<&'a Source> {
        let is_own = |it: &&JavaFile| it.root() == main.root();
        if let Some(teachers) = files.iter().find(|it| it.source.is_teachers && is_own(it)) {
            return vec![teachers.source];
        }
        let is_near = |it: &&JavaFile| is_own(it) || !self.roots_with_main.contains(it.root());
        let (near, mut far): (Vec<_>, Vec<_>) = files.into_iter().partition(is_near);
        far.retain(|it| {
            it.project() == main.project() || it.outline.package != main.outline.package
        });
        let copies = if near.is_empty() { far } else { near };
        copies.into_iter().map(|it| it.source).collect()
    }
}

/// Puts a teacher's file among a student's, in place of any that declares the same class. A program
/// goes beside the classes that it uses, and a helper beside every class. It joins their package.
pub fn add(own: &Source, sources: &mut Vec<Source>) {
    let outline = Outline::of(&own.code);
    let files = Vec::from_iter(sources.iter().map(JavaFile::new));
    let is_used = |it: &&JavaFile| {
        it.outline
            .top_types
            .iter()
            .any(|it| outline.words.contains(it))
    };
    let students = || files.iter().filter(|it| !it.source.is_teachers);
    let mut neighbours = Vec::from_iter(students().filter(is_used));
    if neighbours.is_empty() || outline.mains.is_empty() {
        neighbours = students().collect();
    }
    let mut added = BTreeMap::new();
    for neighbour in neighbours {
        let package = &neighbour.outline.package;
        let code = match outline.package.is_empty() && !package.is_empty() {
            true => format!("package {package}; {}", own.code).into(),
            false => own.code.clone(),
        };
        let path = folder_of(&neighbour.source.path).to_owned() + name_of(&own.path);
        added.insert(path, code);
    }
    let has_same_class = |it: &JavaFile| {
        it.outline.public_type.is_some() && it.outline.public_type == outline.public_type
    };
    let is_kept = |it: &&JavaFile| !has_same_class(it) && !added.contains_key(&it.source.path);
    *sources = files
        .iter()
        .filter(is_kept)
        .map(|it| it.source.clone())
        .collect();
    let is_teachers = true;
    sources.extend(added.into_iter().map(|(path, code)| Source {
        path,
        code,
        is_teachers,
    }));
}
