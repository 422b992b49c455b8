//! Making a temporary copy of one student's files.

use super::download::{Download, Entry, cleaned, has_extension};
use super::limits::{NESTED_ZIPS, UNPACKED_FILES, UNPACKED_MEGABYTES};
use super::process::stop_if_interrupted;
use super::sites::Student;
use regex_lite::Regex;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// What a site or a browser adds to a name that is taken: `-1`, ` (1)`, or Canvas's random id.
const ADDED_TO_NAME: &str =
    r"^([^/]+?)(?:-\d+| ?\(\d+\)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.\w+)$";

/// A student's files in a temporary folder, which is deleted when this is dropped.
pub struct Submission {
    /// It holds `folder`, and whatever else is made to run the programs.
    pub scratch: TempDir,
    pub folder: PathBuf,
    pub files: Vec<PathBuf>,
    bytes: u64,
}

impl Submission {
    /// Copies a student's files, and unpacks their zips.
    pub fn unpack(download: &Download, student: &Student) -> io::Result<Self> {
        let scratch = TempDir::with_prefix("bulgarian-solitaire-")?;
        let folder = scratch.path().join("submission");
        let mut submission = Self {
            scratch,
            folder: folder.clone(),
            files: Vec::new(),
            bytes: 0,
        };
        let paths = Vec::from_iter(student.files.iter().map(|&(path, _)| path));
        for (path, (_, entry)) in with_names_restored(&paths).iter().zip(&student.files) {
            submission.add(download, entry, &folder, path, 0)?;
        }
        submission.files.sort();
        submission.files.dedup();
        Ok(submission)
    }

    /// The path of one of its files, as the student would write it.
    pub fn name_of(&self, file: &Path) -> String {
        let parts = file.strip_prefix(&self.folder).unwrap_or(file).iter();
        Vec::from_iter(parts.map(|it| it.to_string_lossy())).join("/")
    }

    /// Copies an entry to a path in some folder. It came out of `depth` zips of the student's.
    fn add(
        &mut self,
        download: &Download,
        entry: &Entry,
        folder: &Path,
        path: &str,
        depth: usize,
    ) -> io::Result<()> {
        stop_if_interrupted()?;
        // Windows forbids these characters, and reads `C:` as another drive.
        let path =
            cleaned(path).replace(|it: char| it.is_control() || r#":*?"<>|"#.contains(it), "_");
        if path.is_empty() || path.ends_with('/') {
            return Ok(());
        }
        let file = folder.join(path);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        let most_bytes = UNPACKED_MEGABYTES * 1_000_000;
        self.bytes += download.copy(
            entry,
            &mut File::create(&file)?,
            most_bytes + 1 - self.bytes,
        )?;
        self.files.push(file.clone());
        if self.bytes > most_bytes || self.files.len() > UNPACKED_FILES {
            return Err(io::Error::other(format!(
                "it is past the limit of {UNPACKED_MEGABYTES} MB or {UNPACKED_FILES} files"
            )));
        }
        if !has_extension(&file, "zip") {
            return Ok(());
        }
        if depth == NESTED_ZIPS {
            return Err(io::Error::other(format!(
                "its zips are nested past the limit of {NESTED_ZIPS}"
            )));
        }
        let zip = Download::open(&file)?;
        for entry in &zip.entries {
            self.add(
                &zip,
                entry,
                &file.with_extension(""),
                &entry.path,
                depth + 1,
            )?;
        }
        Ok(())
    }
}

/// Some paths without what a site added to them, unless two would then be the same.
fn with_names_restored(paths: &[&str]) -> Vec<String> {
    let pattern = Regex::new(ADDED_TO_NAME).expect("the pattern is valid");
    let restored = Vec::from_iter(paths.iter().map(|path| pattern.replace(path, "$1$2")));
    let is_unique = |name: &str| restored.iter().filter(|it| *it == name).count() == 1;
    let chosen = |(&path, name): (&&str, &str)| {
        if name != path && is_unique(name) {
            name.into()
        } else {
            path.into()
        }
    };
    paths
        .iter()
        .zip(restored.iter().map(AsRef::as_ref))
        .map(chosen)
        .collect()
}
