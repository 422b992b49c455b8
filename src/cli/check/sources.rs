//! Finding and reading the outputs to check.

use crate::verdicts::tell;
use bulgarian_solitaire::internal::MAX_OUTPUT_BYTES;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// Enough to pass the checker's limit even in UTF-16, so that it can tell that there is more.
const MAX_FILE_BYTES: u64 = 2 * MAX_OUTPUT_BYTES as u64 + 4;

/// A file as it is, or all that are in a folder and its subfolders, by name. What a folder holds
/// and is not checked is reported on standard error.
pub fn files_at(path: &PathBuf) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.clone()];
    }
    let is_checked = |entry: &DirEntry| {
        let reason = reason_to_skip(entry);
        reason.inspect(|reason| tell(&format!("Skipped {:?}: {reason}.", entry.path())));
        reason.is_none()
    };
    let entries = WalkDir::new(path)
        .min_depth(1)
        .sort_by_file_name()
        .into_iter();
    let file_of = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
        // A folder that cannot be listed cannot be read either, and gets that verdict.
        Err(error) => error.path().map(PathBuf::from),
    };
    entries
        .filter_entry(is_checked)
        .filter_map(file_of)
        .collect()
}

/// Why something in a folder is not checked, if it is not.
fn reason_to_skip(entry: &DirEntry) -> Option<&'static str> {
    let path = entry.path();
    if entry.file_name().as_encoded_bytes().starts_with(b".") {
        Some("it is hidden")
    } else if entry.path_is_symlink() && path.is_dir() {
        Some("it is a link to a folder")
    } else {
        // Opening a pipe that nothing writes to would wait for ever.
        (path.exists() && !path.is_dir() && !path.is_file()).then_some("it is not a regular file")
    }
}

/// Reads UTF-8, or UTF-16 with a byte order mark, to a little past the checker's limit.
pub fn read(path: &Path) -> Result<String, String> {
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| source.take(MAX_FILE_BYTES).read_to_end(&mut bytes);
    let result = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            tell("Paste the output, then press Ctrl+D (on Windows: Ctrl+Z, Enter).");
        }
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    result.map_err(|error| format!("Cannot read {path:?}: {error}"))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
