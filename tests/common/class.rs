//! Made-up students, their downloads, and their marks.

use super::command::{Run, finish};
use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use tempfile::TempDir;
use zip::write::{SimpleFileOptions, ZipWriter};

/// One run is enough where the programs are not the point.
pub const ONCE: &str = "--start 20,5,1,9,10";

pub const GAME: &str = "import java.util.*;
public class Solitaire {
  List<Integer> piles = new ArrayList<>(List.of(20, 5, 1, 9, 10));
  void round() {
    int count = piles.size();
    piles.replaceAll(pile -> pile - 1);
    piles.removeIf(pile -> pile == 0);
    piles.add(count);
  }
  boolean over() { return new HashSet<>(piles).size() == 9; }
}";

pub const TESTER: &str = r#"public class Tester {
  public static void main(String[] arguments) {
    Solitaire game = new Solitaire();
    System.out.println("Start: " + game.piles);
    while (!game.over()) { game.round(); System.out.println(game.piles); }
  }
}"#;

/// Python functions. `play` calls `pause` before each round.
pub const RULES: &str = "import os, random, subprocess, sys, time
def step(piles, new=0):
    return [pile - 1 for pile in piles if pile > 1] + [len(piles) + new]
def play(piles=[20, 5, 1, 9, 10], pause=lambda: None, new=0):
    print('Start:', piles)
    for played in range(1, 100):
        pause()
        piles = step(piles, new)
        print(f'{played}:', piles)
        if len(set(piles)) == 9: break
    print('Rounds:', played)
";

pub fn python(code: &str) -> Vec<u8> {
    format!("{RULES}{code}\n").into()
}

pub fn zipped<N: AsRef<str>, C: AsRef<[u8]>>(files: &[(N, C)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_level(Some(1));
    for (name, content) in files {
        zip.start_file(name.as_ref(), options).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A fresh folder with these files.
pub fn folder_with<N: AsRef<Path>, C: AsRef<[u8]>>(files: &[(N, C)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let file = folder.path().join(name);
        std::fs::create_dir_all(file.parent().unwrap()).unwrap();
        std::fs::write(file, content).unwrap();
    }
    folder
}

/// The command `mark`, to be run in a folder.
pub fn mark_command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bulgarian-solitaire"));
    command
        .current_dir(folder)
        .arg("mark")
        .args(arguments.split(' '));
    command
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn mark(folder: &TempDir, arguments: &str) -> Run {
    finish(mark_command(folder, arguments).spawn().unwrap())
}

/// Marks a download, and returns each student's row of the CSV, after their name.
pub fn rows(folder: &TempDir, arguments: &str) -> BTreeMap<String, String> {
    let result = mark(folder, &format!("{arguments} --yes"));
    assert!(folder.path().join("marks").exists(), "{}", result.stderr);
    written_rows(folder)
}

/// Each student's row of the CSV that was written, after their name.
pub fn written_rows(folder: &TempDir) -> BTreeMap<String, String> {
    let csv = std::fs::read_to_string(folder.path().join("marks/marks.csv")).unwrap();
    let cells = csv
        .lines()
        .skip(1)
        .map(|line| line[1..].split_once("\",").unwrap());
    let rows = BTreeMap::from_iter(cells.map(|(name, row)| (name.into(), row.into())));
    assert_eq!(rows.len() + 1, csv.lines().count(), "{csv}");
    rows
}

/// Asserts that exactly these students have rows, each with a beginning and some words in it.
pub fn assert_rows(rows: &BTreeMap<String, String>, expected: &[(&str, &str, &str)]) {
    assert_eq!(rows.len(), expected.len(), "{rows:#?}");
    for (name, beginning, words) in expected {
        let row = rows
            .get(*name)
            .unwrap_or_else(|| panic!("{name}: {rows:#?}"));
        assert!(
            row.starts_with(beginning) && row.contains(words),
            "{name}: {row}"
        );
    }
}

/// A student's name, their files, and the beginning of their row with some words in it.
pub type Work<'a> = (&'a str, Vec<(&'a str, Vec<u8>)>, &'a str, &'a str);

/// Marks a class that comes from Moodle, with some files of the teacher's.
pub fn assert_class(students: &[Work], teachers: &[(&str, &str)], flags: &str) {
    let mut files = Vec::new();
    for (name, own, ..) in students {
        files.extend(
            own.iter()
                .map(|(path, it)| (format!("{name}_1_assignsubmission_file/{path}"), it)),
        );
    }
    let mut all = vec![("class.zip", zipped(&files))];
    all.extend(teachers.iter().map(|&(name, code)| (name, code.into())));
    let with = String::from_iter(teachers.iter().map(|(name, _)| format!(" --with {name}")));
    let expected = Vec::from_iter(
        students
            .iter()
            .map(|&(name, _, beginning, words)| (name, beginning, words)),
    );
    let arguments = format!("class.zip{with} {flags}");
    assert_rows(&rows(&folder_with(&all), arguments.trim_end()), &expected);
}

/// The files of a Python program.
pub fn script(code: &str) -> Vec<(&'static str, Vec<u8>)> {
    vec![("a.py", python(code))]
}

/// The files of the Java program, with a statement before every round.
pub fn java(statement: &str) -> Vec<(&'static str, Vec<u8>)> {
    let tester = TESTER.replace("arguments)", "arguments) throws Exception");
    let tester = tester.replace("game.round();", &format!("{statement} game.round();"));
    vec![
        ("Solitaire.java", GAME.into()),
        ("Tester.java", tester.into()),
    ]
}

/// A program that counts its runs as `run`, in a file outside its copy.
pub fn counting(
    counter: &tempfile::TempDir,
    name: &str,
    code: &str,
) -> Vec<(&'static str, Vec<u8>)> {
    let file = counter.path().join(name);
    script(&format!(
        "with open({file:?}, 'a') as it: it.write('x'); run = it.tell()\n{code}"
    ))
}
