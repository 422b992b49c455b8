//! The languages that students write in. To add one, implement [`Language`], and list it here.

mod combinations;
mod interface;
mod java;
mod python;

use super::paths::has_extension;
pub use interface::{Crash, Language, Part, Program, Source, TOP_FOLDER};

/// Every language that can be run.
pub const LANGUAGES: [&dyn Language; 2] = [&java::Java, &python::Python];

/// The language that a file is in, if it is one of those.
pub fn language_of(path: &str) -> Option<&'static dyn Language> {
    (LANGUAGES.into_iter()).find(|language| has_extension(path, language.extension()))
}
