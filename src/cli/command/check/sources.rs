//! Finding and reading the outputs to check.

use bulgarian_solitaire::internal::MAX_OUTPUT_BYTES;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

/// The name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// A file as it is, or all that are in a folder and its subfolders, by name. Hidden files are left
/// out, and links to folders are not followed. What cannot be listed stays, to be reported.
pub fn files_at(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.into()];
    };
    let mut entries: Vec<_> = entries.flatten().collect();
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    let files_of = |entry: fs::DirEntry| match entry.file_type() {
        Ok(kind) if kind.is_dir() => files_at(&entry.path()),
        // Opening a pipe that nothing writes to would wait for ever.
        Ok(kind) if !kind.is_file() && entry.path().exists() && !entry.path().is_file() => {
            Vec::new()
        }
        _ => vec![entry.path()],
    };
    entries.into_iter().flat_map(files_of).collect()
}

/// Reads up to one byte past the limit, which shows whether there is more.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let mut take = |source: &mut dyn Read| {
        source
            .take(MAX_OUTPUT_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
    };
    let result = if path == Path::new(STANDARD_INPUT) {
        if io::stdin().is_terminal() {
            eprintln!("Paste the output, then press Ctrl+D (on Windows: Ctrl+Z, Enter).");
        }
        take(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| take(&mut file))
    };
    result.map_err(|error| format!("Cannot read {path:?}: {error}"))?;
    Ok(bytes)
}
