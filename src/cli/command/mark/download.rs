//! The files in a zip or a folder.

use super::report::CSV_FILE;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use walkdir::{DirEntry, WalkDir};
use zip::ZipArchive;

/// Files and folders that tools make, and that hold none of a student's work. So do hidden ones.
const NOT_WORK: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "site-packages",
    "node_modules",
    "Thumbs.db",
    "desktop.ini",
];

/// A zip, a folder or a single file. It is only read.
pub struct Download {
    pub entries: Vec<Entry>,
    archive: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

/// A file or a folder in a download.
pub struct Entry {
    /// Its relative path, with `/` between its parts, and at the end of a folder's.
    pub path: String,
    pub source: Source,
}

/// Where an entry's content is.
pub enum Source {
    File(PathBuf),
    IndexInZip(usize),
}

/// Whether a path has an extension, in either case.
pub fn has_extension(path: impl AsRef<Path>, extension: &str) -> bool {
    (path.as_ref().extension()).is_some_and(|it| it.eq_ignore_ascii_case(extension))
}

/// Whether a file or folder is left out. That includes `..`, so no path leads out of its folder.
fn is_left_out(name: &str) -> bool {
    name.starts_with('.') || NOT_WORK.contains(&name)
}

/// A path up to its first part that is left out. What remains of such a path is a folder's.
pub fn cleaned(path: &str) -> String {
    let mut kept = String::new();
    for part in path.replace('\\', "/").split_inclusive('/') {
        match part.trim_end_matches('/') {
            "" | "." => {}
            name if is_left_out(name) => break,
            _ => kept += part,
        }
    }
    kept
}

impl Download {
    /// Lists what a zip or a folder holds. Any other file holds only itself.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut download = match path.metadata()?.is_file() && has_extension(path, "zip") {
            true => Self::of_zip(path)?,
            false => Self::of_folder(path)?,
        };
        download.entries.retain(|entry| !entry.path.is_empty());
        Ok(download)
    }

    fn of_zip(path: &Path) -> io::Result<Self> {
        let mut archive = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index)?;
            // A Mac writes names in UTF-8 without marking them as such.
            let name = match str::from_utf8(file.name_raw()) {
                Ok(name) => name.to_owned(),
                Err(_) => file.name()?.to_string(),
            };
            if !name.starts_with(['/', '\\']) {
                let path = cleaned(&name);
                let source = Source::IndexInZip(index);
                entries.push(Entry { path, source });
            }
        }
        let archive = Some(Mutex::new(archive));
        Ok(Self { entries, archive })
    }

    fn of_folder(folder: &Path) -> io::Result<Self> {
        let is_work = |entry: &DirEntry| {
            let holds_marks = entry.path().join(CSV_FILE).is_file();
            entry.depth() == 0
                || !(is_left_out(&entry.file_name().to_string_lossy()) || holds_marks)
        };
        let base = if folder.is_dir() {
            Some(folder)
        } else {
            folder.parent()
        };
        let mut entries = Vec::new();
        for entry in WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_work)
        {
            let entry = entry?;
            let relative = entry
                .path()
                .strip_prefix(base.unwrap_or(folder))
                .map_err(io::Error::other)?;
            // Links are not followed, so a link to a folder is an empty folder.
            let end = match entry.file_type().is_file() {
                true => "",
                false if entry.path().is_dir() => "/",
                false => continue,
            };
            let path = cleaned(&format!("{}{end}", relative.to_string_lossy()));
            let source = Source::File(entry.into_path());
            entries.push(Entry { path, source });
        }
        let archive = None;
        Ok(Self { entries, archive })
    }

    /// Copies an entry's content, but no more than some bytes, and returns how many it copied.
    pub fn copy(&self, entry: &Entry, to: &mut impl Write, most_bytes: u64) -> io::Result<u64> {
        match (&entry.source, &self.archive) {
            (Source::File(path), _) => io::copy(&mut File::open(path)?.take(most_bytes), to),
            (Source::IndexInZip(index), Some(archive)) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut archive.by_index(*index)?.take(most_bytes), to)
            }
            (Source::IndexInZip(_), None) => unreachable!("only a zip has such entries"),
        }
    }
}
