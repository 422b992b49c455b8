//! Writing the marks: a line for each student, a CSV, and each program's output.

use super::row::Row;
use crate::verdicts::{printable, tally};
use bulgarian_solitaire::internal::table;
use std::fs::{self, File};
use std::io::{self, Write};
use std::mem::take;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// The names of the file that holds the marks, and of the folder that holds the outputs.
const CSV_FILE: &str = "marks.csv";
const OUTPUTS: &str = "outputs";

/// With a byte order mark, Excel reads the file as UTF-8.
const HEADER: &str = "\u{feff}student,verdict,fault,line,rounds_checked,deals,program,message\n";

/// The most characters of a student's name in the name of a file.
const NAME_LENGTH: usize = 50;

/// The folder that the marks go to. Nothing that it already holds is changed.
pub struct Folder {
    path: PathBuf,
    csv: PathBuf,
    pub outputs: PathBuf,
}

/// Whether a folder holds earlier marks, and nothing else that could be a student's work.
pub fn holds_marks(folder: &Path) -> bool {
    let is_hidden = |entry: &fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let count = || {
        fs::read_dir(folder)
            .map(|entries| entries.flatten().filter(|entry| !is_hidden(entry)).count())
    };
    folder.join(CSV_FILE).is_file()
        && folder.join(OUTPUTS).is_dir()
        && count().is_ok_and(|count| count == 2)
}

/// Moves the outputs out of a row, so that memory does not grow with what a class prints. They are
/// saved as `001-ann.txt`, `001-ann.2.txt` and so on. The number keeps similar names apart.
pub fn save_outputs(row: &mut Row, number: usize, folder: &Path) -> io::Result<()> {
    let name = row.student.chars().take(NAME_LENGTH);
    let name = String::from_iter(name.map(|mark| if mark.is_alphanumeric() { mark } else { '-' }));
    let mut outputs = take(&mut row.outputs).into_iter();
    let first = outputs.next().unwrap_or_default();
    fs::write(folder.join(format!("{number:03}-{name}.txt")), first)?;
    for (output, place) in outputs.zip(2..) {
        fs::write(
            folder.join(format!("{number:03}-{name}.{place}.txt")),
            output,
        )?;
    }
    Ok(())
}

impl Folder {
    /// Fails if the folder has earlier marks, or anything where the outputs go.
    pub fn new(path: &Path) -> Result<Self, String> {
        let [csv, outputs] = [CSV_FILE, OUTPUTS].map(|name| path.join(name));
        let is_empty = outputs
            .read_dir()
            .is_ok_and(|mut entries| entries.next().is_none());
        let advice = "or name another folder with --out";
        if csv.exists() {
            return Err(format!("{path:?} has earlier marks. Move them, {advice}."));
        } else if outputs.exists() && !is_empty {
            return Err(format!(
                "{outputs:?} is not an empty folder. Move it, {advice}."
            ));
        }
        let path = path.into();
        Ok(Self { path, csv, outputs })
    }

    /// Makes a hidden folder for the outputs, which is removed unless the marking finishes. If the
    /// command is killed, it stays, and is in nobody's way.
    pub fn begin(&self) -> io::Result<TempDir> {
        fs::create_dir_all(&self.path)?;
        TempDir::with_prefix_in(".outputs-", &self.path)
    }

    /// Writes the CSV, and gives the folder of outputs its name.
    pub fn finish(&self, rows: &[Row], outputs: TempDir) -> io::Result<()> {
        let line = |row: &Row| {
            table::line(
                &row.student,
                row.verdict,
                row.figures,
                &[&row.program, &row.message],
            )
        };
        let lines = String::from_iter(rows.iter().map(line));
        File::create_new(&self.csv)?.write_all(format!("{HEADER}{lines}").as_bytes())?;
        // Ignore the error: this only makes room on Windows, and removes no folder that has files.
        let _ = fs::remove_dir(&self.outputs);
        fs::rename(outputs.keep(), &self.outputs)
    }

    /// Prints a line for each row, or its whole message too, and then the tally.
    pub fn print(&self, rows: &[Row], in_full: bool, output: &mut impl Write) -> io::Result<()> {
        let widths = rows.iter().map(|row| row.student.chars().count());
        let width = widths.max().unwrap_or(0);
        for row in rows {
            let [student, brief] = [&row.student, &row.brief].map(|text| printable(text));
            writeln!(
                output,
                "{student:width$}  {:10}  {brief}",
                row.verdict.name()
            )?;
            if in_full {
                let lines = Vec::from_iter(row.message.lines().map(printable));
                writeln!(output, "\n{}", lines.join("\n"))?;
            }
        }
        let verdicts = Vec::from_iter(rows.iter().map(|row| row.verdict));
        writeln!(output, "\n{}", tally(&verdicts, "student"))?;
        let [csv, outputs] = [&self.csv, &self.outputs].map(|path| path.display());
        writeln!(
            output,
            "The marks are in {csv}, and each output is in {outputs}."
        )
    }
}
