//! Writing the marks: a row for each student, a CSV, and each student's output.

use super::student::Mark;
use crate::command::verdicts::printable;
use bulgarian_solitaire::internal::{Verdict, table};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The name of the file that holds the marks.
pub const CSV_FILE: &str = "marks.csv";

/// With a byte order mark, Excel reads the file as UTF-8.
const HEADER: &str = "\u{feff}student,verdict,fault,line,rounds_checked,deals,program,message\n";

/// The most characters of a student's name in the name of a file.
const NAME_LENGTH: usize = 50;

/// The folder that the marks go to.
pub struct Folder {
    pub csv: PathBuf,
    pub outputs: PathBuf,
}

/// All that is kept of a mark, so that memory does not grow with what a class prints.
pub struct Row {
    pub verdict: Verdict,
    /// The program and the message, on one line.
    pub brief: String,
    /// The whole message.
    pub message: String,
    csv: String,
}

impl Folder {
    /// Fails if the folder has earlier marks.
    pub fn new(folder: &Path) -> Result<Self, String> {
        let csv = folder.join(CSV_FILE);
        let outputs = folder.join("outputs");
        if csv.exists() || outputs.exists() {
            return Err(format!(
                "{folder:?} has earlier marks. Move them, or name another folder with --out."
            ));
        }
        Ok(Self { csv, outputs })
    }

    /// Saves what the student in some row printed. The row's number keeps similar names apart.
    pub fn save(&self, number: usize, student: &str, mark: Mark) -> io::Result<Row> {
        let Mark {
            program,
            output,
            report,
        } = mark;
        let name = student.chars().take(NAME_LENGTH);
        let name = String::from_iter(name.map(|it| if it.is_alphanumeric() { it } else { '-' }));
        fs::write(self.outputs.join(format!("{number:03}-{name}.txt")), output)?;
        let brief = report.message.brief();
        Ok(Row {
            verdict: report.verdict,
            brief: printable(&if program.is_empty() {
                brief
            } else {
                format!("{program}: {brief}")
            }),
            message: report.message.text(),
            csv: table::row(student, &report, Some(&program)),
        })
    }

    /// Writes the CSV.
    pub fn write_csv(&self, rows: &[Row]) -> io::Result<()> {
        let rows = String::from_iter(rows.iter().map(|row| row.csv.as_str()));
        fs::write(&self.csv, format!("{HEADER}{rows}"))
    }
}
