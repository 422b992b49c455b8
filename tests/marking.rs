//! Checking a whole class: many files, `--strict`, and the formats.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::command::*;
use serde_json::{Value, json};
use std::path::Path;

const RIGHT: &str = "Start: [1, 1, 1]\n1: [3]\n2: [2, 1]\nRounds: 2\n";
const OTHER: &str = "Start: [6]\n1: [5, 1]\n2: [4, 2]\n3: [3, 1, 2]\nRounds: 3\n";
const WRONG: &str = "Start: [4, 1, 1]\n1: [3, 1]\n2: [2, 1]\nRounds: 2\n";

/// A fresh folder with these files.
fn class(name: &str, files: &[(&str, &str)]) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    for (file, text) in files {
        std::fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        std::fs::write(folder.join(file), text).unwrap();
    }
    std::fs::create_dir_all(&folder).unwrap();
    folder.to_str().unwrap().into()
}

fn judged(flags: &str, output: &str) -> Value {
    let printed = run_with_input(&format!("check --format json {flags}"), output.as_bytes());
    serde_json::from_str(&printed.stdout).unwrap()
}

#[test]
fn a_folder_gets_a_line_for_each_file_and_a_tally() {
    let folder = class(
        "lines",
        &[
            ("b.txt", WRONG),
            ("a/out.txt", RIGHT),
            ("c.txt", ""),
            (".hidden", ""),
        ],
    );
    let result = run_in(&folder, "check . gone.txt");
    let printed = result.stdout.replace(std::path::MAIN_SEPARATOR, "/");
    let lines: Vec<Vec<&str>> = (printed.lines())
        .map(|line| line.split_whitespace().take(2).collect())
        .collect();
    let expected = [
        ["./a/out.txt", "correct"],
        ["./b.txt", "wrong"],
        ["./c.txt", "unreadable"],
        ["gone.txt", "unreadable"],
    ];
    assert_eq!(lines[..4], expected);
    assert!(
        result
            .stdout
            .ends_with("4 files: 1 correct, 1 wrong, 2 unreadable.\n")
    );
    assert!(result.stderr.contains(".hidden\": it is hidden"));
    let status = |files: &str| run_in(&folder, &format!("check {files}")).status;
    assert_eq!([result.status, status("a c.txt"), status("a")], [1, 2, 0]);
    assert_eq!(run_in(&class("empty", &[]), "check .").status, 2);
}

#[test]
fn json_has_an_object_a_line() {
    let folder = class("json", &[("a", RIGHT), ("b", WRONG)]);
    let printed = run_in(&folder, "check a b --format json").stdout;
    let mut objects: Vec<Value> = printed
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    objects
        .iter_mut()
        .for_each(|object| object["message"] = "".into());
    assert_eq!(
        objects,
        [
            json!({"file": "a", "verdict": "correct", "fault": null, "line": null, "message": "", "rounds_checked": 2, "deals": 1}),
            json!({"file": "b", "verdict": "wrong", "fault": "round", "line": 2, "message": "", "rounds_checked": 0, "deals": 1}),
        ]
    );
    assert!(judged("", RIGHT).get("file").is_none());
}

#[test]
fn in_csv_a_name_stays_text() {
    let folder = class("csv", &[("=1+1", WRONG), ("a,b", RIGHT), ("007", RIGHT)]);
    // The last file does not exist, since Windows forbids its name. It gets a row all the same.
    let printed = run_in(&folder, "check =1+1 a,b 007 a\u{1b}b --format csv").stdout;
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(
        (lines[0], lines.len()),
        ("file,verdict,fault,line,rounds_checked,deals,message", 5)
    );
    assert!(lines[1].starts_with("\"'=1+1\",wrong,round,2,0,1,\"Line 2: "));
    assert!(lines[2].starts_with("\"a,b\",correct,,,2,1,\""));
    assert!(lines[3].starts_with("\"'007\","));
    assert!(lines[4].starts_with("\"a b\","));
}

#[test]
fn strict_judges_every_run_and_otherwise_an_earlier_fault_is_mentioned() {
    let output = [OTHER, WRONG, OTHER].concat();
    let (lenient, strict) = (judged("", &output), judged("--strict", &output));
    assert_eq!(lenient["verdict"], "correct");
    let folder = class("earlier", &[("a", &output)]);
    assert!(
        run_in(&folder, "check .")
            .stdout
            .contains("earlier run has a fault, on line 7")
    );
    assert_eq!(
        (&strict["fault"], &strict["line"]),
        (&json!("round"), &json!(7))
    );
    let all_right = judged("--strict", &[RIGHT, OTHER, RIGHT].concat());
    assert_eq!(
        [
            &all_right["verdict"],
            &all_right["rounds_checked"],
            &all_right["deals"]
        ],
        [&json!("correct"), &json!(7), &json!(2)]
    );
}

#[test]
fn every_run_between_separators_is_judged_in_any_mode() {
    let report = judged("", &[OTHER, WRONG, OTHER].join("=== run ===\n"));
    assert_eq!(
        (&report["fault"], &report["line"]),
        (&json!("round"), &json!(8))
    );
}

#[test]
fn an_earlier_crash_is_in_the_table() {
    for rounds in ["", "1: [5, 1]\n"] {
        let output = format!("Start: [6]\n{rounds}IndexError: pop from empty list\n{OTHER}");
        let row = run_in(&class("crash", &[("a", &output)]), "check .").stdout;
        assert!(
            row.contains(" correct ") && row.contains("earlier run crashed"),
            "{row}"
        );
    }
}

#[test]
fn wrong_runs_with_nothing_between_them_are_told_apart() {
    let output = "20 15 10\n19 14 9\n18 13 8\n17 12 7\n30 5 5 5\n29 4 4 4\n28 3 3 3\n27 2 2 2\n";
    let report = judged("--strict", output);
    assert_eq!((&report["line"], &report["deals"]), (&json!(2), &json!(2)));
    assert!(report["message"].as_str().unwrap().contains("no new pile"));
}

#[test]
fn strict_passes_nothing_that_leaves_rounds_out_or_plays_none() {
    for output in [
        "Start: [6]\n1: [5, 1]\n...\n3: [3, 1, 2]\nRounds: 3\n",
        "Start: [1, 2, 3]\nRounds: 0\n",
        &format!("Start: [4, 1, 1]\n1: [3, 3]\nRounds: 5\n{OTHER}"),
    ] {
        assert_eq!(judged("", output)["verdict"], "correct", "{output}");
        assert_eq!(
            judged("--strict", output)["verdict"],
            "unreadable",
            "{output}"
        );
    }
}

#[test]
fn nothing_is_linked_across_a_separator() {
    let runs =
        |parts: &[&str]| String::from_iter(parts.iter().map(|it| format!("\n=== run ===\n{it}")));
    let all_right = judged("--strict", &runs(&[RIGHT, OTHER]));
    assert_eq!(
        (&all_right["verdict"], &all_right["deals"]),
        (&json!("correct"), &json!(2))
    );
    let halves = runs(&["Start: [6]\n1: [5, 1]\n", "2: [4, 2]\n3: [3, 1, 2]\n"]);
    for output in [halves, runs(&[RIGHT, "", OTHER])] {
        assert_ne!(
            judged("--strict", &output)["verdict"],
            "correct",
            "{output}"
        );
    }
    let same = judged("--strict", &runs(&[OTHER; 10]));
    assert!(same["message"].as_str().unwrap().contains("same deal"));
}

#[test]
fn a_remark_is_the_same_in_every_mode_and_format() {
    let zeros = "Start: [1, 1, 1]\n1: [0, 0, 0, 3]\n2: [2, 1]\nRounds: 2\n";
    let runs = format!("{RIGHT}=== run ===\n{zeros}");
    let folder = class("remarks", &[("one", zeros), ("runs", &runs)]);
    for mode in ["", "--strict"] {
        for format in ["text", "json", "csv"] {
            let printed = run_in(&folder, &format!("check . {mode} --format {format}")).stdout;
            let count = |words| printed.matches(words).count();
            let counts = [count("empty piles as 0"), count("had the same deal")];
            assert_eq!(counts, [2, 1], "{mode} {format}: {printed}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_status_is_the_verdicts_when_standard_error_is_full() {
    let folder = class("full", &[("a", WRONG), (".hidden", "")]);
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_bulgarian-solitaire"))
        .args(["check", &folder])
        .stderr(
            std::fs::OpenOptions::new()
                .write(true)
                .open("/dev/full")
                .unwrap(),
        )
        .output();
    assert_eq!(output.unwrap().status.code(), Some(1));
}
