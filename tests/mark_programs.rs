//! `mark`: which program it runs, and what it says of one that it has to stop.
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
            ("changed", "correct,", ""),
            ("package", "correct,", "lab/src/lab/Tester.java"),
            ("windows", "correct,", ""),
            ("wrong", "wrong,round,", ""),
            ("broken", "unreadable,", "did not compile: Solitaire.java:8"),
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
            text("import unittest\nfrom rules import *\nplay(new=1)"),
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
            ("module", "correct,", "\"main.py\""),
            ("package", "correct,", "lab/game.py"),
            ("data", "correct,", "lab/a.py"),
            ("two", "unreadable,", "new.py is correct, old.py is wrong"),
            ("other", "unreadable,", "It has game.cpp"),
        ],
    );
}

#[test]
fn each_start_is_passed_as_arguments_and_judged() {
    let plain = "piles, played = [int(it) for it in sys.argv[1:]], 0
while sorted(piles) != list(range(1, len(piles) + 1)):
    piles, played = step(piles), played + 1
    print(*piles)
print(f'Game over after {played} rounds.')";
    let folder = folder_with(&[
        ("class/right/a.py", python(plain)),
        (
            "class/under/a.py",
            python(&plain.replace("{played}", "{max(0, played - 1)}")),
        ),
        ("class/ignores/a.py", python("play()")),
    ]);
    assert_rows(
        &rows(
            &folder,
            "class --start 1,2,3 --start 2,3,4,5,6,7,8,10 --start 45",
        ),
        &[
            ("right", "correct,,,37,3,", ""),
            ("under", "wrong,count,", ""),
            ("ignores", "wrong,deal,", ""),
        ],
    );
}

#[test]
fn the_input_is_typed_and_then_enter_is_pressed() {
    let asks = python("cards = int(input())\nplay([int(input()), cards - 6], input)");
    let folder = folder_with(&[("ann.py", asks)]);
    assert_rows(
        &rows(&folder, r"ann.py --single --input 45\n6"),
        &[("ann", "correct,", "all 10 runs")],
    );
}

#[test]
fn a_student_is_never_blamed_for_a_limit() {
    let folder = folder_with(&[
        (
            "class/hangs/a.py",
            python("play(pause=lambda: time.sleep(600))"),
        ),
        (
            "class/pauses/a.py",
            python("play(pause=lambda: time.sleep(0.1))"),
        ),
        (
            "class/draws/a.py",
            python("play(pause=lambda: print('#####\\n' * 100))"),
        ),
        (
            "class/floods/a.py",
            python("play(pause=lambda: print('#' * 1000000))"),
        ),
        (
            "class/again/a.py",
            python("while input('Again? ') != 'n': play()"),
        ),
        (
            "class/endless/a.py",
            python("piles = [44, 1]\nwhile True: print(piles, end=' '); piles = step(piles)"),
        ),
        (
            "class/wrong/a.py",
            python("piles = [44, 1]\nwhile True: print(piles); piles = step(piles, 1)"),
        ),
        (
            "class/quits/a.py",
            python("play(pause=lambda: input('Go on? ') == 'y' or sys.exit('\\nBye'))"),
        ),
        ("class/asks/a.py", python("play([int(input())])")),
    ]);
    assert_rows(
        &rows(&folder, "class"),
        &[
            ("hangs", "unreadable,", "15 seconds with no output"),
            ("pauses", "correct,,,390,", ""),
            ("draws", "correct,", ""),
            ("floods", "unreadable,", "4 MB"),
            ("again", "correct,", "4 MB"),
            ("endless", "wrong,stopped-late,", ""),
            ("wrong", "wrong,round,", ""),
            ("quits", "unreadable,", "waited for input"),
            ("asks", "unreadable,", "waited for input"),
        ],
    );
}
