//! Writing the marks: a line for each student, a CSV, and each program's output.

use super::paths::pattern;
use super::row::Row;
use crate::verdicts::{printable, tally};
use bulgarian_solitaire::internal::{Verdict, table};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// The names of the file that holds the marks, and of the folder that holds the outputs.
const CSV_FILE: &str = "marks.csv";
const OUTPUTS: &str = "outputs";

/// With a byte order mark, Excel reads the file as UTF-8.
const HEADER: &str = "\u{feff}student,verdict,fault,line,rounds_checked,deals,program,message\n";

/// The most characters of a student's name in the name of a file.
const NAME_LENGTH: usize = 50;

/// The name of a saved output, such as `001-ann.txt`. Her second program's is `001-ann.2.txt`.
const OUTPUT_FILE: &str = r"^\d{3,}-[^. _]*(?:\.\d+)?\.txt$";

/// The folder that the marks go to.
pub struct Folder {
    csv: PathBuf,
    pub outputs: PathBuf,
}

/// All that is kept of a row, so that memory does not grow with what a class prints.
pub struct SavedRow {
    pub verdict: Verdict,
    student: String,
    brief: String,
    message: String,
    csv: String,
}

/// Whether a folder holds earlier marks, and nothing else that could be a student's work.
pub fn holds_marks(folder: &Path) -> bool {
    let is_hidden = |it: &fs::DirEntry| it.file_name().as_encoded_bytes().starts_with(b".");
    let count = || fs::read_dir(folder).map(|it| it.flatten().filter(|it| !is_hidden(it)).count());
    folder.join(CSV_FILE).is_file()
        && folder.join(OUTPUTS).is_dir()
        && count().is_ok_and(|it| it == 2)
}

impl Folder {
    /// Fails if the folder has earlier marks.
    pub fn new(folder: &Path) -> Result<Self, String> {
        let csv = folder.join(CSV_FILE);
        if csv.exists() {
            return Err(format!(
                "{folder:?} has earlier marks. Move them, or name another folder with --out."
            ));
        }
        let outputs = folder.join(OUTPUTS);
        Ok(Self { csv, outputs })
    }

    /// Makes the folders, without the outputs of a marking that was killed.
    pub fn prepare(&self) -> io::Result<()> {
        fs::create_dir_all(&self.outputs)?;
        self.remove_outputs()?;
        fs::create_dir_all(&self.outputs)
    }

    /// Removes the saved outputs, and their folder if it has nothing else.
    pub fn remove_outputs(&self) -> io::Result<()> {
        let output_file = pattern(OUTPUT_FILE);
        for entry in fs::read_dir(&self.outputs)? {
            let entry = entry?;
            if output_file.is_match(&entry.file_name().to_string_lossy()) {
                fs::remove_file(entry.path())?;
            }
        }
        // Ignore the error: it means that the folder has files of the teacher's.
        let _ = fs::remove_dir(&self.outputs);
        Ok(())
    }

    /// Saves what the programs in some row printed. The row's number keeps similar names apart.
    pub fn save(&self, number: usize, student: &str, row: Row) -> io::Result<SavedRow> {
        let name = student.chars().take(NAME_LENGTH);
        let name = String::from_iter(name.map(|it| if it.is_alphanumeric() { it } else { '-' }));
        let first = row.outputs.first().map_or("", String::as_str);
        fs::write(self.outputs.join(format!("{number:03}-{name}.txt")), first)?;
        for (output, place) in row.outputs.iter().zip(1..).skip(1) {
            fs::write(
                self.outputs.join(format!("{number:03}-{name}.{place}.txt")),
                output,
            )?;
        }
        Ok(SavedRow {
            verdict: row.report.verdict,
            student: printable(student),
            brief: row.brief,
            message: row.report.message.text(),
            csv: table::row(student, &row.report, Some(&row.program)),
        })
    }

    /// Writes the CSV.
    pub fn write_csv(&self, rows: &[SavedRow]) -> io::Result<()> {
        let rows = String::from_iter(rows.iter().map(|row| row.csv.as_str()));
        fs::write(&self.csv, format!("{HEADER}{rows}"))
    }

    /// Prints a line for each row, or its whole message too, and then the tally.
    pub fn print(
        &self,
        rows: &[SavedRow],
        in_full: bool,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let width = rows
            .iter()
            .map(|it| it.student.chars().count())
            .max()
            .unwrap_or(0);
        for row in rows {
            let verdict = row.verdict.name();
            writeln!(
                output,
                "{:width$}  {verdict:10}  {}",
                row.student,
                printable(&row.brief)
            )?;
            if in_full {
                writeln!(
                    output,
                    "\n{}",
                    Vec::from_iter(row.message.lines().map(printable)).join("\n")
                )?;
            }
        }
        let verdicts = Vec::from_iter(rows.iter().map(|row| row.verdict));
        writeln!(output, "\n{}", tally(&verdicts, "student"))?;
        let [csv, outputs] = [&self.csv, &self.outputs].map(|it| it.display());
        writeln!(
            output,
            "The marks are in {csv}, and each output is in {outputs}."
        )
    }
}
