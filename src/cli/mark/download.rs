//! The files in a zip or a folder. They are only read.

use super::limits::{MEGABYTE, UNPACKED_FILES, UNPACKED_MEGABYTES};
use super::paths::has_extension;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};
use zip::read::{Config, OwnedZipFileEntry, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

/// Files and folders that systems make, and that hold none of a student's work.
const SYSTEM_FILES: [&str; 4] = ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"];

/// A file or a folder in a download.
pub struct Entry {
    /// Its relative path, with `/` between its parts, and at the end of a folder's.
    pub path: String,
    source: Source,
}

/// Where an entry's content is.
enum Source {
    File(PathBuf),
    InZip(Arc<Path>, Box<OwnedZipFileEntry>),
    /// It cannot be read, for this reason.
    Unreadable(String),
}

/// Whether a file or folder is hidden, or a system's. Students do save their work in PyCharm's
/// `.venv`, and in Moodle someone with one name may have `.` as the other.
fn is_left_out(name: &str) -> bool {
    let is_hidden = name.starts_with('.') && !name.starts_with(". ") && name != ".venv";
    is_hidden || SYSTEM_FILES.contains(&name)
}

/// A path that cannot lead out of its folder. If a part of it is left out, the folder of that part
/// remains, so that its owner still gets a row.
fn cleaned(path: &str) -> String {
    let mut kept = String::new();
    for part in path.replace('\\', "/").split_inclusive('/') {
        match part.trim_end_matches('/') {
            "" | "." | ".." => {}
            name if is_left_out(name) => break,
            _ => kept += part,
        }
    }
    kept
}

/// Lists what a zip or a folder holds, but for the teacher's own files. Any other file holds itself.
pub fn list(path: &Path, is_teachers: impl Fn(&Path) -> bool) -> io::Result<Vec<Entry>> {
    let is_folder = path.metadata()?.is_dir();
    if !is_folder && has_extension(&path.to_string_lossy(), "zip") {
        return list_zip(path);
    }
    let base = path.parent().filter(|_| !is_folder).unwrap_or(path);
    let is_work = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !(is_left_out(&name) || is_teachers(entry.path()))
    };
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = walk
        .filter_entry(is_work)
        .map(|found| entry_in(base, found));
    Ok(entries.filter(|entry| !entry.path.is_empty()).collect())
}

/// The entry for something that was found in a folder.
fn entry_in(base: &Path, found: walkdir::Result<DirEntry>) -> Entry {
    let (path, source) = match &found {
        Ok(it) if it.file_type().is_file() || it.file_type().is_dir() => {
            (it.path(), Source::File(it.path().into()))
        }
        Ok(it) => {
            let reason = "it is a link or a device, and not a regular file";
            (it.path(), Source::Unreadable(reason.into()))
        }
        Err(error) => {
            let reason = error.io_error().map(io::Error::to_string);
            let source = Source::Unreadable(reason.unwrap_or_default());
            (error.path().unwrap_or(base), source)
        }
    };
    let relative = path.strip_prefix(base).unwrap_or(path).to_string_lossy();
    let end = if path.is_dir() { "/" } else { "" };
    let path = cleaned(&format!("{relative}{end}"));
    Entry { path, source }
}

/// Lists what a zip holds. Two of its files may have the same path.
pub fn list_zip(path: &Path) -> io::Result<Vec<Entry>> {
    let zip = Arc::<Path>::from(path);
    let reader = BufReader::new(File::open(path)?);
    let mut archive = ZipIterable::try_new(reader, Config::default()).map_err(in_plain_words)?;
    let mut entries = Vec::new();
    for file in archive.files().map_err(in_plain_words)? {
        let file = file.map_err(in_plain_words)?;
        // A Mac writes names in UTF-8 without marking them as such.
        let path = match str::from_utf8(file.name_raw()) {
            Ok(name) => cleaned(name),
            Err(_) => cleaned(&file.name().map_err(in_plain_words)?),
        };
        let source = match file.encrypted() && !path.ends_with('/') {
            true => Source::Unreadable("it needs a password".into()),
            false => Source::InZip(zip.clone(), Box::new(file.into())),
        };
        entries.extend((!path.is_empty()).then_some(Entry { path, source }));
    }
    Ok(entries)
}

/// Says why a zip cannot be read.
fn in_plain_words(error: impl Into<ZipError>) -> io::Error {
    use ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
    match error.into() {
        ZipError::Io(it) if !matches!(it.kind(), InvalidData | InvalidInput | UnexpectedEof) => it,
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            io::Error::other("it is packed in a way that this command cannot read")
        }
        _ => io::Error::other("it is damaged, or is not really a zip"),
    }
}

impl Entry {
    /// Whether it is a folder that could be listed.
    pub fn is_folder(&self) -> bool {
        self.path.ends_with('/') && !matches!(self.source, Source::Unreadable(_))
    }

    /// The paths of the files in it, if it is a zip. None of them is unpacked.
    pub fn paths_in_zip(&self) -> io::Result<Vec<String>> {
        let mut zip = NamedTempFile::new()?;
        self.copy(&mut zip, UNPACKED_MEGABYTES * MEGABYTE)?;
        let files = list_zip(zip.path())?
            .into_iter()
            .filter(|entry| !entry.is_folder());
        Ok(files.take(UNPACKED_FILES).map(|entry| entry.path).collect())
    }

    /// Copies its content, but no more than some bytes, and returns how many it copied.
    pub fn copy(&self, to: &mut impl Write, most_bytes: u64) -> io::Result<u64> {
        match &self.source {
            Source::File(path) => io::copy(&mut File::open(path)?.take(most_bytes), to),
            Source::InZip(zip, file) => {
                let mut zip = File::open(zip)?;
                let file = OwnedZipFileEntry::as_ref(file);
                let content = file.with_reader(&mut zip, ZipReadOptions::new());
                let mut content = content.map_err(in_plain_words)?.take(most_bytes);
                io::copy(&mut content, to).map_err(in_plain_words)
            }
            Source::Unreadable(reason) => Err(io::Error::other(reason.clone())),
        }
    }
}
