//! `mark`: what first-year programs often do gets no false mark.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::class::*;

const WRONG_STOP: &str = "wrong,stopped-early,";
const UNREADABLE: &str = "unreadable,";

#[test]
fn a_program_that_never_prints_its_last_position_is_not_wrong() {
    let counter = tempfile::TempDir::new().unwrap();
    let prints_first = "piles, played = [44, 1] if run % 2 else [20, 5, 10, 9, 1], 0
while len(set(piles)) < 9:
    print(piles)
    piles, played = step(piles), played + 1\n";
    let with = |name, ending| counting(&counter, name, &format!("{prints_first}{ending}"));
    let words = "The last position is not printed";
    let students = [
        (
            "total",
            with("total", "print(played, 'rounds')"),
            UNREADABLE,
            words,
        ),
        ("none", with("none", "print('Done!')"), UNREADABLE, words),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn an_example_beside_a_game_is_no_fault() {
    let example = "print('Before:', [30, 15])\nprint('After:', step([30, 15]))\n";
    let small = "print('Start:', [4, 2])\nprint('1:', [3, 1, 2])\nprint('Rounds: 1')\n";
    let students = [
        (
            "before",
            script(&format!("{example}play()")),
            UNREADABLE,
            "",
        ),
        (
            "after",
            script(&format!("play()\n{example}")),
            UNREADABLE,
            "may be an example",
        ),
        (
            "small",
            script(&format!("{small}play()")),
            UNREADABLE,
            "may be an example",
        ),
        (
            "wrong",
            script(&format!("{small}play(new=1)")),
            "wrong,round,",
            "",
        ),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn only_the_last_error_is_the_crash_and_no_name_changes_a_mark() {
    let handled = "def log():\n    try: {}['limit']\n    except KeyError: open('no/such/file')\nplay(pause=log)";
    let named = |name| {
        script(&format!(
            "{name} = [20, 25]\nprint('Start:', {name})\n{name}.remove(0)"
        ))
    };
    let caught = "try { game.piles.get(99); } catch (Exception error) { error.printStackTrace(); }";
    let students = [
        ("python", script(handled), UNREADABLE, "FileNotFoundError"),
        (
            "java",
            java(&format!("{caught} new java.io.FileReader(\"none\");")),
            UNREADABLE,
            "FileNotFound",
        ),
        ("pos", named("pos"), WRONG_STOP, "ValueError"),
        ("input", named("input_piles"), WRONG_STOP, "ValueError"),
        (
            "environment",
            named("environment"),
            WRONG_STOP,
            "ValueError",
        ),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn a_guess_about_source_code_leaves_no_program_out() {
    let game = "def test_over(): pass\ndef main(): play(new=1)\nif __name__ == '__main__':\n    sys.exit(main())";
    let beside_sample = |code: &str| vec![("a.py", python(code)), ("sample.py", python("play()"))];
    let students = [
        ("function", beside_sample(game), UNREADABLE, "a.py is wrong"),
        (
            "import",
            beside_sample(&format!("import unittest\n{game}")),
            UNREADABLE,
            "a.py is wrong",
        ),
        (
            "word",
            beside_sample("# important: a\nnote = 'important: a'\nend = play(new=1)"),
            UNREADABLE,
            "a.py is wrong",
        ),
    ];
    assert_class(&students, &[], ONCE);
}

#[test]
fn a_program_that_is_not_quick_still_gets_a_hundred_runs() {
    let counter = tempfile::TempDir::new().unwrap();
    let no_start = "time.sleep(0.06)
piles, played = [run % 13 + 2, run % 7 + 2] + [2] * (run % 3), 0
piles.insert(0, 45 - sum(piles))
while len(set(piles)) < 9:
    piles, played = step(piles), played + 1
    print(*piles)
print(played, 'rounds')";
    let students = [(
        "ann",
        counting(&counter, "ann", no_start),
        "correct,",
        "all 100 games",
    )];
    assert_class(&students, &[], "");
}
