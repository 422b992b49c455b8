//! Relative paths as text, with `/` between their parts and at the end of a folder's.

use regex_lite::Regex;
use std::sync::LazyLock;

/// The extensions of archives, as a pattern. Of these, only a zip can be opened.
pub const ARCHIVE: &str = r"(?i:\.(?:zip|7z|rar|tgz|tar(?:\.\w+)?))";

/// What a site or a browser adds to a name that is taken: `-1`, ` (1)`, or Canvas's random id.
const ADDED_TO_NAME: &str =
    r"^(.+?)(?:-\d+| ?\(\d+\)|-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})+(\.\w+)$";

/// The most names that are listed in a sentence.
const LISTED_NAMES: usize = 5;

/// Compiles one of the patterns in this program.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are valid")
}

/// The last part of a path.
pub fn name_of(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder of a file. At the top, that is the empty path.
pub fn folder_of(path: &str) -> &str {
    &path[..path.len() - name_of(path).len()]
}

/// The name of a file without its extension.
pub fn stem_of(path: &str) -> &str {
    let name = name_of(path);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The first part of a path, with its `/` if it is a folder.
pub fn top_of(path: &str) -> &str {
    path.split_inclusive('/').next().unwrap_or(path)
}

/// Whether a file has an extension, in either case.
pub fn has_extension(path: &str, extension: &str) -> bool {
    (name_of(path).rsplit_once('.')).is_some_and(|(_, own)| own.eq_ignore_ascii_case(extension))
}

/// Whether a file is a zip, or an archive of another kind.
pub fn is_archive(path: &str) -> bool {
    static ENDING: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{ARCHIVE}$")));
    ENDING.is_match(name_of(path))
}

/// The name that a file had, if a site or a browser added to it: `game.py` for `game-1.py`.
pub fn original_name(path: &str) -> String {
    static ADDED: LazyLock<Regex> = LazyLock::new(|| pattern(ADDED_TO_NAME));
    ADDED.replace(name_of(path), "$1$2").into()
}

/// Writes some names as `a, b, c, d, e and 2 more`.
pub fn listed<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    let mut names = names.into_iter();
    let first = Vec::from_iter(names.by_ref().take(LISTED_NAMES));
    let first = Vec::from_iter(first.iter().map(T::as_ref)).join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}
