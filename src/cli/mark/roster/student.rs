//! One student in a download.

use crate::mark::unpack::{HandedIn, Submission};

/// One student's work.
#[derive(Default)]
pub struct Student<'a> {
    pub name: String,
    pub files: Vec<HandedIn<'a>>,
    /// The paths of the files once they are unpacked.
    pub contents: Vec<String>,
    /// Whether only the name of a folder or a file says that this is one student, and no site does.
    pub is_named_by_folder: bool,
    /// How many attempts came before this one. They are not marked.
    pub earlier_attempts: usize,
}

impl Student<'_> {
    /// Finds the contents. A submission that cannot be unpacked has none, and its row will say why.
    pub fn look_inside(&mut self) {
        if let Ok(Submission {
            files, problems, ..
        }) = Submission::unpack(&self.files)
        {
            self.contents.extend(files);
            self.contents
                .extend(problems.into_iter().map(|(path, _)| path));
        }
    }
}
