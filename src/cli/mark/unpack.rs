//! Making a temporary copy of one student's files. No file replaces another.

use super::download::{Entry, list_zip};
use super::interrupt::stop_if_interrupted;
use super::language::LANGUAGES;
use super::limits::{MEGABYTE, NESTED_ZIPS, UNPACKED_FILES, UNPACKED_MEGABYTES};
use super::paths::{folder_of, has_extension, is_archive, name_of, pattern};
use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use tempfile::{NamedTempFile, TempDir};

/// An entry, with the path that the student gave it.
pub type HandedIn<'a> = (&'a str, &'a Entry);

/// A student's files in a temporary folder, which is deleted when this is dropped. A zip becomes a
/// folder with the zip's name.
pub struct Submission {
    folder: TempDir,
    pub files: BTreeSet<String>,
    /// The folders, since a program may save into an empty one.
    folders: BTreeSet<String>,
    /// The folders of installed libraries, which were left out.
    pub libraries: BTreeSet<String>,
    /// Each file that could not be unpacked, with the reason.
    pub problems: Vec<(String, String)>,
    bytes: u64,
    entries: usize,
    /// How many files were given a new name, because theirs was taken.
    renamed: usize,
}

/// A new temporary folder.
pub fn temporary_folder() -> io::Result<TempDir> {
    TempDir::with_prefix("bulgarian-solitaire-")
}

/// A path that this system can create.
fn allowed_here(path: &str) -> String {
    static DEVICE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?i)^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)"));
    // Windows forbids these characters, and reads `C:` as another drive.
    let path = path.replace(|it: char| it.is_control() || r#":*?"<>|"#.contains(it), "_");
    let on_windows = |name: &str| match name {
        _ if DEVICE.is_match(name) => format!("_{}", name.trim_end_matches([' ', '.'])),
        _ if name.ends_with([' ', '.']) => format!("{name}_"),
        _ => name.into(),
    };
    match cfg!(windows) {
        true => Vec::from_iter(path.split('/').map(on_windows)).join("/"),
        false => path,
    }
}

/// The folders among some paths that hold installed libraries.
pub fn library_folders<'a>(paths: impl Iterator<Item = &'a str>) -> BTreeSet<String> {
    let shown_by = |path| LANGUAGES.map(|language| language.library_folders(path));
    paths.flat_map(shown_by).flatten().collect()
}

/// The one of those that a path is in.
pub fn library_of<'a>(path: &'a str, libraries: &BTreeSet<String>) -> Option<&'a str> {
    let mut folders = path.match_indices('/').map(|(at, _)| &path[..=at]);
    folders.find(|folder| libraries.contains(*folder))
}

impl Submission {
    /// Copies a student's files, and unpacks their zips. It fails if they are past a limit.
    pub fn unpack(files: &[HandedIn]) -> io::Result<Self> {
        let mut submission = Self {
            folder: temporary_folder()?,
            files: BTreeSet::new(),
            folders: BTreeSet::new(),
            libraries: BTreeSet::new(),
            problems: Vec::new(),
            bytes: 0,
            entries: 0,
            renamed: 0,
        };
        submission.add_all(files, "", 0)?;
        Ok(submission)
    }

    /// Where one of its files is.
    pub fn place_of(&self, path: &str) -> PathBuf {
        self.folder.path().join(path)
    }

    /// Adds a file, or replaces one.
    pub fn write(&mut self, path: &str, content: &[u8]) -> io::Result<()> {
        self.add_folder(folder_of(path))?;
        self.files.insert(path.into());
        fs::write(self.place_of(path), content)
    }

    /// Copies all of it to a new folder.
    pub fn copy_to(&self, copy: &Path) -> io::Result<()> {
        for folder in &self.folders {
            fs::create_dir_all(copy.join(folder))?;
        }
        for file in &self.files {
            fs::copy(self.place_of(file), copy.join(file))?;
        }
        Ok(())
    }

    /// Copies some files into one of its folders. They came out of `depth` zips of the student's.
    fn add_all(&mut self, files: &[HandedIn], folder: &str, depth: usize) -> io::Result<()> {
        let libraries = library_folders(files.iter().map(|&(path, _)| path));
        for &(path, entry) in files {
            if let Some(library) = library_of(path, &libraries) {
                self.libraries.insert(format!("{folder}{library}"));
                continue;
            }
            let path = format!("{folder}{}", allowed_here(path));
            if let Err(error) = self.add(entry, &path, depth) {
                self.problems.push((path, error.to_string()));
            }
            self.check_limits()?;
        }
        Ok(())
    }

    /// Fails once the submission is too large, or the teacher stops the marking.
    fn check_limits(&self) -> io::Result<()> {
        stop_if_interrupted()?;
        if self.bytes > UNPACKED_MEGABYTES * MEGABYTE || self.entries > UNPACKED_FILES {
            return Err(io::Error::other(format!(
                "it is past the limit of {UNPACKED_MEGABYTES} MB or {UNPACKED_FILES} files"
            )));
        }
        Ok(())
    }

    /// Copies one entry, or unpacks it.
    fn add(&mut self, entry: &Entry, path: &str, depth: usize) -> io::Result<()> {
        self.entries += 1;
        self.add_folder(folder_of(path))?;
        if entry.is_folder() {
            return Ok(());
        }
        let is_zip = has_extension(path, "zip");
        if is_archive(path) && !is_zip {
            return Err(io::Error::other("it is an archive, but not a zip"));
        } else if is_zip && depth == NESTED_ZIPS {
            let reason = format!("it is nested past the limit of {NESTED_ZIPS} zips");
            return Err(io::Error::other(reason));
        }
        let mut content = NamedTempFile::new_in(&self.folder)?;
        self.copy(entry, content.as_file_mut())?;
        let path = self.free_path(path);
        if !is_zip {
            content.persist(self.place_of(&path))?;
            self.files.insert(path);
            return Ok(());
        }
        let entries = list_zip(content.path())?;
        let files = Vec::from_iter(entries.iter().map(|entry| (entry.path.as_str(), entry)));
        self.add_all(&files, &format!("{path}/"), depth + 1)
    }

    /// Copies an entry's content, up to just past the limit.
    fn copy(&mut self, entry: &Entry, to: &mut File) -> io::Result<()> {
        let copied = entry.copy(to, UNPACKED_MEGABYTES * MEGABYTE + 1 - self.bytes);
        self.bytes += to.metadata()?.len();
        copied.map(drop)
    }

    /// Makes sure that a folder exists.
    fn add_folder(&mut self, folder: &str) -> io::Result<()> {
        fs::create_dir_all(self.place_of(folder))?;
        self.folders.insert(folder.into());
        Ok(())
    }

    /// A path itself, or one such as `game (2).py` if that is taken.
    fn free_path(&mut self, path: &str) -> String {
        let name = name_of(path);
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let mut free = path.to_owned();
        while self.place_of(&free).exists() {
            self.renamed += 1;
            let number = self.renamed + 1;
            free = format!("{}{stem} ({number}){extension}", folder_of(path));
        }
        free
    }
}
