//! One student in a download.

use crate::mark::limits::PROGRAMS;
use crate::mark::paths::has_extension;
use crate::mark::unpack::{HandedIn, library_folders, library_of};

/// One student's work.
#[derive(Default)]
pub struct Student<'a> {
    pub name: String,
    pub files: Vec<HandedIn<'a>>,
    /// The paths of the files, and of those in the zips among them.
    pub contents: Vec<String>,
    /// Whether only the name of a folder or a file says that this is one student, and no site does.
    pub is_named_by_folder: bool,
    /// How many attempts came before this one. They are not marked.
    pub earlier_attempts: usize,
}

impl Student<'_> {
    /// Lists the contents, without installed libraries. A zip that cannot be listed is given by its name.
    pub fn look_inside(&mut self) {
        let mut zips = 0;
        for &(path, entry) in self.files.iter().filter(|(_, entry)| !entry.is_folder()) {
            let is_zip = has_extension(path, "zip") && zips < PROGRAMS;
            zips += usize::from(is_zip);
            match is_zip.then(|| entry.paths_in_zip()) {
                Some(Ok(inner)) => self
                    .contents
                    .extend(inner.iter().map(|inner| format!("{path}/{inner}"))),
                _ => self.contents.push(path.into()),
            }
        }
        let libraries = library_folders(self.contents.iter().map(String::as_str));
        self.contents
            .retain(|path| library_of(path, &libraries).is_none());
    }
}
