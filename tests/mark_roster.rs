//! `mark`: whose work is which.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::class::*;
use tempfile::TempDir;

/// A right program at a path, or a zip of one.
fn work_at(path: &str) -> (String, Vec<u8>) {
    match path.ends_with(".zip") {
        true => (path.into(), zipped(&[("game.py", python("play()"))])),
        false => (path.into(), python("play()")),
    }
}

fn class_of(paths: &[&str]) -> TempDir {
    let files = Vec::from_iter(paths.iter().map(|it| work_at(it)));
    folder_with(&[("class.zip", zipped(&files))])
}

fn assert_refused(folder: &TempDir, words: &str) {
    let result = mark(folder, "class.zip --yes");
    assert!(
        result.status == 2 && result.stderr.contains(words),
        "{words}: {}",
        result.stderr
    );
    assert!(!folder.path().join("marks").exists());
}

#[test]
fn each_sites_download_gives_each_student_one_row_zipped_or_not() {
    let ordinary = ["ann", "bob", "cy"];
    for (paths, extra, names) in [
        (
            ["ann_11_91_#", "bob_LATE_12_92_#", "cy_13_text.html"],
            "index.html",
            ordinary,
        ),
        (
            ["ann_11_91_#", "ann_12_92_#", "cy_13_93_a.pdf"],
            ".DS_Store",
            ["ann (11)", "ann (12)", "cy"],
        ),
        (
            [
                "Añn Li_11_assignsubmission_file/#",
                "bob_12_assignsubmission_file_/#",
                "cy_13_assignsubmission_onlinetext/a.html",
            ],
            "bob_12_assignsubmission_onlinetext/a.html",
            ["Añn Li", "bob", "cy"],
        ),
        (
            [
                "ann_11_assignsubmission_file_#",
                "bob_12_assignsubmission_file_#",
                "cy_13_assignsubmission_file_a.pdf",
            ],
            "__MACOSX/._ann",
            ordinary,
        ),
        (
            [
                "Lab_3_ann_li_attempt_2026-10-02-09-00-00_#",
                "Lab_3_bob_attempt_2026-10-01-09-00-00_#",
                "Lab_3_cy_attempt_2026-10-01-09-00-00.txt",
            ],
            "Lab_3_ann_li_attempt_2026-10-01-09-00-00_earlier.py",
            ["ann_li", "bob", "cy"],
        ),
        (
            [
                "export/submission_11/#",
                "export/submission_12/#",
                "export/submission_13/a.pdf",
            ],
            "export/submission_metadata.yml",
            ["Ann Li (11)", "'12", "'13"],
        ),
        (
            ["lab/all/ann/#", "lab/all/bob/src/#", "lab/all/cy/.DS_Store"],
            "lab/notes.txt",
            ordinary,
        ),
        (
            ["=1+1/#", "bob_2026_10_01/#", "cy_2026_10_01/a.pdf"],
            "Thumbs.db",
            ["'=1+1", "bob_2026_10_01", "cy_2026_10_01"],
        ),
    ] {
        let metadata = "---\nsubmission_11:\n  :submitters:\n  - :name: Ann Li\n    :sid: '7'\n";
        let contents = [
            python("play()"),
            python("play(new=1)"),
            Vec::new(),
            metadata.into(),
        ];
        let paths = paths
            .iter()
            .chain([&extra])
            .map(|it| it.replace('#', "game.py"));
        let files = Vec::from_iter(paths.zip(contents));
        let unpacked = Vec::from_iter(files.iter().map(|(path, it)| (format!("class/{path}"), it)));
        let expected = [
            (names[0], "correct,", "game.py"),
            (names[1], "wrong,round,", "game.py"),
            (names[2], "unreadable,", ""),
        ];
        assert_rows(
            &rows(
                &folder_with(&[("class.zip", zipped(&files))]),
                &format!("class.zip {ONCE}"),
            ),
            &expected,
        );
        assert_rows(
            &rows(&folder_with(&unpacked), &format!("class {ONCE}")),
            &expected,
        );
    }
}

#[test]
fn an_unknown_layout_is_refused_and_is_one_student_only_if_the_teacher_says_so() {
    for paths in [
        ["ann.py", "bob.py"],
        ["lab/src/a.py", "lab/test/b.py"],
        ["ann/a.py", "bob.py"],
        ["ann/a.py", "ann/b.py"],
    ] {
        let folder = folder_with(&[("class.zip", zipped(&paths.map(|it| (it, python("play()")))))]);
        let result = mark(&folder, "class.zip --yes");
        assert!(
            result.status == 2 && result.stderr.contains("Canvas, Moodle"),
            "{paths:?}"
        );
        assert!(!folder.path().join("marks").exists());
        assert_rows(
            &rows(&folder, &format!("class.zip --single {ONCE}")),
            &[("class", "correct,", "")],
        );
    }
}

#[test]
fn names_that_fit_canvas_by_chance_are_refused() {
    for paths in [
        [
            "lab_3_1001_ann.zip",
            "lab_3_1002_bob.zip",
            "lab_3_1003_cy.zip",
        ],
        ["cs_101_3_ann.py", "cs_101_3_bob.py", "cs_101_3_cy.py"],
        [
            "sec_1_1001_lab.zip",
            "sec_1_1002_lab.zip",
            "sec_2_1003_lab.zip",
        ],
        ["lab_3_1001_ann.py", "lab_3_1002_bob.py", "hw_3_1003_cy.py"],
        ["am_1_1001_ann.zip", "am_1_1002_bob.zip", "pm_2_1003_cy.zip"],
    ] {
        assert_refused(&class_of(&paths), "off the names");
    }
}

#[test]
fn one_students_files_from_canvas_are_marked_as_the_refusal_says() {
    let files = [
        ("ann_1_91_rules.py", python("")),
        ("ann_1_92_main.py", "import rules\nrules.play()".into()),
    ];
    let folder = folder_with(&[("class.zip", zipped(&files))]);
    assert_refused(&folder, "--single");
    assert_rows(
        &rows(&folder, &format!("class.zip --single {ONCE}")),
        &[("class", "correct,", "main.py")],
    );
}

#[test]
fn sections_are_refused() {
    for paths in [
        &["Period 1/ann/a.py", "Period 2/bob/a.py"][..],
        &["Period 1/ann.py", "Period 1/bob.py", "Period 2/cy.py"],
        &["red/ann/a.py", "red/bob/a.py", "blue/cy/a.py"],
        &[
            "red/ann.zip",
            "red/bob.zip",
            "blue/cy.zip",
            "blue/di.zip",
            "eve/a.py",
        ],
        &[
            "lab1/ann/a.py",
            "lab1/bob/a.py",
            "lab2/ann/a.py",
            "lab2/bob/a.py",
        ],
        &[
            "ann/a.py",
            "bob/a.py",
            "cy/a.py",
            "late/di/a.py",
            "late/eve/a.py",
        ],
        &[
            "a/ann_1_assignsubmission_file/a.py",
            "a/bob_2_assignsubmission_file/a.py",
            "b/c.py",
            "c/d.py",
        ],
    ] {
        assert_refused(&class_of(paths), "each section's folder or zip by itself");
    }
    let section = |names: [&str; 2]| zipped(&names.map(work_at));
    let sections = [
        ("red.zip", section(["ann_1_91_a.py", "bob_2_92_a.py"])),
        ("blue.zip", section(["cy_3_93_a.py", "di_4_94_a.py"])),
    ];
    assert_refused(
        &folder_with(&[("class.zip", zipped(&sections))]),
        "cy_3_93_a.py",
    );
}

#[test]
fn whoever_handed_in_anything_has_one_row() {
    for (paths, names) in [
        (
            &["ann.zip", "ann/a.py", "bob.zip", "cy.zip", "di.py"][..],
            &["ann", "bob", "cy", "di"][..],
        ),
        (
            &[
                "ann_1_assignsubmission_file/a.py",
                "Default group_assignsubmission_file/a.py",
                ". Cher_2_assignsubmission_file/a.py",
                "Team B/a.py",
            ],
            &["ann", "Default group", ". Cher", "Team B"],
        ),
        (
            &["ann_1_91_a.py", "ann_1_92_b.py", "bob_2_93_c.py", "cy.zip"],
            &["ann", "bob", "cy"],
        ),
        (
            &["anon_1_91_a.py", "anon_1_92_b.py", "anon_2_93_a.py"],
            &["anon (1)", "anon (2)"],
        ),
        (
            &["ann/new/a.py", "ann/old/a.py", "bob/a.py"],
            &["ann", "bob"],
        ),
        (
            &[
                "a/1/x.py", "a/2/x.py", "b/1/x.py", "b/2/x.py", "c/1/x.py", "c/2/x.py",
            ],
            &["a", "b", "c"],
        ),
        (
            &["ann/a.py", "ann/marks.csv", "bob/.venv/a.py"],
            &["ann", "bob"],
        ),
    ] {
        let expected = Vec::from_iter(names.iter().map(|&name| (name, "correct,", "")));
        assert_rows(
            &rows(&class_of(paths), &format!("class.zip {ONCE}")),
            &expected,
        );
    }
    assert_rows(
        &rows(
            &class_of(&["ann.tar.gz", "bob.7z", "cy.zip"]),
            &format!("class.zip {ONCE}"),
        ),
        &[
            ("ann", "unreadable,", "ann.tar.gz"),
            ("bob", "unreadable,", "not a zip"),
            ("cy", "correct,", ""),
        ],
    );
}

#[test]
fn it_shows_what_it_found_before_it_asks_and_with_yes() {
    let folder = class_of(&[
        "notes.txt",
        "all/rubric.pdf",
        "all/ann/new/a.py",
        "all/ann/old/a.py",
        "all/b\u{202e}o\u{1b}b/b.py",
    ]);
    let preview = "Found a folder or an archive for each student, with 2 students:
  ann: new/a.py, old/a.py
  b\u{fffd}o\u{fffd}b: b.py
These files belong to nobody, and are not marked:
  notes.txt
  all/rubric.pdf
Each of these has several projects, and is marked as one student:
  ann: new/, old/
";
    for flags in ["class.zip".into(), format!("class.zip --yes {ONCE}")] {
        let result = mark(&folder, &flags);
        assert!(result.stderr.starts_with(preview), "{}", result.stderr);
        assert!(!result.stdout.contains(['\u{202e}', '\u{1b}']));
    }
}

#[test]
fn an_earlier_attempt_is_mentioned() {
    let paths = [
        "L_ann_attempt_2026-10-01-09-00-00_a.py",
        "L_ann_attempt_2026-10-02-09-00-00.txt",
        "L_bob_attempt_2026-10-01-09-00-00_a.py",
    ];
    assert_rows(
        &rows(&class_of(&paths), &format!("class.zip {ONCE}")),
        &[
            ("ann", "unreadable,", "1 earlier attempt"),
            ("bob", "correct,", ""),
        ],
    );
}

#[test]
fn gradescopes_names_are_read_as_yaml() {
    let metadata = "submission_1:\n  :submitters:\n    - :sid: '7'\n      :name: 'Ann O''Hara'\n    - {':name': \"Zo\\xEB\"}\n";
    let files = [
        work_at("submission_1/a.py"),
        ("submission_metadata.yml".into(), metadata.into()),
    ];
    assert_rows(
        &rows(
            &folder_with(&[("class.zip", zipped(&files))]),
            &format!("class.zip {ONCE}"),
        ),
        &[("Ann O'Hara, Zoë (1)", "correct,", "")],
    );
}
