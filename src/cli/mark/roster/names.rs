//! Students' names, where a site does not give them plainly.

use super::student::Student;
use crate::mark::download::Entry;
use crate::mark::limits::MEGABYTE;
use std::error::Error;
use yaml_rust2::{Yaml, YamlLoader};

/// The file in which Gradescope names the students.
pub const METADATA_FILE: &str = "submission_metadata.yml";

/// That file is read up to this size.
const METADATA_BYTES: u64 = 50 * MEGABYTE;

/// Blackboard puts the assignment's title before each name. Either may have a `_` in it.
pub fn remove_assignment_title(students: &mut [Student]) {
    let mut named = Vec::from_iter(students.iter_mut().filter(|it| !it.is_named_by_folder));
    let first = named.first().map(|it| it.name.clone()).unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    if let Some(title) = titles.find(|title| named.iter().all(|it| it.name.starts_with(title))) {
        for student in &mut named {
            student.name.replace_range(..title.len(), "");
        }
    }
}

/// Gradescope names each submission by a number, and lists who made it in a file of its own.
pub fn add_submitters(students: &mut [Student], metadata: &Entry) -> Result<(), Box<dyn Error>> {
    let mut bytes = Vec::new();
    metadata.copy(&mut bytes, METADATA_BYTES)?;
    let documents = YamlLoader::load_from_str(&encoding_rs::UTF_8.decode(&bytes).0)?;
    let submissions = documents.first().unwrap_or(&Yaml::Null);
    for student in students {
        let submitters =
            submissions[&*format!("submission_{}", student.name)][":submitters"].as_vec();
        let names = submitters
            .into_iter()
            .flatten()
            .filter_map(|it| it[":name"].as_str());
        let names = Vec::from_iter(names);
        if !names.is_empty() {
            student.name = format!("{} ({})", names.join(", "), student.name);
        }
    }
    Ok(())
}
