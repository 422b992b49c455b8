//! `mark`: which files and programs it runs.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::class::*;

fn text(code: &str) -> Vec<u8> {
    code.into()
}

#[test]
fn the_teachers_tester_is_run_on_each_students_class() {
    let scratch_main = GAME.replacen(
        "void round",
        "public static void main(String[] a) {} void round",
        1,
    );
    let folder = folder_with(&[
        ("class/Tester.java", text(TESTER)),
        ("class/alone_1_1_Solitaire-2.java", text(&scratch_main)),
        ("class/changed_2_1_Solitaire.java", text(GAME)),
        (
            "class/changed_2_2_Tester-1.java",
            text(&TESTER.replace("!game.over()", "false")),
        ),
        (
            "class/package_3_1_lab.zip",
            zipped(&[("src/lab/Solitaire.java", format!("package lab;\n{GAME}"))]),
        ),
        (
            "class/windows_4_1_Solitaire.java",
            [b"// \xdcbung\r\n", GAME.as_bytes()].concat(),
        ),
        (
            "class/wrong_5_1_Solitaire.java",
            text(&GAME.replace("add(count)", "add(piles.size())")),
        ),
        (
            "class/broken_6_1_Solitaire.java",
            text(&GAME.replace("add(count);", "add(count)")),
        ),
        ("class/python_7_1_game.py", python("play()")),
    ]);
    assert_rows(
        &rows(&folder, &format!("class --with class/Tester.java {ONCE}")),
        &[
            ("alone", "correct,", "\"Tester.java\""),
            (
                "changed",
                "correct,",
                "Replaced by your own file: Tester-1.java",
            ),
            ("package", "correct,", "lab.zip/src/lab/Tester.java"),
            ("windows", "correct,", ""),
            ("wrong", "wrong,round,", ""),
            ("broken", "unreadable,", "Solitaire.java:8: error"),
            ("python", "unreadable,", "language of Tester.java"),
        ],
    );
}

#[test]
fn the_program_that_plays_a_game_is_judged() {
    let hello = r#"public class Main { public static void main(String[] a) { System.out.println("Hi"); } }"#;
    let folder = folder_with(&[
        (
            "class/ide/src/main/java/Solitaire.java",
            text(&format!("\u{feff}{GAME}")),
        ),
        ("class/ide/src/main/java/Tester.java", text(TESTER)),
        ("class/ide/src/main/java/Main.java", text(hello)),
        ("class/ide/src/main/java/Draft.java", text("class Draft {")),
        (
            "class/ide/src/test/java/GameTest.java",
            text("import org.junit.Test; class GameTest {}"),
        ),
        (
            "class/one-file/Lab.java",
            text(&format!("{}\n{TESTER}", GAME).replace("public class", "class")),
        ),
        ("class/module/rules-1.py", python("")),
        (
            "class/module/main-1.py",
            b"# \xdcbung\nfrom rules import *\nplay()".into(),
        ),
        (
            "class/module/test_rules.py",
            text(
                "import unittest\nfrom rules import *\nclass T(unittest.TestCase):\n  def test_it(self): play(new=1)\nunittest.main()",
            ),
        ),
        (
            "class/data/lab/a.py",
            python("play([int(it) for it in open('start.txt').read().split()])"),
        ),
        ("class/package/lab/__init__.py", text("")),
        ("class/package/lab/rules.py", python("")),
        (
            "class/package/lab/game.py",
            text("from .rules import play\nplay()"),
        ),
        ("class/two/new.py", python("play()")),
        ("class/two/old.py", python("play(new=1)")),
        ("class/other/game.cpp", text("int main() {}")),
        ("start.txt", text("20 5 1 9 10")),
    ]);
    assert_rows(
        &rows(&folder, &format!("class --with start.txt {ONCE}")),
        &[
            ("ide", "correct,", "src/main/java/Tester.java"),
            ("one-file", "correct,", "Lab.java"),
            ("module", "correct,", "\"main-1.py\""),
            ("package", "correct,", "lab/game.py"),
            ("data", "correct,", "lab/a.py"),
            ("two", "unreadable,", "old.py is wrong. Line 3: round 1"),
            ("other", "unreadable,", "It has game.cpp"),
        ],
    );
}

fn wrong_game() -> Vec<u8> {
    text(&GAME.replace("add(count)", "add(count + 1)"))
}

/// A tester that stops, whatever the game does.
fn short_tester() -> String {
    TESTER
        .replace("while (", "for (int i = 0; i < 50 && ")
        .replace("over())", "over(); i++)")
}

#[test]
fn two_copies_of_a_class_are_two_programs() {
    let tester = || ("Tester.java", text(&short_tester()));
    let broken = || text(&GAME.replace("over()", "over("));
    let sample = || {
        (
            "Sample.java",
            text(
                &format!("{GAME}{TESTER}")
                    .replace("public class", "class")
                    .replace("Solitaire", "Demo"),
            ),
        )
    };
    let students = [
        (
            "fixed",
            vec![
                tester(),
                ("Solitaire.java", wrong_game()),
                ("Solitaire_2.java", text(GAME)),
            ],
            "unreadable,",
            "with Solitaire_2.java: It is right",
        ),
        (
            "folder",
            vec![
                tester(),
                ("Solitaire.java", wrong_game()),
                ("new/Solitaire.java", text(GAME)),
            ],
            "unreadable,",
            "with new/Solitaire.java: It is right",
        ),
        (
            "same",
            vec![
                tester(),
                ("Solitaire.java", text(GAME)),
                ("Solitaire (1).java", text(GAME)),
            ],
            "correct,",
            "\"Tester.java\"",
        ),
        (
            "sample",
            vec![sample(), tester(), ("Solitaire.java", broken())],
            "unreadable,",
            "Solitaire.java:10: error",
        ),
        (
            "nomain",
            vec![sample(), ("Solitaire.java", broken())],
            "unreadable,",
            "Solitaire.java:10: error",
        ),
        (
            "symbol",
            vec![
                tester(),
                ("Solitaire.java", text(&GAME.replace("over", "done"))),
            ],
            "unreadable,",
            "symbol: method over() location:",
        ),
        (
            "packages",
            vec![
                (
                    "ui/Tester.java",
                    text(&format!("package a.ui; import a.model.*; {TESTER}")),
                ),
                (
                    "model/Solitaire.java",
                    text(
                        &format!("package a.model; {GAME}")
                            .replace("\n  List", "public List")
                            .replace("void", "public void")
                            .replace("boolean", "public boolean"),
                    ),
                ),
            ],
            "correct,",
            "",
        ),
    ];
    assert_class(&students, &[], ONCE);
    let resubmitted = vec![
        ("Solitaire-1.java", wrong_game()),
        ("Solitaire-2.java", text(GAME)),
    ];
    let students = [(
        "twice",
        resubmitted,
        "unreadable,",
        "with Solitaire-2.java: It is right",
    )];
    assert_class(&students, &[("Tester.java", &short_tester())], ONCE);
}

#[test]
fn no_python_file_replaces_another() {
    let main = || ("main.py", text("import rules\nrules.play()"));
    let wrong_rules = || {
        text(
            &String::from_utf8(python(""))
                .unwrap()
                .replace("+ new", "+ 1"),
        )
    };
    let reads = |name: &str| {
        (
            "a.py",
            python(&format!(
                "play([int(it) for it in open('{name}').read().split()])"
            )),
        )
    };
    let mut same_name = zipped(&[("a.py", python("play(new=1)")), ("#.py", python("play()"))]);
    while let Some(at) = same_name.windows(4).position(|it| it == b"#.py") {
        same_name[at] = b'a';
    }
    let students = [
        (
            "zip",
            vec![
                ("lab/a.py", python("play(new=1)")),
                ("lab.zip", zipped(&[("a.py", python("play()"))])),
            ],
            "unreadable,",
            "lab.zip/a.py: It is right",
        ),
        (
            "name",
            vec![("lab.zip", same_name)],
            "unreadable,",
            "a (2).py: It is right",
        ),
        (
            "again",
            vec![
                main(),
                ("rules.py", wrong_rules()),
                ("rules-1.py", python("")),
            ],
            "unreadable,",
            "with rules-1.py: It is right",
        ),
        (
            "fixed",
            vec![
                main(),
                ("rules.py", wrong_rules()),
                ("rules_fixed.py", python("")),
            ],
            "unreadable,",
            "with rules_fixed.py: It is right",
        ),
        (
            "kept",
            vec![reads("deal-45.txt"), ("deal-45.txt", text("20 5 1 9 10"))],
            "correct,",
            "",
        ),
        (
            "restored",
            vec![reads("deal.txt"), ("deal-1.txt", text("20 5 1 9 10"))],
            "correct,",
            "",
        ),
        (
            "damaged",
            vec![("a.py", python("play()")), ("photos.zip", text("PK"))],
            "unreadable,",
            "photos.zip: It was not opened",
        ),
    ];
    assert_class(&students, &[], ONCE);
}

#[test]
fn a_library_or_a_unit_test_is_known_by_what_it_holds() {
    let library = |path| (path, python("play(new=1)"));
    let students = [
        (
            "venv",
            vec![
                ("venv/main.py", python("play()")),
                ("venv/pyvenv.cfg", text("")),
                library("venv/lib/tool.py"),
            ],
            "correct,",
            "libraries: venv/lib/",
        ),
        (
            "folder",
            vec![("venv/main.py", python("play()"))],
            "correct,",
            "",
        ),
        (
            "packages",
            vec![
                ("a.py", python("play()")),
                library("e/site-packages/six.py"),
                ("e/site-packages/six-1.dist-info/RECORD", text("")),
            ],
            "correct,",
            "",
        ),
        (
            "tester",
            vec![(
                "test_game.py",
                python("def test_game(): play()\ntest_game()"),
            )],
            "correct,",
            "",
        ),
        (
            "checks",
            vec![
                ("a.py", python("play()")),
                ("more/checks.py", text("import pytest, a")),
            ],
            "correct,",
            "Not run or used: more/checks.py",
        ),
        (
            "setup",
            vec![("setup.py", python("play()"))],
            "correct,",
            "",
        ),
        (
            "package",
            vec![
                ("game/__init__.py", text("")),
                ("game/game.py", python("play()")),
            ],
            "correct,",
            "",
        ),
        (
            "absolute",
            vec![
                ("src/rules.py", python("")),
                ("src/a.py", text("from src.rules import *\nplay()")),
            ],
            "correct,",
            "",
        ),
        (
            "relative",
            vec![
                ("rules.py", python("")),
                ("a.py", text("from .rules import *\nplay()")),
            ],
            "correct,",
            "",
        ),
    ];
    assert_class(&students, &[], ONCE);
}

#[test]
fn a_teachers_python_file_is_a_helper_unless_it_prints() {
    let helper = ("cards.py", "import random\nrandom.seed()\nDECK = 45\n");
    let students = [(
        "ann",
        vec![("a.py", python("import cards\nplay()"))],
        "correct,",
        "\"a.py\"",
    )];
    assert_class(&students, &[helper], ONCE);
    let students = [
        (
            "ann",
            vec![
                ("rules-1.py", python("")),
                ("mine.py", python("play(new=1)")),
            ],
            "correct,",
            "\"tester.py\",\"It is right",
        ),
        (
            "bob",
            vec![("game.py", python("play()"))],
            "unreadable,",
            "No module named 'rules'",
        ),
    ];
    assert_class(
        &students,
        &[helper, ("tester.py", "import cards, rules\nrules.play()")],
        ONCE,
    );
}

#[test]
fn source_runs_in_whichever_encoding_it_was_saved() {
    let saved = |code: String, encoding: &'static encoding_rs::Encoding| {
        encoding.encode(&code).0.into_owned()
    };
    let rules = String::from_utf8(python("")).unwrap().replace('\n', "\r\n");
    let utf_16 = format!("\u{feff}{rules}play()")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let western = encoding_rs::WINDOWS_1252;
    let students = [
        (
            "java",
            vec![
                (
                    "Solitaire.java",
                    saved(GAME.replace("count", "größe"), western),
                ),
                ("Tester.java", text(TESTER)),
            ],
            "correct,",
            "",
        ),
        (
            "python",
            vec![("a.py", saved(format!("{rules}año = 1\r\nplay()"), western))],
            "correct,",
            "",
        ),
        (
            "declared",
            vec![(
                "a.py",
                saved(
                    format!("# coding: cp1251\r\n{rules}купчини = 1\r\nplay()"),
                    encoding_rs::WINDOWS_1251,
                ),
            )],
            "correct,",
            "",
        ),
        ("wide", vec![("a.py", utf_16)], "correct,", ""),
    ];
    assert_class(&students, &[], ONCE);
}
